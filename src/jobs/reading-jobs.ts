import { splitLines } from '../bytes/text';
import { countCells } from '../core/grids/shapes';
import { MazeError } from '../core/model/errors';
import { checkCellCount, MAX_INSERT_BYTES, PANEL_LIMIT } from '../core/model/limits';
import type { Endpoints, Maze } from '../core/model/maze';
import { fingerprintOf } from '../core/model/walls';
import { completeEndpoints, endsStillIn } from '../core/solve/endpoints';
import { findPath, movesOf, solve } from '../core/solve/solve';
import { drawPath, type Drawing } from '../documents/draw-path';
import { endsOfSolution, readMazeFile } from '../maze-file/read';
import { isStale } from '../maze-file/stale';
import type { Account } from '../protocol/panel';
import { guessesIn } from '../read/guesses';
import { isPicture, preparePicture } from '../read/pictures/decode';
import { describeReading, findMaze, read, type Reading, type ReadOptions } from '../read/read';
import type { Lines } from '../read/unwrap/excerpt';
import { readMeant } from './selection';

/** A maze that was read, as plain data. */
export interface Opened extends Account {
  readonly maze: Maze;
}

export interface OpenedFile extends Opened {
  /** The ends that the file does not state. */
  readonly standIns: Partial<Endpoints>;
  /** Tells these walls from others. */
  readonly fingerprint: number;
}

export interface SolvedText {
  readonly moves: number | null;
  readonly unit: Maze['unit'];
  /** The lines that were read: those asked for, or one that stands for the maze which they are part of. */
  readonly where: Lines;
  /** What the reading guessed at, if anything. Then there is no drawing. */
  readonly guessed?: string;
  readonly drawing?: Drawing;
}

function opened(reading: Reading): Opened {
  const { maze, wall, solution, legend, question } = reading;
  checkCellCount(countCells(maze), PANEL_LIMIT);
  const guesses = guessesIn(reading, () => solve(maze).path).map(({ explanation }) => explanation);
  return {
    maze,
    summary: [describeReading(reading), ...guesses].join(' '),
    canInvert: wall !== undefined,
    legend,
    isContest: reading.isContest === true || reading.hasRoundPosts,
    isDoubtful: question !== undefined,
    hasSolution: solution !== undefined,
  };
}

async function open(input: string | Uint8Array, options: ReadOptions): Promise<Opened> {
  await preparePicture(input);
  return opened(read(input, options));
}

/** As `open`, for an input that need not hold a maze. A broken one is still an error. */
async function openIfMaze(input: string | Uint8Array, options: ReadOptions): Promise<Opened | undefined> {
  await preparePicture(input);
  const reading = findMaze(input, options);
  return reading && opened(reading);
}

/** Ends that were shown `earlier` stay, where the file states none and their cells remain. */
function openMazeFile(text: string, earlier: Partial<Endpoints> & { fingerprint?: number }): OpenedFile {
  const { maze, solution } = readMazeFile(text);
  checkCellCount(countCells(maze), PANEL_LIMIT);
  const summary =
    solution && isStale(maze, solution)
      ? 'The solution in the file no longer fits the walls. The next edit here renews it.'
      : '';
  const fingerprint = fingerprintOf(maze.cells, maze.width);
  const isOtherMaze = earlier.fingerprint !== undefined && earlier.fingerprint !== fingerprint;
  const kept = isOtherMaze ? {} : endsStillIn(maze, earlier);
  const ends = maze.cells.some(Boolean)
    ? completeEndpoints(
        maze,
        {},
        () => endsOfSolution(maze, solution),
        () => kept,
      )
    : undefined;
  const standIns = {
    start: maze.start ? undefined : ends?.start,
    goals: maze.goals ? undefined : ends?.goals,
  };
  return { maze, summary, canInvert: false, hasSolution: solution !== undefined, standIns, fingerprint };
}

function solveText(text: string, lines: Lines, lastSymbol?: string): SolvedText {
  if (isPicture(text)) throw new MazeError('This is a picture. Use "Open as Maze" to solve it.');
  const { reading, where } = readMeant(text, lines);
  const { maze, sheet } = reading;
  const { path } = findPath(maze, completeEndpoints(maze, {}));
  const solved = { moves: movesOf(path), unit: maze.unit, where };
  const guesses = guessesIn(reading, () => solve(maze).path).map(({ subject }) => subject);
  if (guesses.length > 0) return { ...solved, guessed: guesses.join(', and ') };
  if (path.length === 0) return solved;
  if (!sheet) return { ...solved, drawing: { obstacle: 'a drawing would change what it means' } };
  const drawing = drawPath(splitLines(text), maze, sheet, path, lastSymbol);
  const isTooLarge =
    drawing.obstacle === undefined &&
    drawing.edits.reduce((sum, edit) => sum + edit.text.length, 0) > MAX_INSERT_BYTES;
  return {
    ...solved,
    drawing: isTooLarge ? { obstacle: 'the drawing is too large for an editor' } : drawing,
  };
}

export const READING_JOBS = { open, openIfMaze, openMazeFile, solveText };

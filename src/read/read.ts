import { decodeText, splitLines } from '../bytes/text';
import { describeSize } from '../core/grids/shapes';
import { checkInput } from '../core/model/arguments';
import { MazeError } from '../core/model/errors';
import { checkFileSize } from '../core/model/limits';
import type { Provenance } from '../core/solve/endpoints';
import type { GivenEnds } from '../core/solve/given-ends';
import { isMazeFile, readMazeFile } from '../maze-file/read';
import { readDrawn, type Where } from './drawn/read';
import { chooseEnds } from './ends';
import { readCellObjects } from './formats/cell-objects';
import { embeddedFile } from './formats/embedded-file';
import { readGraph } from './formats/graph';
import { readHexDigits } from './formats/hex-digits';
import { readMaz } from './formats/maz';
import { readMms } from './formats/mms';
import { readMovingAi } from './formats/movingai';
import { readPyamaze } from './formats/pyamaze';
import { readTiled } from './formats/tiled';
import { readWallMatrices } from './formats/wall-matrices';
import { withEnds, type End, type Found, type Hints } from './found';
import { withWalls } from './given-walls';
import { isPicture } from './pictures/decode';
import { readPicture } from './pictures/read-picture';
import { withWrapDoubt } from './wrap-doubt';

export interface ParseOptions extends GivenEnds {
  /** The symbols that are wall: characters, or words, numbers and colours with commas between them. */
  readonly wall?: string;
  /** Swaps wall and floor, in tile art, matrices and pictures. */
  readonly invert?: boolean;
  /** In a text with other things in it, a line of the maze, from 0. */
  readonly line?: number;
}

export interface ReadOptions extends ParseOptions, Where {
  readonly meanings?: Hints['meanings'];
}

export interface Reading extends Omit<Found, 'signs' | 'gaps' | 'offers'> {
  readonly startFrom: Provenance;
  readonly goalFrom: Provenance;
}

/** Formats with fixed rules. Where one of them fits, no looser reading is tried. */
const FIXED_FORMATS: ((text: string, hints: Hints) => Found | undefined)[] = [
  readTiled,
  readGraph,
  readCellObjects,
  readMovingAi,
  readPyamaze,
  readMms,
  readHexDigits,
  readWallMatrices,
];

/** `read`, for a door that cannot show a guess as one: a question is an error. */
export function readSurely(input: string | Uint8Array, options: ReadOptions = {}): Reading {
  const reading = read(input, options);
  if (reading.question) throw new MazeError(reading.question);
  return reading;
}

/** The best reading of an input, with an account of how it was understood. */
export function read(input: string | Uint8Array, options: ReadOptions = {}): Reading {
  const reading = findMaze(input, options);
  if (reading) return reading;
  if (isPicture(input))
    throw new MazeError(
      'This picture is not a maze that can be read: it shows no clear walls with corridors between them, or its corridors cross, as in a weave.',
    );
  if (input.length === 0) throw new MazeError('This is not a maze: it is empty.');
  const isAtCursor = options.line !== undefined && options.lastLine === undefined;
  throw new MazeError(
    `This is not a maze${isAtCursor ? ' at the cursor' : ''}: it has no wall art, tile art, 0 and 1 matrix or known maze format.`,
  );
}

/** `read`, for an input that need not hold a maze. */
export function findMaze(input: string | Uint8Array, options: ReadOptions): Reading | undefined {
  checkInput(input, 'maze');
  checkFileSize(input.length);
  const isVouchedFor = options.start !== undefined && options.goals !== undefined;
  const found = withWalls(options.wall, (walls) => {
    const hints = {
      invert: options.invert === true,
      meanings: { ...walls, ...options.meanings },
      isVouchedFor,
    };
    const plain = readAny(input, hints, options);
    return plain && withWrapDoubt(plain, hints);
  });
  if (!found) return undefined;
  if (options.invert && found.wall === undefined)
    throw new MazeError(`Only tiles can be inverted, and this is ${found.kind}.`);
  if (!found.maze.cells.some(Boolean))
    throw new MazeError(
      'This maze is all wall, with no floor. If walls and floor are the other way round, invert it.',
    );
  const { start, goals, ...provenance } = chooseEnds(found, options);
  const gaps = found.gaps?.length ? found.gaps.map(([first]) => first) : undefined;
  return {
    ...found,
    maze: { ...withEnds(found.maze, start, goals), ...(gaps && { gaps }) },
    // Where the reader offers ends, its question is about them, and given ones settle it.
    ...(found.offers && !Object.values(provenance).includes('suggested') && { question: undefined }),
    ...provenance,
  };
}

function readAny(input: string | Uint8Array, hints: Hints, where: Where): Found | undefined {
  if (isPicture(input)) return readPicture(input, hints);
  if (typeof input === 'string') return readText(input, hints, where);
  return readMaz(input) ?? readText(decodeText(input), hints, where);
}

function readText(text: string, hints: Hints, where: Where): Found | undefined {
  if (text.includes('\0')) return undefined;
  const file = isMazeFile(text) ? text : embeddedFile(text, where.line);
  if (file) return { ...readMazeFile(file), kind: 'a maze file' };
  const { line = 0, lastLine } = where;
  const selected =
    lastLine === undefined
      ? text
      : splitLines(text)
          .slice(0, lastLine + 1)
          .fill('', 0, line)
          .join('\n');
  for (const readFormat of FIXED_FORMATS) {
    const found = readFormat(selected, hints);
    if (found) return found;
  }
  return readDrawn(text, hints, where);
}

const PROVENANCE: Record<Provenance, string> = {
  given: 'as given',
  mark: 'from its mark',
  contest: 'as in a micromouse contest',
  gap: 'from a gap in the border',
  chamber: 'in the open chamber',
  suggested: 'suggested',
};

export function describeReading(reading: Reading): string {
  const { maze, kind, wall, doubtfulEnds, remark } = reading;
  const source = (end: End): string =>
    doubtfulEnds?.includes(end) ? 'guessed' : PROVENANCE[reading[`${end}From`]];
  const walls = wall === undefined ? '' : `, with ${wall} as wall`;
  return `Read as ${kind}, ${describeSize(maze)} ${maze.unit}${walls}. Start ${source('start')}; goal ${source('goal')}.${remark ? ` ${remark}` : ''}`;
}

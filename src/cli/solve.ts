import type { Command } from 'commander';
import { ByteSink } from '../bytes/byte-sink';
import { gridOf, shapeOf } from '../core/grids/shapes';
import { MazeError, plural } from '../core/model/errors';
import type { Maze } from '../core/model/maze';
import { figureOf, type Figure } from '../core/solve/figure';
import { movesOf, positionsOf } from '../core/solve/solve';
import { writePositions } from '../maze-file/write';
import { guessAtWalls } from '../read/guesses';
import { describeReading, type Reading } from '../read/read';
import { formatOfEnding } from '../write/endings';
import { FORMATS } from '../write/formats';
import { OUTPUT_OPTIONS } from '../write/options';
import { plainFormatFor, writeFigure } from '../write/serialize';
import { reportNoPath, tell } from './exit';
import { addEndpointFlags, type OutputFlags } from './flags';
import { MazeWriter } from './maze-writer';
import { addFlags } from './option-flags';
import { STDOUT, writeOutput } from './output';
import { addReadingCommand, readMaze, type ReadFlags } from './read-maze';

type SolveFlags = ReadFlags & Pick<OutputFlags, 'output' | 'marks'> & { readonly json?: boolean };

export function addSolve(program: Command): void {
  const command = addReadingCommand(
    program,
    'solve',
    'find the shortest path through a maze, and draw it',
  ).action(run);
  command.option('--json', 'print the result as JSON, instead of the drawing');
  command.option('-o, --output <file>', 'draw it in this file, in the format of its ending, such as .png');
  addEndpointFlags(command);
  addFlags(command, OUTPUT_OPTIONS, ['solver', 'marks']);
}

async function run(file: string, flags: SolveFlags): Promise<void> {
  const { json, output, solver } = flags;
  if (json && output === '-') throw new MazeError('--json takes stdout, so --output must name a file.');
  const reading = await readMaze(file, flags);
  const { maze } = reading;
  const written = output === undefined ? undefined : await writeSolved(maze, output, flags);
  // A format of cells counts its own moves, and not those of the tiles that were read.
  const figure = written?.maze === maze ? written : figureOf(maze, { solution: true, solver });
  const moves = movesOf(figure.path!);
  if (json) await writeOutput(STDOUT, resultAsJson(reading, figure));
  else if (!written && !maze.picture)
    await writeOutput(STDOUT, await writeFigure(figure, plainFormatFor(maze), {}));
  if (!json) tell(describeReading(reading));
  const guess = guessAtWalls(reading, () => positionsOf(gridOf(maze), figure.path!));
  if (guess) tell(`${guess.explanation} Name every wall with --wall.`);
  if (moves === null && !written) reportNoPath();
  if (moves === null || json) return;
  tell(`${plural(moves, 'move')}, counted in ${maze.unit}.`);
  if (flags.marks && !written) tell('--marks has no effect without --output.');
  if (maze.picture && !written) tell('To see the path on the picture, add --output solved.png.');
}

/** An ending that asks for no more than text gets what stdout would. */
async function writeSolved(
  maze: Maze,
  output: string,
  { solver, marks, start, goal }: SolveFlags,
): Promise<Figure> {
  const named = formatOfEnding(output) ?? 'ascii';
  const format = named === 'ascii' && shapeOf(maze).isRectilinear ? plainFormatFor(maze) : named;
  // The maze has its ends already. A picture needs their names too, for the sides that open.
  const ends = ['Pictures', 'Solids'].includes(FORMATS[format].group) && { start, goal };
  const writer = await MazeWriter.for({ output, format, solver, marks, ...ends });
  return writer.writeMaze(maze, true);
}

function* resultAsJson(
  { startFrom, goalFrom }: Reading,
  { maze, start, goals, path, visited }: Figure,
): Generator<Uint8Array> {
  const { unit, width, height, wrap, floors } = maze;
  const grid = gridOf(maze);
  const ends = {
    start: grid.positionOf(start!),
    goal: grid.positionOf(path!.at(-1) ?? goals[0]),
    startFrom,
    goalFrom,
  };
  const sink = new ByteSink();
  sink.text(
    `${JSON.stringify({ unit, width, height, wrap, floors, ...ends, moves: movesOf(path!), visited }).slice(0, -1)},"path":`,
  );
  yield* writePositions(sink, grid, path!);
  sink.text('}\n');
  yield sink.take();
}

import { ByteSink, pieces } from '../bytes/byte-sink';
import { gridOf } from '../core/grids/shapes';
import type { Figure } from '../core/solve/figure';
import { findPath, type SolveOptions } from '../core/solve/solve';
import { namedEndsOf } from './named-ends';
import { headerOf, writeCells, writePosition, writePositions } from './write';

const enum Text {
  Open,
  Close,
  Comma,
  Passages,
  Start,
  Goals,
  Solution,
  End,
}
const TEXTS = pieces(['[', ']', ',', '"passages":[', '],"start":', ',"goals":', ',"solution":', '}\n']);

/** A maze file on one line. The figure has its ends, and is solved here if it has no path. */
export function* writeMazeLine(figure: Figure, { solver }: SolveOptions): Generator<Uint8Array> {
  const { maze, start, goals } = figure;
  const grid = gridOf(maze);
  const ends = { start: grid.positionOf(start!), goals: goals.map((goal) => grid.positionOf(goal)) };
  const sink = new ByteSink();
  yield* putMazeLine(sink, { ...figure, path: figure.path ?? findPath(maze, ends, solver).path });
  yield sink.take();
}

/** Adds a solved figure's line to the sink, and yields only the chunks that fill up. */
export function* putMazeLine(
  sink: ByteSink,
  figure: Figure,
  header = JSON.stringify(headerOf(figure.maze)),
): Generator<Uint8Array> {
  const { maze, start, goals, path } = figure;
  const { height, floors, crossings } = maze;
  const grid = gridOf(maze);
  const put = (text: Text): void => {
    sink.reserve(12);
    sink.put(TEXTS, text);
  };
  sink.text(header);
  sink.length -= '}'.length;
  put(Text.Comma);
  if (crossings) {
    sink.text('"crossings":{"eastWest":');
    yield* writePositions(sink, grid, crossings.level, 'tight');
    sink.text(',"northSouth":');
    yield* writePositions(sink, grid, crossings.upright, 'tight');
    sink.text('},');
  }
  put(Text.Passages);
  for (let row = 0; row < grid.height; row++) {
    if (row > 0) put(Text.Comma);
    if (floors && row % height === 0) put(Text.Open);
    writeCells(sink, grid, maze.cells, row, 'tight');
    if (floors && (row + 1) % height === 0) put(Text.Close);
    if (sink.isFull) yield sink.take();
  }
  put(Text.Start);
  writePosition(sink, grid, start!, 'tight');
  put(Text.Goals);
  yield* writePositions(sink, grid, goals, 'tight');
  const namedEnds = namedEndsOf(figure);
  if (namedEnds) sink.text(`,"namedEnds":${JSON.stringify(namedEnds)}`);
  if (path?.length) {
    put(Text.Solution);
    yield* writePositions(sink, grid, path, 'tight');
  }
  put(Text.End);
}

import { figureOf } from '../../src/core/solve/figure';
import { centreOf } from '../../src/drawing/layouts/layout';
import { pictureOf } from '../../src/drawing/picture';

const apart = ([x, y], [otherX, otherY]) => Math.hypot(x - otherX, y - otherY);

/** Writes a maze as a picture with the library `lib`, and reads it: `right`, `asks`, or what is amiss. */
export function readBack(lib, maze, format, look) {
  const { maze: found, question } = lib.read(lib.serialize(maze, format, { endpoints: true, ...look }));
  if (question) return 'asks';
  const figure = figureOf(maze, { ...look, solution: true });
  const { layout, scale, margin } = pictureOf(figure, look);
  let way = Array.from(figure.path, (cell) => centreOf(layout, cell));
  let { path } = lib.solve(found);
  if (path.length === 0) return 'no path';
  if (found.unit === 'pixels') path = path.map((pixel) => pixel.map((at) => (at - margin) / scale));
  else if (maze.shape !== 'square') return `read as ${found.unit}`;
  else {
    // The tiles leave out any rows and columns that a mask leaves empty.
    const used = [...maze.cells.keys()]
      .filter((cell) => maze.cells[cell])
      .map((cell) => centreOf(layout, cell));
    const corner = [0, 1].map((axis) => Math.min(...used.map((centre) => centre[axis])) - 0.5);
    path = path.map((tile) => tile.map((at, axis) => at / 2 + corner[axis]));
  }
  const isReversed = apart(path[0], way.at(-1)) < apart(path[0], way[0]);
  if (look.marks === 'none' && isReversed) way = way.toReversed();
  if (apart(path[0], way[0]) > 1.3) return `starts at ${path[0]}, not ${way[0]}`;
  if (apart(path.at(-1), way.at(-1)) > 1.3) return `ends at ${path.at(-1)}, not ${way.at(-1)}`;
  const missed = way.find((cell) => path.every((step) => apart(step, cell) > 0.8));
  return missed ? `misses ${missed}` : 'right';
}

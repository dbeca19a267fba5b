import { encode } from 'fast-png';
import { figureOf } from '../../src/core/solve/figure';
import { drawSolution, drawWalls } from '../../src/drawing/draw';
import { centreOf, wholeArea } from '../../src/drawing/layouts/layout';
import { drawEndpoints } from '../../src/drawing/marks';
import { openingsOf } from '../../src/drawing/openings';
import { pictureOf } from '../../src/drawing/picture';
import { Raster } from '../../src/drawing/raster';
import { tracePolygon } from '../../src/drawing/surface';
import { solve } from '../../src/index';
import { read } from '../../src/read/read';

export const apart = ([x, y], [otherX, otherY]) => Math.hypot(x - otherX, y - otherY);

/** Half of each outline, from the tip back, in cells. */
// prettier-ignore
export const ARROWS = {
  solid: [[0.45, 0], [0, 0.28], [0, 0.08], [-0.45, 0.08]],
  open: [[0.5, 0], [0.2, 0.3], [0.14, 0.24], [0.32, 0.045], [-0.5, 0.045]],
  head: [[0.26, 0], [-0.26, 0.3]],
  chevron: [[0.22, 0], [-0.14, 0.32], [-0.22, 0.24], [0.05, 0]],
};

/** A maze's picture with `marks` of symbols or of an arrow, and the middles of the cells of its solution. */
export function drawMaze(maze, { marks = 'symbols', arrowColor, solution, isClear, ...options } = {}) {
  const figure = figureOf(maze, { solution: true });
  const plain = pictureOf(figure, { solutionColor: arrowColor, ...options });
  const { layout, style, scale } = plain;
  const border = marks === 'symbols' ? 0 : scale;
  const [width, height, margin] = [
    plain.width + 2 * border,
    plain.height + 2 * border,
    plain.margin + border,
  ];
  const raster = new Raster({ ...plain, width, height, margin });
  drawWalls(raster, layout, figure, style, wholeArea(layout));
  if (solution) drawSolution(raster, layout, figure, style, wholeArea(layout));
  const openings = marks in ARROWS ? openingsOf(layout, figure) : new Map();
  const start = openings.has(figure.start) ? undefined : figure.start;
  const goals = figure.goals.filter((goal) => !openings.has(goal));
  drawEndpoints(raster, layout, { ...figure, start, goals }, style);
  for (const [cell, side] of openings) {
    const centre = centreOf(layout, cell);
    const gap = layout.sideMiddle(...layout.grid.placeOf(cell), Math.log2(side));
    const [east, south] = gap.map((at, axis) => (at - centre[axis]) / apart(gap, centre));
    const outline = [...ARROWS[marks], ...ARROWS[marks].map(([along, across]) => [along, -across]).reverse()];
    const corners = outline.map(([along, across]) => {
      const out = 0.7 + (cell === figure.start ? -along : along);
      return [gap[0] + out * east - across * south, gap[1] + out * south + across * east];
    });
    raster.fill(arrowColor ? style.solution : style.wall, (pen) => tracePolygon(pen, corners));
  }
  const data = new Uint8Array(4 * width * height);
  const { palette } = raster;
  raster.pixels.forEach((index, at) => {
    const [red, green, blue] = palette[index];
    data.set(isClear && red === green ? [0, 0, 0, 255 - green] : [red, green, blue, 255], 4 * at);
  });
  const way = Array.from(figure.path, (cell) => centreOf(layout, cell).map((at) => at * scale + margin));
  return { png: encode({ width, height, channels: 4, data }, { zlib: { level: 1 } }), way, scale };
}

/** What is amiss when a drawn maze is read and solved, if anything. */
export function faultOf({ png, way, scale }) {
  const { maze, question } = read(png);
  if (maze.unit !== 'pixels') return `read as ${maze.unit}`;
  if (question) return question;
  const { path } = solve(maze);
  if (path.length === 0) return 'no path';
  if (apart(path[0], way[0]) > 1.3 * scale) return `starts at ${path[0]}`;
  if (apart(path.at(-1), way.at(-1)) > 1.3 * scale) return `ends at ${path.at(-1)}`;
  const missed = way.find((cell) => path.every((pixel) => apart(pixel, cell) > 0.8 * scale));
  return missed && `misses ${missed}`;
}

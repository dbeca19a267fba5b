import { shapeOf } from '../core/grids/shapes';
import { Cell } from '../core/model/cell';
import { hidesPicture, type Maze } from '../core/model/maze';
import { unitOf } from '../core/model/units';
import type { Figure } from '../core/solve/figure';
import { traceRails, withoutRails } from './bridges';
import { corridorsOf } from './corridors/corridors';
import { USUAL_INSET } from './corridors/outlines';
import { drawJoins } from './joins';
import { wholeArea, type Layout } from './layouts/layout';
import { drawEndpoints, drawRunOuts } from './marks';
import { openingsOf } from './openings';
import { tracePath, traceSmoothPath } from './path';
import { traceRoundedWalls } from './rounded';
import { drawnStyle, hasCorridors, type Style } from './style';
import type { StyleName } from './styles';
import type { Area, Surface } from './surface';
import { traceRuns, traceWalls } from './walls';

/** A line that cuts across cells passes nearer to the walls' ends, and so is thinner. */
const SHORT_CUT_WIDTH = 0.82;

const WALLS: Record<StyleName, typeof drawWalls> = {
  lines: drawLines,
  corridors: drawCorridors,
  rounded: drawRounded,
};

export function drawFigure(surface: Surface, layout: Layout, figure: Figure, style: Style): void {
  const area = wholeArea(layout);
  drawWalls(surface, layout, figure, style, area);
  drawSolution(surface, layout, figure, style, area);
  drawEndpoints(surface, layout, figure, style);
  drawJoins(surface, layout, figure, style, area);
}

/** In every style, the walls of cells are nothing but strokes in the wall's colour. */
export function drawWalls(surface: Surface, layout: Layout, figure: Figure, style: Style, area: Area): void {
  const { maze } = figure;
  if (unitOf(maze).hasSolidWalls) {
    surface.fill(style.wall, (pen) => {
      traceRuns(pen, layout, maze.cells, Cell.Outside, area);
    });
    return;
  }
  WALLS[drawnStyle(maze, style)](surface, layout, figure, style, area);
}

function drawLines(surface: Surface, layout: Layout, figure: Figure, style: Style, area: Area): void {
  const { maze } = figure;
  const line = { colour: style.wall, width: style.wallWidth };
  surface.stroke({ ...line, cap: shapeOf(maze).isRectilinear ? 'square' : 'round' }, (pen) => {
    const walled = { ...figure, maze: withoutRails(layout, maze) };
    traceWalls(pen, layout, walled, openingsOf(layout, figure), area);
  });
  if (maze.crossings) surface.stroke({ ...line, cap: 'round' }, (pen) => traceRails(pen, layout, maze, area));
}

function drawCorridors(surface: Surface, layout: Layout, figure: Figure, style: Style, area: Area): void {
  const { maze } = figure;
  const cap = shapeOf(maze).isRectilinear ? 'square' : 'round';
  surface.stroke({ colour: style.wall, width: style.wallWidth, cap }, (pen) => {
    corridorsOf(layout, maze, style.inset).traceOutlines(pen, openingsOf(layout, figure), area);
  });
}

function drawRounded(surface: Surface, layout: Layout, figure: Figure, style: Style, area: Area): void {
  surface.stroke({ colour: style.wall, width: style.wallWidth, cap: 'round' }, (pen) => {
    traceRoundedWalls(pen, layout, figure, area);
  });
}

/** A solution that hides a picture fills its cells from wall to wall. */
export function drawSolution(
  surface: Surface,
  layout: Layout,
  figure: Figure,
  style: Style,
  area: Area,
): void {
  const { maze, path } = figure;
  if (!path) return;
  drawRunOuts(surface, layout, figure, style);
  if (!hidesPicture(maze)) {
    drawPaths(surface, layout, maze, [path], style, area);
    return;
  }
  const margin = hasCorridors(maze, style) ? (style.inset ?? USUAL_INSET) : 0;
  const cap = drawnStyle(maze, style) === 'rounded' ? 'round' : 'square';
  surface.stroke({ colour: style.solution, width: 1 - style.wallWidth - 2 * margin, cap }, (pen) => {
    tracePath(pen, layout, path, area);
  });
}

export function drawPaths(
  surface: Surface,
  layout: Layout,
  maze: Maze,
  paths: readonly ArrayLike<number>[],
  style: Style,
  area: Area,
): void {
  const { isRectilinear, isRadial } = shapeOf(maze);
  // Corridors wind through the centres, and leave no room for a short cut.
  const cutsAcross = !isRectilinear && !isRadial && !hasCorridors(maze, style);
  const width = (cutsAcross ? SHORT_CUT_WIDTH : 1) * style.solutionWidth;
  surface.stroke({ colour: style.solution, width, cap: 'round' }, (pen) => {
    for (const path of paths) traceSmoothPath(pen, layout, path, area, cutsAcross);
  });
}

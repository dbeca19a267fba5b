import { shapeOf } from '../core/grids/shapes';
import { Cell } from '../core/model/cell';
import { unitOf } from '../core/model/units';
import type { Figure } from '../core/solve/figure';
import { traceRails, traceStep, withoutRails } from './bridges';
import { SquareCorridors, USUAL_INSET } from './corridors';
import { JoiningPen } from './joining-pen';
import { drawJoins } from './joins';
import { centreOf, wholeArea, type Layout } from './layouts/layout';
import { drawEndpoints } from './marks';
import { openingsOf } from './openings';
import { PIPE_WIDTH, tracePipes } from './pipes';
import { hasCorridors, type Style } from './style';
import type { Area, Pen, Surface } from './surface';
import { traceRuns, traceWalls } from './walls';

/** No move of a path is longer than this, in maze units. */
const LONGEST_MOVE = 2;

export function drawFigure(surface: Surface, layout: Layout, figure: Figure, style: Style): void {
  const area = wholeArea(layout);
  drawWalls(surface, layout, figure, style, area);
  drawSolution(surface, layout, figure, style, area);
  drawEndpoints(surface, layout, figure, style);
  drawJoins(surface, layout, figure, style, area);
}

export function drawWalls(surface: Surface, layout: Layout, figure: Figure, style: Style, area: Area): void {
  const { maze } = figure;
  if (unitOf(maze).hasSolidWalls) {
    surface.fill(style.wall, (pen) => {
      traceRuns(pen, layout, maze.cells, Cell.Outside, area);
    });
    return;
  }
  (hasCorridors(maze, style) ? drawCorridors : drawLines)(surface, layout, figure, style, area);
}

function drawLines(surface: Surface, layout: Layout, figure: Figure, style: Style, area: Area): void {
  const { maze } = figure;
  const line = { colour: style.wall, width: style.wallWidth };
  surface.stroke({ ...line, cap: shapeOf(maze).isRectilinear ? 'square' : 'round' }, (pen) => {
    const walled = { ...figure, maze: withoutRails(layout, maze) };
    traceWalls(pen, layout, walled, openingsOf(layout, figure), area);
  });
  if (maze.crossings) surface.stroke({ ...line, cap: 'round' }, (pen) => traceRails(pen, layout, maze));
}

function drawCorridors(surface: Surface, layout: Layout, figure: Figure, style: Style, area: Area): void {
  const { maze } = figure;
  const { wall, background, wallWidth } = style;
  const openings = openingsOf(layout, figure);
  if (shapeOf(maze).isRectilinear) {
    surface.stroke({ colour: wall, width: wallWidth, cap: 'square' }, (pen) => {
      new SquareCorridors(layout, maze.cells, style.inset).traceOutlines(pen, openings, area);
    });
    return;
  }
  // The inner line runs on through an opening, and cuts off the outer one's round end.
  for (const [colour, width, overshoot] of [
    [wall, PIPE_WIDTH + wallWidth, -0.1],
    [background, Math.max(0, PIPE_WIDTH - wallWidth), 0.2],
  ] as const) {
    surface.stroke({ colour, width, cap: 'round' }, (pen) => {
      tracePipes(pen, layout, maze.cells, openings, overshoot, area);
    });
  }
}

/** A solution that hides a picture fills its cells from wall to wall. */
export function drawSolution(
  surface: Surface,
  layout: Layout,
  { maze, path }: Figure,
  style: Style,
  area: Area,
): void {
  if (!path) return;
  const margin = hasCorridors(maze, style) ? (style.inset ?? USUAL_INSET) : 0;
  const line =
    maze.recipe?.reveal === undefined
      ? ({ width: style.solutionWidth, cap: 'round' } as const)
      : ({ width: 1 - style.wallWidth - 2 * margin, cap: 'square' } as const);
  surface.stroke({ colour: style.solution, ...line }, (pen) => {
    tracePath(pen, layout, path, area);
  });
}

export function drawPath(
  surface: Surface,
  layout: Layout,
  path: ArrayLike<number>,
  style: Style,
  area: Area,
): void {
  surface.stroke({ colour: style.solution, width: style.solutionWidth, cap: 'round' }, (pen) => {
    tracePath(pen, layout, path, area);
  });
}

/** Traces the parts of a path near an area. From far away it leaps as many moves as cannot reach the area. */
function tracePath(pen: Pen, layout: Layout, path: ArrayLike<number>, area: Area): void {
  const joiner = new JoiningPen(pen);
  const movesToReach = layout.joins?.movesToReach(area);
  for (let at = 0; at < path.length - 1;) {
    const [x, y] = centreOf(layout, path[at]);
    const leap =
      Math.floor(
        movesToReach?.(path[at]) ??
          Math.max(area.left - x, x - area.right, area.top - y, y - area.bottom) / LONGEST_MOVE,
      ) - 1;
    if (leap > 0) {
      at += leap;
    } else {
      joiner.moveTo(x, y);
      traceStep(joiner, layout, path[at], path[++at]);
    }
  }
  joiner.flush();
}

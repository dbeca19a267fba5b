import type { Maze } from '../core/model/maze';
import type { Figure } from '../core/solve/figure';
import { ArrowPlacer, roomForArrows } from './arrows';
import { listEnds, type End } from './ends';
import { centreOf, type Layout } from './layouts/layout';
import { doorwayOf, doorwaysOf } from './openings';
import { hasCorridors, type Style } from './style';
import type { MarksName } from './styles';
import {
  pointOnCircle,
  traceCircle,
  tracePolygon,
  TURN,
  type Pen,
  type Point,
  type Surface,
} from './surface';

/** Marks shrink to fit between a corridor's outlines. */
const MARKS_IN_CORRIDORS = 0.72;

/** How far the marks may reach past a maze of this size, in maze units. */
export function roomForMarks(size: Pick<Layout, 'width' | 'height'>, marks?: MarksName): number {
  return marks === 'arrows' ? roomForArrows(size) : 0;
}

export function markerRadiusIn(maze: Maze, style: Style): number {
  return (hasCorridors(maze, style) ? MARKS_IN_CORRIDORS : 1) * style.markerRadius;
}

/** An end with no opening, such as the centre, keeps its symbol. So does one with no room for its arrow. */
export function drawEndpoints(surface: Surface, layout: Layout, figure: Figure, style: Style): void {
  const placer = style.marks === 'arrows' && new ArrowPlacer(layout, figure.maze, style.wallWidth);
  const plain: End[] = [];
  for (const end of listEnds(figure)) {
    if (style.marks === 'none' && doorwayOf(layout, figure, end)) continue;
    const doorway = placer && doorwayOf(layout, figure, end);
    const arrow = doorway && placer.place(doorway);
    if (arrow) surface.fill(end.isStart ? style.start : style.goal, (pen) => tracePolygon(pen, arrow));
    else plain.push(end);
  }
  drawSymbols(surface, layout, figure.maze, plain, style);
}

/** Where no symbol ends a path, it runs on through the openings. */
export function drawRunOuts(surface: Surface, layout: Layout, figure: Figure, style: Style): void {
  const { path } = figure;
  if (!path || (style.marks ?? 'symbols') === 'symbols') return;
  const reached = doorwaysOf(layout, figure).filter(
    ({ cell, isStart }) => cell === path.at(isStart ? 0 : -1),
  );
  if (reached.length === 0) return;
  surface.stroke({ colour: style.solution, width: style.solutionWidth, cap: 'round' }, (pen) => {
    for (const { cell, middle } of reached) {
      pen.moveTo(...centreOf(layout, cell));
      pen.lineTo(...middle);
    }
  });
}

/** A disc for the start and a star for each goal, so that they differ without colour. */
function drawSymbols(surface: Surface, layout: Layout, maze: Maze, ends: End[], style: Style): void {
  const start = ends.find(({ isStart }) => isStart)?.cell;
  const goals = ends.filter(({ isStart }) => !isStart).map(({ cell }) => cell);
  const radius = markerRadiusIn(maze, style);
  if (start !== undefined) drawDisc(surface, centreOf(layout, start), radius, style.start, style.background);
  if (goals.length === 0) return;
  const traceStars = (pen: Pen): void => {
    for (const goal of goals) traceStar(pen, centreOf(layout, goal), 1.25 * radius);
  };
  surface.stroke({ colour: style.background, width: radius / 3, cap: 'round' }, traceStars);
  surface.fill(style.goal, traceStars);
}

/** A disc with a rim that sets it off from whatever lies under it. */
export function drawDisc(surface: Surface, centre: Point, radius: number, colour: string, rim: string): void {
  surface.fill(rim, (pen) => {
    traceCircle(pen, centre, 1.17 * radius);
  });
  surface.fill(colour, (pen) => {
    traceCircle(pen, centre, radius);
  });
}

function traceStar(pen: Pen, [x, y]: Point, radius: number): void {
  const corner = (_: unknown, at: number): Point =>
    pointOnCircle(x, y + 0.05 * radius, at % 2 === 0 ? radius : 0.5 * radius, (at / 10 - 0.25) * TURN);
  tracePolygon(pen, Array.from({ length: 10 }, corner));
}

import type { Maze } from '../core/model/maze';
import type { Figure } from '../core/solve/figure';
import { centreOf, type Layout } from './layouts/layout';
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
export function roomForMarks({ width, height }: Pick<Layout, 'width' | 'height'>, marks?: MarksName): number {
  return marks === 'arrows' ? Math.max(1.1, 0.05 * Math.max(width, height)) : 0;
}

export function markerRadiusIn(maze: Maze, style: Style): number {
  return (hasCorridors(maze, style) ? MARKS_IN_CORRIDORS : 1) * style.markerRadius;
}

/** A disc for the start and a star for each goal, so that they differ without colour. */
export function drawEndpoints(
  surface: Surface,
  layout: Layout,
  { maze, start, goals }: Figure,
  style: Style,
): void {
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

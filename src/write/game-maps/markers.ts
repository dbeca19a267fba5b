import { Stairs } from '../../core/grids/links';
import { gridOf } from '../../core/grids/shapes';
import type { Figure } from '../../core/solve/figure';
import type { TileLayout } from '../tiles/layout';

interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Property {
  readonly name: string;
  readonly type: 'string' | 'int' | 'object';
  readonly value: string | number;
}

export interface Marker extends Point {
  readonly id: number;
  readonly name: string;
  /** Present for a rectangle. */
  readonly width?: number;
  readonly height?: number;
  /** Relative to the object. Absent for a point. */
  readonly polyline?: Point[];
  readonly properties?: Property[];
}

/** The objects of a Tiled map: its ends, its solution, and both ends of each flight of stairs. */
export function markersOf(
  { maze, start, goals, path }: Figure,
  layout: TileLayout,
  tileSize: number,
): Marker[] {
  const grid = gridOf(maze);
  const centreOf = (cell: number): Point => {
    const [x, y] = layout.centreOf(grid.positionOf(cell));
    return { x: x * tileSize, y: y * tileSize };
  };
  const markers: Marker[] = [];
  const add = (name: string, at: Point, more?: Partial<Marker>): number =>
    markers.push({ id: markers.length + 1, name, ...at, ...more });

  add('start', centreOf(start!));
  for (const goal of goals) add('goal', centreOf(goal));
  for (const line of unbrokenLines(Array.from(path ?? [], centreOf), layout.pitch * tileSize)) {
    const [origin] = line;
    add('solution', origin, { polyline: line.map(({ x, y }) => ({ x: x - origin.x, y: y - origin.y })) });
  }
  const leadingTo = (id: number): Partial<Marker> => ({
    properties: [{ name: 'to', type: 'object', value: id }],
  });
  for (let cell = 0; maze.floors && cell < maze.cells.length; cell++) {
    if ((maze.cells[cell] & (1 << Stairs.Up)) === 0) continue;
    const foot = add('up', centreOf(cell), leadingTo(markers.length + 2));
    add('down', centreOf(grid.step(cell, Stairs.Up)), leadingTo(foot));
  }
  return markers;
}

/** Parts a path where it leaps farther than a `step`: over a joined edge, or to another floor. */
function unbrokenLines(points: Point[], step: number): Point[][] {
  const lines: Point[][] = [];
  points.forEach((point, at) => {
    const last = points[at - 1];
    if (at > 0 && Math.hypot(point.x - last.x, point.y - last.y) <= step) lines[lines.length - 1].push(point);
    else lines.push([point]);
  });
  return lines.filter((line) => line.length > 1);
}

import { gridOf } from '../core/grids/shapes';
import { Cell, type Compass } from '../core/model/cell';
import type { Figure } from '../core/solve/figure';
import { listEnds } from '../drawing/ends';
import { layoutOf } from '../drawing/layouts/layouts';
import { doorwaysAt } from '../drawing/openings';
import { STEPS } from '../drawing/tile-doorways';
import { FLOOR_GAP } from './links';

/** A gap in the outer wall of a square maze. `x` counts along the floors side by side, as rows do. */
export interface Opening {
  readonly x: number;
  readonly y: number;
  readonly side: Compass;
  /** How many places outside the mask lie between it and the edge, if nothing else does. */
  readonly depth?: number;
}

/** Each end takes the side that a picture would open, or else one from which a tunnel can reach the edge. */
export function listOpenings(figure: Figure): Opening[] {
  const { maze } = figure;
  const grid = gridOf(maze);
  const layout = layoutOf(maze);
  // Two tunnels that crossed would be a short cut.
  const dug = new Set<number>();
  const tunnelFrom = (cell: number, side: Compass): number[] | undefined => {
    const [across, down] = STEPS[side];
    const [fromX, fromY, floor] = grid.positionOf(cell);
    const places: number[] = [];
    for (let x = fromX + across, y = fromY + down; grid.contains(x, y); x += across, y += down)
      places.push(grid.cellAt(x, y, floor));
    const isClear = places.every((place) => maze.cells[place] === Cell.Outside && !dug.has(place));
    return isClear && !(places.length > 0 && (across ? layout.joins?.wrapsX : layout.joins?.wrapsY))
      ? places
      : undefined;
  };
  return listEnds(figure).flatMap((end) => {
    const sides = doorwaysAt(layout, figure, end).map(({ direction }): Compass => direction);
    if (sides.length === 0) return [];
    const side = sides.find((each) => tunnelFrom(end.cell, each)) ?? sides[0];
    const tunnel = tunnelFrom(end.cell, side);
    tunnel?.forEach((place) => dug.add(place));
    const [x, y, floor = 0] = grid.positionOf(end.cell);
    return [{ x: x + floor * (maze.width + FLOOR_GAP), y, side, depth: tunnel?.length }];
  });
}

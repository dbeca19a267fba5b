import type { Grid } from '../../core/grids/grid';
import type { Openings } from '../openings';
import type { Area, Pen } from '../surface';

/** From the side of a cell to the outline of its corridor, in maze units. */
export const USUAL_INSET = 1 / 8;

/** A maze's passages as shapes with space between them. */
export interface Corridors {
  /** Traces the outlines that touch an area. */
  traceOutlines(pen: Pen, openings: Openings, area: Area): void;
  /** Traces, for filling, a cell's part of the corridors. */
  traceFloor(pen: Pen, cell: number): void;
}

/**
 * Whether passages go right round the clockwise end of a cell's side, as in a room, where no post stands.
 * Every shape numbers its sides clockwise.
 */
export function isClearAfter(grid: Grid, cells: Uint8Array, first: number, firstSide: number): boolean {
  let cell = first;
  let side = firstSide;
  do {
    if (!(cells[cell] & (1 << side))) return false;
    const next = grid.step(cell, side);
    side = sideBefore(grid.sides(next), grid.directionTo(next, cell));
    cell = next;
  } while (cell !== first);
  return true;
}

/** Of some sides, as bits, the next one counterclockwise. */
export function sideBefore(sides: number, side: number): number {
  return 31 - Math.clz32(sides & ((1 << side) - 1) || sides);
}

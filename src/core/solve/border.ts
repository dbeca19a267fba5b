import type { Grid } from '../grids/grid';
import { Flag } from '../model/cell';

/** The directions in which a cell faces the outside, as bits. */
export function borderSides(grid: Grid, cells: Uint8Array, cell: number): number {
  return grid.sides(cell) & grid.levelSides & ~grid.neighboursWith(cells, cell, Flag.Inside);
}

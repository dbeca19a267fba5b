import type { Grid } from '../../grids/grid';
import { Cell } from '../../model/cell';

/** The outlines whose sides can follow the cells. */
export const REGULAR_CORNERS: Partial<Record<string, 3 | 6>> = { triangle: 3, hexagon: 6 };

/**
 * Makes fresh the largest regular triangle or hexagon that hexes or triangles can form, in the middle of the grid.
 * Across is counted in steps of half a cell's width, in which a slanted side moves one step a row.
 */
export function stampExact(grid: Grid, cells: Uint8Array, corners: 3 | 6, isOnHexes: boolean): void {
  const isHexagon = corners === 6;
  const stepsInCell = isOnHexes ? 2 : 1;
  for (let side = grid.height; side > 0; side--) {
    const rows = isHexagon ? 2 * side - Number(isOnHexes) : side;
    /** From the middle of a row to its last cell. */
    const reach = (row: number): number =>
      isHexagon ? side - Number(isOnHexes) + Math.min(row, rows - 1 - row) : row;
    const spareAcross = stepsInCell * grid.width - 1 - 2 * reach(side - 1);
    const spareDown = grid.height - rows;
    if (spareAcross < 0 || spareDown < 0) continue;
    let middle = reach(side - 1) + (spareAcross >> 1);
    let top = spareDown >> 1;
    // The first cell must be a hex's centre, or a triangle that points up.
    if ((middle - reach(0) + top) & 1) {
      if (spareAcross > 0) middle++;
      else if (spareDown > 0) top++;
      else continue;
    }
    for (let row = 0; row < rows; row++) {
      const [first, last] = [-1, 1].map((way) => Math.floor((middle + way * reach(row)) / stepsInCell));
      grid.row(cells, top + row).fill(Cell.Fresh, first, last + 1);
    }
    return;
  }
}

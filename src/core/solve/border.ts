import type { Grid } from '../grids/grid';
import { gridOf } from '../grids/shapes';
import { Cell, Flag } from '../model/cell';
import type { Maze } from '../model/maze';

/** The directions in which a cell faces the outside, as bits. */
export function borderSides(grid: Grid, cells: Uint8Array, cell: number): number {
  return grid.sides(cell) & grid.levelSides & ~grid.neighboursWith(cells, cell, Flag.Inside);
}

export function hasHoles(maze: Maze): boolean {
  const grid = gridOf(maze);
  for (let y = 0; y < grid.height; y++) if (grid.row(maze.cells, y).includes(Cell.Outside)) return true;
  return false;
}

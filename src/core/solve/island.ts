import { gridOf } from '../grids/shapes';
import { Cell, Flag } from '../model/cell';
import type { Maze } from '../model/maze';
import { Flood } from './solvers/flood';

/** The maze with only the cells that touch `anchor`, wall or no wall. By default, with its largest such island. */
export function islandOf(maze: Maze, anchor?: number): Maze {
  const grid = gridOf(maze);
  const cells = maze.cells.slice();
  for (let cell = 0; cell < cells.length; cell++)
    if (cells[cell] !== Cell.Outside) cells[cell] |= grid.neighboursWith(maze.cells, cell, Flag.Inside);
  const flood = new Flood(grid, cells);
  let island = flood.order.slice(0, 0);
  let isAnchored = false;
  flood.forEachRegion(() => {
    if (isAnchored) return;
    isAnchored = anchor !== undefined && flood.hasReached(anchor);
    if (isAnchored || flood.count > island.length) island = flood.order.slice(0, flood.count);
  });
  cells.fill(Cell.Outside);
  for (const cell of island) cells[cell] = maze.cells[cell];
  return { ...maze, cells };
}

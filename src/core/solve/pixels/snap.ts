import type { Position } from '../../grids/grid';
import { gridOf } from '../../grids/shapes';
import { Cell } from '../../model/cell';
import { isPosition, type Maze } from '../../model/maze';

/** Nobody can aim at one pixel, so an end moves to the nearest floor. One off the picture is left for `locate` to name. */
export function snapToFloor(maze: Maze, end: Position): Position {
  return isPosition(end) && gridOf(maze).contains(...end) ? (nearestFloor(maze, end) ?? end) : end;
}

export function nearestFloor(maze: Maze, [x, y]: Position, reach = Infinity): Position | undefined {
  const grid = gridOf(maze);
  let nearest: Position | undefined;
  let least = reach;
  const consider = (column: number, row: number): void => {
    if (!grid.contains(column, row) || maze.cells[grid.cellAt(column, row)] === Cell.Outside) return;
    const distance = Math.sqrt((column - x) * (column - x) + (row - y) * (row - y));
    if (distance < least) [least, nearest] = [distance, [column, row]];
  };
  for (let ring = 0; ring < Math.min(least, Math.max(maze.width, maze.height)); ring++) {
    for (let along = -ring; along <= ring; along++) {
      consider(x + along, y - ring);
      consider(x + along, y + ring);
      consider(x - ring, y + along);
      consider(x + ring, y + along);
    }
  }
  return nearest;
}

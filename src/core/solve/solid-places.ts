import type { Position } from '../grids/grid';
import { gridOf } from '../grids/shapes';
import { Cell } from '../model/cell';
import type { Maze } from '../model/maze';
import { islandOf } from './island';
import { cellAtPlace, PLACES, type PlaceName } from './places';

/** How far toward a side or a corner a way in must lie to go by its name, from 0 in the middle to 1. */
const TOWARD = { corner: 0.5, sideOfPicture: 0.6 };

/** `cellAtPlace` where walls are solid, in tiles or pixels. A way in that the maze has on that side comes first. */
export function solidPlace(maze: Maze, name: PlaceName, anchor?: number): number {
  const grid = gridOf(maze);
  const way = nearestWayIn(maze, name);
  if (way) return grid.cellAt(...way);
  const { cells } = islandOf(maze, anchor);
  const isJoined = (tile: number): boolean => cells[tile] !== Cell.Outside;
  const lattice = maze.picture || maze.width % 2 === 0 || maze.height % 2 === 0 ? maze : cellTilesOf(maze);
  // Where none of a side can be reached, the true answer is that there is no path.
  for (const among of [lattice, maze]) {
    const tile = cellAtPlace(among, name, 0, isJoined);
    if (tile >= 0) return tile;
  }
  return cellAtPlace(maze, name);
}

function nearestWayIn(maze: Maze, name: PlaceName): Position | undefined {
  const [across, down] = PLACES[name];
  if (!across && !down) return undefined;
  const [halfX, halfY] = [maze.width, maze.height].map((side) => (side - 1) / 2);
  const least = across && down ? TOWARD.corner : maze.picture ? TOWARD.sideOfPicture : 1;
  const isThere = ([x, y]: Position): boolean =>
    (!across || across * (x - halfX) >= least * halfX) && (!down || down * (y - halfY) >= least * halfY);
  const distanceOf = ([x, y]: Position): number =>
    Math.hypot(x - (1 + across) * halfX, y - (1 + down) * halfY);
  return waysIn(maze)
    .filter(isThere)
    .sort((one, other) => distanceOf(one) - distanceOf(other))
    .at(0);
}

/** The floor tiles on the edge. A picture's edge is its margin, so there they are the ends that it was read with. */
function waysIn(maze: Maze): Position[] {
  const { width, height, start, goals = [] } = maze;
  if (maze.picture) return start ? [start, ...goals] : goals;
  const grid = gridOf(maze);
  const ways: Position[] = [];
  for (let y = 0; y < height; y++) {
    const step = y === 0 || y === height - 1 ? 1 : Math.max(1, width - 1);
    // A missing corner tile is no way in.
    for (let x = 0; x < width; x += step) if (maze.cells[grid.cellAt(x, y)] > Cell.Inside) ways.push([x, y]);
  }
  return ways;
}

/** The tiles that stand for cells if the maze is a lattice, so that a name means the same cell in every format. */
function cellTilesOf(maze: Maze): Maze {
  const grid = gridOf(maze);
  const cells = new Uint8Array(grid.size);
  for (let y = 1; y < maze.height; y += 2) {
    const first = grid.cellAt(0, y);
    for (let tile = first + 1; tile < first + maze.width; tile += 2) cells[tile] = maze.cells[tile];
  }
  return { ...maze, cells };
}

import { extras } from '../build/extras/extras';
import type { Position } from '../grids/grid';
import { gridOf } from '../grids/shapes';
import { lookUp } from '../model/errors';
import type { Maze } from '../model/maze';
import { cellAtPlace, PLACES, type PlaceName } from './places';

/** Ends as a user gives them: positions, or the names of places. */
export interface GivenEnds {
  readonly start?: Position | PlaceName;
  readonly goals?: (Position | PlaceName)[];
}

/** Turns names into positions. With floors, a named start is on the lowest and a named goal on the highest. */
export function resolveEnds(
  maze: Maze,
  { start, goals }: GivenEnds,
): { start?: Position; goals?: Position[] } {
  const grid = gridOf(maze);
  const resolve = (end: Position | PlaceName, floor: number): Position => {
    if (typeof end !== 'string') return maze.picture ? extras().snapToFloor(maze, end) : end;
    lookUp(PLACES, end, 'place');
    return grid.positionOf(cellAtPlace(maze, end, floor));
  };
  // What is no end at all is left for `decideEnds` to name.
  return {
    start: start && resolve(start, 0),
    goals: Array.isArray(goals) ? goals.map((goal) => resolve(goal, grid.floors - 1)) : goals,
  };
}

import { extras } from '../build/extras/extras';
import type { Position } from '../grids/grid';
import { gridOf, type GridSpec } from '../grids/shapes';
import { isPosition, type Maze } from '../model/maze';
import { unitOf } from '../model/units';
import { hasHoles } from './border';
import { islandOf } from './island';
import { cellAtPlace, checkPlace, type PlaceName } from './places';

/** Ends as a user gives them: positions, or the names of places. */
export interface GivenEnds {
  readonly start?: Position | PlaceName;
  readonly goals?: (Position | PlaceName)[];
}

/** Refuses a name that no maze on this grid has. */
export function checkPlaces(spec: GridSpec, { start, goals }: GivenEnds): void {
  for (const end of [start, ...(Array.isArray(goals) ? goals : [])])
    if (typeof end === 'string') checkPlace(spec, end);
}

/**
 * Turns names into positions, on the island of the other end. With floors, a named start is on the lowest and a
 * named goal on the highest. What is no end at all is left for `decideEnds` to name.
 */
export function resolveEnds(maze: Maze, given: GivenEnds): { start?: Position; goals?: Position[] } {
  checkPlaces(maze, given);
  const { start, goals } = given;
  const grid = gridOf(maze);
  const fixed = [start ?? maze.start, (goals ?? maze.goals)?.[0]].find(isPosition);
  const anchor = fixed && grid.contains(...fixed) ? grid.cellAt(...fixed) : undefined;
  let island: Maze | undefined;
  const cellOf = (name: PlaceName, floor: number): number => {
    if (unitOf(maze).hasSolidWalls) return extras().solidPlace(maze, name, anchor);
    island ??= (maze.recipe ? maze.islands : hasHoles(maze)) ? islandOf(maze, anchor) : maze;
    const cell = cellAtPlace(island, name, floor);
    return cell < 0 ? cellAtPlace(maze, name, floor) : cell;
  };
  const resolve = (end: Position | PlaceName, floor: number): Position => {
    if (typeof end === 'string') return grid.positionOf(cellOf(end, floor));
    return maze.picture ? extras().snapToFloor(maze, end) : end;
  };
  return {
    start: start && resolve(start, 0),
    goals: Array.isArray(goals) ? goals.map((goal) => resolve(goal, grid.floors - 1)) : goals,
  };
}

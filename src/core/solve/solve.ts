import { extras } from '../build/extras/extras';
import type { Grid, Position } from '../grids/grid';
import { gridOf } from '../grids/shapes';
import { checkMaze, checkOptions } from '../model/arguments';
import { lookUp } from '../model/errors';
import type { Endpoints, Maze } from '../model/maze';
import type { Trace } from '../replay/trace';
import { completeEndpoints } from './endpoints';
import type { GivenEnds } from './given-ends';
import { breadthFirst } from './solvers/breadth-first';
import type { Outcome } from './solvers/search';
import { SOLVERS, type SolverName } from './solvers/solvers';

export interface SolveOptions extends GivenEnds {
  readonly solver?: SolverName;
}

export interface Solution {
  /** `null` when there is no way. */
  readonly moves: number | null;
  /** From the start to the goal, both included. Empty when there is no way. */
  readonly path: Position[];
  /** How many different cells the solver looked at. */
  readonly visited: number;
}

/** A longer path is listed when first read: a million small arrays cost more than the search. */
const LONG_PATH = 10_000;

/** Finds a way from the start to the nearest goal. An end that is left out is the maze's own, or suggested. */
export function solve(maze: Maze, options: SolveOptions = {}): Solution {
  checkMaze(maze);
  checkOptions(options, ['start', 'goals', 'solver']);
  const { path, visited } = findPath(maze, completeEndpoints(maze, options), options.solver);
  const grid = gridOf(maze);
  let positions: Position[] | undefined;
  const solution = {
    moves: movesOf(path),
    get path(): Position[] {
      return (positions ??= positionsOf(grid, path));
    },
    visited,
  };
  return path.length > LONG_PATH ? solution : { ...solution };
}

/** `solve` for checked endpoints, with the path as cell numbers. */
export function findPath(
  maze: Maze,
  endpoints: Endpoints,
  solverName: SolverName = 'bfs',
  trace?: Trace,
): Outcome {
  const solver = lookUp(SOLVERS, solverName, 'solver');
  const grid = gridOf(maze);
  const start = grid.cellAt(...endpoints.start);
  const goals = endpoints.goals.map((goal) => grid.cellAt(...goal));
  const search = { grid, cells: maze.cells, start, goals, trace };
  if (maze.picture) return extras().middleWay(search, maze.picture.corridor);
  if (goals.length > 1 && !solver.findsNearest) {
    const nearest = breadthFirst({ ...search, trace: undefined }).path.at(-1);
    if (nearest !== undefined) search.goals = [nearest];
  }
  return solver.search(search);
}

export function movesOf(path: Int32Array): number | null {
  return path.length === 0 ? null : path.length - 1;
}

export function positionsOf(grid: Grid, path: Int32Array): Position[] {
  const positions = new Array<Position>(path.length);
  for (let at = 0; at < path.length; at++) {
    // A copy made here, where all are kept, goes straight to the old heap and spares the collector moving it.
    const position = grid.positionOf(path[at]);
    positions[at] = position.length === 2 ? [position[0], position[1]] : position;
  }
  return positions;
}

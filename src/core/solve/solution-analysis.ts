import type { Grid, Position } from '../grids/grid';
import { gridOf } from '../grids/shapes';
import { BIT_COUNT, Cell, lowestBit } from '../model/cell';
import type { Endpoints, Maze } from '../model/maze';
import { Flood } from './solvers/flood';

export interface SolutionAnalysis {
  readonly start: Position;
  /** The nearest goal, or the first if none can be reached. */
  readonly goal: Position;
  /** `null` when there is no way. */
  readonly moves: number | null;
  /** Cells on the solution that offer more than one way on. */
  readonly decisions: number;
  /** Whether no other path, to any goal, is as short. */
  readonly isUnique: boolean;
}

export function analyzeSolution(maze: Maze, { start, goals }: Endpoints): SolutionAnalysis {
  const grid = gridOf(maze);
  const goalCells = goals.map((goal) => grid.cellAt(...goal));
  const flood = new Flood(grid, maze.cells, { forgets: true });
  const end = flood.spread(grid.cellAt(...start), goalCells);
  if (end < 0) return { start, goal: goals[0], moves: null, decisions: 0, isUnique: false };
  const path = flood.pathTo(end);
  const mayHaveRival = goals.length > 1 || meetsLoop(maze, flood, path);
  return describePath(maze, path, !mayHaveRival || isOnlyShortest(maze, path, goalCells));
}

export function describePath(maze: Maze, path: Int32Array, isUnique: boolean): SolutionAnalysis {
  const moves = path.length - 1;
  const [start, goal] = [path[0], path[moves]].map((cell) => gridOf(maze).positionOf(cell));
  let decisions = 0;
  for (let at = 0; at < moves; at++) if (BIT_COUNT[maze.cells[path[at]]] - Math.min(at, 1) > 1) decisions++;
  return { start, goal, moves, decisions, isUnique };
}

/** Whether the flood came to a cell beside the path by another way than through the path. */
function meetsLoop(maze: Maze, flood: Flood, path: Int32Array): boolean {
  const grid = gridOf(maze);
  for (let at = 1; at < path.length; at++) {
    const cell = path[at];
    const passages = maze.cells[cell] & Cell.Passages;
    if (BIT_COUNT[passages] <= 2 && at < path.length - 1) continue;
    let waysBack = 0;
    for (let exits = passages; exits !== 0; exits &= exits - 1) {
      const next = grid.step(cell, lowestBit(exits));
      if (next === path[0] || (flood.hasReached(next) && flood.parentOf(next) !== cell)) waysBack++;
    }
    if (waysBack > 1) return true;
  }
  return false;
}

function isOnlyShortest(maze: Maze, path: Int32Array, goals: readonly number[]): boolean {
  const grid = gridOf(maze);
  const distances = distancesFrom(maze, path[0]);
  const nearestGoals = new Set(goals.filter((goal) => distances[goal] === path.length - 1));
  return nearestGoals.size === 1 && path.every((cell) => countWaysIn(grid, maze.cells, distances, cell) <= 1);
}

/** The moves from a cell to each other, and -1 where there is no way. */
export function distancesFrom(maze: Maze, start: number): Int32Array {
  const flood = new Flood(gridOf(maze), maze.cells);
  flood.spread(start);
  return flood.distances();
}

function countWaysIn(grid: Grid, cells: Uint8Array, distances: Int32Array, cell: number): number {
  let count = 0;
  for (let exits = cells[cell] & Cell.Passages; exits !== 0; exits &= exits - 1) {
    if (distances[grid.step(cell, lowestBit(exits))] < distances[cell]) count++;
  }
  return count;
}

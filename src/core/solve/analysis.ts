import type { Grid, Position } from '../grids/grid';
import { gridOf } from '../grids/shapes';
import { checkMaze, checkOptions } from '../model/arguments';
import { BIT_COUNT, Cell, lowestBit } from '../model/cell';
import { MazeError } from '../model/errors';
import type { Maze } from '../model/maze';
import { rateDifficulty, type Rating } from './difficulty';
import { completeEndpoints, type Endpoints } from './endpoints';
import type { GivenEnds } from './given-ends';
import { findPath } from './solve';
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

export interface Analysis {
  readonly cells: number;
  readonly passages: number;
  /** Cells with one passage. */
  readonly deadEnds: number;
  /** Cells with three passages or more. */
  readonly junctions: number;
  /** How many passages could be closed without cutting any cell off. */
  readonly loops: number;
  readonly regions: number;
  /** Whether any two cells are joined by exactly one path. */
  readonly isPerfect: boolean;
  /** The moves between the two cells that are farthest apart. Exact without loops; with loops, at least this. */
  readonly longestPath: number;
  readonly solution: SolutionAnalysis;
  /** On one scale for every maze, whatever its recipe asked for. `null` when there is no way. */
  readonly difficulty: Rating | null;
}

/** An end that is left out is the maze's own, or suggested. */
export function analyze(maze: Maze, ends: GivenEnds = {}): Analysis {
  checkMaze(maze);
  checkOptions(ends, ['start', 'goals']);
  if (maze.picture)
    throw new MazeError(
      'This picture is on no square lattice, so it has no cells to count. It can be solved.',
    );
  const endpoints = completeEndpoints(maze, ends);
  const solution = analyzeSolution(maze, endpoints);
  const { cells, passages, deadEnds, junctions } = countDegrees(maze);
  const { regions, longestPath } = measureRegions(maze);
  const loops = passages - cells + regions;
  return {
    cells,
    passages,
    deadEnds,
    junctions,
    loops,
    regions,
    isPerfect: regions === 1 && loops === 0,
    longestPath,
    solution,
    difficulty: solution.moves === null ? null : rateDifficulty(maze, endpoints),
  };
}

export function countDegrees(maze: Maze): Pick<Analysis, 'cells' | 'passages' | 'deadEnds' | 'junctions'> {
  const byByte = new Int32Array(256);
  const bytes = maze.cells;
  for (let cell = 0; cell < bytes.length; cell++) byByte[bytes[cell]]++;
  const counts = { cells: 0, passages: 0, deadEnds: 0, junctions: 0 };
  for (let byte = Cell.Inside; byte < Cell.Fresh; byte++) {
    const degree = BIT_COUNT[byte];
    counts.cells += byByte[byte];
    counts.passages += (degree * byByte[byte]) / 2;
    if (degree === 1) counts.deadEnds += byByte[byte];
    if (degree >= 3) counts.junctions += byByte[byte];
  }
  return counts;
}

/** In a tree, the cell farthest from any cell is one end of the longest path. */
function measureRegions(maze: Maze): Pick<Analysis, 'regions' | 'longestPath'> {
  const flood = new Flood(gridOf(maze), maze.cells);
  const ends: number[] = [];
  flood.forEachRegion(() => ends.push(flood.order[flood.count - 1]));
  flood.drain();
  let longestPath = 0;
  for (const end of ends) {
    flood.spread(end);
    longestPath = Math.max(longestPath, flood.movesTo(flood.order[flood.count - 1]));
  }
  return { regions: ends.length, longestPath };
}

export function analyzeSolution(maze: Maze, endpoints: Endpoints): SolutionAnalysis {
  const { start, goals } = endpoints;
  const grid = gridOf(maze);
  const { path } = findPath(maze, endpoints);
  if (path.length === 0) return { start, goal: goals[0], moves: null, decisions: 0, isUnique: false };

  const moves = path.length - 1;
  const distances = distancesFrom(maze, path[0]);
  const nearestGoals = new Set(
    goals.map((goal) => grid.cellAt(...goal)).filter((goal) => distances[goal] === moves),
  );
  let decisions = 0;
  let isUnique = nearestGoals.size === 1;
  for (let at = 0; at <= moves; at++) {
    const waysOn = BIT_COUNT[maze.cells[path[at]]] - Math.min(at, 1);
    if (at < moves && waysOn > 1) decisions++;
    if (waysOn > 0 && countWaysIn(grid, maze.cells, distances, path[at]) > 1) isUnique = false;
  }
  return { start, goal: grid.positionOf(path[moves]), moves, decisions, isUnique };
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

import { gridOf } from '../grids/shapes';
import { checkMaze, checkOptions } from '../model/arguments';
import { BIT_COUNT, Cell } from '../model/cell';
import { MazeError } from '../model/errors';
import type { Maze } from '../model/maze';
import { rateRoute, type Rating } from './difficulty';
import { completeEndpoints } from './endpoints';
import type { GivenEnds } from './given-ends';
import { routeFinder } from './route';
import { analyzeSolution, describePath, type SolutionAnalysis } from './solution-analysis';
import { Flood } from './solvers/flood';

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
  const { cells, passages, deadEnds, junctions } = countDegrees(maze);
  const route = routeFinder(maze, endpoints)();
  // In a tree, the route's one search has done most of the work.
  const isTree = route.reached === cells && passages === cells - 1;
  const solution =
    isTree && endpoints.goals.length === 1
      ? describePath(maze, route.path, true)
      : analyzeSolution(maze, endpoints);
  const { regions, longestPath } = isTree ? { ...route, regions: 1 } : measureRegions(maze);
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
    difficulty: solution.moves === null ? null : rateRoute(maze, route),
  };
}

export function countDegrees(maze: Maze): Pick<Analysis, 'cells' | 'passages' | 'deadEnds' | 'junctions'> {
  const byByte = tally(maze.cells);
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

function tally(bytes: Uint8Array): Int32Array {
  const counts = new Int32Array(256);
  for (let at = 0; at < bytes.length; at++) counts[bytes[at]]++;
  return counts;
}

/** In a tree, the cell farthest from any cell is one end of the longest path. */
function measureRegions(maze: Maze): Pick<Analysis, 'regions' | 'longestPath'> {
  const flood = new Flood(gridOf(maze), maze.cells, { forgets: true });
  const ends: number[] = [];
  flood.forEachRegion(() => ends.push(flood.farthest));
  flood.drain();
  const longestPath = ends.reduce((longest, end) => {
    flood.spread(end);
    return Math.max(longest, flood.movesTo(flood.farthest));
  }, 0);
  return { regions: ends.length, longestPath };
}

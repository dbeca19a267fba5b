import { DisjointSets } from '../build/disjoint-sets';
import { generate } from '../build/generate';
import type { AlgorithmName } from '../build/generators/algorithms';
import type { Extent } from '../grids/shape';
import { Side } from '../model/cell';
import { passagesAt, type Endpoints } from '../model/maze';
import type { Recipe } from '../model/recipe-keys';
import { countDegrees } from './analysis';
import { findPath } from './solve';
import type { SolverName } from './solvers/solvers';

export const SURVEY_SEEDS = 200;
/** How often each of the 192 small mazes would come up, if all were equally likely. */
export const EXPECTED_EACH = 100;
/** A uniform algorithm exceeds this once in a thousand surveys (chi-square, 191 degrees of freedom). */
const CRITICAL_VALUE = 257;

export interface Survey {
  /** For each seed, in percent of the cells. */
  readonly deadEnds: number[];
  /** For each seed, from corner to corner. */
  readonly moves: number[];
  /** For each perfect maze of the 3 × 3 grid, how often it came up. */
  readonly smallMazes: number[];
  readonly chiSquare: number;
  readonly isUniform: boolean;
}

export interface SolverSurvey {
  /** For each seed, in percent of the cells. */
  readonly visited: number[];
  /** For each seed, from corner to corner. */
  readonly moves: number[];
}

export function cornersOf({ width, height }: Extent): Endpoints {
  return { start: [0, 0], goals: [[width - 1, height - 1]] };
}

/** Measures a solver on many mazes, whose seeds follow from the recipe's. */
export function surveySolver(recipe: Recipe, solver: SolverName): SolverSurvey {
  const outcomes = Array.from({ length: SURVEY_SEEDS }, (_, index) =>
    findPath(generate({ ...recipe, seed: `${recipe.seed} ${index}` }), cornersOf(recipe), solver),
  );
  return {
    visited: outcomes.map(({ visited }) => (100 * visited) / (recipe.width * recipe.height)),
    moves: outcomes.map(({ path }) => path.length - 1),
  };
}

/** Measures an algorithm over many seeds that follow from the recipe's. */
export function survey({ algorithm, width, height, seed }: Recipe): Survey {
  const deadEnds: number[] = [];
  const moves: number[] = [];
  for (let index = 0; index < SURVEY_SEEDS; index++) {
    const maze = generate({ algorithm, width, height, seed: `${seed} ${index}` });
    deadEnds.push((100 * countDegrees(maze).deadEnds) / (width * height));
    moves.push(findPath(maze, cornersOf(maze)).path.length - 1);
  }
  const smallMazes = tallySmallMazes(algorithm, seed);
  const chiSquare = smallMazes.reduce(
    (sum, count) => sum + ((count - EXPECTED_EACH) * (count - EXPECTED_EACH)) / EXPECTED_EACH,
    0,
  );
  return { deadEnds, moves, smallMazes, chiSquare, isUniform: chiSquare < CRITICAL_VALUE };
}

/** The twelve inner walls of the 3 × 3 grid, each as a cell from 0 to 8 and a side. */
const SMALL_WALLS = [0, 1, 2, 3, 4, 5, 6, 7, 8].flatMap((cell) => [
  ...(cell % 3 < 2 ? [{ cell, side: Side.East, other: cell + 1 }] : []),
  ...(cell < 6 ? [{ cell, side: Side.South, other: cell + 3 }] : []),
]);

function isSpanningTree(openWalls: number): boolean {
  const sets = new DisjointSets(9);
  const open = SMALL_WALLS.filter((_, bit) => openWalls & (1 << bit));
  return open.length === 8 && open.every(({ cell, other }) => sets.merge(cell, other));
}

function tallySmallMazes(algorithm: AlgorithmName, seed: string): number[] {
  const counts = new Map<number, number>();
  for (let openWalls = 0; openWalls < 1 << SMALL_WALLS.length; openWalls++)
    if (isSpanningTree(openWalls)) counts.set(openWalls, 0);
  for (let index = 0; index < counts.size * EXPECTED_EACH; index++) {
    const maze = generate({ algorithm, width: 3, height: 3, seed: `${seed} ${index}` });
    const openWalls = SMALL_WALLS.reduce(
      (bits, { cell, side }, bit) =>
        passagesAt(maze, cell % 3, (cell / 3) | 0)! & side ? bits | (1 << bit) : bits,
      0,
    );
    counts.set(openWalls, counts.get(openWalls)! + 1);
  }
  return [...counts.values()];
}

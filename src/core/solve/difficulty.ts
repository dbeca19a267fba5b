import { effortOf } from '../build/effort';
import { gridOf } from '../grids/shapes';
import type { Maze } from '../model/maze';
import type { Difficulty, Recipe } from '../model/recipe-keys';
import { completeEndpoints } from './endpoints';
import type { GivenEnds } from './given-ends';
import { routeFinder } from './route';
import { Flood } from './solvers/flood';

const MOST_CANDIDATES = 101;
const FEWEST_CANDIDATES = 3;
/** The cells of all the candidates together, which bounds the time. */
const CELL_BUDGET = 3_000_000;

/** Where each level stands among the candidates, from the lowest score to the highest. */
const RANK: Record<Difficulty, number> = { easy: 0, medium: 0.5, hard: 1 };

/** How far a person follows a wrong turn before they see that it is one. */
const DEEPEST_DETOUR = 5;

/**
 * The moves of the solution, plus the depth of each wrong turn along it, up to `DEEPEST_DETOUR`.
 * That is the expected walk of someone who takes half of the wrong turns, there and back.
 */
export function difficultyScore(maze: Maze): number {
  const grid = gridOf(maze);
  const { start, goals } = completeEndpoints(maze, {});
  const flood = new Flood(grid, maze.cells);
  flood.spread(grid.cellAt(...start));
  const { order } = flood;

  const ON_PATH = -1;
  const depths = new Int32Array(grid.size);
  const goal = grid.cellAt(...goals[0]);
  for (let cell = goal; cell !== order[0]; cell = flood.parentOf(cell)) depths[cell] = ON_PATH;
  depths[order[0]] = ON_PATH;

  let score = flood.movesTo(goal);
  for (let at = flood.count - 1; at > 0; at--) {
    const cell = order[at];
    if (depths[cell] === ON_PATH) continue;
    const parent = flood.parentOf(cell);
    const depth = depths[cell] + 1;
    if (depths[parent] !== ON_PATH) depths[parent] = Math.max(depths[parent], depth);
    else if (parent !== goal) score += Math.min(depth, DEEPEST_DETOUR);
  }
  return score;
}

/** Of the candidates that a recipe's seed determines, the seed of the one that suits the level. */
export function chooseCandidate(recipe: Recipe, level: Difficulty, make: (seed: string) => Maze): string {
  const count = Math.max(
    FEWEST_CANDIDATES,
    Math.min(MOST_CANDIDATES, Math.floor(CELL_BUDGET / effortOf(recipe))),
  );
  const candidates = Array.from({ length: count }, (_, index) => {
    const seed = `${recipe.seed}\0${index}`;
    return { seed, score: difficultyScore(make(seed)) };
  });
  return candidates.sort((a, b) => a.score - b.score)[Math.round(RANK[level] * (count - 1))].seed;
}

export interface Rating {
  readonly score: number;
  readonly level: Difficulty;
}

const SCORES: Record<Difficulty, [least: number, most: number]> = {
  easy: [0, 449],
  medium: [450, 899],
  hard: [900, Infinity],
};

/** The scores that earn a level, both included. */
export function scoreRange(level: Difficulty): [least: number, most: number] {
  return [...SCORES[level]];
}

/**
 * One scale for every maze: the cells off the solution, which the eye must rule out, plus the steps that
 * someone who heads for the goal can expect to waste in them. An end that is left out is the maze's own, or suggested.
 */
export function rateDifficulty(maze: Maze, ends: GivenEnds = {}): Rating {
  const { path, reached, turns } = routeFinder(maze, completeEndpoints(maze, ends))();
  // Ends that are close together leave most of a large maze out of the puzzle.
  const inSight = Math.min(reached - path.length, path.length * path.length);
  const score = Math.round(turns.reduce((sum, [cells, lure]) => sum + 2 * cells * lure, inSight));
  return { score, level: score > SCORES.medium[1] ? 'hard' : score > SCORES.easy[1] ? 'medium' : 'easy' };
}

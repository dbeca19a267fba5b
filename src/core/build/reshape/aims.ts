import type { Endpoints, Maze } from '../../model/maze';
import type { Difficulty, Recipe } from '../../model/recipe-keys';
import { routeFinder, type Route } from '../../solve/route';

/** Lengths are in units of cells^¾, so that a solution winds more in a large maze, but covers less of it. */
type Aim = [
  /** The share of the cells that lie behind tempting wrong turns. */
  tempting: number,
  /** The length of the solution. */
  length: number,
  /** How far from the goal the average cell forks off. */
  early: number,
  /** The worth of many deep forks over a few. */
  forks: number,
];

// Not for tuning: these decide which maze a recipe gives.
export const AIMS: Record<Difficulty, Aim> = {
  easy: [0, 0.55, 0, -0.2],
  medium: [0.3, 0.75, 0.35, 0],
  hard: [1, 1.1, 1, 0.6],
};
const LENGTH_WEIGHT = 0.7;

/** Past this, a swap at random seldom moves enough of the maze to be worth its survey. */
export const MOST_CELLS_FOR_TRIALS = 150_000;

/** cells^¾, by square roots, which are the same in every engine. */
export function lengthUnit(cells: number): number {
  return Math.sqrt(cells) * Math.sqrt(Math.sqrt(cells));
}

/** A route as the walls stand, and how far it is from what the recipe's level aims at. */
export type Judge = (parents?: Int32Array) => [route: Route, shortfall: number];

export function judgeOf(maze: Maze, ends: Endpoints): Judge {
  const findRoute = routeFinder(maze, ends);
  return (parents) => {
    const route = findRoute(parents);
    return [route, shortfallOf(route, maze.recipe!)];
  };
}

export function shortfallOf(
  { path, reached, turns }: Route,
  recipe: Recipe,
  temptingAim = AIMS[recipe.difficulty!][0],
): number {
  const [, lengthAim, earlyAim, forkWorth] = AIMS[recipe.difficulty!];
  const unit = lengthUnit(reached);
  let [tempting, early, forks] = [0, 0, 0];
  for (const { cells, lure, movesLeft } of turns) {
    tempting += cells * lure;
    early += cells * movesLeft;
    forks += (Math.sqrt(cells) - 1) * (0.5 + lure);
  }
  const miss = Math.abs(tempting / reached - temptingAim);
  // The solution of a hidden picture cannot change.
  if (recipe.reveal) return miss;
  const lengths = Math.abs(path.length / unit / lengthAim - 1) + Math.abs(early / reached / unit - earlyAim);
  return miss + LENGTH_WEIGHT * lengths - (forkWorth * forks) / Math.sqrt(reached);
}

import { countCells, describeSize } from '../../grids/shapes';
import { checkCellCount } from '../../model/limits';
import type { Endpoints, Maze } from '../../model/maze';
import type { Recipe } from '../../model/recipe-keys';
import { routeFinder, type Route } from '../../solve/route';
import type { Random } from '../random';
import type { Draft } from '../stage';
import { AIMS, lengthUnit, MOST_CELLS_FOR_TRIALS } from './aims';
import { Branches } from './branches';
import type { Between, Swap, Swapper } from './swaps';

// Not for tuning: these decide which maze a recipe gives.
/** For each unit of length aimed at. So where no level's length is within reach, a harder one still gets nearer. */
const REROUTES_A_UNIT = 8;
const REHANGS = 5;
/** A miss of this share of the length, or of the cells, is let be. */
const NEAR_ENOUGH = 0.03;
/** Smaller branches stay, so that the solution keeps its forks. */
const LEAST_MOVED = 16;

/** About how many surveys `chooseSwaps` makes at most. */
export const MOST_SURVEYS = REROUTES_A_UNIT + REHANGS;

/** The way to reshape a large maze. A swap's images could undo what it was chosen for, so it takes no symmetry. */
export function largeReshaper(recipe: Recipe): typeof chooseSwaps {
  if (recipe.symmetry) {
    const limit = {
      cells: MOST_CELLS_FOR_TRIALS,
      scope: 'for a difficulty with a symmetry',
      advice: 'Leave one of them out, or choose a smaller size.',
    };
    checkCellCount(countCells(recipe), limit, describeSize(recipe));
  }
  return chooseSwaps;
}

/** Works out from a few surveys which swaps would help most: first for the solution, then for the wrong turns. */
function chooseSwaps(draft: Draft, maze: Maze, ends: Endpoints, swapOf: Swapper): void {
  const { difficulty, reveal } = maze.recipe!;
  const [temptingAim, lengthAim] = AIMS[difficulty!];
  const branches = new Branches(draft.grid, draft.cells, routeFinder(maze, ends));
  let route = branches.survey();
  let surveys = 1;
  const repeat = (rounds: number, choose: () => Swap[]): void => {
    for (let round = 0; round < rounds; round++) {
      const swaps = choose();
      if (swaps.length === 0) return;
      for (const swap of swaps) {
        swap.toggle();
        swap.record();
      }
      route = branches.survey();
      draft.onRound?.(Math.min(1, ++surveys / MOST_SURVEYS));
    }
  };
  // The solution of a hidden picture is the picture.
  if (!reveal) {
    const length = lengthAim * lengthUnit(route.reached);
    repeat(Math.round(REROUTES_A_UNIT * lengthAim), () =>
      reroute(branches, route, length, swapOf, draft.random),
    );
  }
  repeat(REHANGS, () => rehang(branches, route, temptingAim * route.reached, swapOf));
}

/** The one swap, if any, whose new solution comes nearest a length. */
function reroute(branches: Branches, { path }: Route, aim: number, swapOf: Swapper, random: Random): Swap[] {
  const { forks, depths } = branches;
  let least = Math.abs(path.length - aim);
  if (least < NEAR_ENOUGH * aim) return [];
  let best: Swap | undefined;
  branches.forEachWall((cell, next) => {
    const skipped = forks[next] - forks[cell];
    const miss = Math.abs(path.length - skipped + depths[cell] + 1 + depths[next] - aim);
    if (skipped <= 0 || miss >= least) return;
    const cut = forks[cell] + random.below(skipped);
    const swap = swapOf([cell, next], [path[cut], path[cut + 1]]);
    if (swap) [least, best] = [miss, swap];
  });
  return best ? [best] : [];
}

/**
 * Swaps that hang branches behind other wrong turns, until `aim` cells are behind tempting ones.
 * Every branch moves the same way along the scale of lures, so no set of them can be cut off.
 */
function rehang(branches: Branches, { turns, reached }: Route, aim: number, swapOf: Swapper): Swap[] {
  const { parents, roots, forks, depths, sizes } = branches;
  const lures = new Map(turns.map(({ cell, lure }) => [cell, lure]));
  const lack = turns.reduce((rest, { cells, lure }) => rest - cells * lure, aim);
  const way = Math.sign(lack);
  // A branch past the goal is no wrong turn, and tempts nobody.
  const lureAt = (cell: number): number => lures.get(roots[cell]) ?? 0;
  const gainOf = ([cell, next]: Between): number => way * (lureAt(next) - lureAt(cell));

  // Of walls that gain as much, the earliest fork makes a maze hardest, and the latest easiest.
  const worthOf = (wall: Between): number => gainOf(wall) - (way * forks[wall[1]]) / (8 * reached);
  const bestWalls = new Map<number, Between>();
  branches.forEachWall((...wall) => {
    const root = roots[wall[0]];
    if (depths[root] === 0 || depths[wall[1]] === 0 || sizes[root] < LEAST_MOVED || gainOf(wall) <= 0) return;
    const best = bestWalls.get(root);
    if ((!best || worthOf(wall) > worthOf(best)) && swapOf(wall, wall)) bestWalls.set(root, wall);
  });

  const swaps: Swap[] = [];
  let wanted = Math.abs(lack);
  for (const [root, wall] of [...bestWalls].sort(([one], [other]) => sizes[other] - sizes[one])) {
    if (wanted < NEAR_ENOUGH * reached) break;
    const gain = gainOf(wall);
    // Where a whole branch would overshoot, only a part of it moves.
    let cut = wall[0];
    while (cut !== root && gain * sizes[parents[cut]] <= wanted) cut = parents[cut];
    const swap = gain * sizes[cut] < 2 * wanted && swapOf(wall, [cut, parents[cut]]);
    if (!swap) continue;
    swaps.push(swap);
    wanted -= gain * sizes[cut];
  }
  return swaps;
}

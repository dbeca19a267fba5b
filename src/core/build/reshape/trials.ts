import { Flag } from '../../model/cell';
import type { Endpoints, Maze } from '../../model/maze';
import { completeEndpoints } from '../../solve/endpoints';
import type { GivenEnds } from '../../solve/given-ends';
import { extras } from '../extras/extras';
import type { Draft } from '../stage';
import { judgeOf } from './aims';
import type { Swapper } from './swaps';

// Not for tuning: these decide which maze a recipe gives.
export const TRIALS = 130;
/** In a thin mask, few walls or none can move. */
const PICKS_EACH = 20;
/** The ends that people choose most, after the usual ones. The level should hold between these too. */
const OTHER_ENDS: GivenEnds[] = [
  { start: 'left', goals: ['right'] },
  { start: 'top-left', goals: ['bottom-right'] },
];
const OTHER_WEIGHT = 0.2;
/** A swap that adds more than this to the shortfall at the usual ends is not rated at the others. */
const MOST_SACRIFICE = 0.03;

/** Tries swaps at random, and keeps each that brings the maze nearer its level. */
export function trySwaps(draft: Draft, maze: Maze, ends: Endpoints, swapOf: Swapper): void {
  const { grid, cells, random, additions } = draft;
  const recipe = maze.recipe!;
  const judgeBetween = recipe.symmetry ? extras().symmetricJudgeOf : judgeOf;
  const judge = judgeBetween(maze, ends);
  let [parents, spare] = [new Int32Array(grid.size), new Int32Array(grid.size)];
  let [route, shortfall] = judge(parents);
  const others =
    (additions.start ?? recipe.wrap ?? recipe.reveal)
      ? []
      : OTHER_ENDS.map((each) => judgeBetween(maze, completeEndpoints(maze, each)));
  const otherShortfall = (): number => others.reduce((sum, other) => sum + OTHER_WEIGHT * other()[1], 0);
  const isOnPath = (cell: number): boolean => route.path.includes(cell);
  let elsewhere = otherShortfall();
  let trials = TRIALS;
  // The other ends may at most double the work.
  let searches = 2 * trials;
  for (let picks = PICKS_EACH * trials; picks > 0 && trials > 0 && searches > 0; picks--) {
    const cell = random.below(grid.size);
    const walls = parents[cell] && grid.neighboursWith(cells, cell, Flag.Inside) & ~cells[cell];
    if (walls === 0) continue;
    const next = grid.step(cell, random.pick(walls));
    const loop = loopOf(parents, cell, next);
    // A loop that misses the solution changes nothing that counts.
    if (!isOnPath(parents[loop[0]])) continue;
    const cut = loop[random.below(loop.length)];
    const swap = swapOf([cell, next], [cut, parents[cut]]);
    // The solution of a hidden picture is the picture.
    if (!swap || (recipe.reveal && isOnPath(cut))) continue;
    swap.toggle();
    const [trial, trialShortfall] = judge(spare);
    trials--;
    draft.onRound?.(1 - trials / TRIALS);
    // With a symmetry, the images of a swap can cut cells off.
    const isHopeful = trial.reached === route.reached && trialShortfall < shortfall + MOST_SACRIFICE;
    const trialElsewhere = isHopeful ? otherShortfall() : Infinity;
    searches -= isHopeful ? 1 + others.length : 1;
    if (trialShortfall + trialElsewhere < shortfall + elsewhere) {
      [route, shortfall, elsewhere, parents, spare] = [trial, trialShortfall, trialElsewhere, spare, parents];
      swap.record();
    } else swap.toggle();
  }
}

/** The cells whose passage to their parent is on the loop that joining two cells would make, the topmost first. */
function loopOf(parents: Int32Array, one: number, other: number): number[] {
  const [left, right] = [one, other].map((end) => {
    const way: number[] = [];
    for (let cell = end; cell > 0; cell = parents[cell]) way.push(cell);
    return way;
  });
  while (left.length > 0 && left.at(-1) === right.at(-1)) {
    left.pop();
    right.pop();
  }
  return left.concat(right).reverse();
}

import { countCells } from '../grids/shapes';
import { Cell } from '../model/cell';
import type { Recipe } from '../model/recipe-keys';
import { effortOf } from './effort';
import { build, type GeneratedMaze } from './generate';
import type { AlgorithmName } from './generators/algorithms';
import { Random } from './random';
import { MOST_SURVEYS } from './reshape/large';
import { isLarge } from './reshape/reshape';
import { TRIALS } from './reshape/trials';
import { partOf, rising, shareOfExpected, type OnShare } from './shares';
import type { Draft, Stage } from './stage';

const enum Tick {
  Words = 0x10000,
}

const SAMPLED_CELLS = 2048;
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;
/** Less work than this is over before any bar appears, and is spared the cost of ticking. */
const LEAST_WATCHED_COST = 5_000_000;
/** Kruskal's shuffles all its walls before it opens any. */
const SHUFFLING = 0.2;
/** A hidden picture is laid out before its rounds of disguise. */
const LAYING_OUT = 0.1;

/** Roughly the time for a cell, where the backtracker takes 1. */
const CARVING_COST: Partial<Record<AlgorithmName, number>> = {
  'binary-tree': 0.1,
  sidewinder: 0.3,
  eller: 0.4,
  division: 0.4,
  kruskal: 2,
  wilson: 4,
  'aldous-broder': 50,
};
const WRITING_COST = 0.4;

type Step = keyof Stage;

/** Roughly the time that each step takes for a cell. It only divides the bar among them. */
function costsOf(recipe: Recipe): Record<Step, number> {
  const { algorithm, mask, rooms, weave, rules, reveal, symmetry, difficulty, loops } = recipe;
  const reshaping = difficulty && !rules ? (isLarge(recipe) ? 4 * MOST_SURVEYS : 2 * TRIALS) : 0;
  return {
    reserve: (mask ? 0.1 : 0) + (rooms ? 0.2 : 0) + (weave ? 0.5 : 0),
    carve: reveal ? effortOf(recipe) / countCells(recipe) : (CARVING_COST[algorithm] ?? 1),
    // A weave's loops are closed between the two steps.
    finish: (weave ? 1 : 0) + (rooms ? 1 : 0) + (rules ? 12 : 0),
    repeat: (symmetry ? 1 : 0) + reshaping + (loops ? 0.5 : 0),
  };
}

function costOf(recipe: Recipe): number {
  return Object.values(costsOf(recipe)).reduce((sum, cost) => sum + cost);
}

/** Of the time to make a maze and write it, about how much goes to making it. */
export function makingShareOf(recipe: Recipe): number {
  return costOf(recipe) / (costOf(recipe) + WRITING_COST);
}

export function isLongToMake(recipe: Recipe): boolean {
  return costOf(recipe) * countCells(recipe) >= LEAST_WATCHED_COST;
}

/** The same maze as `build` makes. If that takes long, `onShare` hears a rising estimate of how much is done. */
export function buildWatched(recipe: Recipe, onShare: OnShare): GeneratedMaze {
  return build(recipe, undefined, isLongToMake(recipe) ? new Watcher(recipe, onShare) : undefined);
}

/** The same numbers, and a call now and then. It lets an algorithm be watched that knows nothing of it. */
class TickingRandom extends Random {
  private nextTick = (this.counter + Tick.Words) | 0;

  constructor(
    seed: string,
    private readonly tick: () => void,
  ) {
    super(seed);
  }

  override word(): number {
    if (this.counter === this.nextTick) this.ring();
    return super.word();
  }

  private ring(): void {
    this.nextTick = (this.counter + Tick.Words) | 0;
    this.tick();
  }
}

/** A stage that changes nothing. It goes first in each step, and so knows which is under way. */
export class Watcher implements Stage {
  private readonly costs: Record<Step, number>;
  private readonly onShare: OnShare;
  private spent = 0;
  private onStepShare: OnShare = () => undefined;
  /** The random words drawn in this step. */
  private words = 0;
  private estimate: (words: number) => number = () => 0;

  constructor(
    private readonly recipe: Recipe,
    onShare: OnShare,
  ) {
    this.onShare = rising(onShare);
    this.costs = costsOf(recipe);
  }

  reserve(draft: Draft): void {
    draft.random = new TickingRandom(this.recipe.seed, () =>
      this.onStepShare(this.estimate((this.words += Tick.Words))),
    );
    this.begin('reserve', draft, (words) => shareOfExpected(words, draft.grid.size / 3));
  }

  carve(draft: Draft): void {
    const { algorithm, reveal } = this.recipe;
    const { size, tiling } = draft.grid;
    if (reveal) this.begin('carve', draft, (words) => LAYING_OUT * shareOfExpected(words, size), LAYING_OUT);
    else if (algorithm === 'kruskal') {
      const walls = size * tiling.wallDirections.length;
      this.begin('carve', draft, (words) => SHUFFLING * Math.min(1, words / walls), SHUFFLING);
    } else this.begin('carve', draft, carvingEstimate(algorithm, draft));
  }

  finish(draft: Draft): void {
    this.begin('finish', draft, () => 0);
  }

  repeat(draft: Draft): void {
    // Adding loops draws for the dead ends, which are about a quarter of the cells.
    const { difficulty } = this.recipe;
    this.begin('repeat', draft, (words) => (difficulty ? 0 : shareOfExpected(words, draft.grid.size / 4)));
  }

  /** Work that goes in rounds tells its own share, which fills the step from `roundsFrom` on. */
  private begin(step: Step, draft: Draft, estimate: (words: number) => number, roundsFrom = 0): void {
    const total = costOf(this.recipe);
    this.onStepShare = partOf(this.onShare, this.spent / total, (this.spent += this.costs[step]) / total);
    this.estimate = estimate;
    this.words = 0;
    draft.onRound = partOf(this.onStepShare, roundsFrom, 1);
    this.onStepShare(0);
  }
}

/** By a fixed sample of the cells that wait to be carved, spread so that it follows no row or column. */
function carvingEstimate(algorithm: AlgorithmName, { grid, cells }: Draft): (words: number) => number {
  const sample = Array.from({ length: SAMPLED_CELLS }, (_, at) =>
    Math.floor(((at * GOLDEN_RATIO) % 1) * cells.length),
  ).filter((cell) => cells[cell] === Cell.Fresh);
  const carved = (): number =>
    sample.reduce((count, cell) => count + Number(cells[cell] < Cell.Fresh), 0) / Math.max(1, sample.length);

  // A random walk spends most of its time carving nothing, so its length counts too. A word has some 15 steps.
  const count = Math.max(2, (grid.size * sample.length) / SAMPLED_CELLS);
  const logarithm = Math.LN2 * (31.5 - Math.clz32(count));
  const wordsToCross = (count * logarithm) / 15;
  if (algorithm === 'aldous-broder')
    return (words) => shareOfExpected(words, (wordsToCross * logarithm) / Math.PI);
  if (algorithm === 'wilson')
    return (words) => 1 - (1 - carved()) * (1 - shareOfExpected(words, 2 * wordsToCross));
  return carved;
}

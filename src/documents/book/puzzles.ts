import type { GeneratedMaze } from '../../core/build/generate';
import { isWords } from '../../core/build/masks/text-mask';
import { countCells, describeSize } from '../../core/grids/shapes';
import { MazeError, plural, withCommas } from '../../core/model/errors';
import type { Difficulty, Recipe } from '../../core/model/recipe-keys';
import { rateDifficulty, scoreRange, type Rating } from '../../core/solve/difficulty';
import { figureOf, type Figure } from '../../core/solve/figure';
import type { GivenEnds } from '../../core/solve/given-ends';
import { printedEnds } from '../../core/solve/printed-ends';
import type { StyleName } from '../../drawing/styles';
import type { Plan } from './plan';
import { buildForPrint } from './printed-maze';

export interface Puzzle extends Rating {
  /** With its solution. */
  readonly figure: Figure;
  readonly style?: StyleName;
  /** That of its slot. */
  readonly cellSize: number;
  /** The label that it was meant to earn, if any. */
  readonly aim?: Difficulty;
}

interface Candidate extends Rating {
  readonly maze: GeneratedMaze;
  readonly ends: GivenEnds;
  readonly key: string;
}

type Scores = readonly [least: number, most: number];

const ANY_SCORE: Scores = [0, Infinity];
/** So many repeats in a row mean that the size has no more mazes to give. */
const MOST_REPEATS = 2000;
const MOST_TRIES = 40;
/** A recipe with a difficulty is slow to make, so it gets fewer tries. */
const MOST_SLOW_TRIES = { forOrder: 3, forLabel: 10 };
/** The cells of the candidates for a puzzle at either end of the book, which bounds a preview's time. */
const END_BUDGET = 6000;

const byScore = (one: Rating, other: Rating): number => one.score - other.score;
const byLook = (one: Puzzle, other: Puzzle): number =>
  scoreRange(one.level)[0] - scoreRange(other.level)[0] ||
  other.cellSize - one.cellSize ||
  byScore(one, other);
const missOf = ({ score }: Rating, [least, most]: Scores): number => Math.max(0, least - score, score - most);

/**
 * Chooses different mazes that rise in difficulty. The first and last pages are chosen before the rest, which then
 * fit between them, so that a preview can show the book's own pages without making it all.
 */
export class Chooser {
  private readonly seen = new Set<string>();
  private readonly decoder = new TextDecoder();
  private readonly wanted: Scores;
  private readonly order: typeof byLook;
  readonly opening: Puzzle[];
  readonly closing: Puzzle[];

  constructor(private readonly plan: Plan) {
    const { count, perPage, answersPerPage, difficulty } = plan;
    this.wanted = difficulty ? scoreRange(difficulty) : ANY_SCORE;
    this.order = plan.climbsBySize ? byLook : byScore;
    const first = Math.max(perPage, answersPerPage);
    const last = ((count - 1) % perPage) + 1;
    const run = (from: number, length: number, lean: number): Puzzle[] =>
      Array.from({ length }, (_, at) => this.choose(from + at, this.wanted, lean)).sort(this.order);
    const isShort = count <= first + last;
    this.opening = isShort ? run(0, count, 0) : run(0, first, -1);
    this.closing = isShort ? [] : run(count - last, last, 1);
  }

  /** The rest, one at a time and in no order. */
  *between(): Generator<Puzzle> {
    const { opening, closing, wanted } = this;
    if (closing.length === 0) return;
    const least = Math.max(wanted[0], opening.at(-1)!.score);
    const most = Math.min(wanted[1], closing[0].score);
    for (let index = opening.length; index < this.plan.count - closing.length; index++)
      yield this.choose(index, least <= most && !this.plan.climbsBySize ? [least, most] : wanted, 0);
  }

  inOrder(between: Iterable<Puzzle>): Puzzle[] {
    const all = [...this.opening, ...[...between].sort(this.order), ...this.closing];
    // Labels that fall back would look worse than a preview that shows other puzzles.
    const fallsBack = all.some((next, at) => at > 0 && next.score < scoreRange(all[at - 1].level)[0]);
    return fallsBack ? all.sort(this.order) : all;
  }

  /** Tries other seeds and sizes until the score is in range. `lean` is -1 for the easiest of several, or 1 for the hardest. */
  private choose(index: number, range: Scores, lean: number): Puzzle {
    const { count, slots, seed } = this.plan;
    const { sizer, style, place, cellSize } = slots[index];
    const usual = sizer(place);
    const climbs = countCells(sizer(0)) < countCells(sizer(1));
    const pool = Math.min(climbs ? 3 : count, Math.ceil(END_BUDGET / countCells(usual)) + 1);
    const fewest = lean === 0 || usual.difficulty ? 1 : pool;
    const compare = (one: Rating, other: Rating): number =>
      missOf(one, this.wanted) - missOf(other, this.wanted) ||
      missOf(one, range) - missOf(other, range) ||
      lean * byScore(other, one);

    let best: Candidate | undefined;
    for (let attempt = 0, tries = 0, stalls = 0, repeats = 0, steps = 0; tries < MOST_TRIES; attempt++) {
      const recipe = sizer(place, steps + Math.floor(repeats / 20));
      const candidate = this.candidateOf({ ...recipe, seed: `${seed} ${index} ${attempt}` });
      if (!candidate) {
        if (++repeats < MOST_REPEATS) continue;
        if (best) break;
        throw new MazeError(
          `A ${describeSize(recipe)} maze is too small for ${withCommas(count)} different puzzles: this recipe gave ${plural(this.seen.size, 'maze')}. Choose a larger size.`,
        );
      }
      if (!best || compare(candidate, best) < 0) best = candidate;
      if (++tries >= fewest && missOf(best, range) === 0) break;
      const miss = missOf(candidate, range);
      // A step changes the score by about a tenth.
      const stride = Math.min(4, Math.ceil((5 * miss) / Math.max(1, candidate.score)));
      steps += candidate.score < range[0] ? stride : -stride;
      if (!recipe.difficulty) continue;
      const isStuck = countCells(sizer(place, steps)) === countCells(recipe) && !climbs;
      if (isStuck && missOf(best, this.wanted) > 0.3 * best.score) break;
      const isEarned = missOf(best, this.wanted) === 0;
      if ((isEarned || isStuck) && ++stalls >= MOST_SLOW_TRIES[isEarned ? 'forOrder' : 'forLabel']) break;
    }
    const aim = usual.difficulty === 'easy' ? 'easy' : (this.plan.difficulty ?? usual.difficulty);
    if (aim === 'easy' && isWords(usual.mask)) best = this.eased(best!, index);
    const { maze, ends, key, score, level } = best!;
    this.seen.add(key);
    const figure = checked(figureOf(maze, { ...ends, solution: true }));
    return { figure, score, level, style, cellSize, aim };
  }

  /**
   * Words cannot shrink, and the short route of a maze made `easy` leaves most of their cells to be ruled out. A plain
   * maze whose route happens to wind through the letters is easier.
   */
  private eased(best: Candidate, index: number): Candidate {
    const recipe: Recipe = { ...best.maze.recipe, difficulty: undefined };
    for (let attempt = 0; attempt < MOST_TRIES && best.level !== 'easy'; attempt++) {
      const plain = this.candidateOf({ ...recipe, seed: `${this.plan.seed} ${index} plain ${attempt}` });
      if (plain && plain.score < best.score) best = plain;
    }
    return best;
  }

  /** Nothing for a maze that the book has already. */
  private candidateOf(recipe: Recipe): Candidate | undefined {
    const maze = buildForPrint(recipe, this.plan.ends);
    const key = `${maze.width} ${this.decoder.decode(maze.cells)}`;
    if (this.seen.has(key)) return undefined;
    const ends = printedEnds(maze, this.plan.ends);
    return { maze, ends, key, ...rateDifficulty(maze, ends) };
  }
}

function checked(figure: Figure): Figure {
  if (figure.path!.length > 1) return figure;
  throw new MazeError(
    `At ${describeSize(figure.maze)}, this recipe has no path from a start to a goal that lies apart from it. Choose a larger size, other ends or another mask.`,
  );
}

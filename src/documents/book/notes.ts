import { leastSize } from '../../core/build/masks/picture-size';
import { describeSize } from '../../core/grids/shapes';
import { plural, withCommas } from '../../core/model/errors';
import { scoreRange } from '../../core/solve/difficulty';
import { PAGE_LIMITS } from './margins';
import type { Plan } from './plan';
import type { Puzzle } from './puzzles';

/** What the maker of a book should know. `puzzles` may be a few of them. */
export function notesOn(plan: Plan, puzzles: readonly Puzzle[]): string[] {
  return [noteOnDifficulty(plan, puzzles), noteOnLength(plan)].filter((note) => note !== undefined);
}

function noteOnDifficulty({ count }: Plan, puzzles: readonly Puzzle[]): string | undefined {
  const missed = puzzles.filter(({ level, aim = level }) => level !== aim);
  if (missed.length === 0) return undefined;
  const [{ figure, level, score, aim: difficulty = level }] = missed;
  const share =
    puzzles.length === count ? `${withCommas(missed.length)} of ${plural(count, 'puzzle')}` : 'some puzzles';
  const { recipe, height } = figure.maze;
  const isLeast = height <= (leastSize(recipe!)?.height ?? 0);
  const easier = isLeast ? 'fewer letters or a simpler picture, as this is its least size' : 'a smaller size';
  const advice = score < scoreRange(difficulty)[0] ? 'a larger size, or more room on the page' : easier;
  return `A ${describeSize(figure.maze)} maze cannot reach ${difficulty}: it rates ${level}. Labels are true, so ${share} will not say ${difficulty}. Choose ${advice}.`;
}

function noteOnLength({ contents: { length }, isForPress }: Plan): string | undefined {
  const { least, most } = PAGE_LIMITS;
  if (!isForPress || (length >= least && length <= most)) return undefined;
  const advice = length < least ? 'add puzzles or blank backs' : 'use fewer puzzles, or more on a page';
  return `The book has ${plural(length, 'page')}, and print-on-demand services take ${least} to ${most}. To use one, ${advice}.`;
}

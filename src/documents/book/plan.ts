import { splitLines } from '../../bytes/text';
import type { ShapeName } from '../../core/grids/shapes';
import { checkOptions } from '../../core/model/arguments';
import { checkOption } from '../../core/model/check-option';
import { choices, MazeError, quote, withCommas } from '../../core/model/errors';
import { readRecipe } from '../../core/model/recipe';
import { RECIPE_KEYS, type Difficulty, type Recipe, type RecipeInput } from '../../core/model/recipe-keys';
import { drawSeed } from '../../core/model/seed';
import type { GivenEnds } from '../../core/solve/given-ends';
import type { MarksName, StyleName } from '../../drawing/styles';
import { trimmed } from '../../write/pages/page';
import { isOfficePaper, paperOf, type Paper } from '../../write/pages/paper';
import { bookWordsOf, filled, lineOf, type Words } from '../../write/pages/words';
import { contentsOf, type Content } from './contents';
import { LEVELS, MIXED, type Level } from './levels';
import { gutterFor, HEADING, slotsIn, textArea } from './margins';
import { BOOK_OPTIONS, DEFAULT_TITLE, MOST_PUZZLES, type BookOptions } from './options';
import { PictureTooFine, puzzleCellOf } from './printable';
import { rangeOf, sizerFor, type Frame, type Sizer } from './sizes';
import { variantsFor } from './variety';

interface Slot {
  readonly sizer: Sizer;
  readonly style?: StyleName;
  /** Where its size lies in the climb, from 0 to 1. */
  readonly place: number;
  /** On the page, in points. */
  readonly cellSize: number;
}

/** A book's options, checked and filled in. */
export interface Plan {
  readonly count: number;
  readonly seed: string;
  readonly level: Level;
  /** What every puzzle should rate. */
  readonly difficulty?: Difficulty;
  readonly ends: GivenEnds;
  readonly marks: MarksName;
  readonly title: string;
  readonly author: string;
  /** The lines of the copyright page, if there is one. */
  readonly copyright: string;
  readonly words: Words;
  readonly paper: Paper;
  /** It has its own copyright text or trim size, which a booklet for the office printer has not. */
  readonly isForPress: boolean;
  readonly gutter: number;
  readonly perPage: number;
  readonly answersPerPage: number;
  readonly contents: readonly Content[];
  /** What each puzzle is made from. */
  readonly slots: readonly Slot[];
  /** Some masks need far finer cells than others, so within a label the puzzles go from coarse to fine. */
  readonly climbsBySize: boolean;
  /** The first recipe of a shape, at a place in the book from 0 to 1. */
  recipeAt(shape: ShapeName, place: number): Recipe;
}

const COPYRIGHT = { characters: 2000, lines: 30 };
/** Cells that differ by this factor do not look like the same step of a climb. */
const UNEVEN = 1.8;

export function planBook(options: BookOptions): Plan {
  checkBookOptions(options);
  const plan = planWithRoom(options);
  if (!(plan instanceof PictureTooFine)) return plan;
  const remedies: [advice: string, change: Partial<BookOptions>][] = [
    ['Leave out the answers a page', { answersPerPage: undefined }],
    ['Leave the size out', { width: undefined, height: undefined }],
    ['Put 1 puzzle on a page', { perPage: 1 }],
  ];
  const works = (tried: typeof remedies): boolean =>
    !(planWithRoom(tried.reduce((all, [, change]) => ({ ...all, ...change }), options)) instanceof MazeError);
  const needed = remedies.filter((remedy) => !works(remedies.filter((other) => other !== remedy)));
  const enough = [...remedies.map((remedy) => [remedy]), needed, remedies].find(works);
  const advice = enough?.map(([words]) => words).join('. ') ?? 'Use fewer letters, or larger paper';
  throw new MazeError(`${plan.message} ${advice}.`);
}

/** Unless their number is given, a page holds as many answers as words or a hidden picture leave room for. */
function planWithRoom(options: BookOptions): Plan | PictureTooFine {
  for (let answersPerPage = options.answersPerPage ?? 4; ; answersPerPage /= 2) {
    try {
      return planWith(options, answersPerPage);
    } catch (error) {
      if (!(error instanceof PictureTooFine)) throw error;
      if (options.answersPerPage !== undefined || answersPerPage === 1) return error;
    }
  }
}

function planWith(options: BookOptions, answersPerPage: number): Plan {
  const { count, perPage = 1, blankBacks = false, marks = 'arrows' } = options;
  const recipeKeys = Object.entries(options).filter(([key]) => Object.hasOwn(RECIPE_KEYS, key));
  const given = readRecipe({ ...Object.fromEntries(recipeKeys), width: undefined, height: undefined });
  const seed = String(given.seed ?? drawSeed()).normalize('NFC');
  const level = options.level ? LEVELS[options.level] : MIXED;
  const words = bookWordsOf(options.words, level.hasOwner ?? false);
  const author = lineOf(options.author ?? '', 'author');
  const copyright = copyrightOf(options.copyright ?? '', author, words);

  const paper = paperOf(options.paper ?? 'a4');
  const contents = contentsOf({ count, perPage, answersPerPage, blankBacks, hasCopyright: copyright !== '' });
  const gutter = gutterFor(contents.length);
  const area = textArea(paper, gutter, 1);
  const frame: Frame = {
    puzzleBox: trimmed(slotsIn(area, perPage)[0], HEADING.puzzle),
    answerBox: trimmed(slotsIn(trimmed(area, HEADING.key), answersPerPage)[0], HEADING.answer),
    marks,
    level,
    difficulty: given.difficulty,
    width: rangeOf('width', options.width),
    height: rangeOf('height', options.height),
  };

  const variants = variantsFor(
    count,
    { ...given, seed, difficulty: given.difficulty ?? level.difficulty },
    options,
  );
  const sizers = new Map<RecipeInput, Sizer>();
  const slots = variants.map(({ recipe, style }, index): Slot => {
    if (!sizers.has(recipe)) sizers.set(recipe, sizerFor(recipe, frame));
    const sizer = sizers.get(recipe)!;
    const place = count > 1 ? index / (count - 1) : 0.5;
    return { sizer, style, place, cellSize: puzzleCellOf(sizer(place), frame) };
  });
  const firstCells = [...sizers.values()].map((sizer) => puzzleCellOf(sizer(0), frame));
  const climbsBySize =
    variants.some(({ recipe }) => recipe.mask !== variants[0].recipe.mask) &&
    Math.max(...firstCells) > UNEVEN * Math.min(...firstCells);
  if (climbsBySize) slots.sort((one, other) => other.cellSize - one.cellSize);
  return {
    count,
    seed,
    level,
    difficulty: given.difficulty,
    ends: { start: options.start, goals: options.goals },
    marks,
    title: lineOf(options.title ?? '', 'title') || DEFAULT_TITLE,
    author,
    copyright,
    words,
    paper,
    isForPress: Boolean(options.copyright?.trim()) || !isOfficePaper(paper),
    gutter,
    perPage,
    answersPerPage,
    contents,
    slots,
    climbsBySize,
    recipeAt: (shape, place) =>
      sizers.get(variants.find(({ recipe }) => recipe.shape === shape)!.recipe)!(place),
  };
}

function checkBookOptions(options: BookOptions): void {
  checkOptions(options, [...Object.keys(RECIPE_KEYS), ...Object.keys(BOOK_OPTIONS)]);
  const { count } = options;
  if (!Number.isInteger(count) || count < 1 || count > MOST_PUZZLES) {
    throw new MazeError(
      `The count must be a whole number from 1 to ${withCommas(MOST_PUZZLES)}, not ${quote(count)}.`,
    );
  }
  for (const [key, things] of [
    ['perPage', 'puzzles'],
    ['answersPerPage', 'answers'],
  ] as const) {
    const among = BOOK_OPTIONS[key].among!;
    if (options[key] !== undefined && !among.includes(options[key]))
      throw new MazeError(
        `A page holds ${choices(among.map(String))} ${things}, not ${quote(options[key])}.`,
      );
  }
  for (const key of ['level', 'style', 'marks', 'blankBacks'] as const)
    if (options[key] !== undefined) checkOption(BOOK_OPTIONS[key], options[key]);
}

function copyrightOf(given: string, author: string, words: Words): string {
  const { characters, lines: most } = COPYRIGHT;
  if (!lineOf(given, 'copyright page', characters))
    return author && `${filled(words.copyright, author)}\n${words.rights}`.trim();
  const lines = splitLines(given.trim()).map((line) => lineOf(line, 'copyright page', characters));
  if (lines.length > most)
    throw new MazeError(`The copyright page holds ${most} lines, not ${lines.length}.`);
  return lines.join('\n');
}

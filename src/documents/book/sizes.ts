import { build } from '../../core/build/generate';
import { silhouetteOf } from '../../core/build/masks/drawings';
import { isDrawing } from '../../core/build/masks/outlines';
import { bringsSize, leastSize } from '../../core/build/masks/picture-size';
import { countCells, shapeOf } from '../../core/grids/shapes';
import { checkOption } from '../../core/model/check-option';
import { MazeError, quote } from '../../core/model/errors';
import { needsEvenHeight } from '../../core/model/kinds';
import { completeRecipe } from '../../core/model/recipe';
import {
  DEFAULTS,
  RECIPE_KEYS,
  type Difficulty,
  type Recipe,
  type RecipeInput,
} from '../../core/model/recipe-keys';
import { scoreRange } from '../../core/solve/difficulty';
import { layoutOf } from '../../drawing/layouts/layouts';
import { fitMaze } from '../../write/pages/place-maze';
import { fitPicture } from '../fit-picture';
import { MIXED, type Level } from './levels';
import { cellSizeOf, checkPrintable, puzzleCellOf, SMALLEST_CELL, type Room } from './printable';

type Range = readonly [first: number, last: number];

/** What decides the sizes of a book's mazes. */
export interface Frame extends Room {
  readonly level: Level;
  readonly difficulty?: Difficulty;
  readonly width?: Range;
  readonly height?: Range;
}

/** The recipe at a place in the book from 0 to 1, made larger or smaller by some steps if the options allow. */
export type Sizer = (place: number, steps?: number) => Recipe;

const STEP = { cells: 1.12, place: 0.08 };
/** The fewest rows of a plain maze, of one that shows an outline, and of one that must also be easy. Rings count twice. */
const FEWEST_ROWS = { plain: 4, outline: 15, easyOutline: 9 };
/** The cells along the longer side of a drawing, such as the cat. */
const SMALLEST_DRAWING = 20;
/** A drawing fits inside a round grid, which so needs to be this much wider. */
const ROUND_DRAWING = 1.5;
/** Widths over heights. Floors take whichever of these fills the page best. */
const FLOOR_ASPECTS = [0.6, 0.8, 1, 1.25, 1.5, 1.7];
const LONGEST_ASPECT = 1.7;

export function rangeOf(key: 'width' | 'height', given: unknown): Range | undefined {
  if (given === undefined) return undefined;
  const text = typeof given === 'string' && /^\s*(\d+)\s*(?:-|–|\.\.)\s*(\d+)\s*$/.exec(given);
  const ends: unknown[] = text ? text.slice(1).map(Number) : Array.isArray(given) ? given : [given, given];
  for (const end of ends) checkOption(RECIPE_KEYS[key], end);
  const [first, last] = ends as number[];
  if (ends.length === 2 && first <= last) return [first, last];
  throw new MazeError(
    `A range for the ${key} is two numbers, the smaller first, such as 10-30, not ${quote(given)}.`,
  );
}

export function sizerFor(input: RecipeInput, frame: Frame): Sizer {
  const isGiven = (frame.width ?? frame.height ?? input.rules) !== undefined || Array.isArray(input.mask);
  const sizer = (
    isGiven ? givenSizes : bringsSize(input) && !isDrawing(input.mask) ? pictureSizes : freeSizes
  )(input, frame);
  for (const place of [0, 1]) checkPrintable(sizer(place), frame);
  const first = sizer(0);
  if (isGiven || !first.mask || first.difficulty || !frame.level.hasOwner) return sizer;
  // Where a mask needs more cells than a child's level has, an easy route makes up for it.
  const isTooLarge = coverageOf(first) * countCells(first) > frame.level.cells[1];
  return isTooLarge ? (place, steps) => ({ ...sizer(place, steps), difficulty: 'easy' }) : sizer;
}

function givenSizes(input: RecipeInput, frame: Frame): Sizer {
  const known = new Map<string, Recipe>();
  const isRanged = [frame.width, frame.height].some((range) => range && range[0] < range[1]);
  return (place, steps = 0) => {
    const share = Math.max(0, Math.min(1, place + STEP.place * steps));
    const sideIn = (range: Range | undefined, isEven: boolean): number | undefined => {
      if (!range || range[0] === range[1]) return range?.[0];
      const side = Math.round(range[0] + share * (range[1] - range[0]));
      return isEven && side % 2 === 1 ? side + (side < range[1] ? 1 : -1) : side;
    };
    let width = sideIn(frame.width, !!input.rules);
    let height = sideIn(frame.height, !!input.rules || needsEvenHeight(input));
    // Beside a range, the side that is left out keeps the maze in proportion.
    if (isRanged && !bringsSize(input) && !input.rules) {
      const aspect = aspectFor(input, frame);
      if (width) height ??= sizeWithRows(input, aspect, width / columnsPerRow(input, aspect)).height;
      width ??= sizeWithRows(input, aspect, height!).width;
    }
    const key = `${width ?? ''} ${height ?? ''}`;
    if (!known.has(key))
      known.set(
        key,
        fitPicture({ ...input, width, height }, (recipe) => checkPrintable(recipe, frame)),
      );
    return known.get(key)!;
  };
}

/**
 * Words grow with the level, from the least size at which they can be read. A hidden picture keeps its own size, or
 * shrinks towards the level's cells. A difficulty moves either.
 */
function pictureSizes(given: RecipeInput, frame: Frame): Sizer {
  const usual = fitPicture(given, (recipe) => checkPrintable(recipe, frame));
  const least = leastSize(usual)?.height ?? usual.height;
  const known = new Map([[usual.height, usual]]);
  function withRows(height: number): Recipe {
    if (known.has(height)) return known.get(height)!;
    let recipe: Recipe;
    try {
      recipe = completeRecipe({ ...given, height });
      checkPrintable(recipe, frame);
    } catch (error) {
      if (!(error instanceof MazeError)) throw error;
      recipe = withRows(height + Math.sign(usual.height - height));
    }
    known.set(height, recipe);
    return recipe;
  }
  const smallest = withRows(least);
  const cells = coverageOf(smallest) * countCells(smallest);
  const comfortable = (smallest.height * puzzleCellOf(smallest, frame)) / frame.level.smallestCell;
  const [from, to] = cellsFor(frame).map((wanted) => {
    if (given.reveal !== undefined && !frame.level.hasOwner) return usual.height;
    return Math.max(least, Math.min(comfortable, smallest.height * Math.sqrt(wanted / cells)));
  });
  return (place, steps = 0) => {
    const rows = from * (to / from) ** place * STEP.cells ** (frame.difficulty ? steps / 2 : 0);
    return withRows(Math.max(least, Math.round(rows)));
  };
}

function freeSizes(input: RecipeInput, frame: Frame): Sizer {
  const usual = completeRecipe(input);
  const aspect = aspectFor(input, frame);
  const withRows = (rows: number): Recipe => ({ ...usual, ...sizeWithRows(input, aspect, rows) });
  const fewest = isDrawing(input.mask)
    ? Math.round(SMALLEST_DRAWING * (shapeOf(input).isRadial ? ROUND_DRAWING : 1 / Math.max(1, aspect)))
    : FEWEST_ROWS[input.mask ? 'outline' : 'plain'];
  const mostRows = (fits: (recipe: Recipe) => boolean): number => {
    let rows = fewest;
    while (rows < 400 && fits(withRows(rows + 1))) rows++;
    return rows;
  };
  const sample = withRows(24);
  const cellsPerSquareRow = (coverageOf(sample) * countCells(sample)) / 24 ** 2;
  const [first, last] = cellsFor(frame).map((cells) => Math.sqrt(cells / cellsPerSquareRow));
  const printable = mostRows((recipe) => cellSizeOf(recipe, frame) >= SMALLEST_CELL);
  const comfortable = mostRows((recipe) => puzzleCellOf(recipe, frame) >= frame.level.smallestCell);
  // Where the page or an outline cuts one end of the climb short, the other gives way, so that it still climbs.
  const to = Math.min(Math.max(last, 1.3 * fewest), comfortable, printable);
  const from = Math.max(fewest, Math.min(first, 0.75 * to));
  const least = input.mask && frame.difficulty === 'easy' ? FEWEST_ROWS.easyOutline : fewest;
  return (place, steps = 0) =>
    withRows(Math.max(least, Math.min(printable, from * (to / from) ** place * STEP.cells ** (steps / 2))));
}

/** The cells of the first puzzle and the last. A difficulty narrows a level's, or else takes their place. */
function cellsFor({ level, difficulty }: Frame): Range {
  if (!difficulty) return level.cells;
  const [least, most] = scoreRange(difficulty);
  // A cell adds more to the score of a harder maze.
  const own: Range = {
    easy: [0.15 * most, 0.6 * most] as const,
    medium: [0.55 * least, 0.5 * most] as const,
    hard: [0.6 * least, Math.max(2.2 * least, level.cells[1])] as const,
  }[difficulty];
  if (level === MIXED) return own;
  const shared: Range = [
    difficulty === 'easy' ? level.cells[0] : Math.max(own[0], level.cells[0]),
    Math.min(own[1], level.cells[1]),
  ];
  return shared[0] < shared[1] ? shared : own;
}

/** The share of a grid that lies inside its mask. */
function coverageOf(recipe: Recipe): number {
  if (!recipe.mask) return 1;
  const { cells } = build({ ...recipe, algorithm: DEFAULTS.algorithm, difficulty: undefined });
  return Math.max(0.1, cells.reduce((sum, cell) => sum + Math.sign(cell), 0) / countCells(recipe));
}

/** The width over the height, on the page, of a maze or of each of its floors. */
function aspectFor(input: RecipeInput, { puzzleBox }: Frame): number {
  if (isDrawing(input.mask)) {
    const { halfWidth, halfHeight } = silhouetteOf(input.mask);
    return halfWidth / halfHeight;
  }
  if (input.mask) return 1;
  const { width, height } = puzzleBox;
  if (!input.floors) return Math.max(1 / LONGEST_ASPECT, Math.min(LONGEST_ASPECT, width / height));
  const inkAt = (aspect: number): number =>
    aspect *
    fitMaze(puzzleBox, { shape: DEFAULTS.shape, floors: input.floors, width: 20 * aspect, height: 20 })
      .scale **
      2;
  return FLOOR_ASPECTS.reduce((best, aspect) => (inkAt(aspect) > inkAt(best) ? aspect : best));
}

function columnsPerRow({ shape = DEFAULTS.shape }: RecipeInput, aspect: number): number {
  if (shapeOf({ shape }).isRadial) return 1;
  const [one, two] = [10, 12].map((side) => layoutOf({ shape, width: side, height: side }));
  return (aspect * (two.height - one.height)) / (two.width - one.width);
}

function sizeWithRows(input: RecipeInput, aspect: number, rows: number): { width: number; height: number } {
  if (shapeOf(input).isRadial) return { width: 1, height: Math.max(3, Math.round(rows / 2)) };
  const unit = needsEvenHeight(input) ? 2 : 1;
  return {
    width: Math.max(FEWEST_ROWS.plain, Math.round(rows * columnsPerRow(input, aspect))),
    height: Math.max(FEWEST_ROWS.plain, unit * Math.round(rows / unit)),
  };
}

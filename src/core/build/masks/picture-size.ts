import { describeSize, shapeOf } from '../../grids/shapes';
import { MazeError } from '../../model/errors';
import type { Recipe, RecipeInput } from '../../model/recipe-keys';
import { silhouetteOf } from './drawings';
import { isDrawing, type DrawingName } from './outlines';
import { insideRuns, isWords, measureMask, sizeForMask, sizeForRows, type MaskSize } from './text-mask';
import { letter, type Lettering } from './words';

/** Cells for each unit of the font. With fewer, strokes break or run together. */
const WORD_SCALES = { usual: 4, least: 2 };
/** A mask of words takes fewer, to stay within this width: a sheet then has cells that a pencil can follow. */
const WIDEST_WORDS = 72;
/** The cells along a drawing's longer side. A hidden one is laid in blocks of 2 × 2, and a round grid is coarser. */
const DRAWING_SIDE = { mask: 30, reveal: 60, leastRevealed: 20, rings: 22 };
/** The sides, in cells, of a maze that reveals an outline or rows. */
const OUTLINE_SIDE = { usual: 40, least: 14 };
const ROWS_SIDE = { usual: 24, least: 4 };
/** How much a picture and its copy in blocks must have in common, of all that either covers. */
const LEAST_LIKENESS = 0.6;

type Pictured = Pick<RecipeInput, 'mask' | 'reveal' | 'shape' | 'width' | 'height'>;

/** Hidden words get a margin, so that there is maze all round them. */
export function letteringOf({ mask, reveal }: Pictured): Lettering | undefined {
  const picture = reveal ?? mask;
  return isWords(picture) ? letter(picture, reveal ? 1 : 0) : undefined;
}

/** Whether the recipe's picture sets the size that is not given. */
export function bringsSize({ mask, reveal }: Pictured): boolean {
  return reveal !== undefined || typeof mask === 'object' || isWords(mask) || isDrawing(mask);
}

export function sizeForPicture(given: Pictured): Partial<MaskSize> {
  const { reveal, width, height } = given;
  const lettering = letteringOf(given);
  if (lettering) {
    const { cellAspect, isRadial } = shapeOf(given);
    const asked = height ? height / lettering.height : width && (width * cellAspect) / lettering.width;
    const { usual, least } = WORD_SCALES;
    const most = reveal || isRadial ? usual : Math.max(least, Math.floor(WIDEST_WORDS / lettering.width));
    const scale = (!isRadial && asked) || Math.min(usual, most);
    const size = sizeOfWords(lettering, given, scale);
    return { width: width ?? size.width, height: height ?? size.height };
  }
  const picture = reveal ?? given.mask;
  if (isDrawing(picture)) return sizeOfDrawing(picture, given, DRAWING_SIDE[reveal ? 'reveal' : 'mask']);
  if (reveal === undefined) return sizeForRows(given);
  if (typeof reveal === 'string')
    return sizeForMask({ width: OUTLINE_SIDE.usual, height: OUTLINE_SIDE.usual }, given);
  const own = measureMask(reveal);
  const blocks = Math.ceil(ROWS_SIDE.usual / 2 / Math.max(own.width, own.height));
  const scale = 2 * Math.max(blocks, Math.min(own.width, own.height) > 1 ? 1 : 2);
  return sizeForMask({ width: scale * own.width, height: scale * own.height }, given);
}

function sizeOfDrawing(name: DrawingName, given: Pictured, longerSide: number): MaskSize {
  const { cellAspect, isRadial, leastWidth } = shapeOf(given);
  if (isRadial) return { width: given.width ?? 1, height: given.height ?? DRAWING_SIDE.rings };
  const { halfWidth, halfHeight } = silhouetteOf(name);
  const scale = longerSide / Math.max(halfWidth, halfHeight);
  const { width, height } = sizeForMask(
    { width: (scale * halfWidth) / cellAspect, height: scale * halfHeight },
    given,
  );
  return { width: given.width ?? Math.max(width, leastWidth), height };
}

function sizeOfWords({ width, height }: Lettering, recipe: Pictured, scale: number): MaskSize {
  const { cellAspect, isRadial } = shapeOf(recipe);
  // The allowance keeps a rounding error from adding a cell.
  const cells = (units: number): number => Math.ceil(units * scale - 1e-9);
  return isRadial
    ? { width: 1, height: cells(Math.sqrt(width * width + height * height) / 2) }
    : { width: cells(width / cellAspect), height: cells(height) };
}

/** Refuses a size at which words or a hidden picture could not be made out, and names one that would do. */
export function checkPictureSize(recipe: Recipe): void {
  const least = leastSize(recipe);
  if (!least || (recipe.width >= least.width && recipe.height >= least.height)) return;
  const noun = isWords(recipe.reveal ?? recipe.mask) ? 'these words' : 'this picture';
  throw new MazeError(
    `A ${describeSize(recipe)} maze is too small to show ${noun}. Use ${describeSize({ ...recipe, ...least })}, or leave the size out.`,
  );
}

/** The smallest size at which words or a hidden picture can be made out. */
export function leastSize(recipe: Recipe): MaskSize | undefined {
  const { reveal } = recipe;
  const lettering = letteringOf(recipe);
  if (lettering) return sizeOfWords(lettering, recipe, WORD_SCALES.least);
  if (reveal === undefined) return undefined;
  if (isDrawing(reveal)) return sizeOfDrawing(reveal, {}, DRAWING_SIDE.leastRevealed);
  if (typeof reveal === 'string') return { width: OUTLINE_SIDE.least, height: OUTLINE_SIDE.least };
  const own = measureMask(reveal);
  let [width, height] = [recipe.width, recipe.height].map((side) => Math.max(side, ROWS_SIDE.least));
  const grown = (side: number, full: number): number =>
    Math.max(side, Math.min(2 * full, Math.ceil(1.2 * side)));
  while (likeness(reveal, own, width >> 1, height >> 1) < LEAST_LIKENESS)
    [width, height] = [grown(width, own.width), grown(height, own.height)];
  return { width, height };
}

/** The path is laid in blocks of 2 × 2 cells, which lose whatever is finer. */
function likeness(rows: readonly string[], own: MaskSize, across: number, down: number): number {
  const [width, height] = [Math.min(across, own.width), Math.min(down, own.height)];
  const inked = new Int32Array(width * height);
  rows.forEach((row, y) => {
    const runs = insideRuns(row);
    const first = width * Math.floor((y * height) / own.height);
    for (let at = 0; at < runs.length; at += 2)
      for (let x = runs[at]; x < runs[at + 1]; x++) inked[first + Math.floor((x * width) / own.width)]++;
  });
  const area = (own.width * own.height) / inked.length;
  let [shared, covered] = [0, 0];
  for (const ink of inked) {
    if (2 * ink >= area) shared += ink;
    covered += 2 * ink >= area ? area : ink;
  }
  return shared / covered;
}

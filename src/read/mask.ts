import { decodeText, splitLines } from '../bytes/text';
import { measureMask, sizeForMask, type MaskSize } from '../core/build/masks/text-mask';
import { shapeOf } from '../core/grids/shapes';
import { checkInput } from '../core/model/arguments';
import { MazeError } from '../core/model/errors';
import { MAX_SIDE } from '../core/model/limits';
import { checkSize, completeRecipe, readRecipe } from '../core/model/recipe';
import type { RecipeInput } from '../core/model/recipe-keys';
import { trimmed } from './arrays';
import { decodePicture, isPicture, nameOfPicture } from './pictures/decode';
import { brightnessOf, type Pixels } from './pictures/pixels';

/** The longer side, in cells, that a larger picture is scaled to when no size is asked. */
const USUAL_SIDE = 40;

/** Text or a picture as the rows of a recipe's mask. A picture is scaled to the size of the recipe. */
export function readMask(
  input: string | Uint8Array,
  recipe: Pick<RecipeInput, 'width' | 'height' | 'shape'> = {},
): string[] {
  checkInput(input, 'mask');
  readRecipe(recipe);
  const isDrawn = isPicture(input);
  const rows = isDrawn
    ? pictureRows(decodePicture(input), recipe)
    : textRows(typeof input === 'string' ? input : decodeText(input));
  if (isDrawn && isEmpty(rows))
    throw new MazeError(
      `The mask is empty: at this size, no part of the ${nameOfPicture(input)} is dark and opaque.`,
    );
  measureMask(rows);
  return rows;
}

function textRows(text: string): string[] {
  if (/[\0\ufffd]/.test(text))
    throw new MazeError(
      'A mask is a picture (PNG, JPEG, GIF, BMP, PGM or SVG), or text in UTF-8. This file is neither.',
    );
  const rows = splitLines(text).map((row) => row.trimEnd());
  const drawn = trimmed(rows, Boolean);
  const tabbed = drawn.findIndex((row) => row.includes('\t'));
  if (tabbed >= 0)
    throw new MazeError(
      `Row ${tabbed + 1} of the mask has a tab, whose width is not known. Use spaces or dots.`,
    );
  return drawn;
}

function sizeFor(picture: Pixels, { width, height, shape }: RecipeInput): MaskSize {
  // Triangles and hexagons are not as wide as they are high, and the picture should keep its proportions.
  const { cellAspect, isRadial } = shapeOf({ shape });
  const inCells = { width: picture.width, height: picture.height * cellAspect };
  const longer = picture.width >= picture.height ? 'width' : 'height';
  if (isRadial && height)
    return sizeForMask(picture, { [longer]: Math.min(MAX_SIDE, 4 * height, picture[longer]) });
  if (!isRadial && (width ?? height)) return sizeForMask(inCells, { width, height });
  return sizeForMask(inCells, { [longer]: Math.min(USUAL_SIDE, picture[longer]) });
}

function isEmpty(rows: string[]): boolean {
  return !rows.some((row) => row.includes('#'));
}

function isOpaque(data: Uint8Array, at: number): boolean {
  return data[at + 3] > 127;
}

function isDark(data: Uint8Array, at: number): boolean {
  return isOpaque(data, at) && brightnessOf(data[at], data[at + 1], data[at + 2]) < 127.5;
}

/** The dark part, or where there is none, the shape that stands on a transparent ground. */
function pictureRows(picture: Pixels, recipe: RecipeInput): string[] {
  const dark = scaled(picture, recipe, isDark);
  if (!isEmpty(dark)) return dark;
  const opaque = scaled(picture, recipe, isOpaque);
  return opaque.some((row) => row.includes('.')) ? opaque : dark;
}

/** A cell is inside if at least half of its pixels are. */
function scaled(picture: Pixels, recipe: RecipeInput, isInside: typeof isDark): string[] {
  const { width, height } = sizeFor(picture, recipe);
  checkSize(completeRecipe({ width, height }));
  const span = (index: number, count: number, pixels: number): [number, number] => {
    const first = Math.floor((index * pixels) / count);
    return [first, Math.max(first + 1, Math.floor(((index + 1) * pixels) / count))];
  };
  return Array.from({ length: height }, (_, y) => {
    const [top, bottom] = span(y, height, picture.height);
    let row = '';
    for (let x = 0; x < width; x++) {
      const [left, right] = span(x, width, picture.width);
      let inside = 0;
      for (let line = top; line < bottom; line++)
        for (let column = left; column < right; column++)
          inside += Number(isInside(picture.data, 4 * (line * picture.width + column)));
      row += 2 * inside >= (bottom - top) * (right - left) ? '#' : '.';
    }
    return row;
  });
}

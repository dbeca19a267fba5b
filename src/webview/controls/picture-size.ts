import { isDrawing } from '../../core/build/masks/outlines';
import { sizeForPicture } from '../../core/build/masks/picture-size';
import { isWords, measureMask } from '../../core/build/masks/text-mask';
import { shapeOf } from '../../core/grids/shapes';
import { MazeError } from '../../core/model/errors';
import type { Recipe, RecipeInput } from '../../core/model/recipe-keys';

type Side = 'width' | 'height';
type Size = Partial<Record<Side, number>>;

/** A hidden picture is hard to make out on a narrower maze. */
const LEAST_REVEALING_WIDTH = 40;

/** The sides that must follow a change to `key`, for the recipe's picture to keep its proportions and its detail. */
export function sizeAfter(key: keyof Recipe, recipe: RecipeInput): Size {
  const { mask, reveal, shape } = recipe;
  const picture = reveal ?? mask;
  const isSide = key === 'width' || key === 'height';
  if (!isSide && !['shape', 'mask', 'reveal'].includes(key)) return {};
  if (isWords(picture) || isDrawing(picture)) return isSide ? {} : sizeOfWords({ mask, reveal, shape });
  const isNarrow = key === 'reveal' && picture !== undefined && recipe.width! < LEAST_REVEALING_WIDTH;
  const widened = isNarrow ? { width: LEAST_REVEALING_WIDTH } : {};
  if (typeof picture !== 'object') return isNarrow ? { ...widened, height: LEAST_REVEALING_WIDTH } : {};
  return {
    ...widened,
    ...otherSideFor(picture, { ...recipe, ...widened }, key === 'height' ? key : 'width'),
  };
}

/** Words that cannot be set keep the size, and are refused when the maze is asked for. */
function sizeOfWords(recipe: RecipeInput): Size {
  try {
    const { width, height } = sizeForPicture(recipe);
    return shapeOf(recipe).isRadial ? { height } : { width, height };
  } catch (error) {
    if (error instanceof MazeError) return {};
    throw error;
  }
}

/** The side that keeps a picture's proportions on the recipe's cells, given the `leading` one. */
function otherSideFor(rows: readonly string[], recipe: RecipeInput, leading: Side): Size {
  const { cellAspect, isRadial } = shapeOf(recipe);
  const length = recipe[leading];
  // Rings keep a picture's proportions by themselves.
  if (isRadial || !Number.isInteger(length) || length! < 1) return {};
  const { width, height } = measureMask(rows);
  const rowsPerColumn = (cellAspect * height) / width;
  const whole = (value: number): number => Math.max(1, Math.round(value));
  return leading === 'width'
    ? { height: whole(length! * rowsPerColumn) }
    : { width: whole(length! / rowsPerColumn) };
}

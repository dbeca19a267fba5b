import type { Grid } from '../../grids/grid';
import { shapeOf } from '../../grids/shapes';
import type { Recipe } from '../../model/recipe-keys';
import { letteringOf } from './picture-size';
import { aspectOf } from './stamp';
import { wordRows } from './words';

/** Words are drawn on at most this many rows and columns, and stretched over a larger grid. */
const FINEST_WORDS = 2000;

/** A recipe's picture, with words as rows. They keep their proportions. */
export function drawnOn(grid: Grid, recipe: Recipe): NonNullable<Recipe['mask']> {
  const lettering = letteringOf(recipe);
  if (!lettering) return recipe.reveal ?? recipe.mask!;
  if (shapeOf(recipe).isRadial) {
    const scale = Math.min(4 * grid.height, FINEST_WORDS) / Math.max(lettering.width, lettering.height);
    const [width, height] = [lettering.width, lettering.height].map((side) => Math.ceil(scale * side));
    return wordRows(lettering, { width, height }, 1);
  }
  const [width, height] = [grid.width, grid.floorHeight].map((side) => Math.min(side, FINEST_WORDS));
  return wordRows(lettering, { width, height }, (aspectOf(grid, recipe) * height) / width);
}

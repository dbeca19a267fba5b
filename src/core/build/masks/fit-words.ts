import type { Grid } from '../../grids/grid';
import { shapeOf } from '../../grids/shapes';
import type { Recipe } from '../../model/recipe-keys';
import { silhouetteOf } from './drawings';
import { isDrawing } from './outlines';
import { letteringOf } from './picture-size';
import { aspectOf, type Picture } from './stamp';
import { wordRows } from './words';

/** Words are drawn on at most this many rows and columns, and stretched over a larger grid. */
const FINEST_WORDS = 2000;

/** A recipe's picture, with a drawing looked up, and words as rows that keep their proportions. */
export function drawnOn(grid: Grid, recipe: Recipe): Picture {
  const picture = recipe.reveal ?? recipe.mask!;
  if (isDrawing(picture)) return silhouetteOf(picture);
  const lettering = letteringOf(recipe);
  if (!lettering) return picture;
  if (shapeOf(recipe).isRadial) {
    const scale = Math.min(4 * grid.height, FINEST_WORDS) / Math.max(lettering.width, lettering.height);
    const [width, height] = [lettering.width, lettering.height].map((side) => Math.ceil(scale * side));
    return wordRows(lettering, { width, height }, 1);
  }
  const [width, height] = [grid.width, grid.floorHeight].map((side) => Math.min(side, FINEST_WORDS));
  return wordRows(lettering, { width, height }, (aspectOf(grid, recipe) * height) / width);
}

import type { Grid } from '../../grids/grid';
import { describeSize } from '../../grids/shapes';
import { Cell } from '../../model/cell';
import { MazeError } from '../../model/errors';
import type { Recipe } from '../../model/recipe-keys';
import { extras } from '../extras/extras';
import { findIslands } from '../generators/islands';
import type { Feature } from '../stage';
import { isDrawing } from './outlines';
import { stampPicture } from './stamp';
import { isWords } from './text-mask';

/** Leaves only the cells inside the mask. */
export const masking: Feature = (recipe) => {
  const { mask } = recipe;
  if (mask === undefined) return undefined;
  return {
    reserve(draft) {
      draft.islands = applyMask(draft.grid, draft.cells.fill(Cell.Outside), recipe, mask);
      draft.mayHaveIslands ||= draft.islands > 1;
    },
  };
};

/** Makes the cells inside the mask fresh, and returns how many separate islands they form. */
function applyMask(grid: Grid, cells: Uint8Array, recipe: Recipe, mask: NonNullable<Recipe['mask']>): number {
  stampPicture(grid, cells, recipe, isWords(mask) || isDrawing(mask) ? extras().drawnOn(grid, recipe) : mask);
  const isOutline = typeof mask === 'string' && !isWords(mask);
  if (!isOutline && (recipe.join || isWords(mask))) extras().joinMask(grid, cells, recipe);
  const islands = findIslands(grid, cells);
  if (!isOutline) {
    if (islands.length > 0) return islands.length;
    throw new MazeError(`Scaled to ${describeSize(recipe)}, the mask is empty. Choose a larger size.`);
  }
  // A coarse grid can cut the tips off an outline, or miss it altogether.
  for (const { runs } of islands.sort((a, b) => b.size - a.size).slice(1)) {
    for (const [first, end] of runs) cells.fill(Cell.Outside, first, end);
  }
  for (let floor = 0; islands.length === 0 && floor < grid.floors; floor++) {
    const [x, y] = grid.positionOf(grid.tiling.centre);
    cells[grid.cellAt(x, y, floor)] = Cell.Fresh;
  }
  return 1;
}

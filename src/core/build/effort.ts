import { countCells, shapeOf } from '../grids/shapes';
import type { Recipe } from '../model/recipe-keys';
import { contestPasses } from './contest/contest';
import { ALGORITHMS } from './generators/algorithms';

const REVEAL_EFFORT = 300;

/** The time to carve a maze, in cells. A random walk takes the square of the grid's length. */
export function effortOf(recipe: Recipe): number {
  if (recipe.reveal) return REVEAL_EFFORT * countCells(recipe);
  const length = shapeOf(recipe).isRadial ? 0 : Math.max(recipe.width, recipe.height);
  const cells = countCells(recipe);
  const carving = ALGORITHMS[recipe.algorithm].wanders ? 4 * Math.max(cells, length * length) : cells;
  return recipe.rules ? carving + contestPasses(cells) * cells : carving;
}

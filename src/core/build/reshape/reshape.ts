import { countCells, specOf } from '../../grids/shapes';
import type { Maze } from '../../model/maze';
import type { Recipe } from '../../model/recipe-keys';
import { completeEndpoints } from '../../solve/endpoints';
import { puzzleEnds } from '../../solve/puzzle-ends';
import { extras } from '../extras/extras';
import type { Feature } from '../stage';
import { MOST_CELLS_FOR_TRIALS } from './aims';
import { swapperOf } from './swaps';
import { trySwaps } from './trials';

export function isLarge(recipe: Recipe): boolean {
  return countCells(recipe) > MOST_CELLS_FOR_TRIALS;
}

/** Moves walls until the maze suits its difficulty. A contest maze is laid out for its own. */
export const reshaping: Feature = (recipe) => {
  if (!recipe.difficulty || recipe.rules) return undefined;
  const reshape = isLarge(recipe) ? extras().largeReshaper(recipe) : trySwaps;
  let carved: Uint8Array;
  return {
    carve({ cells }) {
      carved = cells.slice();
    },
    repeat(draft) {
      const { grid, cells, additions } = draft;
      const maze: Maze = { ...specOf(recipe), width: grid.width, unit: 'cells', cells, recipe, ...additions };
      const ends = completeEndpoints(maze, {});
      // Other suggestions follow the walls, and would wander off as those move.
      if (draft.islands > 1 || !puzzleEnds(maze)) Object.assign(additions, ends);
      reshape(draft, maze, ends, swapperOf(draft, maze, carved));
    },
  };
};

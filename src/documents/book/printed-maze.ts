import { build, type GeneratedMaze } from '../../core/build/generate';
import type { Stage } from '../../core/build/stage';
import { specOf } from '../../core/grids/shapes';
import type { Maze } from '../../core/model/maze';
import type { Recipe } from '../../core/model/recipe-keys';
import { completeEndpoints } from '../../core/solve/endpoints';
import type { GivenEnds } from '../../core/solve/given-ends';
import { printedEnds } from '../../core/solve/printed-ends';
import { puzzleEnds } from '../../core/solve/puzzle-ends';

/**
 * A recipe alone makes its difficulty for several pairs of ends, as any may be chosen later. A book knows its own,
 * so its mazes are made for those alone, which is quicker too.
 */
export function buildForPrint(recipe: Recipe, given: GivenEnds): GeneratedMaze {
  // A symmetric maze is only a part of itself when the stage below runs.
  if (!recipe.difficulty || recipe.rules || recipe.symmetry) return build(recipe);
  let isAimed = false as boolean;
  const aiming: Stage = {
    repeat({ grid, cells, islands, additions }) {
      const maze: Maze = { ...specOf(recipe), width: grid.width, unit: 'cells', cells, recipe, ...additions };
      isAimed = islands === 1 && !maze.goals && puzzleEnds(maze) !== undefined;
      if (isAimed) Object.assign(additions, completeEndpoints(maze, printedEnds(maze, given)));
    },
  };
  const maze = build(recipe, undefined, aiming);
  // Ends of its own would take the place of the named ones, which say on what side they open.
  return isAimed ? { ...maze, start: undefined, goals: undefined } : maze;
}

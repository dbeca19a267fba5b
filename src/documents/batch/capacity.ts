import { countCells, gridOf } from '../../core/grids/shapes';
import { Cell } from '../../core/model/cell';
import type { Recipe } from '../../core/model/recipe-keys';

/** A larger grid has more mazes than a batch holds, unless it is so thin that trying them all is quick. */
const MOST_CELLS = 64;

/** No algorithm makes more different mazes than this: the grid's spanning trees, by Kirchhoff's theorem. */
export function mostMazesOf(recipe: Recipe): number {
  const { loops, rooms, mask, weave, wrap, rules, symmetry, reveal } = recipe;
  const isOtherThanTree = [loops, rooms, mask, weave, wrap, rules, symmetry, reveal].some(Boolean);
  if (isOtherThanTree || countCells(recipe) > MOST_CELLS) return Infinity;
  const grid = gridOf(recipe);
  const filled = grid.filled(Cell.Inside);
  const cells = [...filled.keys()].filter((cell) => filled[cell] !== Cell.Outside);
  const laplacian = cells.map((cell, at) => {
    const row = cells.map((other): number => (grid.directionTo(cell, other) < 0 ? 0 : -1));
    row[at] = row.filter(Boolean).length;
    return row;
  });
  let determinant = 1;
  for (let at = 0; at < cells.length - 1; at++) {
    const pivot = laplacian[at];
    determinant *= pivot[at];
    for (const row of laplacian.slice(at + 1)) {
      const factor = row[at] / pivot[at];
      for (let column = at; column < cells.length; column++) row[column] -= factor * pivot[column];
    }
  }
  return Math.round(determinant);
}

import { leastSize } from '../../core/build/masks/picture-size';
import { describeSize } from '../../core/grids/shapes';
import { MazeError } from '../../core/model/errors';
import { checkSize } from '../../core/model/recipe';
import type { Recipe } from '../../core/model/recipe-keys';
import type { MarksName } from '../../drawing/styles';
import type { Box } from '../../write/pages/page';
import { cellSizeIn } from '../../write/pages/place-maze';

/** Where each of a book's mazes must fit. */
export interface Room {
  readonly puzzleBox: Box;
  readonly answerBox: Box;
  readonly marks: MarksName;
}

/** In points. Smaller cells leave no room between lines of 0.75 pt for a solution. */
export const SMALLEST_CELL = 2.7;
const SHORTEST_SIDE = 4;

/** Words or a hidden picture that do not fit. They cannot simply be smaller, so the advice is about the pages. */
export class PictureTooFine extends MazeError {}

export function puzzleCellOf(recipe: Recipe, { puzzleBox, marks }: Room): number {
  return cellSizeIn(puzzleBox, recipe, recipe, marks);
}

export function cellSizeOf(recipe: Recipe, room: Room): number {
  return Math.min(puzzleCellOf(recipe, room), cellSizeIn(room.answerBox, recipe, recipe, room.marks));
}

export function checkPrintable(recipe: Recipe, room: Room): void {
  checkSize(recipe);
  if (cellSizeOf(recipe, room) >= SMALLEST_CELL) return;
  if (leastSize(recipe))
    throw new PictureTooFine('The words or the hidden picture would be too fine to print.');
  let smaller = recipe;
  const shrunk = (side: number): number => Math.max(1, Math.floor(0.95 * side));
  while (cellSizeOf(smaller, room) < SMALLEST_CELL && Math.max(smaller.width, smaller.height) > SHORTEST_SIDE)
    smaller = { ...smaller, width: shrunk(smaller.width), height: shrunk(smaller.height) };
  const advice =
    cellSizeOf(smaller, room) >= SMALLEST_CELL
      ? `On this paper, ${describeSize(smaller)} would fit, or more with fewer answers a page.`
      : 'Choose fewer floors, or fewer answers a page.';
  throw new MazeError(`A ${describeSize(recipe)} maze is too fine to print in the answer key. ${advice}`);
}

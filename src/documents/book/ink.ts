import { PRINT_STYLE } from '../../drawing/picture';
import type { StyleName } from '../../drawing/styles';
import { BLACK } from '../../write/pages/page';
import { boldnessOf, type Ink } from '../../write/pages/place-maze';
import type { Plan } from './plan';

/** Black and greys, as a book's inside is printed. `weight` is a share of the level's line. */
const USES = {
  puzzle: { wall: BLACK, solution: BLACK, weight: 1, sink: 0.5 },
  ornament: { wall: BLACK, solution: '#b3b3b3', weight: 1, sink: 0.5 },
  answer: { wall: '#8c8c8c', solution: BLACK, weight: 0.5, sink: 0 },
  // Twice the lines would look twice as dark.
  weaveAnswer: { wall: '#bfbfbf', solution: BLACK, weight: 0.5, sink: 0 },
};

/** In points. */
const LARGEST_CELL = 110;
/** As a share of a cell. */
const WALL = { thinnest: 0.06, thickest: 0.13 };
/** In points. Large cells make a level's line bolder, up to this. */
const BOLDEST_WALL = 4.5;

export function inkFor(use: keyof typeof USES, { level, marks, words }: Plan, name?: StyleName): Ink {
  const { wall, solution, weight, sink } = USES[use];
  return {
    style: { ...PRINT_STYLE, wall, solution, start: BLACK, goal: BLACK, markerRadius: 0.33, name, marks },
    wallAt: (cell) =>
      boldnessOf(name) *
      Math.min(
        weight * Math.max(level.wall, Math.min(WALL.thinnest * cell, BOLDEST_WALL)),
        WALL.thickest * cell,
      ),
    largestCell: LARGEST_CELL,
    floor: words.floor,
    sink,
    mayTurn: true,
  };
}

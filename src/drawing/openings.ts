import { shapeOf } from '../core/grids/shapes';
import { hasContestEnds } from '../core/model/contest';
import { borderSides } from '../core/solve/border';
import type { Figure } from '../core/solve/figure';
import { wholeArea, type Layout } from './layouts/layout';

/** The gaps in the outer wall: for a cell, the side left out, as a direction bit. */
export type Openings = ReadonlyMap<number, number>;

/** A start or goal on the border gets a gap in its outermost side. A joined edge has none, nor has a contest maze. */
export function openingsOf(layout: Layout, { maze, start, goals }: Figure): Openings {
  const { grid, width, height, joins } = layout;
  const openings = new Map<number, number>();
  if (hasContestEnds(maze)) return openings;
  for (const cell of start === undefined ? goals : [start, ...goals]) {
    const place = grid.placeOf(cell);
    const { left, top, right, bottom } = joins?.floorOf(place[1]) ?? wholeArea(layout);
    const sides = borderSides(grid, maze.cells, cell) & ~(joins?.seamSides(...place) ?? 0);
    let least = Infinity;
    for (let direction = 0; sides >> direction !== 0; direction++) {
      if ((sides & (1 << direction)) === 0 || joins?.isStair(direction)) continue;
      const [x, y] = layout.sideMiddle(...place, direction);
      const depth = shapeOf(maze).isRadial
        ? -Math.hypot(x - width / 2, y - height / 2)
        : Math.min(x - left, y - top, right - x, bottom - y);
      if (depth >= least - 1e-9) continue;
      least = depth;
      openings.set(cell, 1 << direction);
    }
  }
  return openings;
}

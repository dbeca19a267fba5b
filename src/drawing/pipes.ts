import { Cell, lowestBit } from '../core/model/cell';
import { JoiningPen } from './joining-pen';
import { centreOf, type Layout } from './layouts/layout';
import type { Openings } from './openings';
import type { Area, Pen } from './surface';

/** Between the middles of a pipe's outlines, in maze units. Passages side by side are at least 0.8 apart. */
export const PIPE_WIDTH = 0.58;

/**
 * Traces the middle line of each passage. Drawn wide, and then less wide in the background's colour, that gives
 * corridors on any shape. A line through an opening or a joined edge ends `overshoot` past the side of its cell.
 */
export function tracePipes(
  pen: Pen,
  layout: Layout,
  cells: Uint8Array,
  openings: Openings,
  overshoot: number,
  area: Area,
): void {
  const { grid } = layout;
  const joiner = new JoiningPen(pen);
  const gaps = [...openings];
  layout.forEachSpan(area, (y, firstX, endX) => {
    for (let x = firstX, cell = grid.cellAt(x, y); x < endX; x++, cell++) {
      if (cells[cell] === Cell.Outside) continue;
      const centre = layout.centre(x, y);
      // A cell with no passage is a dot.
      if (cells[cell] === Cell.Inside) {
        joiner.moveTo(...centre);
        joiner.lineTo(centre[0] + 0.01, centre[1]);
      }
      const seams = cells[cell] & (layout.joins?.seamSides(x, y) ?? 0);
      for (let rest = seams; rest !== 0; rest &= rest - 1) gaps.push([cell, rest & -rest]);
      for (let exits = cells[cell] & Cell.Passages & ~seams; exits !== 0; exits &= exits - 1) {
        const next = grid.step(cell, lowestBit(exits));
        if (next < cell) continue;
        joiner.moveTo(...centre);
        layout.traceMove(joiner, cell, next);
      }
    }
  });
  joiner.flush();
  for (const [cell, side] of gaps) {
    const [x, y] = centreOf(layout, cell);
    const [sideX, sideY] = layout.sideMiddle(...grid.placeOf(cell), lowestBit(side));
    const stretch = 1 + overshoot / Math.hypot(sideX - x, sideY - y);
    pen.moveTo(x, y);
    pen.lineTo(x + stretch * (sideX - x), y + stretch * (sideY - y));
  }
}

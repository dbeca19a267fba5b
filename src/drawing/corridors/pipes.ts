import { BIT_COUNT, Cell, lowestBit } from '../../core/model/cell';
import { JoiningPen } from '../joining-pen';
import type { Layout } from '../layouts/layout';
import type { Openings } from '../openings';
import { pointOnCircle, traceCircle, TURN, type Area, type Pen, type Point } from '../surface';
import { isClearAfter, sideBefore, type Corridors } from './outlines';

/** Half a pipe's width, where a cell's side lets so much through. */
const WIDEST_HALF = 0.33;
const QUARTER = TURN / 4;

/** The corridors of hexagons or triangles: a pipe of one width from each cell's centre to its open sides. */
export class Pipes implements Corridors {
  private readonly half: number;

  constructor(
    private readonly layout: Layout,
    private readonly cells: Uint8Array,
  ) {
    const sides = BIT_COUNT[layout.grid.sides(layout.grid.cellAt(0, 0))];
    const [[x, y], [sideX, sideY]] = [layout.centre(0, 0), layout.sideMiddle(0, 0, 1)];
    this.half = Math.min(WIDEST_HALF, Math.hypot(sideX - x, sideY - y) * Math.tan(TURN / 2 / sides));
  }

  traceOutlines(pen: Pen, openings: Openings, area: Area): void {
    const { layout, cells } = this;
    const joiner = new JoiningPen(pen);
    layout.forEachSpan(area, (y, firstX, endX) => {
      for (let x = firstX, cell = layout.grid.cellAt(x, y); x < endX; x++, cell++) {
        if (cells[cell] === Cell.Outside) continue;
        this.traceCell(joiner, x, y, (cells[cell] & Cell.Passages) | (openings.get(cell) ?? 0), false);
      }
    });
    joiner.flush();
  }

  traceFloor(pen: Pen, cell: number): void {
    this.traceCell(pen, ...this.layout.grid.placeOf(cell), this.cells[cell] & Cell.Passages, true);
  }

  /** Goes clockwise from each open side to the next. Only a floor is closed across them. */
  private traceCell(pen: Pen, x: number, y: number, open: number, isFloor: boolean): void {
    const { layout } = this;
    const centre = layout.centre(x, y);
    if (open === 0) traceCircle(pen, centre, this.half);
    const cell = layout.grid.cellAt(x, y);
    for (let rest = open; rest !== 0; rest &= rest - 1) {
      const side = lowestBit(rest);
      const before = sideBefore(open, side);
      const [fromX, fromY] = layout.sideMiddle(x, y, before);
      const [toX, toY] = layout.sideMiddle(x, y, side);
      const from = Math.atan2(fromY - centre[1], fromX - centre[0]);
      const to = Math.atan2(toY - centre[1], toX - centre[0]);
      const gap = to > from ? to - from : to - from + TURN;
      const isClear = isClearAfter(layout.grid, this.cells, cell, before);
      if (isClear && !isFloor) continue;
      const arm = Math.sqrt((fromX - centre[0]) ** 2 + (fromY - centre[1]) ** 2);
      const half = isClear ? arm * Math.tan(gap / 2) : this.half;
      // Between neighbouring sides of a hexagon, two pipes meet in a point.
      if (!isFloor && gap < QUARTER) continue;
      pen[isFloor && rest !== open ? 'lineTo' : 'moveTo'](
        ...pointOnCircle(fromX, fromY, half, from + QUARTER),
      );
      if (!isClear && gap > QUARTER) traceBetween(pen, centre, arm, half, from, gap);
    }
  }
}

/** The outline from the end of one arm to that of the next, `gap` further clockwise. */
function traceBetween(pen: Pen, [x, y]: Point, arm: number, half: number, from: number, gap: number): void {
  const to = from + gap;
  if (gap < TURN / 2 - 1e-6) {
    const pivot = pointOnCircle(x, y, arm / Math.cos(gap / 2), from + gap / 2);
    pen.arc(...pivot, arm * Math.tan(gap / 2) - half, from - QUARTER, to - 3 * QUARTER);
    return;
  }
  if (gap > TURN / 2 + 1e-6) {
    // Round the centre, which leaves room for a mark there.
    pen.lineTo(...pointOnCircle(x, y, half, from + QUARTER));
    pen.arc(x, y, half, from + QUARTER, to - QUARTER);
  }
  pen.lineTo(...pointOnCircle(...pointOnCircle(x, y, arm, to), half, to - QUARTER));
}

import type { Grid } from '../../core/grids/grid';
import { isTunnel } from '../../core/grids/tunnels';
import { Cell, Compass } from '../../core/model/cell';
import { centreOf, type Layout } from '../layouts/layout';
import type { Openings } from '../openings';
import { traceRectangle, type Area, type Pen } from '../surface';
import { USUAL_INSET, type Corridors } from './outlines';

/** The corridors of a square grid. Each cell is a smaller square, with an arm for each passage. */
export class SquareCorridors implements Corridors {
  private readonly grid: Grid;
  /** Half a corridor's width. */
  private readonly half: number;

  constructor(
    private readonly layout: Layout,
    private readonly cells: Uint8Array,
    inset = USUAL_INSET,
  ) {
    this.grid = layout.grid;
    this.half = 0.5 - inset;
  }

  /** Traces the outlines that touch an area, merged into runs. */
  traceOutlines(pen: Pen, openings: Openings, area: Area): void {
    const { layout, grid, cells, half } = this;
    const level = [new Run(pen, false), new Run(pen, false)];
    const upright: Run[] = [];
    layout.forEachSpan(area, (row, firstX, endX) => {
      for (let x = firstX, cell = grid.cellAt(x, row); x < endX; x++, cell++) {
        if (cells[cell] === Cell.Outside) continue;
        const open = cells[cell] | (openings.get(cell) ?? 0);
        const [centreX, centreY] = layout.centre(x, row);
        const left = (upright[2 * (x - firstX)] ??= new Run(pen, true));
        const right = (upright[2 * (x - firstX) + 1] ??= new Run(pen, true));
        this.extend(level[0], cell, open, Compass.North, centreY - half, centreX);
        this.extend(level[1], cell, open, Compass.South, centreY + half, centreX);
        this.extend(left, cell, open, Compass.West, centreX - half, centreY);
        this.extend(right, cell, open, Compass.East, centreX + half, centreY);
      }
    });
    // `forEach` passes over the columns that had no cell.
    level.concat(upright).forEach((run) => run.flush());
  }

  /** Traces, for filling, a cell's part of the corridors. That takes in the mouth of its tunnel. */
  traceFloor(pen: Pen, cell: number): void {
    const { half } = this;
    const [x, y] = centreOf(this.layout, cell);
    const reach = (direction: Compass): number =>
      this.cells[cell] & (1 << direction) ? this.armLength(cell, direction) : half;
    traceRectangle(pen, x - reach(Compass.West), y - half, x + reach(Compass.East), y + half);
    traceRectangle(pen, x - half, y - reach(Compass.North), x + half, y + reach(Compass.South));
    for (const [across, left] of [
      [Compass.West, x - 0.5],
      [Compass.East, x],
    ]) {
      for (const [down, top] of [
        [Compass.North, y - 0.5],
        [Compass.South, y],
      ])
        if (this.isClearCorner(cell, across, down)) traceRectangle(pen, left, top, left + 0.5, top + 0.5);
    }
  }

  /** Adds what lies along one side of a cell: the edge of an arm, the side's wall, and the edge of another arm. */
  private extend(run: Run, cell: number, open: number, side: Compass, at: number, middle: number): void {
    const { half } = this;
    const before = run.isUpright ? Compass.North : Compass.West;
    const after = run.isUpright ? Compass.South : Compass.East;
    if (open & (1 << before) && !this.isClearCorner(cell, side, before))
      run.add(at, middle - this.armLength(cell, before), middle - half);
    if (!(open & (1 << side))) run.add(at, middle - half, middle + half);
    if (open & (1 << after) && !this.isClearCorner(cell, side, after))
      run.add(at, middle + half, middle + this.armLength(cell, after));
  }

  /** An arm ends at the cell's side. A tunnel's goes on to the bridge. */
  private armLength(cell: number, direction: Compass): number {
    return isTunnel(this.grid, cell, direction) ? 1 - this.half : 0.5;
  }

  /** Whether passages go right round a corner, as in a room, where no post stands. */
  private isClearCorner(cell: number, one: Compass, other: Compass): boolean {
    const { grid, cells } = this;
    if (!((cells[cell] >> one) & (cells[cell] >> other) & 1)) return false;
    const [first, second] = [grid.step(cell, one), grid.step(cell, other)];
    return (
      ((cells[first] >> other) & (cells[second] >> one) & 1) === 1 &&
      grid.step(first, other) === grid.step(second, one)
    );
  }
}

/** A level or upright line, held back for as long as pieces lengthen it. */
class Run {
  private at = NaN;
  private from = 0;
  private to = 0;

  constructor(
    private readonly pen: Pen,
    readonly isUpright: boolean,
  ) {}

  add(at: number, from: number, to: number): void {
    if (at !== this.at || Math.abs(from - this.to) > 1e-6) {
      this.flush();
      this.at = at;
      this.from = from;
    }
    this.to = to;
  }

  flush(): void {
    const { pen, at, from, to, isUpright } = this;
    if (Number.isNaN(at)) return;
    pen.moveTo(isUpright ? at : from, isUpright ? from : at);
    pen.lineTo(isUpright ? at : to, isUpright ? to : at);
  }
}

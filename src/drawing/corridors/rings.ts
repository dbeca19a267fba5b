import { Polar, ringLength } from '../../core/grids/polar';
import { Cell } from '../../core/model/cell';
import { JoiningPen } from '../joining-pen';
import type { Layout } from '../layouts/layout';
import { angleAt } from '../layouts/polar';
import type { Openings } from '../openings';
import { PiecePen } from '../pieces';
import { pointOnCircle, traceCircle, type Area, type Pen, type Point } from '../surface';
import { isClearAfter, sideBefore, USUAL_INSET, type Corridors } from './outlines';

const INSET = USUAL_INSET;

/** A side of a cell that lies along a ring. Its `first` and `last` ends are in clockwise order round the maze. */
interface Rim {
  /** Of the side itself, and of the outline inside it. */
  readonly edge: number;
  readonly radius: number;
  readonly isOpen: boolean;
  readonly first: End;
  readonly last: End;
}

interface End {
  readonly angle: number;
  /** Whether the corridor runs on past it along the ring. */
  readonly runsOn: boolean;
  readonly isClear: boolean;
}

/** The angle between a spoke and the outline beside it. */
const asideAt = (radius: number): number => Math.asin(INSET / radius);

/** The corridors of a round maze. Each cell is a smaller one, with an arm for each passage. */
export class RingCorridors implements Corridors {
  private readonly middle: number;

  constructor(
    private readonly layout: Layout,
    private readonly cells: Uint8Array,
  ) {
    this.middle = layout.width / 2;
  }

  traceOutlines(pen: Pen, openings: Openings, area: Area): void {
    const { layout, cells } = this;
    const [inner, outer, spokes] = [sharedJoiner(pen), sharedJoiner(pen), sharedJoiner(pen)];
    layout.forEachSpan(area, (ring, firstX, endX) => {
      for (let x = firstX, cell = layout.grid.cellAt(x, ring); x < endX; x++, cell++) {
        if (cells[cell] === Cell.Outside) continue;
        const open = cells[cell] | (openings.get(cell) ?? 0);
        const rims = this.rimsOf(x, ring, open);
        for (const rim of rims) this.traceRim(rim.edge === ring ? inner : outer, spokes, rim);
        if (ring === 0) continue;
        const [near, far] = [ring + INSET, ring + 1 - INSET];
        if (!rims[0].first.runsOn) this.traceSpoke(spokes, rims[0].first.angle, 1, near, far);
        if (!rims[0].last.runsOn) this.traceSpoke(spokes, rims[0].last.angle, -1, near, far);
      }
    });
    for (const joiner of [inner, outer, spokes]) joiner.flush();
  }

  traceFloor(pen: Pen, cell: number): void {
    const [x, ring] = this.layout.grid.placeOf(cell);
    const rims = this.rimsOf(x, ring, this.cells[cell]);
    if (ring === 0) traceCircle(pen, [this.middle, this.middle], 1 - INSET);
    else {
      const { first, last } = rims[0];
      this.traceSector(pen, ring + INSET, ring + 1 - INSET, first, last, 'runsOn');
    }
    for (const { edge, radius, isOpen, first, last } of rims)
      if (isOpen)
        this.traceSector(pen, Math.min(edge, radius), Math.max(edge, radius), first, last, 'isClear');
  }

  /** The inner side first, and then the outer ones. */
  private rimsOf(x: number, ring: number, open: number): Rim[] {
    const { grid } = this.layout;
    const cell = grid.cellAt(x, ring);
    const has = (side: number): boolean => (open & (1 << side)) !== 0;
    const end = (angle: number, runsOn: boolean, side: number): End => ({
      angle,
      runsOn,
      isClear: isClearAfter(grid, this.cells, cell, side),
    });
    const [runsBack, runsOn] = [
      ring === 0 || has(Polar.Counterclockwise),
      ring === 0 || has(Polar.Clockwise),
    ];
    const rims: Rim[] = [];
    if (ring > 0) {
      rims.push({
        edge: ring,
        radius: ring + INSET,
        isOpen: has(Polar.Inward),
        first: end(angleAt(x, ring), runsBack, Polar.Inward),
        last: end(angleAt(x + 1, ring), runsOn, Polar.Clockwise),
      });
    }
    const children = ringLength(ring + 1) / ringLength(ring);
    for (let child = 0; child < children; child++) {
      const side = (ring === 0 ? 0 : Polar.Outward) + child;
      const place = x * children + child;
      rims.push({
        edge: ring + 1,
        radius: ring + 1 - INSET,
        isOpen: has(side),
        first: end(angleAt(place, ring + 1), child > 0 || runsBack, sideBefore(grid.sides(cell), side)),
        last: end(angleAt(place + 1, ring + 1), child < children - 1 || runsOn, side),
      });
    }
    return rims;
  }

  private traceRim(pen: Pen, spokes: Pen, { edge, radius, isOpen, first, last }: Rim): void {
    const aside = asideAt(radius);
    if (!isOpen) {
      this.traceArc(
        pen,
        radius,
        first.angle + (first.runsOn ? 0 : aside),
        last.angle - (last.runsOn ? 0 : aside),
      );
      return;
    }
    if (!first.isClear) {
      if (first.runsOn) this.traceArc(pen, radius, first.angle, first.angle + aside);
      this.traceSpoke(spokes, first.angle, 1, Math.min(edge, radius), Math.max(edge, radius));
    }
    if (!last.isClear) {
      if (last.runsOn) this.traceArc(pen, radius, last.angle - aside, last.angle);
      this.traceSpoke(spokes, last.angle, -1, Math.min(edge, radius), Math.max(edge, radius));
    }
  }

  private traceArc(pen: Pen, radius: number, from: number, to: number): void {
    pen.moveTo(...this.pointAt(radius, from));
    pen.arc(this.middle, this.middle, radius, from, to);
  }

  /** Beside a spoke: clockwise of it if `side` is 1, and counterclockwise if -1. */
  private traceSpoke(pen: Pen, angle: number, side: number, near: number, far: number): void {
    pen.moveTo(...this.pointAt(near, angle + side * asideAt(near)));
    pen.lineTo(...this.pointAt(far, angle + side * asideAt(far)));
  }

  /** It reaches the spoke at an end that has the trait `reaches`. */
  private traceSector(
    pen: Pen,
    near: number,
    far: number,
    first: End,
    last: End,
    reaches: 'runsOn' | 'isClear',
  ): void {
    const from = (radius: number): number => first.angle + (first[reaches] ? 0 : asideAt(radius));
    const to = (radius: number): number => last.angle - (last[reaches] ? 0 : asideAt(radius));
    this.traceArc(pen, far, from(far), to(far));
    pen.lineTo(...this.pointAt(near, to(near)));
    pen.arc(this.middle, this.middle, near, to(near), from(near));
  }

  private pointAt(radius: number, angle: number): Point {
    return pointOnCircle(this.middle, this.middle, radius, angle);
  }
}

/** Merges its own lines while others go to the same pen, as it says anew where each one starts. */
function sharedJoiner(pen: Pen): JoiningPen {
  return new JoiningPen(
    new PiecePen((piece) => {
      pen.moveTo(piece.fromX, piece.fromY);
      piece.trace(pen, 0, piece.length);
    }),
  );
}

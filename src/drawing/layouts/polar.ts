import type { Grid } from '../../core/grids/grid';
import { Polar, ringLength } from '../../core/grids/polar';
import { pointOnCircle, traceCircle, TURN, type Area, type Pen, type Point } from '../surface';
import type { Layout, SpanVisitor } from './layout';

const TWELVE_O_CLOCK = -TURN / 4;

/** The angle at which place `x` of a ring begins. */
export function angleAt(x: number, ring: number): number {
  return TWELVE_O_CLOCK + (x * TURN) / ringLength(ring);
}

/** Ring `y` lies between the radii `y` and `y + 1`. */
export class PolarLayout implements Layout {
  readonly width: number;
  readonly height: number;
  readonly wallLines = [
    [Polar.Inward],
    [Polar.Counterclockwise, Polar.Clockwise],
    [Polar.Outward, Polar.OutwardNext, 5],
  ];
  /** Both coordinates of the centre. */
  private readonly middle: number;

  constructor(readonly grid: Grid) {
    this.middle = grid.height;
    this.width = this.height = 2 * grid.height;
  }

  ownSides(ring: number): number {
    return ring === 0 ? 0 : (1 << Polar.Inward) | (1 << Polar.Counterclockwise);
  }

  centre(x: number, ring: number): Point {
    return this.pointAt(ring === 0 ? 0 : ring + 0.5, angleAt(x + 0.5, ring));
  }

  sideMiddle(x: number, ring: number, direction: number): Point {
    const [fromRadius, toRadius, from, to] = sideOf(x, ring, direction);
    return this.pointAt((fromRadius + toRadius) / 2, (from + to) / 2);
  }

  cellUnder(pointX: number, pointY: number): number {
    const dx = pointX - this.middle;
    const dy = pointY - this.middle;
    const ring = Math.floor(Math.sqrt(dx * dx + dy * dy));
    if (ring >= this.grid.height) return -1;
    return this.grid.cellAt(Math.floor((turnsTo(dx, dy) % 1) * ringLength(ring)), ring);
  }

  /** In each quarter of the plane, a ring crosses a rectangle in one arc. */
  forEachSpan(area: Area, visit: SpanVisitor): void {
    const left = area.left - this.middle;
    const right = area.right - this.middle;
    const top = area.top - this.middle;
    const bottom = area.bottom - this.middle;
    // Each quarter's bounds along the axis on which it begins, then along the one on which it ends.
    const quarters = [
      [-bottom, -top, left, right],
      [left, right, top, bottom],
      [top, bottom, -right, -left],
      [-right, -left, -bottom, -top],
    ];
    const share = (distance: number, radius: number): number => Math.max(0, Math.min(1, distance / radius));
    const nearest = Math.hypot(Math.max(0, left, -right), Math.max(0, top, -bottom));
    const farthest = Math.hypot(Math.max(-left, right), Math.max(-top, bottom));
    const endRing = Math.min(this.grid.height, farthest + 1);
    for (let ring = Math.max(0, Math.floor(nearest) - 1); ring < endRing; ring++) {
      const length = ringLength(ring);
      const radius = ring + 0.5;
      let [firstX, endX] = [0, 0];
      quarters.forEach(([alongMin, alongMax, acrossMin, acrossMax], quarter) => {
        const from = Math.max(
          Math.acos(share(alongMax + 1, radius)),
          Math.asin(share(acrossMin - 1, radius)),
        );
        const to = Math.min(Math.acos(share(alongMin - 1, radius)), Math.asin(share(acrossMax + 1, radius)));
        if (from >= to) return;
        const first = Math.floor((quarter / 4 + from / TURN) * length);
        if (first > endX) {
          if (endX > firstX) visit(ring, firstX, endX);
          firstX = first;
        }
        endX = Math.min(length, Math.ceil((quarter / 4 + to / TURN) * length));
      });
      if (endX > firstX) visit(ring, firstX, endX);
    }
  }

  traceSide(pen: Pen, x: number, ring: number, direction: number): void {
    const [fromRadius, toRadius, from, to] = sideOf(x, ring, direction);
    pen.moveTo(...this.pointAt(fromRadius, from));
    if (from === to) pen.lineTo(...this.pointAt(toRadius, to));
    else pen.arc(this.middle, this.middle, toRadius, from, to);
  }

  traceSpan(pen: Pen, ring: number, firstX: number, endX: number): void {
    if (ring === 0) {
      traceCircle(pen, [this.middle, this.middle], 1);
      return;
    }
    const from = angleAt(firstX, ring);
    const to = angleAt(endX, ring);
    pen.moveTo(...this.pointAt(ring + 1, from));
    pen.arc(this.middle, this.middle, ring + 1, from, to);
    pen.lineTo(...this.pointAt(ring, to));
    pen.arc(this.middle, this.middle, ring, to, from);
    pen.lineTo(...this.pointAt(ring + 1, from));
  }

  /** Along rings and spokes only: between rings, the path turns on the inner one. */
  traceMove(pen: Pen, fromCell: number, toCell: number): void {
    const [fromX, fromRing] = this.grid.placeOf(fromCell);
    const [toX, toRing] = this.grid.placeOf(toCell);
    const inner = Math.min(fromRing, toRing);
    const from = angleAt(fromX + 0.5, fromRing);
    const sweep = ((angleAt(toX + 0.5, toRing) - from + 1.5 * TURN) % TURN) - TURN / 2;
    if (inner > 0 && Math.abs(sweep) > 1e-9) {
      if (toRing < fromRing) pen.lineTo(...this.pointAt(inner + 0.5, from));
      pen.arc(this.middle, this.middle, inner + 0.5, from, from + sweep);
      if (toRing <= fromRing) return;
    }
    pen.lineTo(...this.centre(toX, toRing));
  }

  private pointAt(radius: number, angle: number): Point {
    return pointOnCircle(this.middle, this.middle, radius, angle);
  }
}

/** The share of a turn, clockwise from twelve o'clock. */
function turnsTo(dx: number, dy: number): number {
  return Math.atan2(-dx, dy) / TURN + 0.5;
}

function sideOf(
  x: number,
  ring: number,
  direction: Polar,
): [fromRadius: number, toRadius: number, from: number, to: number] {
  const outward = (child: number): ReturnType<typeof sideOf> => [
    ring + 1,
    ring + 1,
    angleAt(child, ring + 1),
    angleAt(child + 1, ring + 1),
  ];
  if (ring === 0) return outward(direction);
  const from = angleAt(x, ring);
  const to = angleAt(x + 1, ring);
  if (direction === Polar.Inward) return [ring, ring, from, to];
  if (direction === Polar.Counterclockwise) return [ring, ring + 1, from, from];
  if (direction === Polar.Clockwise) return [ring, ring + 1, to, to];
  return outward((x * ringLength(ring + 1)) / ringLength(ring) + direction - Polar.Outward);
}

import { pointOnCircle, TURN, type Pen, type Point } from './surface';

export interface Arc {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
  readonly from: number;
  readonly to: number;
}

/** The same turn, as at most half a turn either way. */
export function shortestTurn(angle: number): number {
  return angle - TURN * Math.round(angle / TURN);
}

/** One stroke of a pen: a straight line, or an arc. Places on it are distances from its start. */
export class Piece {
  readonly length: number;

  constructor(
    readonly fromX: number,
    readonly fromY: number,
    readonly toX: number,
    readonly toY: number,
    readonly arc?: Arc,
  ) {
    this.length = arc
      ? arc.radius * Math.abs(arc.to - arc.from)
      : Math.sqrt((toX - fromX) ** 2 + (toY - fromY) ** 2);
  }

  reversed(): Piece {
    const { arc } = this;
    return new Piece(
      this.toX,
      this.toY,
      this.fromX,
      this.fromY,
      arc && { ...arc, from: arc.to, to: arc.from },
    );
  }

  pointAt(distance: number): Point {
    const { arc, fromX, fromY } = this;
    if (arc) return pointOnCircle(arc.x, arc.y, arc.radius, angleAt(arc, distance));
    const share = distance / this.length;
    return [fromX + share * (this.toX - fromX), fromY + share * (this.toY - fromY)];
  }

  headingAt(distance: number): number {
    const { arc } = this;
    return arc
      ? angleAt(arc, distance) + (Math.sign(arc.to - arc.from) * TURN) / 4
      : Math.atan2(this.toY - this.fromY, this.toX - this.fromX);
  }

  /** Continues a line that has reached the first of two places, to the second. */
  trace(pen: Pen, from: number, to: number): void {
    const { arc } = this;
    if (to - from < 1e-9) return;
    if (arc) pen.arc(arc.x, arc.y, arc.radius, angleAt(arc, from), angleAt(arc, to));
    else pen.lineTo(...this.pointAt(to));
  }
}

function angleAt({ radius, from, to }: Arc, distance: number): number {
  return from + (Math.sign(to - from) * distance) / radius;
}

/** Hands on what is drawn as pieces, and says when the pen is lifted. */
export class PiecePen implements Pen {
  private x = 0;
  private y = 0;

  constructor(
    private readonly take: (piece: Piece) => void,
    private readonly onLift?: () => void,
  ) {}

  moveTo(x: number, y: number): void {
    this.onLift?.();
    this.x = x;
    this.y = y;
  }

  lineTo(x: number, y: number, arc?: Arc): void {
    const piece = new Piece(this.x, this.y, (this.x = x), (this.y = y), arc);
    if (piece.length > 1e-9) this.take(piece);
  }

  arc(x: number, y: number, radius: number, from: number, to: number): void {
    this.lineTo(...pointOnCircle(x, y, radius, to), { x, y, radius, from, to });
  }
}

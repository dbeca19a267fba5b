import { shortestTurn } from './pieces';
import { pointOnCircle, type Pen } from './surface';

const EPSILON = 1e-6;

/** Passes lines on, merged: pieces that touch become one line, and pieces in line become one piece. */
export class JoiningPen implements Pen {
  private x = NaN;
  private y = NaN;
  /** The run that ends at x, y and is not yet passed on. */
  private runX = 0;
  private runY = 0;
  private heldArc: Parameters<Pen['arc']> | undefined;

  constructor(private readonly pen: Pen) {}

  moveTo(x: number, y: number): void {
    if (Math.abs(x - this.x) < EPSILON && Math.abs(y - this.y) < EPSILON) return;
    this.flush();
    this.pen.moveTo((this.x = x), (this.y = y));
  }

  lineTo(x: number, y: number): void {
    const dx = x - this.x;
    const dy = y - this.y;
    const continues =
      Math.abs(dx * this.runY - dy * this.runX) < EPSILON && dx * this.runX + dy * this.runY > 0;
    if (!continues) this.flush();
    this.runX = dx;
    this.runY = dy;
    this.x = x;
    this.y = y;
  }

  arc(x: number, y: number, radius: number, from: number, to: number): void {
    if (this.heldArc?.[2] === radius && Math.abs(shortestTurn(this.heldArc[4] - from)) < EPSILON) {
      this.heldArc[4] += to - from;
    } else {
      this.flush();
      this.heldArc = [x, y, radius, from, to];
    }
    [this.x, this.y] = pointOnCircle(x, y, radius, to);
  }

  /** Passes on what is held. Call it at the end. */
  flush(): void {
    if (this.heldArc) this.pen.arc(...this.heldArc);
    else if (this.runX !== 0 || this.runY !== 0) this.pen.lineTo(this.x, this.y);
    this.heldArc = undefined;
    this.runX = this.runY = 0;
  }
}

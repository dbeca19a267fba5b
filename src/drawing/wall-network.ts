import { Piece, shortestTurn } from './pieces';
import { TURN, type Area } from './surface';

/** Posts are told apart on a mesh with so many points to a unit. */
const MESH = 16;

/** Walls, and the posts at which they meet. The ends of wall `n` are numbered `2n` and `2n + 1`. */
export class WallNetwork {
  private readonly walls: Piece[] = [];
  /** For each post, the last end to have come to it. */
  private readonly posts = new Map<number, number>();
  /** For each end, the one that came to its post before it, or -1. */
  private readonly earlier: number[] = [];
  private readonly meshRow: number;

  constructor(private readonly area: Area) {
    // Cells that touch the area reach a few units past it.
    this.meshRow = Math.ceil(MESH * (area.right - area.left + 16));
  }

  add(wall: Piece): void {
    this.walls.push(wall);
    this.addEnd(wall.fromX, wall.fromY);
    this.addEnd(wall.toX, wall.toY);
  }

  /** Cuts a run to the right or downward at each unit, counted from `first`. */
  addRun({ fromX, fromY, toX, toY }: Piece, first: number): void {
    const isLevel = fromY === toY;
    const end = isLevel ? toX : toY;
    for (let at = isLevel ? fromX : fromY; at < end;) {
      const next = Math.min(end, Math.floor(at - first) + 1 + first);
      this.add(isLevel ? new Piece(at, fromY, next, fromY) : new Piece(fromX, at, fromX, next));
      at = next;
    }
  }

  /** Visits each longest line of walls that carry on from one another. */
  forEachLine(visit: (line: Piece[], isClosed: boolean) => void): void {
    const partners = this.pairEnds();
    const isTraced = new Uint8Array(this.walls.length);
    for (const isClosed of [false, true]) {
      for (let first = 0; first < partners.length; first++) {
        if (isTraced[first >> 1] || (!isClosed && partners[first] >= 0)) continue;
        const line: Piece[] = [];
        for (let end = first; end >= 0 && !isTraced[end >> 1]; end = partners[end ^ 1]) {
          isTraced[end >> 1] = 1;
          line.push(end & 1 ? this.walls[end >> 1].reversed() : this.walls[end >> 1]);
        }
        visit(line, isClosed);
      }
    }
  }

  private addEnd(x: number, y: number): void {
    const { left, top } = this.area;
    const post =
      (Math.round(MESH * y) - Math.round(MESH * top)) * this.meshRow +
      Math.round(MESH * x) -
      Math.round(MESH * left);
    this.earlier.push(this.posts.get(post) ?? -1);
    this.posts.set(post, this.earlier.length - 1);
  }

  /** For each end, the one that carries it on, or -1. At a junction only a wall straight ahead does, as a bend would leave a gap. */
  private pairEnds(): Int32Array {
    const { earlier } = this;
    const partners = new Int32Array(earlier.length).fill(-1);
    for (const last of this.posts.values()) {
      const isJunction = earlier[last] >= 0 && earlier[earlier[last]] >= 0;
      for (let one = last; one >= 0; one = earlier[one]) {
        for (let other = earlier[one]; other >= 0; other = earlier[other]) {
          if (isJunction && !this.areInLine(one, other)) continue;
          partners[one] = other;
          partners[other] = one;
        }
      }
    }
    return partners;
  }

  private areInLine(one: number, other: number): boolean {
    return Math.abs(shortestTurn(this.headingFrom(one) - this.headingFrom(other) - TURN / 2)) < 1e-6;
  }

  private headingFrom(end: number): number {
    const wall = this.walls[end >> 1];
    return end & 1 ? wall.headingAt(wall.length) + TURN / 2 : wall.headingAt(0);
  }
}

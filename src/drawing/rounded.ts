import { shapeOf } from '../core/grids/shapes';
import type { Figure } from '../core/solve/figure';
import { bendBetween, type Bend } from './bends';
import { traceRails, withoutRails } from './bridges';
import { JoiningPen } from './joining-pen';
import type { Layout } from './layouts/layout';
import { openingsOf } from './openings';
import { Piece, PiecePen, shortestTurn } from './pieces';
import { grown, TURN, type Area, type Pen } from './surface';
import { traceSides, traceWalls } from './walls';

/** Walls farther than this from an area do not change how those in it bend. */
const SURROUNDINGS = 1.5;
/** A large maze is worked in bands of about so many cells, so that memory does not grow with it. */
const BAND_CELLS = 60_000;
const LEAST_BAND_HEIGHT = 24;
/** Posts are told apart on a mesh with so many points to a unit. */
const MESH = 16;

/** Traces the walls that touch an area, with an arc wherever just two meet at an angle. */
export function traceRoundedWalls(
  pen: Pen,
  layout: Layout,
  figure: Figure,
  area: Area,
  onBend?: (bend: Bend) => void,
): void {
  const openings = openingsOf(layout, figure);
  const walled = { ...figure, maze: withoutRails(layout, figure.maze) };
  const joiner = new JoiningPen(pen);
  const height = Math.max(LEAST_BAND_HEIGHT, Math.ceil(BAND_CELLS / (area.right - area.left)));
  // Off any round number, so that the middle of a wall is never on the edge of two bands.
  for (let top = area.top - 1.0123; top < area.bottom + 1; top += height) {
    const bottom = Math.min(top + height, area.bottom + 1);
    const near = grown({ ...area, top: top + 0.5, bottom: bottom - 0.5 }, SURROUNDINGS);
    const network = new WallNetwork(near);
    if (shapeOf(figure.maze).isRectilinear) {
      traceWalls(new PiecePen((run) => network.addRun(run)), layout, walled, openings, near);
      traceRails(new PiecePen((rail) => network.add(rail)), layout, figure.maze, near);
    } else {
      traceSides(new PiecePen((side) => network.add(side)), layout, figure.maze.cells, openings, near);
    }
    const isInBand = (y: number): boolean => y >= top && y < bottom;
    network.forEachLine((line, isClosed) => traceLine(joiner, line, isClosed, isInBand, onBend));
  }
  joiner.flush();
}

function traceLine(
  pen: Pen,
  line: readonly Piece[],
  isClosed: boolean,
  isInBand: (y: number) => boolean,
  onBend?: (bend: Bend) => void,
): void {
  const closing = isClosed ? bendBetween(line[line.length - 1], line[0]) : undefined;
  let from = closing?.after ?? 0;
  line.forEach((piece, at) => {
    const bend = at + 1 < line.length ? bendBetween(piece, line[at + 1]) : closing;
    const to = piece.length - (bend?.before ?? 0);
    if (isInBand((piece.fromY + piece.toY) / 2) && to - from > 1e-9) {
      pen.moveTo(...piece.pointAt(from));
      piece.trace(pen, from, to);
    }
    if (bend && isInBand(piece.toY)) {
      pen.moveTo(...piece.pointAt(to));
      pen.arc(bend.x, bend.y, bend.radius, bend.from, bend.to);
      onBend?.(bend);
    }
    from = bend?.after ?? 0;
  });
}

/** Walls, and the posts at which they meet. The ends of wall `n` are numbered `2n` and `2n + 1`. */
class WallNetwork {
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

  /** A run of square walls has a post at each unit. */
  addRun({ fromX, fromY, toX, toY, length }: Piece): void {
    const [dx, dy] = [Math.sign(toX - fromX), Math.sign(toY - fromY)];
    for (let at = 0, x = fromX, y = fromY; at < length; at++) this.add(new Piece(x, y, (x += dx), (y += dy)));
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

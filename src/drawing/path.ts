import { bendBetween } from './bends';
import { traceStep } from './bridges';
import { JoiningPen } from './joining-pen';
import { centreOf, type Layout } from './layouts/layout';
import { PiecePen, type Piece } from './pieces';
import type { Area, Pen, Point } from './surface';

/** No move of a path is longer than this, in maze units. */
const LONGEST_MOVE = 2;

/** Traces the parts of a path near an area, from centre to centre. From far away it leaps as many moves as cannot reach the area. */
export function tracePath(pen: Pen, layout: Layout, path: ArrayLike<number>, area: Area): void {
  const joiner = new JoiningPen(pen);
  forEachMoveNear(layout, path, area, (at, centre) => {
    joiner.moveTo(...centre);
    traceStep(joiner, layout, path[at], path[at + 1]);
  });
  joiner.flush();
}

/** The same with rounded turns. Where it `cutsAcross` cells, it goes straight from one doorway to the next. */
export function traceSmoothPath(
  pen: Pen,
  layout: Layout,
  path: ArrayLike<number>,
  area: Area,
  cutsAcross: boolean,
): void {
  const rounder = new Rounder(pen);
  const pieces = new PiecePen(
    (piece) => rounder.add(piece),
    () => rounder.finish(),
  );
  (cutsAcross ? traceByDoorways : tracePath)(pieces, layout, path, area);
  rounder.finish();
}

/** The doorways along a zigzag of hexagons or triangles are in a straight line, where the centres are not. */
function traceByDoorways(pen: Pen, layout: Layout, path: ArrayLike<number>, area: Area): void {
  const joiner = new JoiningPen(pen);
  let doorway: Point | undefined;
  let expected = -1;
  forEachMoveNear(layout, path, area, (at, [x, y]) => {
    if (at !== expected) joiner.moveTo(x, y);
    if (at !== expected) doorway = undefined;
    expected = at + 1;
    if (layout.joins?.areApart(path[at], path[at + 1])) {
      joiner.lineTo(x, y);
      layout.traceMove(joiner, path[at], path[at + 1]);
      doorway = undefined;
      return;
    }
    const [nextX, nextY] = centreOf(layout, path[at + 1]);
    // A hairpin keeps wide of the wall's end.
    if (doorway && (doorway[0] - x) * (nextX - x) + (doorway[1] - y) * (nextY - y) > 0) joiner.lineTo(x, y);
    doorway = [(x + nextX) / 2, (y + nextY) / 2];
    joiner.lineTo(...doorway);
    if (at === path.length - 2) joiner.lineTo(nextX, nextY);
  });
  joiner.flush();
}

function forEachMoveNear(
  layout: Layout,
  path: ArrayLike<number>,
  area: Area,
  visit: (at: number, centre: Point) => void,
): void {
  const movesToReach = layout.joins?.movesToReach(area);
  for (let at = 0; at < path.length - 1;) {
    const centre = centreOf(layout, path[at]);
    const [x, y] = centre;
    const leap =
      Math.floor(
        movesToReach?.(path[at]) ??
          Math.max(area.left - x, x - area.right, area.top - y, y - area.bottom) / LONGEST_MOVE,
      ) - 1;
    if (leap > 0) at += leap;
    else visit(at++, centre);
  }
}

/** Passes a line on with a bend at each corner. It holds each piece until it knows the next. */
class Rounder {
  private held: Piece | undefined;
  /** How much of the held piece the last bend took. */
  private taken = 0;

  constructor(private readonly pen: Pen) {}

  add(piece: Piece): void {
    const { pen, held } = this;
    const bend = held && bendBetween(held, piece);
    if (held) held.trace(pen, this.taken, held.length - (bend?.before ?? 0));
    else pen.moveTo(piece.fromX, piece.fromY);
    if (bend) pen.arc(bend.x, bend.y, bend.radius, bend.from, bend.to);
    this.held = piece;
    this.taken = bend?.after ?? 0;
  }

  finish(): void {
    this.held?.trace(this.pen, this.taken, this.held.length);
    this.held = undefined;
  }
}

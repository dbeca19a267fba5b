import { shortestTurn, type Arc, type Piece } from './pieces';
import { TURN, type Point } from './surface';

/** The arc that takes the place of a corner, and how much it takes from the pieces before and after it. */
export interface Bend extends Arc {
  readonly corner: Point;
  readonly before: number;
  readonly after: number;
}

/** A bend begins at most so far from its corner, in maze units. In a square cell it is a quarter of the inner circle. */
const REACH = 0.5;

/** How far from the corner of two pieces a bend begins. */
export type Reach = (first: Piece, second: Piece) => number;

/** It leaves each piece half of its length, for a bend at its other end. */
export const usualReach: Reach = (first, second) => Math.min(REACH, first.length / 2, second.length / 2);

/** Nothing, where one piece runs straight on into the other or doubles back. */
export function bendBetween(first: Piece, second: Piece, reachOf = usualReach): Bend | undefined {
  const sharpness = Math.abs(shortestTurn(second.headingAt(0) - first.headingAt(first.length)));
  if (sharpness < 1e-3 || sharpness > TURN / 2 - 1e-3) return undefined;
  const reach = reachOf(first, second);
  let [before, after] = [reach, reach];
  if (first.arc) [before, after] = reachesOnRing(first.arc, second.toX, second.toY, reach);
  else if (second.arc) [after, before] = reachesOnRing(second.arc, first.fromX, first.fromY, reach);

  const [startX, startY] = first.pointAt(first.length - before);
  const [endX, endY] = second.pointAt(after);
  const heading = first.headingAt(first.length - before);
  const turn = shortestTurn(second.headingAt(after) - heading);
  const radius = Math.sqrt((endX - startX) ** 2 + (endY - startY) ** 2) / (2 * Math.sin(Math.abs(turn) / 2));
  const from = heading - (Math.sign(turn) * TURN) / 4;
  const [x, y] = [startX - radius * Math.cos(from), startY - radius * Math.sin(from)];
  return { x, y, radius, from, to: from + turn, corner: [first.toX, first.toY], before, after };
}

/** How far from their corner one circle touches a ring, and a spoke that leads to a point. */
function reachesOnRing(ring: Arc, x: number, y: number, most: number): [onRing: number, onSpoke: number] {
  const { radius } = ring;
  const outward = Math.sign(Math.hypot(x - ring.x, y - ring.y) - radius);
  const squared = (1 + (outward * most) / radius) ** 2;
  const angle = Math.min(most / radius, Math.asin(Math.abs(squared - 1) / (squared + 1)));
  return [radius * angle, radius * Math.abs(1 / Math.cos(angle) + outward * Math.tan(angle) - 1)];
}

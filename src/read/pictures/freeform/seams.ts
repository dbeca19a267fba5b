import type { Position } from '../../../core/grids/grid';
import { emptyPlane, findBlobs, type Blob, type Plane } from './blobs';
import { distanceBetween, nearestIn } from './floor';
import type { Walls } from './walls';

/** In pixels: how near to a mark a wall comes that touches it. */
const TOUCH = 2;
/** In corridor widths. A wider break in a wall is a door. */
const WIDEST_CUT = 0.8;

/** Where a mark was drawn over a wall, joins the cut ends again. Returns the middle of the seam, if there is one. */
export function mendWallUnder(mark: Blob, ink: Plane, { corridor, thickness }: Walls): Position | undefined {
  const [left, top] = [mark.left - TOUCH, mark.top - TOUCH];
  const touching = emptyPlane({ width: mark.width + 2 * TOUCH, height: mark.height + 2 * TOUCH });
  mark.forEachRun((row, from, to) => {
    for (let y = row - TOUCH; y <= row + TOUCH; y++)
      for (let x = Math.max(0, from - TOUCH); x < Math.min(ink.width, to + TOUCH); x++)
        touching.data[(y - top) * touching.width + x - left] = ink.data[y * ink.width + x];
  });
  // A wall that only runs beside the mark touches more of it.
  const ends = findBlobs(touching, 'corners')
    .filter(({ side }) => side <= 2 * thickness + TOUCH)
    .map(({ centre: [x, y] }): Position => [x + left, y + top]);
  const cuts = ends.flatMap((one, rank) =>
    ends
      .slice(0, rank)
      .filter((other) => distanceBetween(one, other) < WIDEST_CUT * corridor)
      .map((other) => lineBetween(one, other))
      .filter((line) => mark.has(...middleOf(line))),
  );
  for (const [x, y] of cuts.flat()) ink.data[y * ink.width + x] = 1;
  return cuts.length > 0 ? middleOf(cuts[0]) : undefined;
}

/** Where a wall was drawn over a mark, the place at which it parts the mark from another of the `pieces`. */
export function wallOver(
  mark: Blob,
  pieces: readonly Blob[],
  ink: Plane,
  { thickness }: Walls,
): Position | undefined {
  const { centre } = mark;
  return pieces
    .filter(({ area }) => area >= mark.area / 8 && area <= mark.area)
    .filter((piece) => piece !== mark)
    .map((piece) => {
      const near = nearestIn(mark, nearestIn(piece, centre));
      return lineBetween(near, nearestIn(piece, near));
    })
    .filter(({ length }) => length <= 2 * (thickness + TOUCH))
    .map(middleOf)
    .find(([x, y]) => ink.data[y * ink.width + x] === 1);
}

/** Of the pieces into which a wall parts a mark, keeps the largest. */
export function withoutOffcuts(pieces: readonly Blob[], ink: Plane, walls: Walls): Blob[] {
  const bySize = pieces.toSorted((one, other) => other.area - one.area);
  return pieces.filter(
    (piece) =>
      !bySize.slice(0, bySize.indexOf(piece)).some((larger) => wallOver(larger, [piece], ink, walls)),
  );
}

const middleOf = (line: readonly [number, number][]): [number, number] => line[line.length >> 1];

function lineBetween([x, y]: Position, [toX, toY]: Position): [number, number][] {
  const steps = Math.max(1, Math.abs(toX - x), Math.abs(toY - y));
  return Array.from({ length: steps + 1 }, (_, step) => [
    Math.round(x + ((toX - x) * step) / steps),
    Math.round(y + ((toY - y) * step) / steps),
  ]);
}

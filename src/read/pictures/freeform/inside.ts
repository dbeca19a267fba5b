import type { Size } from '../pixels';
import { Floor } from './floor';
import type { Mark } from './marks';
import type { Walls } from './walls';

/** In corridor widths: the ball's play in a hole that is too wide to be a likely room. */
const WIDE_HOLE = 6;

/** The floor of a maze, and those of the `arrows` that lie outside it. One that lies inside is a wall. */
export function findInside(
  size: Size,
  walls: Walls,
  spots: readonly Mark[],
  arrows: readonly Mark[],
): { floor: Floor; arrows: readonly Mark[] } {
  const blobs = walls.blobs.filter((blob) => arrows.every((arrow) => arrow.blob !== blob));
  const pointers = [...arrows, ...spots.filter(({ headings }) => headings.length > 0)];
  let isRing = false as boolean;
  // The hole of a ring is outside if an arrow lies in it, or if every end opens on to it. For a wide one, one end is enough.
  const floor = new Floor(size, { ...walls, blobs }, (distanceTo, play) => {
    // Taking out a wall that looks like an arrow leaves a hole too, but one hardly larger than it.
    if (pointers.some(({ centre, blob }) => play > blob.side && distanceTo(centre) < 0)) return true;
    const distances = spots.map(({ centre }) => distanceTo(centre));
    const beside = distances.filter((each) => each > 0 && each < 2 * walls.corridor).length;
    const isWide = play > WIDE_HOLE * walls.corridor && distances.every((each) => each > 0);
    const isShared = spots.length > 1 && beside >= (isWide ? 1 : spots.length);
    isRing ||= isShared;
    return isShared;
  });
  // With no other way between the ends, it was a room.
  if (isRing && !areJoined(floor, spots)) return findInside(size, walls, [], arrows);
  const outside = arrows.filter(({ blob }) => floor.reachesOutside(blob));
  return outside.length === arrows.length ? { floor, arrows } : findInside(size, walls, spots, outside);
}

function areJoined(floor: Floor, marks: readonly Mark[]): boolean {
  return floor.regions(0).some((region) => marks.every(({ centre: [x, y] }) => region.has(x, y)));
}

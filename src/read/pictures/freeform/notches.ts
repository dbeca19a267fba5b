import type { Position } from '../../../core/grids/grid';
import { distanceField, STEP } from '../../../core/solve/pixels/distance-field';
import { isArrowheadNear } from './arrowheads';
import { emptyPlane, findBlobs, thicknessOf, type Blob } from './blobs';
import { Ground, nearestIn, type Floor } from './floor';

/** In corridor widths: the radius of a ball that rolls into a notch of the outline, but along no corridor. */
const SMALL_BALL = 0.6;
/** In corridor widths: how far a notch is followed. */
const DEPTH = 4;
/** In corridor widths: how far from its gap an arrow may touch a wall. */
const ARROW_REACH = 2;

/**
 * A notch of the outline passes for floor, and its mouth for the gap. These are the ways on from there into
 * the maze. Where the gap is in no notch, the only one is the gap itself, or close by.
 */
export function openingsBehind(floor: Floor, gap: Position, corridor: number): Position[] {
  const { left, top, ground, clearance } = floor.around(gap, DEPTH * corridor);
  const { width, data } = ground;
  const blobsWhere = (isMeant: (at: number) => boolean, touching: 'sides' | 'corners' = 'sides'): Blob[] => {
    const plane = emptyPlane(ground);
    for (let at = 0; at < data.length; at++) plane.data[at] = Number(isMeant(at));
    return findBlobs(plane, touching);
  };
  const distancesTo = (blobs: readonly Blob[]): Uint16Array => {
    const plane = emptyPlane(ground);
    plane.data.fill(1);
    for (const blob of blobs) blob.paint(plane, 0);
    return distanceField(plane.data, width);
  };
  const radius = SMALL_BALL * corridor * STEP;
  const toTrack = distancesTo(
    blobsWhere((at) => clearance[at] > radius).filter((track) =>
      track.hasRun((y, from, to) => data.subarray(y * width + from, y * width + to).includes(Ground.Outside)),
    ),
  );
  const isSwept = (at: number): boolean => toTrack[at] <= radius + STEP;
  const notch = blobsWhere((at) => data[at] === Ground.Floor && isSwept(at), 'corners').filter((blob) =>
    blob.has(gap[0] - left, gap[1] - top),
  );
  // The corners that the ball misses lead nowhere.
  const ways = blobsWhere((at) => data[at] === Ground.Floor && !isSwept(at)).filter(
    ({ side }) => side > 1.5 * corridor,
  );
  const [toNotch, toWay] = [notch, ways].map(distancesTo);
  return blobsWhere((at) => toWay[at] === 0 && toNotch[at] <= STEP, 'corners')
    .filter(({ side }) => side > corridor / 4)
    .map((opening) => nearestIn(opening, opening.centre))
    .map(([x, y]) => [x + left, y + top]);
}

/** Whether the strokes of an arrowhead have run into the walls by a gap, or round a room. */
export function hasArrowhead(floor: Floor, place: Position, corridor: number, radius = 0): boolean {
  const isWall = (x: number, y: number): boolean => floor.isWall(x, y);
  return isArrowheadNear(isWall, place, Math.ceil(radius) + ARROW_REACH * corridor, corridor);
}

/** Whether one small lump swells those walls, as a solid arrow does that touches them. Posts come in pairs. */
export function hasLump(floor: Floor, place: Position, corridor: number, radius = 0): boolean {
  const { ground } = floor.around(place, Math.ceil(radius) + ARROW_REACH * corridor);
  const ink = { ...ground, data: ground.data.map((kind) => Number(kind === Ground.Wall)) };
  const thickness = thicknessOf(findBlobs(ink, 'corners'));
  const depths = distanceField(ink.data, ink.width);
  const least = STEP * Math.max(thickness + 1, corridor / 10);
  // The first and last rows are not measured.
  const isDeep = (at: number): boolean => depths[at] > least && depths[at] < STEP * corridor;
  const lumps = findBlobs({ ...ink, data: ink.data.map((_, at) => Number(isDeep(at))) }, 'corners').filter(
    ({ top, bottom }) => top > 1 && bottom < ink.height - 1,
  );
  return lumps.length === 1 && lumps[0].side < corridor;
}

/** Whether a place is in no notch or hole of a region, which then lies all to one side of it. */
export function isInTheOpen([x, y]: Position, region: Blob): boolean {
  const [middleX, middleY] = region.centre;
  const [east, south] = [middleX - x, middleY - y];
  let [least, most] = [0, 0];
  region.forEachRun((row, from, to) => {
    for (const column of [from, to - 1]) {
      const [across, down] = [column - x, row - y];
      const angle = Math.atan2(east * down - south * across, east * across + south * down);
      [least, most] = [Math.min(least, angle), Math.max(most, angle)];
    }
  });
  return most - least < Math.PI;
}

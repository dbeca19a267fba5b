import type { Position } from '../../../core/grids/grid';
import { mazeOfTiles } from '../../../core/model/assemble';
import { rgbOf } from '../../../drawing/colours';
import type { Found, Hints } from '../../found';
import type { Pixels } from '../pixels';
import { findBlobs, greatest, total, type Blob, type Plane } from './blobs';
import { findEnds, inDoubt, offersOf, type Ends } from './ends';
import { inPrintColours } from './flat-colours';
import { CRACK, type Floor } from './floor';
import { findInk, lightShare, onPaper } from './ink';
import { findInside } from './inside';
import { arrowsAmong, takeMarks, type Mark } from './marks';
import { findWalls, type Walls } from './walls';

/** With a smaller share of light than this, the walls are the light part. */
const LIGHT_WALLS = 0.42;
/** Within this of an even share, either part may be the walls. */
const NEARLY_EVEN = 0.2;

/** What tells a maze from a photograph, a drawing or a page of text. */
const MAZE = {
  /** Tones that are spread evenly give 0.75. */
  leastCrispness: 0.78,
  /** The length of its corridors, in their own widths. */
  leastLength: 10,
  /** The same, where a start and a goal are marked. */
  leastMarkedLength: 3,
  /** The share of its floor that is in one piece. */
  leastJoined: 0.4,
  /** The outline of its walls, in outlines of its box. A ring in a badge gives under 4. */
  leastWinding: 4.2,
  mostOpen: 0.3,
  mostGaps: 8,
};

interface Attempt {
  readonly isLight: boolean;
  readonly walls: Walls;
  readonly walkable: Plane;
  readonly ends: Ends;
}

/** Reads a picture of a maze of any shape, as a maze whose cells are the pixels of its floor. */
export function readFreeform(original: Pixels, hints: Hints): Found | undefined {
  const pixels = onPaper(original);
  const told = isWallLight(hints) ?? (hints.invert || undefined);
  const best = told === undefined ? bestAttempt(pixels, hints.isVouchedFor) : attempt(pixels, told, true);
  return best && foundOf(pixels, best);
}

/** Tries the likely ways to tell wall from floor, until one leaves no doubt about the ends. */
function bestAttempt(pixels: Pixels, isVouchedFor: boolean): Attempt | undefined {
  const share = lightShare(pixels);
  const isLight = share < LIGHT_WALLS;
  const printed = inPrintColours(pixels);
  const byColour = (): Attempt | undefined => {
    const found = printed && attempt(printed.pixels, false, isVouchedFor);
    return found && { ...found, isLight: printed.isLight };
  };
  const byTone = (): Attempt | undefined => attempt(pixels, isLight, isVouchedFor);
  const reversed = (): Attempt | undefined => {
    const found = Math.abs(share - 0.5) < NEARLY_EVEN && !isVouchedFor && attempt(pixels, !isLight, false);
    return found && !found.ends.doubt ? found : undefined;
  };
  let best: Attempt | undefined;
  for (const way of printed?.isMarked ? [byColour, byTone] : [byTone, reversed]) {
    const found = way();
    if (found && !found.ends.doubt) return found;
    best ??= found;
  }
  return best ?? (printed?.isMarked ? undefined : byColour());
}

/** Whether the colour that the user calls the wall is light, if there is one. */
function isWallLight({ meanings }: Hints): boolean | undefined {
  const wall = Object.keys(meanings).find(
    (symbol) => meanings[symbol] === 'wall' && symbol.length === 7 && symbol.startsWith('#'),
  );
  return wall === undefined ? undefined : total(rgbOf(wall), (level) => level) > 3 * 128;
}

function attempt(pixels: Pixels, isLight: boolean, isVouchedFor: boolean): Attempt | undefined {
  const ink = findInk(pixels, isLight);
  if (ink.crispness < MAZE.leastCrispness && !isVouchedFor) return undefined;
  const blobs = findBlobs(ink, 'corners');
  const rough = findWalls(ink, blobs, isVouchedFor);
  if (!rough) return undefined;
  const { spots, trail } = takeMarks(pixels, ink, blobs, rough);
  const isRubbed = spots.length > 0 || trail !== undefined;
  const rest = isRubbed ? findBlobs(ink, 'corners') : blobs;
  const walls = isRubbed ? findWalls(ink, rest, isVouchedFor) : rough;
  if (!walls) return undefined;

  const { corridor } = walls;
  const shapes = arrowsAmong(rest, corridor);
  const { floor, arrows } = findInside(pixels, walls, spots, shapes);
  const strays = shapes.filter((shape) => !arrows.includes(shape));
  const marks = [...spots, ...arrows];
  const walkable = floor.walkable();
  const isOnFloor = ([x, y]: Position): boolean => walkable.data[y * walkable.width + x] === 1;
  let best: Attempt | undefined;
  // Cracks count as ways only if the maze makes no sense without them.
  for (const least of [CRACK * corridor, 0]) {
    const regions = withoutHole(floor, floor.regions(least), corridor);
    const region = greatest(regions, ({ area }) => area);
    if (!region) continue;
    const gaps = floor.gapsOf(region);
    if (
      !isVouchedFor &&
      (gaps.length > MAZE.mostGaps || !isMazeLike(floor, region, regions, corridor, marks))
    )
      continue;
    const likely = findEnds({ floor, region, gaps, marks, strays, trail, corridor, isOnFloor });
    const winding = total(walls.blobs, ({ outline }) => outline) / (2 * (region.width + region.height));
    const isSlight =
      winding < MAZE.leastWinding && [likely.start, likely.goals[0]].some(({ from }) => from !== 'mark');
    const ends = isSlight && !likely.doubt ? inDoubt(likely, 'so few walls that it may be no maze') : likely;
    if (![ends.start, ...ends.goals].every(({ at }) => isOnFloor(at))) continue;
    if (!ends.doubt) return { isLight, walls, walkable, ends };
    best ??= { isLight, walls, walkable, ends };
  }
  return best;
}

/** The hole of a ring of outlined corridors may be larger than they are. */
function withoutHole(floor: Floor, regions: Blob[], corridor: number): Blob[] {
  const largest = greatest(regions, ({ area }) => area);
  const hasMatch = regions.some(
    (region) =>
      region !== largest && region.area > Math.max(largest!.area / 3, MAZE.leastLength * corridor ** 2),
  );
  const isHole = hasMatch && floor.openShare(largest!) > MAZE.mostOpen;
  return isHole ? regions.filter((region) => region !== largest) : regions;
}

function isMazeLike(
  floor: Floor,
  region: Blob,
  regions: readonly Blob[],
  corridor: number,
  marks: readonly Mark[],
): boolean {
  const isMarked = ['start', 'goal'].every((end) => marks.some(({ role }) => role === end));
  return (
    region.area >= (isMarked ? MAZE.leastMarkedLength : MAZE.leastLength) * corridor ** 2 &&
    region.area >= MAZE.leastJoined * total(regions, ({ area }) => area) &&
    floor.openShare(region) <= MAZE.mostOpen
  );
}

/** What casts doubt on ends that seemed sure. */
function lastDoubt({ walls, walkable, ends: { start, goals } }: Attempt): string | undefined {
  if (walls.hasRival) return 'other walls that stand apart from it';
  if ([start, ...goals].every(({ from }) => from !== 'mark')) return undefined;
  const part = findBlobs(walkable, 'sides').find((blob) => blob.has(start.at[0], start.at[1]));
  return goals.some(({ at }) => part?.has(at[0], at[1])) ? undefined : 'ends that no path joins';
}

function foundOf({ width, height, data }: Pixels, best: Attempt): Found {
  const { isLight, walls, walkable, ends } = best;
  const { maze } = mazeOfTiles(width, height, (floors, y) =>
    floors.set(walkable.data.subarray(y * width, (y + 1) * width)),
  );
  const newDoubt = ends.doubt ? undefined : lastDoubt(best);
  const { start, goals, doubt } = newDoubt ? inDoubt(ends, newDoubt) : ends;
  const guess = `--start ${start.at.join()} --goal ${goals[0].at.join()}`;
  return {
    maze: { ...maze, unit: 'pixels', picture: { rgba: data, corridor: walls.corridor } },
    kind: 'a picture',
    wall: isLight ? 'light' : 'dark',
    offers: offersOf({ start, goals }),
    question:
      doubt &&
      `Where does this maze start and end? It has ${doubt}. Give the ends in pixels from the top left, such as ${guess}.`,
  };
}

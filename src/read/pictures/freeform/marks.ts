import type { Position } from '../../../core/grids/grid';
import { rgbOf, type Rgb } from '../../../drawing/colours';
import { PRINT_STYLE } from '../../../drawing/picture';
import type { Pixels } from '../pixels';
import { roleOfColour } from '../roles';
import { chromaOf, isSpeck } from '../specks';
import { headingsOf } from './arrows';
import { emptyPlane, findBlobs, greatest, total, type Blob, type Plane } from './blobs';
import { distanceBetween, nearestIn } from './floor';
import type { Ink } from './ink';
import { mendWallUnder, wallOver, withoutOffcuts } from './seams';
import type { Walls } from './walls';

export interface Mark {
  readonly blob: Blob;
  readonly centre: Position;
  /** Absent where neither its shape nor its colour says. */
  readonly role?: 'start' | 'goal';
  /** The ways that it may point, if it is an arrow. */
  readonly headings: readonly Position[];
  /** In the ink of the walls, where only its aim at a gap tells it from a letter. */
  readonly isInk?: boolean;
  readonly isStar: boolean;
  /** So small and dull that it may be dirt. */
  readonly isSpeck?: boolean;
  /** It lies across a wall, and may mean either side. */
  readonly isAstride?: boolean;
}

export interface Marked {
  readonly spots: Mark[];
  /** The only thing in colour, if that is a long line, as a drawn solution is. */
  readonly trail?: Blob;
}

/** How far a clear colour's hue lies from those of the ink and the paper. */
const CLEAR_COLOUR = 48;
/** In corridor widths. */
const SMALLEST_MARK = 0.2;
const LARGEST_MARK = 5;
/** In pixels: how far from a mark its soft edge has ended. */
const RIM = 3;
const MOST_MARKS = 8;
/** With more small blobs than this, they are a text or a texture. */
const MOST_SCRAPS = 400;

/** Finds the marks for a start and goals, and rubs them out of the ink, with any line that joins them. */
export function takeMarks(pixels: Pixels, ink: Ink, blobs: readonly Blob[], walls: Walls): Marked {
  const { corridor } = walls;
  const coloured = findBlobs(clearColours(pixels, ink), 'corners');
  const isCompact = ({ side, width, height, area }: Blob): boolean =>
    area >= 4 &&
    side >= SMALLEST_MARK * corridor &&
    side <= LARGEST_MARK * corridor &&
    Math.min(width, height) >= side / 4 &&
    area >= (width * height) / 5;
  const isUsual = total(coloured, ({ area }) => area) > total(blobs, ({ area }) => area) / 3;
  const compact = coloured.filter(isCompact);
  // A dash of the pen counts only where spots leave an end unmarked.
  const dashes = coloured.filter(
    (blob) =>
      !isCompact(blob) && blob.side >= Math.max(8, corridor / 2) && blob.side <= LARGEST_MARK * corridor,
  );
  const pieces = [...compact, ...dashes];
  const wholes = pieces.length > MOST_MARKS ? pieces : withoutOffcuts(pieces, ink, walls);
  const spots = !isUsual && wholes.length <= 2 ? wholes : compact;
  // Where colour abounds, it is that of the walls, or of ornaments.
  const inColour =
    spots.length > (isUsual ? 2 : MOST_MARKS)
      ? []
      : spots.filter((blob) => standsOut(pixels, blob) || wallOver(blob, coloured, ink, walls));
  const ownMarks = discAndStars(blobs.filter(isCompact), corridor) ?? inOwnColours(pixels, isCompact);
  const marks =
    ownMarks ??
    inColour.map((blob): Mark => ({
      ...markOf(blob, roleOfColour(meanColour(pixels, blob))),
      isSpeck: isSpeck(blob.side, corridor, greatestChroma(pixels, blob)),
    }));
  const reaches = (line: Blob, { centre, blob }: Mark): boolean =>
    distanceBetween(nearestIn(line, centre), centre) < Math.max(corridor, blob.side);
  const lines = coloured.filter(
    (line) =>
      line.side > corridor &&
      marks.length <= MOST_MARKS &&
      marks.filter((mark) => reaches(line, mark)).length > 1,
  );
  for (const blob of [...marks.map((mark) => mark.blob), ...lines]) rubOut(pixels, ink, blob);
  const trails = marks.length > 0 ? [] : coloured.filter(({ side }) => side > corridor);
  const trail = trails.length === 1 ? trails[0] : undefined;
  // In any colour but Mazewright's own it may be a wall, and stays.
  const own = rgbOf(PRINT_STYLE.solution);
  const isOwn = (y: number, from: number, to: number): boolean =>
    colourAt(pixels, y * pixels.width + ((from + to) >> 1)).every((level, at) => level === own[at]);
  if (trail?.hasRun(isOwn)) rubOut(pixels, ink, trail);
  const checked = (mark: Mark): Mark => {
    const { blob } = mark;
    const seam = mendWallUnder(blob, ink, walls) ?? wallOver(blob, coloured, ink, walls);
    return seam ? { ...mark, isAstride: true, centre: farthestIn(blob, seam) } : mark;
  };
  return { spots: ownMarks ?? marks.map(checked), trail };
}

function farthestIn(blob: Blob, place: Position): Position {
  const middles: Position[] = [];
  blob.forEachRun((y, from, to) => middles.push([(from + to) >> 1, y]));
  return greatest(middles, (middle) => distanceBetween(middle, place))!;
}

/** A patch of a shaded floor runs on into nearly the same colour, and a mark does not. */
function standsOut(pixels: Pixels, blob: Blob): boolean {
  const { width, height } = pixels;
  const own = meanColour(pixels, blob);
  const { left, top, right, bottom } = blob;
  let alike = 0;
  for (let y = Math.max(0, top - RIM); y < Math.min(height, bottom + RIM); y++) {
    const isAcross = y === top - RIM || y === bottom + RIM - 1;
    for (let x = left - RIM; x < right + RIM; x += isAcross ? 1 : blob.width + 2 * RIM - 1) {
      if (x >= 0 && x < width)
        alike += Number(offBlend(colourAt(pixels, y * width + x), own, own) < CLEAR_COLOUR / 2);
    }
  }
  return alike < (blob.width + blob.height) / 10;
}

/** Scraps of ink in the shape of an arrow. One that turns out to lie inside the maze is a wall. */
export function arrowsAmong(blobs: readonly Blob[], corridor: number): Mark[] {
  const scraps = blobs.filter(({ side }) => side >= corridor / 3 && side <= LARGEST_MARK * corridor);
  if (scraps.length > MOST_SCRAPS) return [];
  // A V among others is a letter, and one as wide as a corridor may be a wall.
  const mayBeChevron = (blob: Blob): boolean =>
    blob.side < 0.9 * corridor &&
    scraps.every((other) => other === blob || distanceBetween(other.centre, blob.centre) > 2 * blob.side);
  return scraps
    .map((blob) => ({ ...markOf(blob, undefined, mayBeChevron(blob)), isInk: true }))
    .filter(({ headings }) => headings.length > 0);
}

/** A small star may pass for an arrow, and the chamber round it then for the hole of a ring. */
function markOf(blob: Blob, role?: Mark['role'], mayBeChevron = true): Mark {
  const mark = { blob, centre: blob.centre, role, isStar: isStar(blob) };
  return { ...mark, headings: mark.isStar ? [] : headingsOf(blob, mayBeChevron) };
}

/** The pixels whose hue is no blend of the ink's and the paper's. Light and shade do not count. */
function clearColours(pixels: Pixels, { colour, paper }: Ink): Plane {
  const plane = emptyPlane(pixels);
  const [{ data }, out] = [pixels, plane.data];
  const hueOf = ([red, green, blue]: Rgb): Rgb => [red - green, green - blue, blue - red];
  const [inkHue, paperHue] = [hueOf(colour), hueOf(paper)];
  for (let at = 0, last = -1, isClear = 0; at < out.length; at++) {
    const red = data[4 * at];
    const green = data[4 * at + 1];
    const blue = data[4 * at + 2];
    const hue = (red - green + 255) * 512 + green - blue + 255;
    if (hue !== last)
      isClear = Number(offBlend(hueOf([red, green, blue]), paperHue, inkHue) > Math.SQRT2 * CLEAR_COLOUR);
    last = hue;
    out[at] = isClear;
  }
  return plane;
}

const offBlend = (colour: Rgb, from: Rgb, to: Rgb): number => blendBetween(colour, from, to).off;

/** The blend of two colours that is nearest a third: the second's share in it, and how far off it is. */
export function blendBetween(colour: Rgb, from: Rgb, to: Rgb): { share: number; off: number } {
  let along = 0;
  let length = 0;
  let away = 0;
  for (let at = 0; at < 3; at++) {
    along += (colour[at] - from[at]) * (to[at] - from[at]);
    length += (to[at] - from[at]) ** 2;
    away += (colour[at] - from[at]) ** 2;
  }
  const share = Math.max(0, Math.min(1, along / (length || 1)));
  return { share, off: Math.sqrt(Math.max(0, away - 2 * share * along + share * share * length)) };
}

/** Mazewright's own marks, by their shapes. */
function discAndStars(blobs: readonly Blob[], corridor: number): Mark[] | undefined {
  const shaped = blobs.filter(({ side }) => side >= 7 && side < 1.5 * corridor);
  return asMarks(shaped.filter(isDisc), shaped.filter(isStar));
}

/** The same marks by their colours, where they are tiny, or touch a wall or a solution. */
function inOwnColours(pixels: Pixels, isCompact: (blob: Blob) => boolean): Mark[] | undefined {
  const { data } = pixels;
  const blobsOf = (hex: string): Blob[] => {
    const [red, green, blue] = rgbOf(hex);
    const plane = emptyPlane(pixels);
    const out = plane.data;
    for (let at = 0; at < out.length; at++)
      if (data[4 * at] === red && data[4 * at + 1] === green && data[4 * at + 2] === blue) out[at] = 1;
    return findBlobs(plane, 'corners').filter(isCompact);
  };
  const discs = blobsOf(PRINT_STYLE.start);
  return discs.length === 1 ? asMarks(discs, blobsOf(PRINT_STYLE.goal)) : undefined;
}

function asMarks(discs: Blob[], stars: Blob[]): Mark[] | undefined {
  if (discs.length !== 1 || stars.length === 0) return undefined;
  return [...discs, ...stars].map((blob, at) => markOf(blob, at === 0 ? 'start' : 'goal'));
}

function isDisc({ width, height, area, side }: Blob): boolean {
  const fill = area / (width * height);
  return Math.abs(width - height) <= 1 + side / 10 && fill > 0.68 && fill < 0.9;
}

/** Upright, with five points: solid in the middle and at the top, and notched at the top corners and the bottom. */
function isStar(blob: Blob): boolean {
  const { left, top, width, height, area, side } = blob;
  const has = (across: number, down: number): boolean => {
    const [x, y] = [Math.floor(left + across * width), Math.floor(top + down * height)];
    return blob.has(x, y);
  };
  const fill = area / (width * height);
  return (
    Math.abs(width - height) <= 1 + side / 6 &&
    fill > 0.4 &&
    fill < 0.68 &&
    [has(0.5, 0.2), has(0.5, 0.55), has(0.2, 0.42), has(0.8, 0.42), has(0.3, 0.8), has(0.7, 0.8)].every(
      Boolean,
    ) &&
    ![has(0.1, 0.08), has(0.9, 0.08), has(0.5, 0.99)].some(Boolean)
  );
}

const colourAt = ({ data }: Pixels, at: number): Rgb => [data[4 * at], data[4 * at + 1], data[4 * at + 2]];

function meanColour(pixels: Pixels, blob: Blob): Rgb {
  const sums: [number, number, number] = [0, 0, 0];
  blob.forEachRun((y, from, to) => {
    for (let x = from; x < to; x++)
      colourAt(pixels, y * pixels.width + x).forEach((level, at) => (sums[at] += level / blob.area));
  });
  return sums;
}

function greatestChroma(pixels: Pixels, blob: Blob): number {
  let most = 0;
  blob.forEachRun((y, from, to) => {
    for (let x = from; x < to; x++) most = Math.max(most, chromaOf(colourAt(pixels, y * pixels.width + x)));
  });
  return most;
}

/** Takes a blob out of the ink, with its soft rim, but no part of a wall beside it. */
function rubOut(pixels: Pixels, ink: Ink, blob: Blob): void {
  const { width, height, data, paper } = ink;
  const own = meanColour(pixels, blob);
  const rim = 2;
  blob.paint(ink, 0);
  blob.forEachRun((row, from, to) => {
    for (let y = Math.max(0, row - rim); y <= Math.min(height - 1, row + rim); y++) {
      for (let x = Math.max(0, from - rim); x < Math.min(width, to + rim); x++) {
        const at = y * width + x;
        if (data[at] === 0) continue;
        const colour = colourAt(pixels, at);
        if (offBlend(colour, paper, own) + 1 < offBlend(colour, paper, ink.colour)) data[at] = 0;
      }
    }
  });
}

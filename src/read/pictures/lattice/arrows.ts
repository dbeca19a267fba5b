import type { Position } from '../../../core/grids/grid';
import { roleOfColour } from '../roles';
import type { Colour } from './colours';
import { doorwayOf, type Doorway } from './doorway';
import type { Canvas, Tiles } from './tiles';

export type Heading = 'in' | 'out';

/** How many cells from its opening an arrow may reach. */
const REACH = 4;
/** Beside a large maze, an arrow is sized by the picture. */
const SHARE_OF_PICTURE = 0.06;
const SHORTEST_HEAD = 3;
/** As a share of the head. */
const WIDEST_SHAFT = 0.6;

/** What is drawn at an opening: its width at each step outward, and its colour along the middle. */
interface Thing {
  readonly widths: number[];
  readonly colours: Colour[];
}

const NOTHING: Thing = { widths: [], colours: [] };

/** Which way the arrow at each opening points. Unless two bear each other out, green and red tell better. */
export function headingsAt(
  found: Tiles,
  canvas: Canvas,
  gaps: readonly Position[][],
): (Heading | undefined)[] {
  const side = Math.max(canvas.picture.width, canvas.picture.height);
  const things = gaps.map((gap) => {
    const doorway = doorwayOf(found, canvas, gap);
    if (!doorway) return [NOTHING];
    const within = thingWithin(doorway);
    // An open head is measured from barb to barb. A solid one may be wider than that, or have a wall beside it.
    return headingOf(within.widths)
      ? [within]
      : [false, true].map((isSolid) => thingOutside(doorway, side, isSolid));
  });
  const byShape = things.map((measures) => measures.map(({ widths }) => headingOf(widths)).find(Boolean));
  if (byShape.includes('in') && byShape.includes('out')) return byShape;
  const roles = things
    .map(([{ colours }]) => colours.at(colours.length >> 1))
    .map((each) => each && roleOfColour(each));
  const isPair = roles.includes('start') && roles.includes('goal');
  return isPair ? roles.map((role) => role && (role === 'start' ? 'in' : 'out')) : byShape;
}

export function holdsArrow(found: Tiles, canvas: Canvas, gap: readonly Position[]): boolean {
  const doorway = doorwayOf(found, canvas, gap);
  return doorway !== undefined && headingOf(thingWithin(doorway).widths) !== undefined;
}

function headingOf(widths: readonly number[]): Heading | undefined {
  const widest = widths.reduce((most, width) => Math.max(most, width), 0);
  if (widest < SHORTEST_HEAD) return undefined;
  const inward = widths.slice(0, widths.indexOf(widest)).reverse();
  const outward = widths.slice(widths.lastIndexOf(widest) + 1);
  // A head narrows steadily to its tip, and drops at once to its shaft or to nothing.
  const taperOf = (side: number[], share: number): number =>
    side.filter((width) => width > share * widest).length;
  const isHead = (front: number[], back: number[]): boolean =>
    front.length >= SHORTEST_HEAD &&
    front.at(-1)! <= widest / 2 &&
    front.every((width, at) => at === 0 || width <= front[at - 1] + 1) &&
    taperOf(front, 0.5) > 1.5 * taperOf(back, WIDEST_SHAFT);
  return isHead(inward, outward) ? 'in' : isHead(outward, inward) ? 'out' : undefined;
}

/** What stands between the posts, clear of them, and is alike on both sides. A solution runs on, or turns. */
function thingWithin({ pitch, thickness, width, isDrawn, colourAt }: Doorway): Thing {
  const half = Math.floor(width / 2);
  const widthAt = (depth: number): number => outerWidth((aside) => isDrawn(depth, aside), half);
  let depth = -thickness;
  while (depth < 0 && widthAt(depth) <= 0) depth++;
  const deepest = -thickness - pitch;
  while (depth > deepest && widthAt(depth - 1) > 0) depth--;
  if (depth <= deepest || depth === 0) return NOTHING;
  const { widths, colours }: Thing = { widths: [], colours: [] };
  for (; depth < REACH * pitch && widthAt(depth) > 0; depth++) {
    const [left, right] = [-1, 1].map((hand) => reachOf((aside) => isDrawn(depth, hand * aside), half));
    if (Math.abs(left - right) > 2 + half / 3) return NOTHING;
    widths.push(widthAt(depth));
    colours.push(colourAt(depth, 0));
  }
  return { widths, colours };
}

/** The first thing drawn outside an opening, past the tip of any solution. */
function thingOutside({ pitch, isDrawn, colourAt }: Doorway, pictureSide: number, isSolid: boolean): Thing {
  const reach = Math.max(REACH * pitch, isSolid ? SHARE_OF_PICTURE * pictureSide : 0);
  const half = Math.ceil(isSolid ? reach / 2 : 0.7 * pitch);
  let depth = 0;
  const nextThing = (): Thing => {
    const { widths, colours }: Thing = { widths: [], colours: [] };
    for (; depth < reach; depth++) {
      // The ends of the opening's own walls lie to both sides, and leave its middle clear.
      if (widths.length === 0 && ![-1, 0, 1].some((aside) => isDrawn(depth, aside))) continue;
      const across = (isSolid ? solidWidth : outerWidth)((aside) => isDrawn(depth, aside), half);
      if (across === 0) break;
      widths.push(across);
      colours.push(colourAt(depth, 0));
    }
    return { widths, colours };
  };
  const nearest = nextThing();
  return isDrawn(-1, 0) && depth < pitch / 2 ? nextThing() : nearest;
}

/** How far from the middle the last ink lies, up to `half`. */
function reachOf(isDrawn: (aside: number) => boolean, half: number): number {
  let last = half;
  while (last > 0 && !isDrawn(last)) last--;
  return last;
}

/** From the first ink to the last, within `half` of the middle. */
function outerWidth(isDrawn: (aside: number) => boolean, half: number): number {
  let [first, last] = [-half, half];
  while (first <= last && !isDrawn(first)) first++;
  while (first <= last && !isDrawn(last)) last--;
  return last - first + 1;
}

/** Of the unbroken ink through the middle. */
function solidWidth(isDrawn: (aside: number) => boolean, half: number): number {
  let [first, last] = [0, 1];
  while (first > -half && isDrawn(first - 1)) first--;
  while (last < half && isDrawn(last)) last++;
  return last - first - Number(!isDrawn(0));
}

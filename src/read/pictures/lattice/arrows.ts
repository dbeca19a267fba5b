import type { Position } from '../../../core/grids/grid';
import { roleOfColour } from '../roles';
import { colourAt, distance, type Colour } from './colours';
import { middleOf, Tile, type Canvas, type Tiles } from './tiles';

export type Heading = 'in' | 'out';

/** How many cells from its opening an arrow may reach. */
const REACH = 4;
/** Beside a large maze, an arrow is sized by the picture. */
const SHARE_OF_PICTURE = 0.06;
const SHORTEST_HEAD = 3;

/** What is drawn outside an opening: its width at each step outward, and its colour along the middle. */
interface Thing {
  readonly widths: number[];
  readonly colours: Colour[];
}

/** Which way the arrow outside each opening points. Unless two bear each other out, green and red tell better. */
export function headingsAt(
  found: Tiles,
  canvas: Canvas,
  gaps: readonly Position[][],
): (Heading | undefined)[] {
  // An open head is measured from barb to barb. A solid one may be wider than that, or have a wall beside it.
  const things = gaps.map((gap) => [false, true].map((isSolid) => thingOutside(found, canvas, gap, isSolid)));
  const byShape = things.map((measures) => measures.map(({ widths }) => headingOf(widths)).find(Boolean));
  if (byShape.includes('in') && byShape.includes('out')) return byShape;
  const roles = things
    .map(([{ colours }]) => colours.at(colours.length >> 1))
    .map((each) => each && roleOfColour(each));
  const isPair = roles.includes('start') && roles.includes('goal');
  return isPair ? roles.map((role) => role && (role === 'start' ? 'in' : 'out')) : byShape;
}

function headingOf(widths: readonly number[]): Heading | undefined {
  const widest = widths.reduce((most, width) => Math.max(most, width), 0);
  if (widest < SHORTEST_HEAD) return undefined;
  const inward = widths.slice(0, widths.indexOf(widest)).reverse();
  const outward = widths.slice(widths.lastIndexOf(widest) + 1);
  // A head narrows steadily to its tip, and drops at once to its shaft or to nothing.
  const taperOf = (side: number[]): number => side.filter((width) => width > widest / 2).length;
  const isHead = (front: number[], back: number[]): boolean =>
    front.length >= SHORTEST_HEAD &&
    front.at(-1)! <= widest / 2 &&
    front.every((width, at) => at === 0 || width <= front[at - 1] + 1) &&
    taperOf(front) > 1.5 * taperOf(back);
  return isHead(inward, outward) ? 'in' : isHead(outward, inward) ? 'out' : undefined;
}

/** The first thing drawn outside an opening, past the tip of any solution. */
function thingOutside(
  found: Tiles,
  { picture, scheme }: Canvas,
  gap: readonly Position[],
  isSolid: boolean,
): Thing {
  const { width, height, tiles, ruling } = found;
  const [x, y] = gap[0];
  const isBeyond = (column: number, row: number): boolean =>
    column < 0 || row < 0 || column >= width || row >= height || tiles[row * width + column] === Tile.Outside;
  const way = [
    [0, -1],
    [0, 1],
    [-1, 0],
    [1, 0],
  ].find(([across, down]) => isBeyond(x + across, y + down));
  if (!way) return { widths: [], colours: [] };
  const isLevel = way[0] !== 0;
  const step = way[0] + way[1];
  const [depths, spans] = isLevel ? [ruling.columns, ruling.rows] : [ruling.rows, ruling.columns];
  const ranks = gap.map((position) => position[isLevel ? 1 : 0]);
  const middle = middleOf([spans[Math.min(...ranks)][0], spans[Math.max(...ranks)][1]]);
  const pitch = (spans.at(-1)![1] - spans[0][0]) / (ruling.isLined ? spans.length >> 1 : spans.length);
  const reach = Math.max(
    REACH * pitch,
    isSolid ? SHARE_OF_PICTURE * Math.max(picture.width, picture.height) : 0,
  );
  const half = Math.ceil(isSolid ? reach / 2 : 0.7 * pitch);
  const bold = 0.3 * distance(scheme.wall, scheme.floor);
  const colourOf = (depth: number, place: number): Colour => {
    const [column, row] = isLevel ? [depth, place] : [place, depth];
    const isInside = column >= 0 && row >= 0 && column < picture.width && row < picture.height;
    return isInside ? colourAt(picture, column, row) : scheme.floor;
  };
  const isDrawn = (depth: number, place: number): boolean =>
    distance(colourOf(depth, place), scheme.floor) > bold;
  const [from, to] = depths[isLevel ? x : y];
  const first = step < 0 ? from - 1 : to;
  let count = 0;
  const nextThing = (): Thing => {
    const { widths, colours }: Thing = { widths: [], colours: [] };
    for (; count < reach; count++) {
      const depth = first + count * step;
      // The ends of the opening's own walls lie to both sides, and leave its middle clear.
      if (widths.length === 0 && ![-1, 0, 1].some((aside) => isDrawn(depth, middle + aside))) continue;
      const across = (isSolid ? solidWidth : outerWidth)((aside) => isDrawn(depth, middle + aside), half);
      if (across === 0) break;
      widths.push(across);
      colours.push(colourOf(depth, middle));
    }
    return { widths, colours };
  };
  const nearest = nextThing();
  return isDrawn(first - step, middle) && count < pitch / 2 ? nextThing() : nearest;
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

import type { Position } from '../../../core/grids/grid';
import { colourAt, distance } from './colours';
import { middleOf, Tile, type Canvas, type Tiles } from './tiles';

export type Heading = 'in' | 'out';

/** How many cells from its opening an arrow may reach. */
const REACH = 4;
const SHORTEST_HEAD = 3;

/** Which way an arrow points that stands outside an opening, if one does. */
export function headingAt(found: Tiles, canvas: Canvas, gap: readonly Position[]): Heading | undefined {
  const widths = widthsOutside(found, canvas, gap);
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

/** The width at each step outward of the first thing that is drawn outside an opening. */
function widthsOutside(found: Tiles, { picture, scheme }: Canvas, gap: readonly Position[]): number[] {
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
  if (!way) return [];
  const isLevel = way[0] !== 0;
  const step = way[0] + way[1];
  const [depths, spans] = isLevel ? [ruling.columns, ruling.rows] : [ruling.rows, ruling.columns];
  const ranks = gap.map((position) => position[isLevel ? 1 : 0]);
  const middle = middleOf([spans[Math.min(...ranks)][0], spans[Math.max(...ranks)][1]]);
  const pitch = (spans.at(-1)![1] - spans[0][0]) / (ruling.isLined ? spans.length >> 1 : spans.length);
  const half = Math.ceil(0.7 * pitch);
  const bold = 0.3 * distance(scheme.wall, scheme.floor);
  const isDrawn = (depth: number, place: number): boolean => {
    const [column, row] = isLevel ? [depth, place] : [place, depth];
    const isInside = column >= 0 && row >= 0 && column < picture.width && row < picture.height;
    return isInside && distance(colourAt(picture, column, row), scheme.floor) > bold;
  };
  const [from, to] = depths[isLevel ? x : y];
  const widths: number[] = [];
  for (let count = 0, depth = step < 0 ? from - 1 : to; count < REACH * pitch; count++, depth += step) {
    // The ends of the opening's own walls lie to both sides, and leave its middle clear.
    if (widths.length === 0 && ![-1, 0, 1].some((aside) => isDrawn(depth, middle + aside))) continue;
    let [first, last] = [middle - half, middle + half];
    while (first <= last && !isDrawn(depth, first)) first++;
    while (first <= last && !isDrawn(depth, last)) last--;
    if (first > last) break;
    widths.push(last - first + 1);
  }
  return widths;
}

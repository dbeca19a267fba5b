import type { Position } from '../../../core/grids/grid';
import type { Span } from './boxes';
import { colourAt, distance, type Colour } from './colours';
import { middleOf, positionOf, Tile, type Canvas, type Tiles } from './tiles';

/** An opening in the outer wall, seen from within. Depth 0 is the first pixel outside, and `aside` 0 its middle. */
export interface Doorway {
  /** From one cell to the next, in pixels. */
  readonly pitch: number;
  /** Of the outer wall. */
  readonly thickness: number;
  /** Between the posts. */
  readonly width: number;
  readonly colourAt: (depth: number, aside: number) => Colour;
  readonly isDrawn: (depth: number, aside: number) => boolean;
}

const WAYS = [
  [0, -1],
  [0, 1],
  [-1, 0],
  [1, 0],
];

export function doorwayOf(found: Tiles, canvas: Canvas, gap: readonly Position[]): Doorway | undefined {
  const { width, height, tiles, ruling } = found;
  const { picture, scheme } = canvas;
  const [x, y] = gap[0];
  const isBeyond = (column: number, row: number): boolean =>
    column < 0 || row < 0 || column >= width || row >= height || tiles[row * width + column] === Tile.Outside;
  const way = WAYS.find(([across, down]) => isBeyond(x + across, y + down));
  if (!way) return undefined;
  const isLevel = way[0] !== 0;
  const step = way[0] + way[1];
  const [depths, spans] = isLevel ? [ruling.columns, ruling.rows] : [ruling.rows, ruling.columns];
  const ranks = gap.map((position) => position[isLevel ? 1 : 0]);
  const opening: Span = [spans[Math.min(...ranks)][0], spans[Math.max(...ranks)][1]];
  const [from, to] = depths[isLevel ? x : y];
  const [first, middle] = [step < 0 ? from - 1 : to, middleOf(opening)];
  const colourOf = (depth: number, aside: number): Colour => {
    const [out, along] = [first + depth * step, middle + aside];
    const [column, row] = isLevel ? [out, along] : [along, out];
    const isInside = column >= 0 && row >= 0 && column < picture.width && row < picture.height;
    return isInside ? colourAt(picture, column, row) : scheme.floor;
  };
  const bold = 0.3 * distance(scheme.wall, scheme.floor);
  return {
    pitch: (spans.at(-1)![1] - spans[0][0]) / (ruling.isLined ? spans.length >> 1 : spans.length),
    thickness: to - from,
    width: opening[1] - opening[0],
    colourAt: colourOf,
    isDrawn: (depth, aside) => distance(colourOf(depth, aside), scheme.floor) > bold,
  };
}

/** Whether a tile is in an opening, or next to it. */
export function isByGap(found: Tiles, at: number, gap: readonly Position[]): boolean {
  const [x, y] = positionOf(found, at);
  return gap.some(([gapX, gapY]) => Math.abs(x - gapX) + Math.abs(y - gapY) <= 1);
}

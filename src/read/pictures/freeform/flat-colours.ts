import { MARKER_COLOURS, rgbOf, type Rgb } from '../../../drawing/colours';
import { PRINT_STYLE } from '../../../drawing/picture';
import type { Pixels } from '../pixels';
import { greatest, total } from './blobs';
import { blendBetween } from './marks';

/** One exact colour of a picture. */
interface Flat {
  readonly colour: Rgb;
  count: number;
  readonly first: number;
  last: number;
}

/** A drawing has this share of its pixels in its few flat colours. The rest are soft edges. */
const LEAST_FLAT = 0.6;
const MOST_FLATS = 5;
/** A picture with more colours than this is no drawing. */
const MOST_COLOURS = 4096;

export interface Recoloured {
  readonly pixels: Pixels;
  readonly isLight: boolean;
  /** Whether it has Mazewright's own disc and star. */
  readonly isMarked: boolean;
}

/** A drawing in a few flat colours, as it would be printed: black walls on white. */
export function inPrintColours(pixels: Pixels): Recoloured | undefined {
  const packed = new Uint32Array(pixels.data.slice().buffer);
  const all = flatsOf(packed);
  const markerOf = (role: 'start' | 'goal'): Flat | undefined =>
    MARKER_COLOURS[role]
      .map(rgbOf)
      .flatMap((marker) => rest.filter(({ colour }) => String(colour) === String(marker)))[0];
  const [paper, ...others] = all;
  const main = others
    .slice(0, MOST_FLATS)
    .filter((flat, rank) => !isSoftEdge(flat, paper, others.slice(0, rank)));
  const wall = greatest(main, ({ first, last }) => last - first);
  if (!wall || total([paper, ...main], ({ count }) => count) < LEAST_FLAT * packed.length) return undefined;
  const rest = others.filter((flat) => flat !== wall);
  const [start, goal] = [markerOf('start'), markerOf('goal')];
  const isMarked = start !== undefined && goal !== undefined;
  // A disc has a rim of paper. If that is not the commonest colour, the picture has a surround.
  if (isMarked && ![1, 2, 3, 4].some((up) => packed[start.first - up * pixels.width] === packed[paper.first]))
    return undefined;
  const inks = new Map(main.map((flat) => [flat, isMarked ? rgbOf(PRINT_STYLE.solution) : flat.colour]));
  inks.set(wall, rgbOf(PRINT_STYLE.wall));
  if (isMarked) inks.set(start, rgbOf(PRINT_STYLE.start)).set(goal, rgbOf(PRINT_STYLE.goal));

  const isSame = (one: Rgb, other: Rgb): boolean => String(one) === String(other);
  if (
    isSame(paper.colour, rgbOf(PRINT_STYLE.background)) &&
    [...inks].every(([{ colour }, ink]) => isSame(colour, ink))
  )
    return { pixels, isLight: false, isMarked };

  const printed = new Map<number, number>();
  for (const { colour, first } of all) {
    const blends = [...inks].map(([flat, ink]) => ({
      ink,
      ...blendBetween(colour, paper.colour, flat.colour),
    }));
    const { ink, share } = greatest(blends, ({ off }) => -off)!;
    const levels = Uint8Array.of(...ink.map((level) => Math.round(255 + share * (level - 255))), 255);
    printed.set(packed[first], new Uint32Array(levels.buffer)[0]);
  }
  for (let at = 0, from = ~packed[0], to = 0; at < packed.length; at++) {
    if (packed[at] !== from) to = printed.get((from = packed[at]))!;
    packed[at] = to;
  }
  const isLight = total(wall.colour, Number) > total(paper.colour, Number);
  return { pixels: { ...pixels, data: new Uint8Array(packed.buffer) }, isLight, isMarked };
}

/** The commonest first. */
function flatsOf(packed: Uint32Array): Flat[] {
  const flats = new Map<number, Flat>();
  for (let at = 0, end = 0; at < packed.length; at = end) {
    while (packed[end] === packed[at]) end++;
    let flat = flats.get(packed[at]);
    if (!flat) {
      if (flats.size === MOST_COLOURS) return [];
      const [red, green, blue] = new Uint8Array(packed.buffer, 4 * at, 3);
      flats.set(packed[at], (flat = { colour: [red, green, blue], count: 0, first: at, last: at }));
    }
    flat.count += end - at;
    flat.last = end;
  }
  return [...flats.values()].sort((one, other) => other.count - one.count);
}

function isSoftEdge({ colour }: Flat, paper: Flat, commoner: readonly Flat[]): boolean {
  return commoner.some((flat) => blendBetween(colour, paper.colour, flat.colour).off < 3);
}

import type { Position } from '../../../core/grids/grid';
import { HEADINGS } from './arrowheads';
import type { Blob } from './blobs';

/** In pixels. Anything smaller has no shape to speak of. */
const SMALLEST_ARROW = 9;

/** The ways that a blob may point, as vectors of length 1. An arrowhead alone may point three ways. */
export function headingsOf(blob: Blob, mayBeChevron: boolean): Position[] {
  if (blob.side < SMALLEST_ARROW) return [];
  const arrows = HEADINGS.filter((heading) => isArrow(slicesOf(blob, heading), blob.area));
  return arrows.length > 0 || !mayBeChevron ? arrows : HEADINGS.filter((heading) => isChevron(blob, heading));
}

/** How far a blob reaches to either side of a line. */
interface Slice {
  left: number;
  right: number;
  /** How near the line it comes. */
  nearest: number;
}

/** A slice for each pixel of a blob's length, from its front to its back. */
function slicesOf(blob: Blob, [east, south]: Position): Slice[] {
  const [centreX, centreY] = blob.centre;
  const slices: Slice[] = [];
  blob.forEachRun((row, from, to) => {
    for (let x = from - centreX, y = row - centreY; x < to - centreX; x++) {
      const across = y * east - x * south;
      const slice = (slices[2 * blob.side - Math.round(x * east + y * south)] ??= {
        left: across,
        right: across,
        nearest: Infinity,
      });
      slice.left = Math.min(slice.left, across);
      slice.right = Math.max(slice.right, across);
      slice.nearest = Math.min(slice.nearest, Math.abs(across));
    }
  });
  return slices.filter(Boolean);
}

/** Alike on both sides, with a head that widens evenly from its tip. It has a shaft, or else is solid. */
function isArrow(slices: readonly Slice[], area: number): boolean {
  const widths = slices.map(({ left, right }) => right - left + 1);
  const widest = Math.max(...widths);
  const middles = slices.map(({ left, right }) => (left + right) / 2);
  const askew = middles.filter(
    (middle) => Math.abs(middle - middles[middles.length >> 1]) > 0.9 + widest / 10,
  );
  const head = widths.findIndex((width) => width >= 0.9 * widest);
  const halfWay = widths[head >> 1] / widest;
  if (head < Math.max(2, widest / 4)) return false;
  if (widths[0] > 0.45 * widest || halfWay < 0.35 || halfWay > 0.75) return false;
  const tail = widths.slice(Math.floor(0.7 * widths.length), -2);
  const hasBarbs = widths.some(
    (width, at) => at >= head && width - widths[at + 3] > 0.35 * widest && width > 0.75 * widest,
  );
  const hasShaft =
    hasBarbs && Math.max(...tail) < 0.65 * widest && Math.max(...tail) <= 1.3 * Math.min(...tail) + 2;
  const isSolidHead = head > 0.7 * widths.length && area > 0.38 * widest * widths.length;
  const isFilled = area > 0.85 * widths.reduce((sum, width) => sum + width);
  return hasShaft
    ? askew.length <= slices.length / 5
    : isSolidHead && isFilled && askew.length <= slices.length / 4;
}

/** Two like strokes that part evenly from a tip, with nothing between them, as an A has. */
function isChevron(blob: Blob, heading: Position): boolean {
  const slices = slicesOf(blob, heading);
  const widths = slices.map(({ left, right }) => right - left + 1);
  const widest = Math.max(...widths);
  const halfWay = widths[widths.indexOf(widest) >> 1] / widest;
  return (
    slices.length > widest / 3 &&
    widths[0] < 0.35 * widest &&
    halfWay > 0.4 &&
    halfWay < 0.7 &&
    slices.slice(1, -2).every(({ left, right }) => Math.abs(left + right) < 2 + widest / 10) &&
    slices.slice(Math.ceil(0.55 * slices.length)).every(({ nearest }) => nearest > 1)
  );
}

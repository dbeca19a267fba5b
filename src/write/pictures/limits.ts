import { countCells, describeSize } from '../../core/grids/shapes';
import { MazeError, quote, withCommas } from '../../core/model/errors';
import { checkCellCount } from '../../core/model/limits';
import type { MazeSize } from '../../core/model/maze';
import { layoutOf } from '../../drawing/layouts/layouts';
import {
  coloursOf,
  measurePicture,
  SMALLEST_CELL_SIZE,
  SMALLEST_CORRIDOR_CELL,
  type PictureOptions,
} from '../../drawing/picture';
import { hasCorridors } from '../../drawing/style';

const MOST_PIXELS = 150_000_000;
export const MOST_DPI = 10_000;
/** The largest page that PDF readers open. */
const LONGEST_PAGE = 14_400;

export function checkSvg(size: MazeSize, options: PictureOptions): void {
  checkCellCount(countCells(size), {
    cells: 16_000_000,
    scope: 'for a vector picture',
    advice: 'A 4000 × 4000 maze would fit.',
  });
  measurePicture(size, size, options);
  coloursOf(options);
}

export function checkPng(size: MazeSize, options: PictureOptions): void {
  coloursOf(options);
  const { dpi } = options;
  if (dpi !== undefined && !(Number.isInteger(dpi) && dpi >= 1 && dpi <= MOST_DPI))
    throw new MazeError(
      `The dpi must be a whole number from 1 to ${withCommas(MOST_DPI)}, not ${quote(dpi)}.`,
    );
  checkSheet(size, options, `${withCommas(MOST_PIXELS)} pixels`, (width, height) =>
    Math.sqrt(MOST_PIXELS / (width * height)),
  );
}

export function checkPdf(size: MazeSize, options: PictureOptions): void {
  checkSvg(size, options);
  checkSheet(
    size,
    options,
    `${withCommas(LONGEST_PAGE)} points a side`,
    (width, height) => LONGEST_PAGE / Math.max(width, height),
  );
}

/** `room` says how many times longer each side could be. */
function checkSheet(
  size: MazeSize,
  options: PictureOptions,
  limit: string,
  room: (width: number, height: number) => number,
): void {
  const { width, height, scale } = measurePicture(layoutOf(size), size, options);
  const factor = room(width, height);
  if (factor >= 1) return;
  const shrunk = (length: number): number => Math.max(1, Math.floor(0.99 * factor * (length + 1)) - 1);
  const cellSize = Math.floor(0.999 * factor * scale);
  const smallest = hasCorridors(size, { name: options.style }) ? SMALLEST_CORRIDOR_CELL : SMALLEST_CELL_SIZE;
  throw new MazeError(
    `This picture would be ${withCommas(width)} × ${withCommas(height)}, and the limit is ${limit}. ` +
      `A ${describeSize({ ...size, width: shrunk(size.width), height: shrunk(size.height) })} maze would fit` +
      `${cellSize >= smallest ? `, or this one with a cell size of ${cellSize}` : ''}.`,
  );
}

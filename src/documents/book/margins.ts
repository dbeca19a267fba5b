import { trimmed, type Box } from '../../write/pages/page';
import { INCH, type Paper } from '../../write/pages/paper';

/** The pages that print-on-demand services will bind. */
export const PAGE_LIMITS = { least: 24, most: 828 };
/** Heights in points: of the line over a puzzle, over an answer, and over a page of answers. */
export const HEADING = { puzzle: 32, answer: 16, key: 34 };

/** The least gutter that those services take, in inches, up to a number of pages. */
const GUTTERS = [
  [150, 0.375],
  [300, 0.5],
  [500, 0.625],
  [700, 0.75],
  [Infinity, 0.875],
];
/** A pencil needs flat paper beyond the least gutter. */
const HAND_ROOM = 0.4;
const OUTER_MARGIN = 0.55 * INCH;
const TOP_MARGIN = 0.6 * INCH;
const BOTTOM_MARGIN = 0.8 * INCH;
const SLOT_GAP = 16;

export function gutterFor(pageCount: number): number {
  return (GUTTERS.find(([most]) => pageCount <= most)![1] + HAND_ROOM) * INCH;
}

/** Pages count from 1, and odd pages are on the right, with the binding at their left. */
export function textArea({ width, height }: Paper, gutter: number, pageNumber: number): Box {
  const left = pageNumber % 2 === 1 ? gutter : OUTER_MARGIN;
  return trimmed({ left, top: 0, width: width - gutter - OUTER_MARGIN, height }, TOP_MARGIN, BOTTOM_MARGIN);
}

/** Places for mazes, in reading order, with more of them along the area's longer side. */
export function slotsIn(area: Box, count: number): Box[] {
  const few = Math.floor(Math.sqrt(count));
  const [columns, rows] = area.width > 1.1 * area.height ? [count / few, few] : [few, count / few];
  const width = (area.width - SLOT_GAP * (columns - 1)) / columns;
  const height = (area.height - SLOT_GAP * (rows - 1)) / rows;
  return Array.from({ length: count }, (_, at) => ({
    left: area.left + (at % columns) * (width + SLOT_GAP),
    top: area.top + Math.floor(at / columns) * (height + SLOT_GAP),
    width,
    height,
  }));
}

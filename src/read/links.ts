import { MazeError } from '../core/model/errors';
import type { Strip } from './found';
import { LINES_BESIDE } from './unwrap/beside';

export const LINKS_ADVICE = 'Only the json and graph formats are read with them.';
/** The headings, the key and the arrows are this near to the rows that were read. */
const REACH = 2;

export function unreadLinks(links: 'floors' | 'wrapped edges'): MazeError {
  return new MazeError(`This maze has ${links}. ${LINKS_ADVICE}`);
}

/** Refuses text that shows floors or wrapped edges as Mazewright writes them, as it would pass for a plain maze. */
export function checkNoLinks(strips: readonly Strip[], top = 0, bottom = Infinity): void {
  const above = strips.filter(({ line }) => line >= top - LINES_BESIDE && line < top);
  const rows = strips
    .filter(({ line }) => line >= top - REACH && line <= bottom + REACH)
    .map(({ text }) => text.trim());
  if (rows.some((row) => /^(?:Stairs: U goes up|(F|Floor )0 +\1[1]\b)/.test(row)))
    throw unreadLinks('floors');

  const isAsWide = (y: number, other: number): boolean => rows[y].length === rows[other]?.length;
  const arrowsOf = (arrow: string, inward: number): string[] =>
    rows
      .filter((row, y) => isAsWide(y, y + inward) && !isAsWide(y, y - inward) && row.includes(arrow))
      .filter((row) => !/[a-uw-z]/.test(row))
      .map((row) => Array.from(row, (symbol) => Number(symbol === arrow)).join(''));
  const downward = new Set(arrowsOf('v', -1));
  if (
    above.some(({ text }) => text.includes('It wraps: a move off')) ||
    rows.some((row, y) => /^<[^a-z<>]*>$/.test(row) && isAsWide(y, y - 1) && rows[y - 1][0] !== '<') ||
    arrowsOf('^', 1).some((places) => downward.has(places))
  )
    throw unreadLinks('wrapped edges');
}

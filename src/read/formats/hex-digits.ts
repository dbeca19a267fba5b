import type { Position } from '../../core/grids/grid';
import { mazeOfWalls } from '../../core/model/assemble';
import { faultAt, placed } from '../../core/model/errors';
import { MAX_SIDE } from '../../core/model/limits';
import { locate } from '../../core/model/maze';
import type { Found } from '../found';
import { disagreement, isWalledIn } from '../wall-bits';
import { filledLines, type Line } from './lines';

const DIGITS = /^[\da-f]{2,}$/i;
const POSITION = /^\(?(\d+)[,;\s]+(\d+)\)?$/;
/** A title, or a size, may stand above the digits. */
const MOST_LINES_ABOVE = 5;

/** A hex digit of wall bits for each cell, then the start and the goal as `x,y`. */
export function readHexDigits(text: string): Found | undefined {
  const rows: Line[] = [];
  const below: Line[] = [];
  let above = 0;
  for (const { text: content, line } of filledLines(text)) {
    const trimmed = { text: content.trim(), line };
    // A line much shorter than the next is a size, and no row.
    if (rows.length === 1 && 2 * rows[0].text.length <= trimmed.text.length) rows.pop();
    if (below.length === 0 && DIGITS.test(trimmed.text)) rows.push(trimmed);
    else if (rows.length > 0) below.push(trimmed);
    else above++;
    if (above > MOST_LINES_ABOVE || below.length === 2 || rows.length > MAX_SIDE) break;
  }
  return rows.length > 1
    ? readDigits(
        rows,
        below.filter((each) => POSITION.test(each.text)),
      )
    : undefined;
}

function readDigits(rows: readonly Line[], ends: readonly Line[]): Found | undefined {
  const width = rows.map(({ text }) => text.length).sort((a, b) => a - b)[rows.length >> 1];
  const wallsAt = (x: number, y: number): number =>
    parseInt(rows[y].text[Math.min(x, rows[y].text.length - 1)], 16);
  if (width > MAX_SIDE || !isWalledIn(width, rows.length, wallsAt)) return undefined;
  const uneven = rows.find(({ text }) => text.length !== width);
  if (uneven)
    throw faultAt(uneven.line, `this row has ${uneven.text.length} digits, and the others ${width}.`);

  const { maze, gaps } = mazeOfWalls(width, rows.length, wallsAt, ([x, y], side) =>
    faultAt(rows[y].line, disagreement('this cell', side), x),
  );
  const [start, goal] = ends.map(({ text, line }, at): Position => {
    const [, x, y] = POSITION.exec(text)!.map(Number);
    placed(
      () => locate(maze, [x, y], at === 0 ? 'start' : 'goal'),
      (message) => faultAt(line, message),
    );
    return [x, y];
  });
  return { maze: ends.length === 2 ? { ...maze, start, goals: [goal] } : maze, gaps, kind: 'hex digits' };
}

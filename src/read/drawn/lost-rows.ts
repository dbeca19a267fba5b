import { faultAt } from '../../core/model/errors';
import { passagesAt } from '../../core/model/maze';
import { commonest, sumOf } from '../arrays';
import { spanOf } from '../found';
import type { Proposal } from '../score';
import type { Excerpt } from '../unwrap/excerpt';

/** Enough rows and columns to know a grid by. */
const SAMPLE = 200;
const COMMENT = /^\s*(?:\/[/*]|# *["'[])/;

/** Refuses a maze that is only part of a grid: one whose symbols go on, in its columns, above, below or between its rows. */
export function checkNoLostRows(excerpt: Excerpt, proposal: Proposal): void {
  const { strips, enclosure } = proposal;
  const { maze } = proposal.build();
  const [top, bottom] = spanOf(strips);
  // Rows that share a line have no columns in common.
  if (bottom - top + 1 < strips.length) return;
  // The lines as they were written, since what was taken for a comment may be rows.
  const textAt = (line: number): string => excerpt.lineAt(line);
  const sample = strips.slice(0, SAMPLE).map(({ line }) => textAt(line));
  const left = Math.max(0, commonest(sample.map((text) => text.search(/\S/))));
  const right = Math.min(left + SAMPLE, commonest(sample.map((text) => text.trimEnd().length)));
  const columnsOf = (text: string): string[] => text.slice(left, right).trimEnd().split('');
  const rows = sample.map(columnsOf);
  const isRow = (columns: string[]): boolean =>
    columns.length >= right - left - 2 &&
    sumOf(columns, (symbol) => symbol !== ' ') > 2 &&
    sumOf(columns, (symbol, x) => rows.some((row) => row[x] === symbol)) >= 0.9 * columns.length;
  const isClosed = (y: number): boolean =>
    maze.unit === 'cells'
      ? enclosure > 0.85
      : sumOf(Array.from({ length: maze.width }), (_, x) => passagesAt(maze, x, y) !== null) <= 2;
  const besideAt = (line: number): string[] =>
    COMMENT.test(textAt(line)) && !strips[0].isInComment ? [] : columnsOf(textAt(line));
  const lostAt = (line: number): Error =>
    faultAt(
      line,
      `the maze on lines ${top + 1} to ${bottom + 1} seems to go on here, but this line does not fit it. Remove what is no part of a row, or part the two with an empty line.`,
    );

  for (let y = 1; y < strips.length; y++)
    for (let line = strips[y - 1].line + 1; line < strips[y].line; line++)
      if (textAt(line).includes('/*')) break;
      else if (isRow(besideAt(line))) throw lostAt(line);
  for (const [edge, step] of [
    [top, -1],
    [bottom, 1],
  ]) {
    const [next, afterNext] = [step, 2 * step].map((by) => besideAt(edge + by));
    // A row that was shifted by a note shows in the one beyond it.
    const beyond = isRow(next) || next.length < right - left - 2 ? next : afterNext;
    const outer = columnsOf(textAt(edge));
    // Past a closed side there may be a margin, a rule or the outer wall of another maze.
    const isOutside =
      isClosed(step < 0 ? 0 : maze.height - 1) &&
      (new Set(beyond).size === 1 || sumOf(beyond, (symbol, x) => symbol === outer[x]) >= 0.7 * outer.length);
    if (isRow(beyond) && !isOutside) throw lostAt(edge + step);
  }
}

import type { Position } from '../core/grids/grid';
import { passagesAt } from '../core/model/maze';
import { CONVENTIONS } from '../write/code/write';
import { ENDS_ADVICE } from './choose';
import { withRemark, type Found } from './found';
import { readMarks } from './marks';

/** A fixture's comment and its ends are this near to its grid. */
const LINES_ABOVE = 9;
const LINES_BELOW = 4;

const positionIn = (text: string, pattern: string): Position | undefined =>
  new RegExp(pattern, 'i').exec(text)?.slice(1).map(Number) as Position | undefined;

/** The ends that a fixture declares under its grid. Other source code may mean row and column, and is not read. */
export function withFixtureEnds(found: Found, lines: readonly string[], [top, bottom]: number[]): Found {
  if (!lines.slice(Math.max(0, top - LINES_ABOVE), top).some((line) => line.includes(CONVENTIONS)))
    return found;
  const below = lines.slice(bottom + 1, bottom + 1 + LINES_BELOW).join('\n');
  const [start, goal] = ['start', 'goal'].map((name) =>
    positionIn(below, `\\b${name}\\b[^=\\n]{0,80}=.{0,80}[[({](\\d+), (\\d+)[\\])}]`),
  );
  return start && goal ? { ...found, maze: { start, goals: [goal], ...found.maze } } : found;
}

/** The ends that JSON lists beside an unmarked grid. They are x, y or row, column, whichever lies on floor. */
export function withListedEnds(found: Found, text: string): Found {
  const { maze, signs = [] } = found;
  if (!/^\s*\{/.test(text) || maze.start || readMarks(signs, true).start) return found;
  const [start, goal] = ['start|entrance|entry', 'goal|end|exit|finish|target'].map((names) =>
    positionIn(text, `"(?:${names})"\\s*:\\s*\\[\\s*(\\d+)\\s*,\\s*(\\d+)\\s*\\]`),
  );
  if (!start || !goal) return found;
  const isFloor = ([x, y]: Position): boolean =>
    x < maze.width && y < maze.height && passagesAt(maze, x, y) !== null;
  const orders = [[start, goal], [start, goal].map(([y, x]): Position => [x, y])];
  const fitting = orders.filter((ends) => ends.every(isFloor));
  if (fitting.length === 0)
    return withRemark(found, 'The ends that the file lists are not on its floor, and were left out.');
  const [ends, other = ends] = fitting;
  const order = ends === orders[0] ? 'x and y' : 'row and column';
  const question = `The listed ends may be ${ends.join(' and ')}, or by row and column ${other.join(' and ')}. ${ENDS_ADVICE}`;
  return {
    ...(String(other) !== String(ends) && { question }),
    ...withRemark(found, `Its ends are listed beside the grid, as ${order}.`),
    maze: { start: ends[0], goals: [ends[1]], ...maze },
  };
}

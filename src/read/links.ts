import type { Position } from '../core/grids/grid';
import { gridOf } from '../core/grids/shapes';
import { MazeError, quote } from '../core/model/errors';
import type { Maze } from '../core/model/maze';
import { Flood } from '../core/solve/solvers/flood';
import { withRemark, type Found, type Hints, type Strip } from './found';

const ADVICE = 'Only the json and graph formats are read with them.';
/** The headings, the key and the arrows are this near to the rows that were read. */
const REACH = 2;
/** As `REACH`, for the comment above a source fixture. */
const COMMENT_REACH = 9;
/** Those of `csv` and `movingai`. */
const WALLS_WITHOUT_ARROWS = ['1', '@'];

export function unreadLinks(links: 'floors' | 'wrapped edges'): MazeError {
  return new MazeError(`This maze has ${links}. ${ADVICE}`);
}

/** Refuses text that shows floors or wrapped edges as Mazewright writes them, as it would pass for a plain maze. */
export function checkNoLinks(strips: readonly Strip[], top = 0, bottom = Infinity): void {
  const above = strips.filter(({ line }) => line >= top - COMMENT_REACH && line < top);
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

/**
 * `csv` and `movingai` have no sign for wrapped edges, but openings that all face each other. It is a question where
 * they are too many for a way in and out, or where only a step from one to the other would make the floor whole.
 */
export function withWrapDoubt(found: Found, { meanings }: Hints): Found {
  const { maze, gaps = [], signs = [], wall } = found;
  const { width, height } = maze;
  if (maze.unit !== 'tiles' || maze.picture || wall === undefined || gaps.length < 2) return found;
  const doors = new Set(gaps.flat().map(String));
  const isFaced = ([x, y]: Position): boolean => {
    const [isAtSide, isAtEnd] = [x % (width - 1) === 0, y % (height - 1) === 0];
    return isAtSide !== isAtEnd && doors.has(String(isAtSide ? [width - 1 - x, y] : [x, height - 1 - y]));
  };
  if (!gaps.flat().every(isFaced)) return found;
  const doubt = `Each opening faces another, so this maze may have wrapped edges. ${ADVICE}`;
  const isAsWritten = signs.length === 0 && WALLS_WITHOUT_ARROWS.includes(wall);
  if (isAsWritten && !Object.values(meanings).includes('wall') && (gaps.length > 2 || isInTwo(maze, gaps)))
    return { ...found, question: `${doubt} To read it as a plain maze, give --wall ${quote(wall)}.` };
  return withRemark(
    found,
    gaps.length > 2 || (isAsWritten && (width * height) % 2 === 1) ? doubt : undefined,
  );
}

/** Whether the floor is two regions, with one of the two gaps in each. */
function isInTwo(maze: Maze, gaps: readonly Position[][]): boolean {
  const grid = gridOf(maze);
  const flood = new Flood(grid, maze.cells);
  const doors = gaps.map(([first]) => grid.cellAt(...first));
  let isParted = true;
  flood.forEachRegion(() => {
    const region = flood.order.subarray(0, flood.count);
    isParted &&= region.includes(doors[0]) !== region.includes(doors[1]);
  });
  return isParted;
}

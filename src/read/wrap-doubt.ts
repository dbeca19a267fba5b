import type { Position } from '../core/grids/grid';
import { gridOf } from '../core/grids/shapes';
import { quote } from '../core/model/errors';
import type { Maze } from '../core/model/maze';
import { Flood } from '../core/solve/solvers/flood';
import { hasGivenWall, withRemark, type Found, type Hints } from './found';
import { LINKS_ADVICE } from './links';

/** Those of `csv` and `movingai`. */
const WALLS_WITHOUT_ARROWS = ['1', '@'];

/**
 * `csv` and `movingai` have no sign for wrapped edges but openings that face each other. They are a question where
 * they make a poor way in and out: there are too many openings, or no way leads from one to the other.
 */
export function withWrapDoubt(found: Found, hints: Hints): Found {
  const { maze, gaps = [], signs = [], wall } = found;
  if (maze.unit !== 'tiles' || maze.picture || wall === undefined) return found;
  const facing = facingGaps(maze, gaps);
  if (facing.length < 2) return found;
  const doubt = `Openings on opposite sides face each other, so this maze may have wrapped edges. ${LINKS_ADVICE}`;
  const isAsWritten = signs.length === 0 && WALLS_WITHOUT_ARROWS.includes(wall);
  if (isAsWritten && !hasGivenWall(hints) && (gaps.length > 3 || !areJoined(maze, facing)))
    return { ...found, question: `${doubt} To read it as a plain maze, give --wall ${quote(wall)}.` };
  const mayBeLattice = (maze.width * maze.height) % 2 === 1 || facing[0].length > 1;
  return withRemark(found, facing.length > 2 || (isAsWritten && mayBeLattice) ? doubt : undefined);
}

/** The gaps in each two opposite sides that are open in just the same places. */
function facingGaps({ width, height }: Maze, gaps: readonly Position[][]): Position[][] {
  const isAtSide = ([x]: Position): boolean => x % (width - 1) === 0;
  const isAtEnd = ([, y]: Position): boolean => y % (height - 1) === 0;
  const doors = gaps.flat();
  if (doors.some((door) => isAtSide(door) && isAtEnd(door))) return [];
  const open = new Set(doors.map(String));
  const isFaced = ([x, y]: Position): boolean =>
    open.has(String(isAtSide([x, y]) ? [width - 1 - x, y] : [x, height - 1 - y]));
  const facing = [isAtSide, isAtEnd]
    .filter((isThere) => doors.filter(isThere).every(isFaced))
    .flatMap((isThere) => gaps.filter(([door]) => isThere(door)));
  // The other two sides may have the openings of the ends, which are as wide as any corridor.
  return facing.length === gaps.length || gaps.every(({ length }) => length === gaps[0].length) ? facing : [];
}

function areJoined(maze: Maze, gaps: readonly Position[][]): boolean {
  const grid = gridOf(maze);
  const doors = gaps.map(([door]) => grid.cellAt(...door));
  const flood = new Flood(grid, maze.cells);
  flood.spread(doors[0]);
  return doors.every((door) => flood.hasReached(door));
}

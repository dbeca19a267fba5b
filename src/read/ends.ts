import type { Position } from '../core/grids/grid';
import { contestEnds } from '../core/model/contest';
import type { Maze } from '../core/model/maze';
import { unitOf } from '../core/model/units';
import { decideEnds, type DecidedEnds, type Endpoints } from '../core/solve/endpoints';
import { resolveEnds, type GivenEnds } from '../core/solve/given-ends';
import { isPlace } from '../core/solve/places';
import type { Found, Sign } from './found';
import { likelyEnds, readMarks } from './marks';

/** Where the maze states no end, its marks give one, or else a gap in its border that leaves no doubt. */
export function chooseEnds(
  { maze, signs = [], gaps = [], offers = [], isContest }: Found,
  given: GivenEnds,
): DecidedEnds {
  // On a picture, a side's name means the way in that was found there.
  const isNamed = maze.picture && [given.start, given.goals].flat().some(isPlace);
  return decideEnds(
    maze,
    isNamed ? resolveEnds({ ...maze, ...decideEnds(maze, {}, ...offers) }, given) : given,
    ...offers,
    () => ({ ...readMarks(signs, given.start !== undefined), from: 'mark' }),
    () => ({ ...(isContest && contestEnds(maze)), from: 'contest' }),
    (settled) => ({ ...endsInGaps(maze, gaps, signs, settled), from: 'gap' }),
  );
}

function endsInGaps(
  maze: Maze,
  gaps: readonly Position[][],
  signs: readonly Sign[],
  { start, goals }: Partial<Endpoints>,
): Partial<Endpoints> {
  const known = [...(start ? [start] : []), ...(goals ?? [])];
  const unclaimed = gaps.filter((gap) => !known.some((end) => isAtGap(maze, end, gap)));
  const areDoors = gaps.every(({ length }) => length <= Math.max(1, Math.min(maze.width, maze.height) / 3));
  const leaveNoDoubt = areDoors && unclaimed.length === Number(!start) + Number(!goals);
  if (!leaveNoDoubt) return {};
  // A lone symbol in a wide gap is the very place.
  const lone = likelyEnds(signs).map(({ position }) => position);
  const places = unclaimed.map((gap) => {
    const marked = lone.filter((position) => gap.some((cell) => cell.join() === position.join()));
    return marked.length === 1 ? marked : gap;
  });
  return { start: places.at(0)?.[0], goals: places.at(-1) };
}

/** A tile picture may put its mark in the gap, or one tile inside. */
function isAtGap(maze: Maze, [x, y]: Position, gap: readonly Position[]): boolean {
  return gap.some(([gapX, gapY]) => Math.abs(gapX - x) + Math.abs(gapY - y) < unitOf(maze).perCell);
}

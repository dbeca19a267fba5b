import type { Position } from '../core/grids/grid';
import { contestEnds } from '../core/model/contest';
import type { Endpoints, Maze } from '../core/model/maze';
import { unitOf } from '../core/model/units';
import { decideEnds, type DecidedEnds } from '../core/solve/endpoints';
import { resolveEnds, type GivenEnds } from '../core/solve/given-ends';
import { isPlace } from '../core/solve/places';
import { sumOf } from './arrays';
import { ENDS, type End, type Found, type Sign } from './found';
import { isAt, likelyEnds, readMarks } from './marks';

/** North, east, south and west. */
const ARROWS = ['^↑⇧▲⬆', '>→⇨▶➡', 'v↓⇩▼⬇', '<←⇦◀⬅'];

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

export function missingEnds({ start, goals }: Partial<Endpoints>): End[] {
  return ENDS.filter((end) => !{ start, goal: goals?.at(0) }[end]);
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
  const lone = likelyEnds(signs);
  const within = (gap: readonly Position[], some: readonly Sign[]): Sign[] =>
    some.filter((sign) => gap.some((cell) => isAt(sign, cell)));
  const places = unclaimed.map((gap) => {
    const marked = within(gap, lone);
    return marked.length === 1 ? [marked[0].position] : gap;
  });
  const inwardness = (gap: readonly Position[]): number =>
    sumOf(within(gap, signs), (sign) => pointsInward(maze, sign));
  if (places.length === 2 && inwardness(places[1]) > inwardness(places[0])) places.reverse();
  return { start: places.at(0)?.[0], goals: places.at(-1) };
}

/** 1 for an arrow on the border that points into the maze, -1 for one that points out, and 0 for any other sign. */
function pointsInward({ width, height }: Maze, { symbol, position: [x, y] }: Sign): number {
  const direction = ARROWS.findIndex((arrows) => arrows.includes(symbol));
  const isOnSide = [y === 0, x === width - 1, y === height - 1, x === 0];
  return direction < 0 ? 0 : Number(isOnSide[direction ^ 2]) - Number(isOnSide[direction]);
}

/** A tile picture may put its mark in the gap, or one tile inside. */
function isAtGap(maze: Maze, [x, y]: Position, gap: readonly Position[]): boolean {
  return gap.some(([gapX, gapY]) => Math.abs(gapX - x) + Math.abs(gapY - y) < unitOf(maze).perCell);
}

import type { Grid, Position } from '../grids/grid';
import { gridOf, shapeOf } from '../grids/shapes';
import { checkMaze } from '../model/arguments';
import { MazeError } from '../model/errors';
import { locate, passagesAt, type Endpoints, type Maze } from '../model/maze';
import { borderSides, hasHoles } from './border';
import { resolveEnds, type GivenEnds } from './given-ends';
import { puzzleEnds } from './puzzle-ends';
import { Flood } from './solvers/flood';

const NEARLY = 0.8;

/**
 * Two cells far apart along the passages, in the largest region, and on its border if it has one.
 * A round maze ends at its centre, and one with floors leads from the lowest to the highest.
 */
export function suggestEndpoints(maze: Maze): Endpoints {
  checkMaze(maze);
  const grid = gridOf(maze);
  const flood = new Flood(grid, maze.cells);
  const { centre } = grid.tiling;
  const { isRadial } = shapeOf(maze);
  let largest = { first: -1, size: 0, hasCentre: false };
  let regions = 0;
  let isCentreSeen = false;
  flood.forEachRegion(() => {
    const hasCentre = !isCentreSeen && flood.hasReached(centre);
    isCentreSeen ||= hasCentre;
    if (flood.count > largest.size) largest = { first: flood.order[0], size: flood.count, hasCentre };
    regions++;
  });
  if (regions === 0) throw new MazeError('This maze has no cells.');
  const intended = regions === 1 && puzzleEnds(maze);
  if (intended) return intended;

  // A polar grid's first cell is its centre, so there the flood is from the goal.
  if (regions > 1) {
    flood.drain();
    flood.spread(largest.first);
  }
  const climb = maze.floors && bottomToTop(maze, flood);
  if (climb) return climb;
  const one = lastOnBorder(maze, flood)!;
  if (isRadial && largest.hasCentre) return pair(grid, one, centre);
  flood.drain();
  flood.spread(one);
  const other = farEnd(maze, flood);
  const [first, last] = one < other ? [one, other] : [other, one];
  return isRadial ? pair(grid, last, first) : pair(grid, first, last);
}

export type Provenance = 'given' | 'mark' | 'contest' | 'gap' | 'chamber' | 'suggested';

/** Ends from somewhere other than the user or the maze. It is told those that are settled already. */
export type Fallback = (settled: Partial<Endpoints>) => Partial<Endpoints> & { readonly from?: Provenance };

export interface DecidedEnds extends Partial<Endpoints> {
  readonly startFrom: Provenance;
  readonly goalFrom: Provenance;
}

/** Which ends win: each is the user's, else the maze's own, else from the first fallback that has one. */
export function decideEnds(maze: Maze, given: GivenEnds, ...fallbacks: Fallback[]): DecidedEnds {
  const offers: Fallback[] = [
    () => ({ from: 'given', ...resolveEnds(maze, given) }),
    () => ({ start: maze.start, goals: maze.goals, from: 'mark' }),
    ...fallbacks,
  ];
  const ends: DecidedEnds = { startFrom: 'suggested', goalFrom: 'suggested' };
  for (const offer of offers) {
    const { start, goals, from = 'suggested' } = offer(ends);
    if (!ends.start && start != null) {
      locate(maze, start, 'start');
      Object.assign(ends, { start, startFrom: from });
    }
    if (!ends.goals && goals != null) {
      if (!Array.isArray(goals) || goals.length === 0)
        throw new MazeError('The goals must be an array of one or more positions, such as [[4, 2]].');
      for (const goal of goals) locate(maze, goal, 'goal');
      Object.assign(ends, { goals, goalFrom: from });
    }
  }
  return ends;
}

/** `decideEnds`, with a suggestion for an end that nothing gives. */
export function completeEndpoints(maze: Maze, given: GivenEnds, ...fallbacks: Fallback[]): Endpoints {
  const { start, goals } = decideEnds(maze, given, ...fallbacks);
  if (start && goals) return { start, goals };

  const suggested = suggestEndpoints(maze);
  // Where the given end sits on the suggestion for the other, the two suggestions swap.
  const isAt = (position: Position, others: Position[] = []): boolean =>
    others.some((other) => String(other) === String(position));
  return {
    start: start ?? (isAt(suggested.start, goals) ? suggested.goals[0] : suggested.start),
    goals: goals ?? (start && isAt(start, suggested.goals) ? [suggested.start] : suggested.goals),
  };
}

/** Of ends that were placed on another maze, those whose cells this one has too. */
export function endsStillIn(maze: Maze, { start, goals }: Partial<Endpoints>): Partial<Endpoints> {
  const remains = (end: Position): boolean =>
    gridOf(maze).isPosition(end) && passagesAt(maze, ...end) !== null;
  const left = goals?.filter(remains);
  return { start: start && remains(start) ? start : undefined, goals: left?.length ? left : undefined };
}

/** Ends on the lowest and highest floors of the flooded region, unless it keeps to one floor. */
function bottomToTop(maze: Maze, flood: Flood): Endpoints | undefined {
  const grid = gridOf(maze);
  const floorOf = (cell: number): number => grid.positionOf(cell)[2]!;
  const farthestOn = (floor: number): number => {
    const [first, last] = [grid.cellAt(0, 0, floor), grid.cellAt(maze.width - 1, maze.height - 1, floor)];
    const isOnFloor = (cell: number): boolean => cell >= first && cell <= last;
    return lastOnBorder(maze, flood, isOnFloor) ?? flood.order.subarray(0, flood.count).findLast(isOnFloor)!;
  };
  // A region is flooded from its first cell.
  const lowest = floorOf(flood.order[0]);
  let lastCell = grid.size - 1;
  while (!flood.hasReached(lastCell)) lastCell--;
  const highest = floorOf(lastCell);
  if (lowest === highest) return undefined;
  const goal = farthestOn(highest);
  flood.drain();
  flood.spread(goal);
  return pair(grid, farthestOn(lowest), goal);
}

/** The farthest border cell. If that sits beside the flood's start, one across the maze and nearly as far. */
function farEnd(maze: Maze, flood: Flood): number {
  const { tiling } = gridOf(maze);
  const farthest = lastOnBorder(maze, flood)!;
  const across = (maze.width + maze.height) / 3;
  const apart = lastOnBorder(maze, flood, (cell) => tiling.fewestMoves(flood.order[0], cell) >= across);
  if (apart === undefined || apart === farthest) return farthest;
  return flood.movesTo(apart) >= NEARLY * flood.movesTo(farthest) ? apart : farthest;
}

function lastOnBorder(
  maze: Maze,
  { order, count }: Flood,
  accepts?: (cell: number) => boolean,
): number | undefined {
  const grid = gridOf(maze);
  const hasBorder = maze.wrap !== 'both' || hasHoles(maze);
  for (let at = count - 1; hasBorder && at >= 0; at--) {
    const cell = order[at];
    if (borderSides(grid, maze.cells, cell) !== 0 && (accepts?.(cell) ?? true)) return cell;
  }
  // A region that is walled in has no border.
  return accepts ? undefined : order[count - 1];
}

function pair(grid: Grid, start: number, goal: number): Endpoints {
  return { start: grid.positionOf(start), goals: [grid.positionOf(goal)] };
}

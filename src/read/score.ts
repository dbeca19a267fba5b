import type { Position } from '../core/grids/grid';
import { gridOf } from '../core/grids/shapes';
import { resolveEnds, type GivenEnds } from '../core/solve/given-ends';
import { Flood } from '../core/solve/solvers/flood';
import type { Found, Strip } from './found';
import { markedEnds } from './marks';

/** One way to read some rows, and what speaks for it. Shares run from 0 to 1. */
export interface Proposal {
  readonly strips: readonly Strip[];
  /** In cells or tiles. */
  readonly area: number;
  /** The share of the rows that are even, where posts or a visible floor show them to be a grid. */
  readonly evenness: number;
  /** How well walls and floor keep to a lattice of posts and cells. */
  readonly lattice: number;
  /** The share of the border that is wall. */
  readonly enclosure: number;
  /** How usual these symbols are as walls, from -1 for a usual floor. */
  readonly custom: number;
  /** The share that is words or stray symbols. */
  readonly clutter: number;
  /** As `clutter`, for what is at home in a maze whose cells are joined. */
  readonly labels: number;
  /** What is wrong with the rows, if they are a maze. */
  readonly fault?: Error;
  build(): Found;
}

export const NO_EVIDENCE = { evenness: 0, lattice: 0, enclosure: 0, custom: 0, clutter: 0, labels: 0 };

/** How much of the floor is one region, and how well the ends lie in it. */
interface Floor {
  readonly connectedness: number;
  readonly marks: number;
  /** Whether a way runs from the top left corner to the bottom right, as in exercises with no marks. */
  readonly isCrossed?: boolean;
}

export interface Scored extends Proposal, Floor {
  readonly score: number;
}

export const byScore = (one: Scored, other: Scored): number => other.score - one.score;

export const Score = {
  /** The least for a maze. */
  Maze: 2,
  /** The least for one with no outer wall, among other things, to be read without asking. */
  Likely: 3.1,
  /** The least for a scrap of a much longer text. */
  Sure: 3.5,
  /** Readings that differ by less than this are a question for the user. */
  Close: 0.55,
} as const;

/** No lookalike is this large, and its walls show what they are without a flood. */
const LARGEST_FLOODED = 100_000;

export function scoreOf(proposal: Proposal, given: GivenEnds): Scored {
  const { evenness, lattice, enclosure, custom, clutter, labels } = proposal;
  const floor: Floor =
    proposal.area > LARGEST_FLOODED
      ? { connectedness: 1, marks: 0 }
      : proposal.area > 0
        ? weighFloor(proposal.build(), given, enclosure)
        : { connectedness: Number(labels < 0.05), marks: 0 };
  const { connectedness } = floor;
  // Among many words, a letter marks nothing.
  const marks = clutter < 0.3 ? floor.marks : Math.min(0, floor.marks);
  const shape = 1.4 * evenness + lattice * connectedness + 1.3 * Math.max(0, 2 * enclosure - 1);
  const score = shape + connectedness + marks + custom - 4 * (clutter + labels * (1 - connectedness));
  return { ...proposal, ...floor, score };
}

function weighFloor(found: Found, given: GivenEnds, enclosure: number): Floor {
  const { maze } = found;
  const grid = gridOf(maze);
  const flood = new Flood(grid, maze.cells);
  const regions = new Int32Array(grid.size);
  let [floor, widest] = [0, 1];
  flood.forEachRegion(() => {
    floor += flood.count;
    widest = Math.max(widest, flood.count);
    for (const cell of flood.order.subarray(0, flood.count)) regions[cell] = floor;
  });
  const regionAt = (position: Position): number =>
    Array.isArray(position) && grid.contains(...position) ? regions[grid.cellAt(...position)] : 0;
  const areJoined = (start: Position, goals: readonly Position[]): boolean =>
    regionAt(start) > 0 && goals.some((goal) => regionAt(goal) === regionAt(start));

  const connectedness = (widest - 1) / Math.max(1, floor - 1);
  const marked = markedEnds(found);
  const placed = resolveEnds(maze, given);
  const start = placed.start ?? marked.start;
  const goals = Array.isArray(placed.goals) ? placed.goals : marked.goals;
  if ([...(start ? [start] : []), ...(goals ?? [])].some((end) => regionAt(end) === 0))
    return { connectedness, marks: -1 };
  if (start && goals) return { connectedness, marks: areJoined(start, goals) ? 1.2 : 0.6 };
  const isCrossed = areJoined([0, 0], [[maze.width - 1, maze.height - 1]]);
  // That says nothing where the whole border is open.
  return { connectedness, isCrossed, marks: isCrossed && enclosure > 0.1 ? 0.4 : 0 };
}

import { gridOf } from '../core/grids/shapes';
import type { Endpoints, Maze } from '../core/model/maze';
import { completeEndpoints } from '../core/solve/endpoints';
import type { GivenEnds } from '../core/solve/given-ends';
import { puzzlePlaces } from '../core/solve/places';
import { puzzleEnds } from '../core/solve/puzzle-ends';

const NO_MOVES = 'The start is on a goal, so the puzzle has no moves. Choose another --start or --goal.';

/** What the user should know of ends that were given, if anything. */
export function noteOnEnds(maze: Maze, given: GivenEnds): string | undefined {
  const ends = completeEndpoints(maze, given);
  if (ends.goals.some((goal) => String(goal) === String(ends.start))) return NO_MOVES;
  const { difficulty, rules } = maze.recipe ?? {};
  if (!difficulty || rules) return undefined;
  // A maze that was read carries the given ends in place of its own.
  const bare = { ...maze, start: undefined, goals: undefined };
  const usual = maze.islands ? undefined : puzzleEnds(bare);
  const intended = usual ?? completeEndpoints(maze, {});
  if (cellsOf(maze, intended) === cellsOf(maze, ends)) return undefined;
  const { start, goals } = usual ? puzzlePlaces(bare)! : intended;
  return `This maze was made ${difficulty} for --start ${String(start)} --goal ${String(goals[0])}, and may not be ${difficulty} between other ends.`;
}

function cellsOf(maze: Maze, { start, goals }: Endpoints): string {
  return [start, ...goals].map((end) => gridOf(maze).cellAt(...end)).join();
}

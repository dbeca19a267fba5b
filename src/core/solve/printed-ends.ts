import { namesOf } from '../model/errors';
import type { Maze } from '../model/maze';
import type { GivenEnds } from './given-ends';
import { isPlace, PLACES, puzzlePlaces, type PlaceName } from './places';
import { puzzleEnds } from './puzzle-ends';

/** The ends of a printed puzzle. Where only one is given, and by name, the other lies across from it. */
export function printedEnds(maze: Maze, { start, goals }: GivenEnds): GivenEnds {
  const usual = usualEnds(maze);
  if (!usual) return { start, goals };
  const [usualGoal] = usual.goals;
  const goalAcross = acrossFrom(start);
  const keepsGoal = isCentre(usualGoal) && !isCentre(start);
  return {
    start: start ?? acrossFrom(goals?.[0]) ?? usual.start,
    goals: goals ?? (goalAcross && !keepsGoal ? [goalAcross] : isCentre(start) ? ['bottom'] : usual.goals),
  };
}

function usualEnds(maze: Maze): ReturnType<typeof puzzlePlaces> {
  // On islands, only the suggested ends are sure to be joined.
  if (maze.unit === 'pixels' || maze.islands || maze.goals) return undefined;
  const places = puzzlePlaces(maze);
  // Between two ends on a mirror's axis, the one way is straight along it.
  return places && maze.recipe?.symmetry && !puzzleEnds(maze)
    ? { start: 'top-left', goals: ['bottom-right'] }
    : places;
}

function pointOf(end: unknown): readonly number[] | undefined {
  return isPlace(end) ? PLACES[end] : undefined;
}

function isCentre(end: unknown): boolean {
  return pointOf(end)?.every((part) => part === 0) ?? false;
}

function acrossFrom(end: unknown): PlaceName | undefined {
  const point = isCentre(end) ? undefined : pointOf(end);
  return point && namesOf(PLACES).find((name) => PLACES[name].every((part, at) => part === -point[at]));
}

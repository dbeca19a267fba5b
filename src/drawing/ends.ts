import { hasContestEnds } from '../core/model/contest';
import type { Figure } from '../core/solve/figure';
import { headingOf, type PlaceName } from '../core/solve/places';

/** A start or a goal. */
export interface End {
  readonly cell: number;
  readonly isStart: boolean;
  /** The way that it opens, if it was given by name. */
  readonly heading?: readonly [across: number, down: number];
  /** The centre has no opening even where it touches the border. Nor has a contest maze, or a picture. */
  readonly isClosed: boolean;
}

export function listEnds({ maze, start, goals, startPlace, goalPlaces }: Figure): End[] {
  const isSealed = hasContestEnds(maze) || maze.picture !== undefined;
  const endAt = (cell: number, isStart: boolean, place?: PlaceName): End => {
    const heading = place && headingOf(maze, place);
    return { cell, isStart, heading, isClosed: isSealed || heading?.every((part) => part === 0) === true };
  };
  const ends = goals.map((cell, at) => endAt(cell, false, goalPlaces?.[at]));
  return start === undefined ? ends : [endAt(start, true, startPlace), ...ends];
}

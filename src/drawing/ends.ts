import { hasContestEnds } from '../core/model/contest';
import type { Figure } from '../core/solve/figure';
import { headingOf, PLACES, type PlaceName } from '../core/solve/places';

type Heading = readonly [across: number, down: number];

/** A start or a goal. */
export interface End {
  readonly cell: number;
  readonly isStart: boolean;
  /** The way that it opens, if it was given by name. */
  readonly heading?: Heading;
  /** The centre has no opening even where it touches the border. Nor has a contest maze, or a picture. */
  readonly isClosed: boolean;
}

export function listEnds({ maze, start, goals, startPlace, goalPlaces }: Figure): End[] {
  const isSealed = hasContestEnds(maze) || maze.picture !== undefined;
  const endAt = (cell: number, isStart: boolean, place?: PlaceName): End => {
    const heading = place && leaning(headingOf(maze, place), PLACES[place]);
    return { cell, isStart, heading, isClosed: isSealed || heading?.every((part) => part === 0) === true };
  };
  const ends = goals.map((cell, at) => endAt(cell, false, goalPlaces?.[at]));
  return start === undefined ? ends : [endAt(start, true, startPlace), ...ends];
}

/** Of two slanted sides that face up alike, a corner opens the one toward it. */
function leaning([across, down]: Heading, [towardX, towardY]: Heading): Heading {
  return [across + towardX / 10, down + towardY / 10];
}

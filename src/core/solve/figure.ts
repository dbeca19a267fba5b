import type { Position } from '../grids/grid';
import { gridOf } from '../grids/shapes';
import type { Endpoints, Maze } from '../model/maze';
import { completeEndpoints } from './endpoints';
import type { GivenEnds } from './given-ends';
import { isPlace, type PlaceName } from './places';
import { printedEnds } from './printed-ends';
import { findPath, type SolveOptions } from './solve';

export interface FigureOptions extends SolveOptions {
  /** Shows the start and goal. By default they show if they are given, or if the maze was read with them. */
  readonly endpoints?: boolean;
  /** Shows the path, and the start and goal with it. */
  readonly solution?: boolean;
}

/** What is shown on a maze, as cell numbers. */
export interface Marks {
  readonly start?: number;
  readonly goals: readonly number[];
  /** The names that the ends were given by, which say on what side each opens. */
  readonly startPlace?: PlaceName;
  readonly goalPlaces?: readonly (PlaceName | undefined)[];
  /** Absent when not shown, and empty when there is no way. */
  readonly path?: Int32Array;
  /** How many cells the solver looked at. */
  readonly visited?: number;
}

/** A maze with its marks: what every writer and picture takes. */
export interface Figure extends Marks {
  readonly maze: Maze;
}

/** Options that may come with the name of a picture's marks. */
type MarkOptions = FigureOptions & { readonly marks?: string };

export function findMarks(maze: Maze, options: MarkOptions): Marks {
  const isAsked =
    options.solution === true || (options.endpoints ?? (options.start ?? options.goals) !== undefined);
  if (!isAsked) return marksAt(maze, options.endpoints === false ? {} : maze, {});
  const ends = endsToShow(maze, options);
  const endpoints = completeEndpoints(maze, ends);
  return {
    ...marksAt(maze, endpoints, ends),
    ...(options.solution && findPath(maze, endpoints, options.solver)),
  };
}

/** Arrows and bare openings stand for a way in and out, so an end that is not given is that of a printed puzzle. */
function endsToShow(maze: Maze, options: MarkOptions): GivenEnds {
  if ((options.marks ?? 'symbols') === 'symbols' || (options.start && options.goals)) return options;
  const printed = printedEnds(maze, options);
  // A maze that was read may be in pieces, with no way from its top to its bottom.
  return findPath(maze, completeEndpoints(maze, printed)).path.length > 1 ? printed : options;
}

/** The ends as cells, each with the name that it was given by, now or in the maze's file. */
function marksAt(maze: Maze, { start, goals = [] }: Partial<Endpoints>, given: GivenEnds): Marks {
  const grid = gridOf(maze);
  const placeOf = (end: Position, asGiven: unknown): PlaceName | undefined =>
    [asGiven, maze.namedEnds?.[end.join()]].find(isPlace);
  const startPlace = start && placeOf(start, given.start);
  const goalPlaces = goals.map((goal, at) => placeOf(goal, given.goals?.[at]));
  return {
    start: start && grid.cellAt(...start),
    goals: goals.map((goal) => grid.cellAt(...goal)),
    ...(startPlace && { startPlace }),
    ...(goalPlaces.some(isPlace) && { goalPlaces }),
  };
}

export function figureOf(maze: Maze, options: MarkOptions = {}): Figure {
  return { maze, ...findMarks(maze, options) };
}

import { gridOf } from '../grids/shapes';
import type { Maze } from '../model/maze';
import { completeEndpoints } from './endpoints';
import type { GivenEnds } from './given-ends';
import { isPlace, type PlaceName } from './places';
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

export function findMarks(maze: Maze, options: FigureOptions): Marks {
  const grid = gridOf(maze);
  const isAsked =
    options.solution === true || (options.endpoints ?? (options.start ?? options.goals) !== undefined);
  if (!isAsked) {
    const { start, goals = [] }: Partial<Maze> = options.endpoints === false ? {} : maze;
    return { start: start && grid.cellAt(...start), goals: goals.map((goal) => grid.cellAt(...goal)) };
  }
  const endpoints = completeEndpoints(maze, options);
  return {
    start: grid.cellAt(...endpoints.start),
    goals: endpoints.goals.map((goal) => grid.cellAt(...goal)),
    ...placesIn(options),
    ...(options.solution && findPath(maze, endpoints, options.solver)),
  };
}

function placesIn({ start, goals }: GivenEnds): Pick<Marks, 'startPlace' | 'goalPlaces'> {
  return {
    ...(isPlace(start) && { startPlace: start }),
    ...(goals?.some(isPlace) && { goalPlaces: goals.map((goal) => (isPlace(goal) ? goal : undefined)) }),
  };
}

export function figureOf(maze: Maze, options: FigureOptions = {}): Figure {
  return { maze, ...findMarks(maze, options) };
}

// The functions whose results hold positions, as the library types them. Inside, a position has two numbers or
// three. A caller knows which, and should not have to handle both.
import { generate as generateAny, type GeneratedMaze as AnyGeneratedMaze } from './core/build/generate';
import type { Endpoints as AnyEndpoints, Maze as AnyMaze } from './core/model/maze';
import type { RecipeInput } from './core/model/recipe-keys';
import { analyze as analyzeAny, type Analysis as AnyAnalysis } from './core/solve/analysis';
import { suggestEndpoints as suggestAny } from './core/solve/endpoints';
import type { PlaceName } from './core/solve/places';
import {
  solve as solveAny,
  type Solution as AnySolution,
  type SolveOptions as AnySolveOptions,
} from './core/solve/solve';
import { parse as parseAny, parseAsync as parseAnyAsync, type MazeInput } from './read/parse';
import type { ParseOptions as AnyParseOptions } from './read/read';
import type { SerializeOptions as AnySerializeOptions } from './write/options';

/** `[x, y]` from the top left. On a polar grid, the place in the ring and the ring. */
export type Position = [x: number, y: number];
/** A position in a maze with floors. */
export type FloorPosition = [x: number, y: number, floor: number];

/** A start or a goal as it may be given. Options that hold names have a type such as `SolveOptions<End>`. */
export type End<P = Position> = P | PlaceName;

type AnyPosition = NonNullable<AnyMaze['start']>;
type Swapped<Value, P> = Value extends AnyPosition | PlaceName
  ? P
  : Value extends (AnyPosition | PlaceName)[]
    ? EachSwapped<Value, P>
    : Value;
type EachSwapped<Value, P> = { [Key in keyof Value]: Swapped<Value[Key], P> };
type PositionIn<M extends AnyMaze> = undefined extends M['floors'] ? Position : FloorPosition;

export type Maze = EachSwapped<AnyMaze, Position>;
export type MazeWithFloors = EachSwapped<AnyMaze, FloorPosition> & { readonly floors: number };
export type GeneratedMaze<M = Maze> = M & Pick<AnyGeneratedMaze, 'recipe'>;
export type Endpoints<P = Position> = EachSwapped<AnyEndpoints, P>;
export type SolveOptions<P = Position> = EachSwapped<AnySolveOptions, P>;
export type ParseOptions<P = Position> = EachSwapped<AnyParseOptions, P>;
export type SerializeOptions<P = Position> = EachSwapped<AnySerializeOptions, P>;
export type Solution<P = Position> = EachSwapped<AnySolution, P>;
export type SolutionAnalysis<P = Position> = EachSwapped<AnyAnalysis['solution'], P>;
export type Analysis<P = Position> = Omit<AnyAnalysis, 'solution'> & {
  readonly solution: SolutionAnalysis<P>;
};

/** The maze of a recipe. */
export const generate = generateAny as {
  // An argument of type `any` takes the first form, and `ReturnType` the last, so both are the plain one.
  (input?: RecipeInput & { readonly floors?: undefined }): GeneratedMaze;
  (input: RecipeInput & { readonly floors: number }): GeneratedMaze<MazeWithFloors>;
  // eslint-disable-next-line @typescript-eslint/unified-signatures
  (input?: RecipeInput): GeneratedMaze;
};

/** Finds a way from the start to the nearest goal. An end that is left out is the maze's own, or suggested. */
export const solve = solveAny as <M extends AnyMaze>(
  maze: M,
  options?: AnySolveOptions,
) => Solution<PositionIn<M>>;

/** Counts a maze's parts and judges its solution. An end that is left out is the maze's own, or suggested. */
export const analyze = analyzeAny as <M extends AnyMaze>(
  maze: M,
  ends?: Parameters<typeof analyzeAny>[1],
) => Analysis<PositionIn<M>>;

/** Two cells far apart along the passages. With floors, they lead from the lowest to the highest. */
export const suggestEndpoints = suggestAny as <M extends AnyMaze>(maze: M) => Endpoints<PositionIn<M>>;

/** Reads a maze of any known kind, going by its content. `hasFloors` tells whether it has floors. */
export const parse = parseAny as (input: MazeInput, options?: AnyParseOptions) => Maze;

/** `parse`, after loading the decoder that a JPEG, GIF, BMP, PGM or SVG needs. */
export const parseAsync = parseAnyAsync as (input: MazeInput, options?: AnyParseOptions) => Promise<Maze>;

/** Whether a maze's positions have three numbers. */
export function hasFloors(maze: AnyMaze): maze is MazeWithFloors {
  return maze.floors !== undefined;
}

// What a game asks of a maze, with the library's types for positions.
import * as level from '../core/level/level';
import type { Maze as AnyMaze } from '../core/model/maze';
import type { End, FloorPosition, Maze, MazeWithFloors, Position } from '../library';
import type { TileOptions } from '../write/tiles/layout';
import { tilesOf as tilesOfAny } from '../write/tiles/numbers';

export type Direction = level.Direction;
export type Door<P = Position> = level.Door<P>;
export type Room<P = Position> = level.Room<P>;
export type TilesOptions<P = Position> = TileOptions & { readonly start?: End<P>; readonly goals?: End<P>[] };

type ByFloors<M extends AnyMaze, Flat, Stacked> = undefined extends M['floors'] ? Flat : Stacked;
type At<M extends AnyMaze> = ByFloors<M, Position, FloorPosition>;
/** Indexed `[y][x]`, or with floors `[floor][y][x]`. */
type Table<M extends AnyMaze, Value> = ByFloors<M, Value[][], Value[][][]>;
type Edited<M extends AnyMaze> = ByFloors<M, Maze, MazeWithFloors>;

/** The rooms with their doors, from the top left. Where a maze has no recipe, its walls tell. */
export const findRooms = level.findRooms as <M extends AnyMaze>(maze: M) => Room<At<M>>[];

/** The cells that have one passage, from the top left. */
export const findDeadEnds = level.findDeadEnds as <M extends AnyMaze>(maze: M) => At<M>[];

/** The moves to each cell, and `null` where there is no way. The start is by default the one that `solve` takes. */
export const distancesFrom = level.distancesFrom as <M extends AnyMaze>(
  maze: M,
  start?: End<At<M>>,
) => Table<M, number | null>;

/** The tiles of a square maze: 1 for a wall and 0 for floor. */
export const tilesOf = tilesOfAny as <M extends AnyMaze>(
  maze: M,
  options?: TilesOptions<At<M>>,
) => Table<M, number>;

/** A new maze, with a passage from a cell in a direction or to a neighbour. In a maze of tiles, give the tile alone. */
export function openWall<M extends AnyMaze>(maze: M, cell: At<M>, side?: Direction | At<M>): Edited<M> {
  return level.withWall(maze, cell, side, true) as Edited<M>;
}

/** A new maze, with a wall on that side of a cell. In a maze of tiles, give the tile alone. */
export function closeWall<M extends AnyMaze>(maze: M, cell: At<M>, side?: Direction | At<M>): Edited<M> {
  return level.withWall(maze, cell, side, false) as Edited<M>;
}

import type { Position } from '../grids/grid';
import { gridOf, type GridSpec } from '../grids/shapes';
import { checkMaze } from './arguments';
import { Cell } from './cell';
import { MazeError, quote } from './errors';
import type { Recipe } from './recipe-keys';
import { unitOf, type Unit } from './units';

/** Plain data, so that it passes whole to a worker or a webview. */
export interface Maze extends GridSpec {
  readonly unit: Unit;
  /** One byte for each slot of the grid, padding included. Read it with `passagesAt`. */
  readonly cells: Uint8Array;
  /** Absent once walls are edited or imported. */
  readonly recipe?: Recipe;
  /** The recipe that it had before its walls were edited, which still tells of its rooms and its hidden picture. */
  readonly editedFrom?: Recipe;
  /** Present where the recipe's mask falls into separate parts, each with a maze of its own. */
  readonly islands?: number;
  /** The keys of a maze file that Mazewright does not know. They are written back as they came. */
  readonly extras?: Readonly<Record<string, unknown>>;
  /** The marks of a maze that was read from a file, or that its kind of maze comes with. */
  readonly start?: Position;
  readonly goals?: Position[];
  /** By position, as `"x,y"`: the place that one of its own ends was named as, which says on what side it opens. */
  readonly namedEnds?: Readonly<Record<string, string>>;
  /** The first cell of each opening in the outer wall of a maze that was read. `cells` has them closed. */
  readonly gaps?: Position[];
  /** Present where the unit is `pixels`. */
  readonly picture?: SourcePicture;
}

export interface Endpoints {
  readonly start: Position;
  readonly goals: Position[];
}

/** The picture that a maze is solved on. It has the maze's width and height. */
export interface SourcePicture {
  /** Row by row, a byte each of red, green, blue and alpha for a pixel. All are opaque. */
  readonly rgba: Uint8Array;
  /** The usual width of a corridor, in pixels. */
  readonly corridor: number;
}

/** The maze without the bulk of its picture, which solving does not need. */
export function withoutRgba(maze: Maze): Maze {
  return maze.picture ? { ...maze, picture: { ...maze.picture, rgba: new Uint8Array() } } : maze;
}

/** The passage bits of a cell, as in a maze file, or `null` outside the maze. */
export function passagesAt(maze: Maze, x: number, y: number, floor = 0): number | null {
  checkMaze(maze);
  if (!Number.isInteger(x) || !Number.isInteger(y))
    throw new MazeError(`A position is two whole numbers, not ${quote([x, y])}.`);
  if (!Number.isInteger(floor)) throw new MazeError(`A floor is a whole number, not ${quote(floor)}.`);
  const grid = gridOf(maze);
  const byte = grid.contains(x, y, floor) ? maze.cells[grid.cellAt(x, y, floor)] : Cell.Outside;
  return byte === Cell.Outside ? null : byte & Cell.Passages;
}

export function isPosition(value: unknown): value is Position {
  return Array.isArray(value) && (value.length === 2 || value.length === 3) && value.every(Number.isInteger);
}

/** The cell at a position that a user gave. `role` names it in the message. */
export function locate(maze: Maze, position: unknown, role: string): number {
  const grid = gridOf(maze);
  if (!isPosition(position) || !grid.isPosition(position)) {
    const form = maze.floors ? 'three whole numbers, [x, y, floor]' : 'two whole numbers, [x, y]';
    throw new MazeError(`The ${role} must be ${form}, not ${quote(position)}.`);
  }
  if (!grid.contains(...position)) {
    const lastX = grid.tiling.rowLength(Math.max(0, Math.min(position[1], maze.height - 1))) - 1;
    const floors = maze.floors ? ` The floors run from 0 to ${maze.floors - 1}.` : '';
    throw new MazeError(
      `The ${role} ${position.join()} is outside the maze: x runs from 0 to ${lastX}, and y from 0 to ${maze.height - 1}.${floors}`,
    );
  }
  if (passagesAt(maze, ...position) === null)
    throw new MazeError(`The ${role} ${position.join()} is ${unitOf(maze).offFloor}.`);
  return grid.cellAt(...position);
}

/** A maze, or the recipe of one that is yet to be made. */
export interface MazeSize extends GridSpec, Pick<Recipe, 'mask' | 'weave'> {
  readonly recipe?: Recipe;
  readonly unit?: Unit;
}

/** Whether its solution draws a picture, and so is shown by filling its cells. */
export function hidesPicture({ recipe, editedFrom }: Maze): boolean {
  return (recipe ?? editedFrom)?.reveal !== undefined;
}

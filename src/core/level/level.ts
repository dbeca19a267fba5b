import type { Grid, Position } from '../grids/grid';
import { directionName, directionsOf, gridOf } from '../grids/shapes';
import { checkMaze } from '../model/arguments';
import { lowestBit } from '../model/cell';
import { choices, MazeError, quote } from '../model/errors';
import { isPosition, locate, type Maze } from '../model/maze';
import { unitOf } from '../model/units';
import { hasWall, isOpenAt, withEdits, type Wall } from '../model/walls';
import { distancesFrom as distancesByCell } from '../solve/solution-analysis';
import { completeEndpoints } from '../solve/endpoints';
import type { GivenEnds } from '../solve/given-ends';
import { boxAround } from './open-spaces';
import { deadEndsOf, roomsOf } from './rooms';

/** The directions of every shape and of stairs, as a maze file names them. */
export type Direction =
  | 'north'
  | 'east'
  | 'south'
  | 'west'
  | 'northeast'
  | 'southeast'
  | 'southwest'
  | 'northwest'
  | 'inward'
  | 'outward'
  | 'outwardNext'
  | 'clockwise'
  | 'counterclockwise'
  | 'up'
  | 'down';

export interface Door<P> {
  /** The room's cell. */
  readonly inside: P;
  readonly outside: P;
  /** The way out. */
  readonly direction: Direction;
}

/** `x`, `y`, `width` and `height` are the box round its cells, which on a square grid they fill. */
export interface Room<P> {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** Present in a maze with floors. */
  readonly floor?: number;
  readonly cells: P[];
  readonly doors: Door<P>[];
}

function checkLevel(maze: Maze): Grid {
  checkMaze(maze);
  if (maze.picture)
    throw new MazeError('This picture is on no square lattice, so it has no cells. It can be solved.');
  return gridOf(maze);
}

export function findRooms(maze: Maze): Room<Position>[] {
  const grid = checkLevel(maze);
  return roomsOf(maze).map((room) => {
    const cells = room.cells.map((cell) => grid.positionOf(cell));
    const { left, top, right, bottom } = boxAround(cells.map(([x, y]) => [x, y]));
    return {
      x: left,
      y: top,
      width: right - left + 1,
      height: bottom - top + 1,
      ...(maze.floors && { floor: cells[0][2] }),
      cells,
      doors: room.doors.map(({ cell, direction }) => ({
        inside: grid.positionOf(cell),
        outside: grid.positionOf(grid.step(cell, direction)),
        direction: directionName(maze, grid.placeOf(cell)[1], direction) as Direction,
      })),
    };
  });
}

export function findDeadEnds(maze: Maze): Position[] {
  const grid = checkLevel(maze);
  return deadEndsOf(maze).map((cell) => grid.positionOf(cell));
}

type Distances = (number | null)[][];

export function distancesFrom(maze: Maze, start?: GivenEnds['start']): Distances | Distances[] {
  const grid = checkLevel(maze);
  const from = isPosition(start) ? start : completeEndpoints(maze, { start }).start;
  const distances = distancesByCell(maze, locate(maze, from, 'start'));
  const rowsOn = (floor: number): Distances =>
    Array.from({ length: maze.height }, (_, y) => {
      const first = grid.cellAt(0, y, floor);
      const row = distances.subarray(first, first + grid.tiling.rowLength(y));
      return Array.from(row, (moves) => (moves < 0 ? null : moves));
    });
  return maze.floors ? Array.from({ length: maze.floors }, (_, floor) => rowsOn(floor)) : rowsOn(0);
}

export function withWall(maze: Maze, position: Position, side: unknown, isOpen: boolean): Maze {
  const grid = checkLevel(maze);
  const wall = unitOf(maze).hasSolidWalls
    ? tileAt(maze, grid, position, side, isOpen)
    : wallAt(maze, grid, position, side);
  if (isOpenAt(maze, wall) === isOpen) return { ...maze, cells: maze.cells.slice() };
  if (!hasWall(maze, wall))
    throw new MazeError(
      `The wall ${quote(side)} of ${position.join()} is an outer wall, with no cell behind it.`,
    );
  return { ...withEdits(maze, [{ ...wall, isOpen }]), islands: undefined };
}

function wallAt(maze: Maze, grid: Grid, position: Position, side: unknown): Wall {
  const cell = locate(maze, position, 'cell');
  if (Array.isArray(side)) {
    const direction = grid.directionTo(cell, locate(maze, side, 'neighbour'));
    if (direction < 0) throw new MazeError(`The cells ${position.join()} and ${side.join()} share no wall.`);
    return { position, direction };
  }
  const directions = new Map<unknown, number>();
  for (let rest = grid.sides(cell); rest !== 0; rest &= rest - 1)
    directions.set(directionName(maze, position[1], lowestBit(rest)), lowestBit(rest));
  const direction = directions.get(side);
  if (direction !== undefined) return { position, direction };
  const fault = directionsOf(maze).includes(side as string)
    ? `The cell ${position.join()} has no side`
    : 'Unknown direction';
  throw new MazeError(
    `${fault} ${quote(side)}. Use ${choices([...directions.keys()].map(String))}, or a neighbour’s position.`,
  );
}

function tileAt(maze: Maze, grid: Grid, position: Position, side: unknown, isOpen: boolean): Wall {
  if (side !== undefined)
    throw new MazeError('In a maze of tiles a wall is a tile, so give its position and no direction.');
  // It throws, and says what is wrong with the position.
  if (!isPosition(position) || !grid.isPosition(position) || !grid.contains(...position))
    locate(maze, position, 'tile');
  const wall = { position, direction: 0 };
  if (!isOpen && !hasWall(maze, wall))
    throw new MazeError(`The tile ${position.join()} is the start or a goal, so it cannot be a wall.`);
  return wall;
}

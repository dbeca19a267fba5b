import type { Grid } from '../grids/grid';
import { gridOf } from '../grids/shapes';
import { BIT_COUNT, Cell, lowestBit } from '../model/cell';
import { plural, withCommas } from '../model/errors';
import type { Maze } from '../model/maze';
import { unitOf } from '../model/units';
import { countDoubts, largeSpaces, openSpaces } from './open-spaces';
import { plannedRooms } from './planned-rooms';

/** A passage out of a room. */
export interface Doorway {
  readonly cell: number;
  readonly direction: number;
  /** More than 1 only in a maze of tiles, where it runs right or down from its cell. */
  width: number;
}

export interface RoomCells {
  readonly cells: number[];
  readonly doors: Doorway[];
}

/** A maze's rooms, from the top left and floor by floor: its recipe's, or else those that its walls show. */
export function roomsOf(maze: Maze): RoomCells[] {
  const rooms = cellsOfRooms(maze);
  const grid = gridOf(maze);
  return rooms
    .map((cells) => cells.sort((one, other) => one - other))
    .sort(([one], [other]) => one - other)
    .map((cells) => ({ cells, doors: doorsOf(maze, grid, cells) }));
}

function cellsOfRooms(maze: Maze): number[][] {
  const planned = plannedRooms(maze);
  if (!planned) return openSpaces(maze);
  if (maze.recipe) return planned;
  const taken = new Set(planned.flat());
  return planned.concat(largeSpaces(maze).filter((space) => !space.some((cell) => taken.has(cell))));
}

/** What to tell the user, if `roomsOf` has to guess. */
export function doubtAboutRooms(maze: Maze): string | undefined {
  if (plannedRooms(maze)) return undefined;
  const { doubtful, taken } = countDoubts(maze);
  if (doubtful === 0) return undefined;
  return `No recipe says where this maze’s rooms are, and a small room looks just like a loop. Of ${plural(doubtful, 'small open space')}, the layer of rooms has ${taken === 0 ? 'none' : withCommas(taken)}.`;
}

export function hasRooms(maze: Maze): boolean {
  return maze.recipe ? maze.recipe.rooms > 0 : !unitOf(maze).hasSolidWalls && cellsOfRooms(maze).length > 0;
}

function doorsOf(maze: Maze, grid: Grid, room: number[]): Doorway[] {
  const members = new Set(room);
  const doors: Doorway[] = [];
  const latest = new Map<number, { door: Doorway; cell: number }>();
  for (const cell of room) {
    for (let rest = maze.cells[cell] & Cell.Passages; rest !== 0; rest &= rest - 1) {
      const direction = lowestBit(rest);
      if (members.has(grid.step(cell, direction))) continue;
      const last = latest.get(direction);
      const isWider = last && unitOf(maze).hasSolidWalls && grid.directionTo(last.cell, cell) >= 0;
      const door = isWider ? last.door : { cell, direction, width: 0 };
      if (door.width++ === 0) doors.push(door);
      latest.set(direction, { door, cell });
    }
  }
  return doors;
}

/** The cells that have one passage. */
export function* deadEndsOf({ cells }: Maze): Generator<number> {
  for (let cell = 0; cell < cells.length; cell++) if (BIT_COUNT[cells[cell]] === 1) yield cell;
}

import type { Position } from '../grids/grid';
import { gridOf } from '../grids/shapes';
import { Cell, Flag, lowestBit } from './cell';
import { MazeError } from './errors';
import { locate, passagesAt, type Maze } from './maze';
import { unitOf } from './units';

/** A side of a cell. In a maze of tiles it is the tile itself, whatever the direction. */
export interface Wall {
  readonly position: Position;
  readonly direction: number;
}

/** Its ends are those that were suggested at the time. They become the maze's own, so that they stop moving with its walls. */
export interface WallEdit extends Wall, Pick<Maze, 'start' | 'goals'> {
  readonly isOpen: boolean;
}

export function isOpenAt(maze: Maze, { position, direction }: Wall): boolean {
  const passages = passagesAt(maze, ...position);
  return passages !== null && (unitOf(maze).hasSolidWalls || (passages & (1 << direction)) !== 0);
}

/** Changes the maze in place, and returns the positions whose value changed. */
export function toggleWall(maze: Maze, { position, direction }: Wall): Position[] {
  const grid = gridOf(maze);
  const { cells } = maze;
  const isTile = unitOf(maze).hasSolidWalls && grid.contains(...position);
  const cell = isTile ? grid.cellAt(...position) : locate(maze, position, 'cell');
  const sides = grid.neighboursWith(cells, cell, Flag.Inside) & (isTile ? Cell.Passages : 1 << direction);
  if (sides === 0 && !isTile)
    throw new MazeError('The outer wall stays closed. Put the start or the goal beside it for a gap.');
  const changed = [position];
  for (let rest = sides; rest !== 0; rest &= rest - 1) {
    const neighbour = grid.step(cell, lowestBit(rest));
    cells[neighbour] ^= grid.arrival(cell, lowestBit(rest)) & Cell.Passages;
    changed.push(grid.positionOf(neighbour));
  }
  cells[cell] ^= isTile ? Cell.Inside | sides : sides;
  return changed;
}

/** A copy with some walls opened and closed, which no recipe gives any more. */
export function withEdits(maze: Maze, edits: readonly WallEdit[]): Maze {
  const editedFrom = maze.recipe ?? maze.editedFrom;
  let edited: Maze = { ...maze, cells: maze.cells.slice(), recipe: undefined, editedFrom };
  const isCell = (end: Position): boolean => passagesAt(edited, ...end) !== null;
  for (const { start, goals, ...edit } of edits) {
    if (!edited.start && start && isCell(start)) edited = { ...edited, start };
    if (!edited.goals && goals?.every(isCell)) edited = { ...edited, goals };
    if (isOpenAt(edited, edit) !== edit.isOpen) toggleWall(edited, edit);
  }
  return edited;
}

/** Whether a maze has the wall, as one that was read again from a changed file may not. */
export function hasWall(maze: Maze, { position, direction }: Wall): boolean {
  const grid = gridOf(maze);
  if (!grid.contains(...position)) return false;
  if (unitOf(maze).hasSolidWalls)
    return ![maze.start, ...(maze.goals ?? [])].some((end) => String(end) === String(position));
  const cell = grid.cellAt(...position);
  return (
    maze.cells[cell] !== Cell.Outside &&
    (grid.neighboursWith(maze.cells, cell, Flag.Inside) & (1 << direction)) !== 0
  );
}

/** Tells one maze's walls from another's. A long array may be taken in pieces, each with the last one's result. */
export function fingerprintOf(cells: Uint8Array, earlier = 0): number {
  let hash = earlier;
  for (let at = 0; at < cells.length; at++) hash = (Math.imul(hash, 31) + cells[at]) | 0;
  return hash;
}

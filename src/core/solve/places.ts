import { sine, cosine } from '../build/masks/sine';
import { wrapsY } from '../grids/links';
import { gridOf, shapeOf, type GridSpec } from '../grids/shapes';
import { Cell } from '../model/cell';
import type { Maze } from '../model/maze';
import { borderSides } from './border';

/** Where each name points, from the middle of the maze: across and down, from -1 to 1. */
export const PLACES = {
  top: [0, -1],
  bottom: [0, 1],
  left: [-1, 0],
  right: [1, 0],
  'top-left': [-1, -1],
  'top-right': [1, -1],
  'bottom-left': [-1, 1],
  'bottom-right': [1, 1],
  centre: [0, 0],
  center: [0, 0],
} as const;

export type PlaceName = keyof typeof PLACES;

export function isPlace(end: unknown): end is PlaceName {
  return typeof end === 'string' && Object.hasOwn(PLACES, end);
}

/** The way that a place opens. A corner of rows opens up or down, unless those edges join. */
export function headingOf(spec: GridSpec, name: PlaceName): readonly [across: number, down: number] {
  const [across, down] = PLACES[name];
  if (!across || !down || shapeOf(spec).isRadial) return [across, down];
  return wrapsY(spec) ? [across, 0] : [0, down];
}

/** The border cell nearest a side's middle or a corner, or the cell nearest the centre, on one floor. */
export function cellAtPlace(maze: Maze, name: PlaceName, floor = 0): number {
  const grid = gridOf(maze);
  const { isRadial, cellAspect, oddRowShift } = shapeOf(maze);
  const forEachCell = (visit: (cell: number, x: number, y: number) => void): void => {
    for (let y = 0; y < grid.floorHeight; y++) {
      const first = grid.cellAt(0, y, floor);
      const length = grid.tiling.rowLength(y);
      for (let x = 0; x < length; x++) {
        if (maze.cells[first + x] === Cell.Outside) continue;
        if (isRadial) visit(first + x, y * sine((x + 0.5) / length), -y * cosine((x + 0.5) / length));
        else visit(first + x, (x + (y & 1) * oddRowShift) * cellAspect, y);
      }
    }
  };
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  forEachCell((_, x, y) => {
    left = Math.min(left, x);
    right = Math.max(right, x);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y);
  });
  const [across, down] = PLACES[name];
  const aimX = (left + right + across * (right - left)) / 2;
  const aimY = (top + bottom + down * (bottom - top)) / 2;
  let [nearest, least] = [-1, Infinity];
  forEachCell((cell, x, y) => {
    const distance = (x - aimX) * (x - aimX) + (y - aimY) * (y - aimY);
    if (distance < least && ((!across && !down) || borderSides(grid, maze.cells, cell) !== 0))
      [nearest, least] = [cell, distance];
  });
  return nearest;
}

/** Where a printed puzzle runs: from top to bottom, or to the centre of rings. Edges that join have no way in. */
export function puzzlePlaces(maze: Maze): { start: PlaceName; goals: PlaceName[] } | undefined {
  if (maze.wrap === 'both' || maze.start) return undefined;
  if (maze.wrap === 'y') return { start: 'left', goals: ['right'] };
  const hasCentre = shapeOf(maze).isRadial && maze.cells[gridOf(maze).tiling.centre] !== Cell.Outside;
  return { start: 'top', goals: [hasCentre ? 'centre' : 'bottom'] };
}

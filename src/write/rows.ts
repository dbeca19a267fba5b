import type { Grid } from '../core/grids/grid';
import type { Links } from '../core/grids/links';
import { gridOf } from '../core/grids/shapes';
import { hasRooms } from '../core/level/rooms';
import { Cell } from '../core/model/cell';
import { unitOf, type Unit } from '../core/model/units';
import type { Figure } from '../core/solve/figure';
import type { MarksName } from '../drawing/styles';
import { withTunnels } from '../drawing/tile-doorways';
import { columnsOf, FLOOR_GAP } from './links';
import { listOpenings, type Opening } from './openings';

/** A cell's marks. The passage bits are those that the solution takes. */
export const enum Marked {
  Start = 0x40,
  Goal = 0x80,
}

export interface Row {
  readonly cells: Uint8Array;
  readonly marks?: Uint8Array;
  /** The next row, in a maze that has rooms. */
  readonly roomsBelow?: Uint8Array;
}

/**
 * A square maze, a row at a time, so that a writer need not have all of it. A row is valid until the next.
 * It runs through every floor, with `FLOOR_GAP` between them.
 */
export interface Rows extends Iterable<Row>, Pick<Links, 'wrap' | 'floors'> {
  readonly width: number;
  readonly height: number;
  readonly unit: Unit;
  readonly openings?: readonly Opening[];
}

interface RowOptions {
  readonly openings?: boolean;
  readonly marks?: MarksName;
}

/** The rows of a figure's walls, with no marks. */
export function bareRowsOf(figure: Figure, { openings }: RowOptions): Rows {
  const bare = openings ? { ...figure, path: undefined } : { maze: figure.maze, goals: [] };
  return rowsOf(bare, { openings, marks: 'none' });
}

export function rowsOf(figure: Figure, { openings, marks: shown }: RowOptions = {}): Rows {
  const { cells, width, height, unit, wrap, floors } = (openings ? withTunnels(figure) : figure).maze;
  const grid = gridOf(figure.maze);
  const marks = markBytes(openings && shown === 'none' ? { ...figure, start: undefined, goals: [] } : figure);
  const [cellsAt, marksAt, belowAt] = [cells, marks, hasRooms(figure.maze) ? cells : undefined].map(
    (values) => values && rowReader(grid, values),
  );
  return {
    width,
    height,
    unit,
    wrap,
    floors,
    openings: openings && unit === 'cells' ? listOpenings(figure) : undefined,
    *[Symbol.iterator](): Iterator<Row> {
      for (let y = 0; y < height; y++) {
        const roomsBelow = y + 1 < height ? belowAt?.(y + 1) : undefined;
        yield { cells: cellsAt!(y), marks: marksAt?.(y), roomsBelow };
      }
    },
  };
}

function rowReader(grid: Grid, values: Uint8Array): (y: number) => Uint8Array {
  if (grid.floors === 1) return (y) => grid.row(values, y);
  const row = new Uint8Array(columnsOf(grid));
  return (y) => {
    for (let floor = 0; floor < grid.floors; floor++)
      row.set(grid.row(values, floor * grid.floorHeight + y), floor * (grid.width + FLOOR_GAP));
    return row;
  };
}

function markBytes({ maze, start, goals, path }: Figure): Uint8Array | undefined {
  if (start === undefined && goals.length === 0 && !path) return undefined;
  const grid = gridOf(maze);
  const marks = new Uint8Array(grid.size);
  // Between tiles there is no gap to draw in, so which way the path goes does not matter.
  if (path && unitOf(maze).hasSolidWalls)
    for (let at = 0; at < path.length; at++) marks[path[at]] = Cell.Passages;
  else if (path) markPassages(grid, path, marks);
  for (const goal of goals) marks[goal] |= Marked.Goal;
  if (start !== undefined) marks[start] |= Marked.Start;
  return marks;
}

function markPassages(grid: Grid, path: Int32Array, marks: Uint8Array): void {
  for (let at = 1; at < path.length; at++) {
    const direction = grid.directionTo(path[at - 1], path[at]);
    marks[path[at - 1]] |= 1 << direction;
    marks[path[at]] |= grid.arrival(path[at - 1], direction) & Cell.Passages;
  }
}

/** What shows in a cell. The start wins where it is also a goal. */
export const enum Shown {
  Floor,
  Solution,
  Start,
  Goal,
}

export function shownIn(mark: number): Shown {
  if (mark & Marked.Start) return Shown.Start;
  if (mark & Marked.Goal) return Shown.Goal;
  return mark === 0 ? Shown.Floor : Shown.Solution;
}

/** The character for each `Shown`. */
export const MARK_CHARACTERS = ' .SG';

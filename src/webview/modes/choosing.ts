import { Stairs } from '../../core/grids/links';
import { SHAPES } from '../../core/grids/shapes';
import { Cell } from '../../core/model/cell';
import { nearestFloor } from '../../core/solve/pixels/snap';
import { centreOf } from '../../drawing/layouts/layout';
import type { Point } from '../../drawing/surface';
import type { Board } from '../board';
import { clamp } from '../geometry';
import type { Desk } from './mode';

export function floorUnder(board: Board, point: Point): number | undefined {
  const cell = board.layout.cellUnder(...point);
  return cell >= 0 ? floorAt(board, cell) : undefined;
}

/** The cell, if it is floor. On a picture, the nearest floor within a corridor's width will do. */
export function floorAt({ layout: { grid }, maze }: Board, cell: number): number | undefined {
  if (maze.cells[cell] !== Cell.Outside) return cell;
  const near = maze.picture && nearestFloor(maze, grid.positionOf(cell), maze.picture.corridor + 1);
  return near && grid.cellAt(...near);
}

/** Where the keys begin: at the start if it is in view, and otherwise in the middle of the view. */
export function firstChoice({ board: { layout, figure, maze }, stage: { camera, canvas } }: Desk): number {
  const { scale, x, y } = camera.projection;
  const { clientWidth, clientHeight } = canvas;
  const usual = figure.start ?? maze.cells.findIndex((byte) => byte !== Cell.Outside);
  const [left, top] = camera.pixelOf(centreOf(layout, usual));
  if (left >= 0 && left <= clientWidth && top >= 0 && top <= clientHeight) return usual;
  const middle = layout.cellUnder(
    clamp((clientWidth / 2 - x) / scale, 0.5, layout.width - 0.5),
    clamp((clientHeight / 2 - y) / scale, 0.5, layout.height - 0.5),
  );
  return middle < 0 ? usual : middle;
}

/** The cell that an arrow key leads to, through any wall. */
export function cellBeside({ layout: { grid, joins }, maze }: Board, cell: number, arrow: Point): number {
  const [dx, dy] = arrow.map((way) => way * Math.ceil((maze.picture?.corridor ?? 1) / 2));
  const within = (value: number, length: number, wraps?: boolean): number =>
    wraps ? (value + length) % length : clamp(value, 0, length - 1);
  const [x, y, floor] = grid.positionOf(cell);
  const nextY = within(y + dy, grid.floorHeight, joins?.wrapsY);
  // Rings differ in length, and have no ends.
  const length = grid.tiling.rowLength(nextY);
  const nextX = Math.floor((x * length) / grid.tiling.rowLength(y)) + dx;
  return grid.cellAt(within(nextX, length, SHAPES[maze.shape].isRadial || joins?.wrapsX), nextY, floor);
}

/** The same place on the next floor, with or without stairs. */
export function cellOnNextFloor({ layout: { grid } }: Board, cell: number, direction: Stairs): number {
  const [x, y, floor = 0] = grid.positionOf(cell);
  const next = floor + (direction === Stairs.Up ? 1 : -1);
  return grid.contains(x, y, next) ? grid.cellAt(x, y, next) : cell;
}

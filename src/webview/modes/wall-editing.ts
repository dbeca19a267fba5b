import type { Stairs } from '../../core/grids/links';
import { tunnelUnder } from '../../core/grids/tunnels';
import { Cell, Flag } from '../../core/model/cell';
import { unitOf } from '../../core/model/units';
import { centreOf, type Layout } from '../../drawing/layouts/layout';
import type { Point } from '../../drawing/surface';
import type { MazeEdit } from '../../maze-file/edit';
import { namedEndsOf } from '../../maze-file/named-ends';
import type { Board } from '../board';

export interface Wall {
  readonly cell: number;
  readonly direction: number;
}

/** With fewer pixels a cell than this, a click cannot be aimed at one wall. */
const SMALLEST_EDITABLE_CELL = 6;
/** A wall on a joined edge can be clicked from this far outside, where its mark is. */
const SEAM_REACH = 0.4;

/** The inner wall or gap that a point is nearer to than to the middle of its cell. For tiles, the tile. */
export function wallUnder({ layout, maze }: Board, [x, y]: Point, scale: number): Wall | undefined {
  const { grid, joins } = layout;
  const under = layout.cellUnder(x, y);
  const cell = under < 0 && joins?.overhang ? cellNear(layout, [x, y]) : under;
  if (cell < 0 || scale < SMALLEST_EDITABLE_CELL) return undefined;
  const isOutside = maze.cells[cell] === Cell.Outside;
  if (unitOf(maze).hasSolidWalls) return { cell, direction: 0 };
  const distanceTo = ([otherX, otherY]: Point): number => Math.hypot(otherX - x, otherY - y);
  let nearest: Wall | undefined;
  let least = distanceTo(centreOf(layout, cell));
  for (let direction = 0; direction < grid.directionCount && !isOutside; direction++) {
    const tunnel = tunnelUnder(grid, cell, direction);
    if (!tunnel && (grid.neighboursWith(maze.cells, cell, Flag.Inside) & (1 << direction)) === 0) continue;
    if (joins?.isStair(direction)) continue;
    if (under < 0 && !(joins!.seamSides(...grid.placeOf(cell)) & (1 << direction))) continue;
    const distance = distanceTo(layout.sideMiddle(...grid.placeOf(cell), direction));
    if (distance < least) [nearest, least] = [tunnel ?? { cell, direction }, distance];
  }
  return nearest;
}

/** Whether a cell has stairs one way. Nothing, where it could not have any. */
export function hasStairs({ layout, maze }: Board, cell: number, direction: Stairs): boolean | undefined {
  if (!maze.floors || maze.cells[cell] === Cell.Outside) return undefined;
  const canHave = layout.grid.neighboursWith(maze.cells, cell, Flag.Inside) & (1 << direction);
  return canHave ? (maze.cells[cell] & (1 << direction)) !== 0 : undefined;
}

/** The edit that toggles a wall. It holds the ends that were only suggested, which other walls would move. */
export function toggling(board: Board, { cell, direction }: Wall): MazeEdit {
  const { layout, view, figure } = board;
  const { start, goals } = board.positionsOf(figure);
  const suggested = {
    start: view.start ? undefined : start,
    goals: view.goals ? undefined : goals,
    namedEnds: namedEndsOf(figure),
  };
  return { toggle: layout.grid.positionOf(cell), direction, suggested };
}

/** A cell within reach of a point that is off the maze, or -1. */
function cellNear(layout: Layout, [x, y]: Point): number {
  const around: Point[] = [
    [x - SEAM_REACH, y],
    [x + SEAM_REACH, y],
    [x, y - SEAM_REACH],
    [x, y + SEAM_REACH],
  ];
  return around.map((point) => layout.cellUnder(...point)).find((cell) => cell >= 0) ?? -1;
}

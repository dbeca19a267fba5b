import { Stairs } from '../../core/grids/links';
import { Polar } from '../../core/grids/polar';
import { shapeOf } from '../../core/grids/shapes';
import { Cell, lowestBit } from '../../core/model/cell';
import type { Maze } from '../../core/model/maze';
import { centreOf, type Layout } from '../../drawing/layouts/layout';
import type { Point } from '../../drawing/surface';
import { distanceToCell } from '../geometry';
import { CLIMBS, letterOf, placeOf } from '../stage/keys';

/** Degrees clockwise from the top of the screen. Letters go by their place on a QWERTY keyboard. */
const BEARINGS: Partial<Record<string, number>> = {
  ArrowUp: 0,
  ArrowRight: 90,
  ArrowDown: 180,
  ArrowLeft: 270,
  w: 0,
  d: 90,
  s: 180,
  a: 270,
};
const SLANTS: Partial<Record<string, number>> = { e: 45, c: 135, z: 225, q: 315 };
const CLIMBING_LETTERS: Partial<Record<string, Stairs>> = { e: Stairs.Up, q: Stairs.Down };
const WAYS_OUT: Partial<Record<string, number>> = { q: Polar.Outward, e: Polar.OutwardNext };

/** Within this many degrees, no other arrow is nearer to a passage. */
const AHEAD = 45.5;
/** With nothing ahead, an arrow takes a lone passage this far aside: a hexagon's slanted side, but no square's. */
const ASIDE = 62;
const ON_THE_SLANT = 30;

/** Where the player is, and the cell that they have just left. */
export interface Standing {
  readonly here: number;
  readonly left?: number;
}

export function steeringHelp(maze: Maze): string {
  const { isRadial, isRectilinear } = shapeOf(maze);
  const usual = 'Arrow keys or W, A, S, D move.';
  if (maze.floors) return `${usual} E or Page Up takes stairs up ▲, and Q or Page Down stairs down ▽.`;
  if (isRadial) return `${usual} Q and E pick one of two ways out, and 1 to 6 one from the centre.`;
  return isRectilinear ? usual : `${usual} Q, E, Z and C take one slanted side.`;
}

/** The cell that a key leads to, `'wall'` if it leads nowhere, or nothing if the key does not steer. */
export function steer(
  event: Pick<KeyboardEvent, 'key' | 'code'>,
  layout: Layout,
  maze: Maze,
  { here, left }: Standing,
): number | 'wall' | undefined {
  const { isRadial, isRectilinear } = shapeOf(maze);
  const place = placeOf(event);
  const climb = maze.floors && (CLIMBS[event.key] ?? CLIMBING_LETTERS[place]);
  if (climb) return maze.cells[here] & (1 << climb) ? layout.grid.step(here, climb) : 'wall';
  const exits = exitsOf(layout, maze.cells, here);
  const toward = (bearing: number, spread: number): number[] => {
    const miss = (exit: Exit): number => degreesBetween(exit.bearing, bearing);
    const near = exits.filter((exit) => miss(exit) <= spread);
    const ways = near.sort((one, other) => Math.round(miss(one) - miss(other))).map(({ cell }) => cell);
    // Of two passages on one key, stepping back and pressing again takes the other.
    return ways.length > 1 ? ways.filter((cell) => cell !== left) : ways;
  };

  const bearing = BEARINGS[event.key.startsWith('Arrow') ? event.key : place];
  if (bearing !== undefined) {
    const aside = toward(bearing, ASIDE);
    return toward(bearing, AHEAD).at(0) ?? (aside.length === 1 ? aside[0] : 'wall');
  }
  if (isRadial) {
    const digit = /^[1-6]$/.exec(letterOf(event));
    const direction = here === layout.grid.tiling.centre ? digit && Number(digit[0]) - 1 : WAYS_OUT[place];
    if (typeof direction !== 'number') return undefined;
    return exits.find((exit) => exit.direction === direction)?.cell ?? 'wall';
  }
  const slant = isRectilinear ? undefined : SLANTS[place];
  return slant === undefined ? undefined : (toward(slant, ON_THE_SLANT).at(0) ?? 'wall');
}

interface Exit {
  readonly direction: number;
  readonly cell: number;
  /** Of the gap in the wall, as seen on the screen from the middle of the cell. */
  readonly bearing: number;
}

/** The open sides of a cell. Stairs have no bearing, and are not among them. */
function exitsOf(layout: Layout, cells: Uint8Array, cell: number): Exit[] {
  const position = layout.grid.placeOf(cell);
  const centre = layout.centre(...position);
  const exits: Exit[] = [];
  for (let open = cells[cell] & Cell.Passages; open !== 0; open &= open - 1) {
    const direction = lowestBit(open);
    if (layout.joins?.isStair(direction)) continue;
    const bearing = bearingOf(centre, layout.sideMiddle(...position, direction));
    exits.push({ direction, cell: layout.grid.step(cell, direction), bearing });
  }
  return exits;
}

/** The cell past the joined edge that a point lies beyond, if a passage leads there from this cell. */
export function stepOverEdge(
  layout: Layout,
  cells: Uint8Array,
  cell: number,
  point: Point,
): number | undefined {
  const place = layout.grid.placeOf(cell);
  const seams = layout.joins?.seamSides(...place) ?? 0;
  if (seams === 0 || layout.cellUnder(...point) >= 0) return undefined;
  const bearing = bearingOf(layout.centre(...place), point);
  const miss = (exit: Exit): number => degreesBetween(exit.bearing, bearing);
  return exitsOf(layout, cells, cell)
    .filter((exit) => seams & (1 << exit.direction) && miss(exit) <= AHEAD)
    .sort((one, other) => miss(one) - miss(other))
    .at(0)?.cell;
}

/**
 * Where a click leads by a stair or a joined edge: to the cell clicked, if that is their other end, or by the stairs
 * of the player's own cell. Of two, its upper half means up.
 */
export function leapTo(layout: Layout, cells: Uint8Array, cell: number, point: Point): number | undefined {
  const { grid, joins } = layout;
  const target = layout.cellUnder(...point);
  if (!joins || target < 0) return undefined;
  const isUpper = point[1] < centreOf(layout, cell)[1];
  const stairs = grid.floors === 1 ? [] : isUpper ? [Stairs.Up, Stairs.Down] : [Stairs.Down, Stairs.Up];
  const ways =
    target === cell ? stairs : joins.areApart(cell, target) ? [grid.directionTo(cell, target)] : [];
  const way = ways.find((direction) => direction >= 0 && cells[cell] & (1 << direction));
  return way === undefined ? undefined : grid.step(cell, way);
}

function bearingOf([fromX, fromY]: Point, [x, y]: Point): number {
  return (Math.atan2(x - fromX, fromY - y) * 180) / Math.PI;
}

function degreesBetween(one: number, other: number): number {
  return Math.abs(((one - other + 900) % 360) - 180);
}

/** The open neighbour on this floor, and this side of any joined edge, that is nearer to a point than the cell is. */
export function stepToward(
  layout: Layout,
  cells: Uint8Array,
  cell: number,
  point: Point,
): number | undefined {
  const target = layout.cellUnder(...point);
  if (target === cell) return undefined;
  const distance = (from: number): number => (from === target ? 0 : distanceToCell(layout, from, point));
  let best = cell;
  const seams = layout.joins?.seamSides(...layout.grid.placeOf(cell)) ?? 0;
  for (const { cell: next, direction } of exitsOf(layout, cells, cell)) {
    if (!(seams & (1 << direction)) && distance(next) < distance(best)) best = next;
  }
  return best === cell ? undefined : best;
}

import { shapeOf } from '../core/grids/shapes';
import { Cell } from '../core/model/cell';
import type { Maze } from '../core/model/maze';
import { unitOf } from '../core/model/units';
import type { Layout } from './layouts/layout';
import type { Doorway } from './openings';
import type { Point } from './surface';

/** Half of an arrow one unit long, from its tail to its tip: how far along, and how far across. */
const HALF_ARROW: readonly Point[] = [
  [0, 0.115],
  [0.55, 0.115],
  [0.55, 0.31],
  [1, 0],
];
const OUTLINE = [...HALF_ARROW, ...HALF_ARROW.map(([along, across]): Point => [along, -across]).reverse()];

/** Between an arrow and any wall, in maze units. */
const CLEARANCE = 0.1;
const SHORTEST = 0.55;
const SHRINK = 0.85;
/** How far an arrow may stand back from its opening, as shares of its length. Any farther, and it points at nothing. */
const STAND_OFFS = [0, 0.1, 0.2, 0.35];
/** No wall slips between points so close along an outline. */
const PROBE_STEP = 0.2;

/** A floor's number stands so far above it, and leaves the room below for an arrow. */
export const ARROW_SHARE_OF_HEADING = 0.8;

/** The most that it covers, as shares of the heading. */
const NUMBER = { width: 2.6, height: 0.35 };

export function roomForArrows({ width, height }: Pick<Layout, 'width' | 'height'>): number {
  return Math.max(1.2, 0.8 + 0.04 * Math.max(width, height));
}

/** Places the arrows of one maze, each as large as it can be while clear of the walls and of those before it. */
export class ArrowPlacer {
  private readonly placed: Point[][] = [];
  private readonly room: number;
  private readonly clearance: number;

  constructor(
    private readonly layout: Layout,
    private readonly maze: Maze,
    wallWidth: number,
  ) {
    this.room = roomForArrows(layout);
    this.clearance = CLEARANCE + (unitOf(maze).hasSolidWalls ? 0 : wallWidth / 2);
  }

  /** The corners of the arrow, or nothing where there is no room for one. */
  place(doorway: Doorway): Point[] | undefined {
    const gap = 1.5 * this.clearance;
    for (let length = this.room - gap; length >= SHORTEST; length *= SHRINK) {
      for (const standOff of STAND_OFFS) {
        for (const heading of this.headingsFrom(doorway)) {
          const corners = cornersOf(doorway, heading, gap + standOff * length, length);
          if (!this.isClear(corners)) continue;
          this.placed.push(corners);
          return corners;
        }
      }
    }
    return undefined;
  }

  /** At the zigzag edge of hexagons or triangles, a level or upright arrow looks best. */
  private headingsFrom({ outward }: Doorway): Point[] {
    const [x, y] = outward;
    if (shapeOf(this.maze).isRadial || Math.abs(x * y) < 1e-6) return [outward];
    return [Math.abs(x) > Math.abs(y) ? [Math.sign(x), 0] : [0, Math.sign(y)], outward];
  }

  private isClear(corners: Point[]): boolean {
    const { layout, room, clearance } = this;
    const isOnSheet = ([x, y]: Point): boolean =>
      Math.max(-x, -y, x - layout.width, y - layout.height) <= room + 1e-9;
    if (!corners.every(isOnSheet) || this.placed.some((other) => doBoundsMeet(corners, other))) return false;
    return corners.every(([fromX, fromY], at) => {
      const [toX, toY] = corners[(at + 1) % corners.length];
      const steps = Math.ceil(Math.hypot(toX - fromX, toY - fromY) / PROBE_STEP);
      for (let step = 0; step < steps; step++) {
        const [x, y] = [fromX + ((toX - fromX) * step) / steps, fromY + ((toY - fromY) * step) / steps];
        for (const across of [-clearance, clearance])
          if (this.isTaken(x + across, y - clearance) || this.isTaken(x + across, y + clearance))
            return false;
      }
      return true;
    });
  }

  private isOnFloorNumber(x: number, y: number): boolean {
    const { floors = [], heading = 0 } = this.layout.joins ?? {};
    return floors.some(({ left, top, right }) => {
      const rise = (top - y) / heading - ARROW_SHARE_OF_HEADING;
      return (
        rise >= 0 && rise <= NUMBER.height && x >= left && x <= Math.min(right, left + NUMBER.width * heading)
      );
    });
  }

  private isTaken(x: number, y: number): boolean {
    if (this.isOnFloorNumber(x, y)) return true;
    const cell = this.layout.cellUnder(x, y);
    return cell >= 0 && (this.maze.cells[cell] === Cell.Outside) === unitOf(this.maze).hasSolidWalls;
  }
}

function cornersOf({ middle, isStart }: Doorway, [outX, outY]: Point, gap: number, length: number): Point[] {
  return OUTLINE.map(([along, across]) => {
    const out = gap + length * (isStart ? 1 - along : along);
    return [middle[0] + out * outX - length * across * outY, middle[1] + out * outY + length * across * outX];
  });
}

function doBoundsMeet(one: Point[], other: Point[]): boolean {
  const isBefore = (first: Point[], second: Point[], axis: number): boolean =>
    first.every((corner) => second.every((later) => corner[axis] < later[axis]));
  return [0, 1].every((axis) => !isBefore(one, other, axis) && !isBefore(other, one, axis));
}

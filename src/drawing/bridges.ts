import { isTunnel } from '../core/grids/tunnels';
import { Compass } from '../core/model/cell';
import type { Maze } from '../core/model/maze';
import { centreOf, type Layout } from './layouts/layout';
import type { Area, Pen, Point } from './surface';

/** The share of a move through a tunnel that shows at each end. The round end of a path stops short of the bridge. */
const IN_SIGHT = 0.21;
/** From the middle of a bridge to its rails, in the style `lines`. */
const RAIL = 0.3;

/** Continues a path to a neighbour. Through a tunnel it breaks off, and goes on beyond the bridge. */
export function traceStep(pen: Pen, layout: Layout, from: number, to: number): void {
  const { grid } = layout;
  if (grid.tiling.hasTunnels && isTunnel(grid, from, grid.directionTo(from, to))) {
    const [[fromX, fromY], [toX, toY]] = [centreOf(layout, from), centreOf(layout, to)];
    const along = (share: number): Point => [fromX + share * (toX - fromX), fromY + share * (toY - fromY)];
    pen.lineTo(...along(IN_SIGHT));
    pen.moveTo(...along(1 - IN_SIGHT));
    pen.lineTo(toX, toY);
  } else {
    layout.traceMove(pen, from, to);
  }
}

/** Traces each bridge over an open tunnel as a map shows one: two rails, with ends that flare to the corners. */
export function traceRails(pen: Pen, layout: Layout, maze: Maze, area: Area): void {
  forEachCrossing(layout, maze, (bridge, under) => {
    const [x, y] = centreOf(layout, bridge);
    if (x < area.left - 1 || x > area.right + 1 || y < area.top - 1 || y > area.bottom + 1) return;
    const point = (along: number, across: number): Point =>
      under === Compass.South ? [x + along, y + across] : [x + across, y + along];
    for (const side of [-1, 1]) {
      pen.moveTo(...point(-0.5, side * 0.5));
      pen.lineTo(...point(-RAIL, side * RAIL));
      pen.lineTo(...point(RAIL, side * RAIL));
      pen.lineTo(...point(0.5, side * 0.5));
    }
  });
}

/** The maze to trace the walls of: where a bridge has rails, it has no wall. */
export function withoutRails(layout: Layout, maze: Maze): Maze {
  if (!maze.crossings) return maze;
  const cells = maze.cells.slice();
  forEachCrossing(layout, maze, (bridge, under) => {
    cells[bridge] |= (1 << under) | (1 << layout.grid.tiling.reverses[under]);
  });
  return { ...maze, cells };
}

/** Visits each bridge whose tunnel is open, with the way that the tunnel runs. */
function forEachCrossing(
  { grid }: Layout,
  { crossings, cells }: Maze,
  visit: (bridge: number, under: Compass) => void,
): void {
  for (const [bridges = [], under] of [
    [crossings?.level, Compass.South],
    [crossings?.upright, Compass.East],
  ] as const) {
    for (const bridge of bridges)
      if (cells[bridge - grid.tiling.offsets[under]] & (1 << under)) visit(bridge, under);
  }
}

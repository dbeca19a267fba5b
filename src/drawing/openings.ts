import { shapeOf } from '../core/grids/shapes';
import { unitOf } from '../core/model/units';
import { borderSides } from '../core/solve/border';
import type { Figure } from '../core/solve/figure';
import { listEnds, type End } from './ends';
import { centreOf, wholeArea, type Layout } from './layouts/layout';
import type { Point } from './surface';
import { runToEdge } from './tile-doorways';

/** The gaps in the outer wall: for a cell, the sides left out, as direction bits. */
export type Openings = ReadonlyMap<number, number>;

/** The way in at a start, or out at a goal. */
export interface Doorway extends End {
  readonly direction: number;
  /** The middle of the gap. */
  readonly middle: Point;
  /** One unit long, square to the gap. */
  readonly outward: Point;
}

export function openingsOf(layout: Layout, figure: Figure): Openings {
  const openings = new Map<number, number>();
  for (const { cell, direction } of doorwaysOf(layout, figure))
    openings.set(cell, (openings.get(cell) ?? 0) | (1 << direction));
  return openings;
}

export function doorwaysOf(layout: Layout, figure: Figure): Doorway[] {
  return listEnds(figure).flatMap((end) => doorwayOf(layout, figure, end) ?? []);
}

export function doorwayOf(layout: Layout, figure: Figure, end: End): Doorway | undefined {
  return doorwaysAt(layout, figure, end).at(0);
}

/** Where an end on the border could open. The first faces the way of its name, or else lies outermost. */
export function doorwaysAt(layout: Layout, figure: Figure, end: End): Doorway[] {
  const { maze } = figure;
  const { cell, heading } = end;
  if (end.isClosed) return [];
  if (unitOf(maze).hasSolidWalls) {
    const run = runToEdge(figure, end);
    return run ? [doorwayAt(layout, end, run.direction, run.tiles.at(-1))] : [];
  }
  const { grid, width, height, joins } = layout;
  const { isRadial } = shapeOf(maze);
  const place = grid.placeOf(cell);
  const { left, top, right, bottom } = joins?.floorOf(place[1]) ?? wholeArea(layout);
  const sides = borderSides(grid, maze.cells, cell) & ~(joins?.seamSides(...place) ?? 0);
  const faultOf = ({ middle: [x, y], outward }: Doorway): number => {
    const depth = isRadial
      ? -Math.hypot(x - width / 2, y - height / 2)
      : Math.min(x - left, y - top, right - x, bottom - y);
    // Of rings, only the outer side is sure to face the open.
    return heading ? (isRadial ? 2 * depth : 0) - heading[0] * outward[0] - heading[1] * outward[1] : depth;
  };
  return Array.from({ length: grid.directionCount }, (_, direction) => direction)
    .filter((direction) => sides & (1 << direction))
    .map((direction) => doorwayAt(layout, end, direction))
    .sort((one, other) => Math.round(1e8 * (faultOf(one) - faultOf(other))));
}

function doorwayAt(layout: Layout, end: End, direction: number, outermost = end.cell): Doorway {
  const middle = layout.sideMiddle(...layout.grid.placeOf(outermost), direction);
  const [x, y] = centreOf(layout, end.cell);
  const length = Math.hypot(middle[0] - x, middle[1] - y);
  return { ...end, direction, middle, outward: [(middle[0] - x) / length, (middle[1] - y) / length] };
}

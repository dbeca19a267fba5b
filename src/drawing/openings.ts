import { shapeOf } from '../core/grids/shapes';
import { hasContestEnds } from '../core/model/contest';
import { unitOf } from '../core/model/units';
import { borderSides } from '../core/solve/border';
import type { Figure } from '../core/solve/figure';
import { headingOf, type PlaceName } from '../core/solve/places';
import { centreOf, wholeArea, type Layout } from './layouts/layout';
import type { Point } from './surface';

/** The gaps in the outer wall: for a cell, the sides left out, as direction bits. */
export type Openings = ReadonlyMap<number, number>;

export interface End {
  readonly cell: number;
  readonly isStart: boolean;
  /** The name that it was given by. */
  readonly place?: PlaceName;
}

/** The way in at a start, or out at a goal. */
export interface Doorway extends End {
  readonly direction: number;
  /** The middle of the gap. */
  readonly middle: Point;
  /** One unit long, square to the gap. */
  readonly outward: Point;
}

export function listEnds({ start, goals, startPlace, goalPlaces }: Figure): End[] {
  const ends = goals.map((cell, at): End => ({ cell, isStart: false, place: goalPlaces?.[at] }));
  return start === undefined ? ends : [{ cell: start, isStart: true, place: startPlace }, ...ends];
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

/**
 * An end on the border opens on the side that its name gives, or else on its outermost side.
 * The centre stays closed, as do a joined edge and a contest maze.
 */
export function doorwayOf(layout: Layout, { maze }: Figure, end: End): Doorway | undefined {
  const heading = end.place && headingOf(maze, end.place);
  if (hasContestEnds(maze) || unitOf(maze).hasSolidWalls || heading?.every((part) => part === 0))
    return undefined;
  const { grid, width, height, joins } = layout;
  const place = grid.placeOf(end.cell);
  const { left, top, right, bottom } = joins?.floorOf(place[1]) ?? wholeArea(layout);
  const sides = borderSides(grid, maze.cells, end.cell) & ~(joins?.seamSides(...place) ?? 0);
  const depthOf = ({ middle: [x, y] }: Doorway): number =>
    shapeOf(maze).isRadial
      ? -Math.hypot(x - width / 2, y - height / 2)
      : Math.min(x - left, y - top, right - x, bottom - y);
  const faultOf = (doorway: Doorway): number =>
    heading ? -heading[0] * doorway.outward[0] - heading[1] * doorway.outward[1] : depthOf(doorway);
  let best: Doorway | undefined;
  for (let direction = 0; sides >> direction !== 0; direction++) {
    if ((sides & (1 << direction)) === 0) continue;
    const doorway = doorwayAt(layout, end, direction);
    if (!best || faultOf(doorway) < faultOf(best) - 1e-9) best = doorway;
  }
  return best;
}

function doorwayAt(layout: Layout, end: End, direction: number): Doorway {
  const middle = layout.sideMiddle(...layout.grid.placeOf(end.cell), direction);
  const [x, y] = centreOf(layout, end.cell);
  const length = Math.hypot(middle[0] - x, middle[1] - y);
  return { ...end, direction, middle, outward: [(middle[0] - x) / length, (middle[1] - y) / length] };
}

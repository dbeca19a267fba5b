import { gridOf } from '../core/grids/shapes';
import type { Maze } from '../core/model/maze';
import { unitOf } from '../core/model/units';
import type { Figure } from '../core/solve/figure';
import { listEnds } from '../drawing/ends';
import { layoutOf } from '../drawing/layouts/layouts';
import { doorwayOf } from '../drawing/openings';

/** The names that a file must keep: those of ends that would open elsewhere, were only their position known. */
export function namedEndsOf(figure: Figure): Maze['namedEnds'] {
  const { maze, start, goals, startPlace, goalPlaces = [] } = figure;
  if (!startPlace && goalPlaces.length === 0) return undefined;
  // The key may be the author's own.
  if (maze.extras?.namedEnds !== undefined) return undefined;
  const places = start === undefined ? goalPlaces : [startPlace, ...goalPlaces];
  const layout = layoutOf(maze);
  const [named, unnamed] = [figure, { maze, start, goals }].map((each) =>
    listEnds(each).map((end) => doorwayOf(layout, each, end)?.direction),
  );
  const kept = listEnds(figure).flatMap(({ cell }, at) => {
    const place = places[at];
    // Among tiles, it is the name that has a picture open the wall.
    const matters = place && (unitOf(maze).hasSolidWalls || named[at] !== unnamed[at]);
    return matters ? [[gridOf(maze).positionOf(cell).join(), place] as const] : [];
  });
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}

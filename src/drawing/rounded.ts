import { shapeOf } from '../core/grids/shapes';
import type { Figure } from '../core/solve/figure';
import { bendBetween, usualReach, type Bend, type Reach } from './bends';
import { USUAL_INSET } from './corridors/outlines';
import { SquareCorridors } from './corridors/square';
import { JoiningPen } from './joining-pen';
import type { Layout } from './layouts/layout';
import { openingsOf } from './openings';
import { PiecePen, type Piece } from './pieces';
import { hasCorridors } from './style';
import { grown, type Area, type Pen } from './surface';
import { WallNetwork } from './wall-network';
import { traceSides, traceWalls } from './walls';

/** Walls farther than this from an area do not change how those in it bend. */
const SURROUNDINGS = 1.5;
/** A large maze is worked in bands of about so many cells, so that memory does not grow with it. */
const BAND_CELLS = 60_000;
const LEAST_BAND_HEIGHT = 24;

/** Corridors are cut at the middles of cells. A turn is then round the middle outside, and round the post inside. */
const corridorReach: Reach = (first, second) =>
  first.length === 0.5 - USUAL_INSET && second.length === first.length ? first.length : USUAL_INSET;

/** Traces the walls that touch an area, with an arc wherever just two meet at an angle. */
export function traceRoundedWalls(
  pen: Pen,
  layout: Layout,
  figure: Figure,
  area: Area,
  onBend?: (bend: Bend) => void,
): void {
  const openings = openingsOf(layout, figure);
  const { maze } = figure;
  const isOutlined = hasCorridors(maze, { name: 'rounded' });
  const reach = isOutlined ? corridorReach : usualReach;
  const joiner = new JoiningPen(pen);
  const height = Math.max(LEAST_BAND_HEIGHT, Math.ceil(BAND_CELLS / (area.right - area.left)));
  // Off any round number, so that the middle of a wall is never on the edge of two bands.
  for (let top = area.top - 1.0123; top < area.bottom + 1; top += height) {
    const bottom = Math.min(top + height, area.bottom + 1);
    const near = grown({ ...area, top: top + 0.5, bottom: bottom - 0.5 }, SURROUNDINGS);
    const network = new WallNetwork(near);
    const runs = new PiecePen((run) => network.addRun(run, isOutlined ? 0.5 : 0));
    const sides = new PiecePen((side) => network.add(side));
    if (isOutlined) new SquareCorridors(layout, maze.cells).traceOutlines(runs, openings, near);
    else if (shapeOf(maze).isRectilinear) traceWalls(runs, layout, figure, openings, near);
    else traceSides(sides, layout, maze.cells, openings, near);
    const isInBand = (y: number): boolean => y >= top && y < bottom;
    network.forEachLine((line, isClosed) => traceLine(joiner, line, isClosed, reach, isInBand, onBend));
  }
  joiner.flush();
}

function traceLine(
  pen: Pen,
  line: readonly Piece[],
  isClosed: boolean,
  reach: Reach,
  isInBand: (y: number) => boolean,
  onBend?: (bend: Bend) => void,
): void {
  const closing = isClosed ? bendBetween(line[line.length - 1], line[0], reach) : undefined;
  let from = closing?.after ?? 0;
  line.forEach((piece, at) => {
    const bend = at + 1 < line.length ? bendBetween(piece, line[at + 1], reach) : closing;
    const to = piece.length - (bend?.before ?? 0);
    if (isInBand((piece.fromY + piece.toY) / 2) && to - from > 1e-9) {
      pen.moveTo(...piece.pointAt(from));
      piece.trace(pen, from, to);
    }
    if (bend && isInBand(piece.toY)) {
      pen.moveTo(...piece.pointAt(to));
      pen.arc(bend.x, bend.y, bend.radius, bend.from, bend.to);
      onBend?.(bend);
    }
    from = bend?.after ?? 0;
  });
}

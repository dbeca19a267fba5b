import type { Position } from '../core/grids/grid';
import { lookUp, MazeError, quote } from '../core/model/errors';
import { isPosition, passagesAt, type Maze } from '../core/model/maze';
import { cellAtTile } from '../core/model/tile-lattice';
import type { GivenEnds } from '../core/solve/given-ends';
import { isPlace, PLACES, type PlaceName } from '../core/solve/places';
import { TileLayout } from '../write/tiles/layout';

/** One object for a position and a place: Gemini refuses an array inside an array, and a choice between types. */
interface Point {
  readonly x?: number;
  readonly y?: number;
  readonly floor?: number;
  readonly place?: PlaceName;
}

export interface RequestedEnds {
  readonly start?: Point;
  readonly goals?: readonly Point[];
}

const EXAMPLE = '{"x": 1, "y": 3}';

/** `convert` takes each position from the unit of the request to that of the maze. */
export function readEnds(
  { start, goals }: RequestedEnds,
  convert: (position: Position, role: string) => Position = (position) => position,
): GivenEnds {
  if (goals !== undefined && !(Array.isArray(goals) && goals.length > 0))
    throw new MazeError(`The goals must be an array of one or more positions, such as [${EXAMPLE}].`);
  const readEnd = (point: unknown, role: string): Position | PlaceName =>
    placeOf(point, role) ?? convert(positionOf(point, role), role);
  return {
    start: start === undefined ? undefined : readEnd(start, 'start'),
    goals: goals?.map((goal) => readEnd(goal, 'goal')),
  };
}

function placeOf(point: unknown, role: string): PlaceName | undefined {
  const { place, x, y, floor } = (isPlace(point) ? { place: point } : (point ?? {})) as Point;
  if (place == null) return undefined;
  lookUp(PLACES, place, 'place');
  if ((x ?? y ?? floor) == null) return place;
  throw new MazeError(`The ${role} takes a "place" or a position, not both: ${quote(point)}.`);
}

function positionOf(point: unknown, role: string): Position {
  const { x, y, floor } = (point ?? {}) as Point;
  const position = floor == null ? [x, y] : [x, y, floor];
  if (isPosition(position)) return position;
  throw new MazeError(
    `The ${role} must be two whole numbers, such as ${EXAMPLE}, and any "floor", or a place, such as {"place": "top"}, not ${quote(point)}.`,
  );
}

/** The cell that a tile stands for, when the maze is written as tiles. */
export function cellOnTile(maze: Maze, tile: Position, role: string): Position {
  if (tile.length > 2) throw new MazeError(`This maze has no floors, so the ${role} takes no "floor".`);
  const layout = new TileLayout(maze, {});
  const cell = cellAtTile(maze, tile);
  if (String(layout.tileOf(cell)) !== String(tile) || Math.min(tile[0], tile[1]) < 0) {
    throw new MazeError(
      `The ${role} ${tile.join()} is not a cell’s tile. In this format positions count tiles, and an end has an odd x from 1 to ${layout.width - 2} and an odd y from 1 to ${layout.height - 2}.`,
    );
  }
  if (passagesAt(maze, ...cell) === null)
    throw new MazeError(`The ${role} at tile ${tile.join()} is outside the mask.`);
  return cell;
}

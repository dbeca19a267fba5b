import { cosine, sine } from '../model/sine';
import { isWords, WORDS_PREFIX } from '../build/masks/text-mask';
import { wrapsX, wrapsY } from '../grids/links';
import { gridOf, shapeOf, type GridSpec } from '../grids/shapes';
import { Cell, Side } from '../model/cell';
import { lookUp, MazeError } from '../model/errors';
import type { Maze } from '../model/maze';
import { borderSides, hasHoles } from './border';

/** Where each name points, from the middle of the maze: across and down, from -1 to 1. */
export const PLACES = {
  top: [0, -1],
  bottom: [0, 1],
  left: [-1, 0],
  right: [1, 0],
  'top-left': [-1, -1],
  'top-right': [1, -1],
  'bottom-left': [-1, 1],
  'bottom-right': [1, 1],
  centre: [0, 0],
  center: [0, 0],
} as const;

export type PlaceName = keyof typeof PLACES;

type Spot = [cell: number, x: number, y: number];

export function isPlace(end: unknown): end is PlaceName {
  return typeof end === 'string' && Object.hasOwn(PLACES, end);
}

/** The way that a place opens. A corner of rows opens up or down, unless those edges join. */
export function headingOf(spec: GridSpec, name: PlaceName): readonly [across: number, down: number] {
  const [across, down] = PLACES[name];
  if (!across || !down || shapeOf(spec).isRadial) return [across, down];
  return wrapsY(spec) ? [across, 0] : [0, down];
}

export function isOnJoinedEdge(spec: GridSpec, name: PlaceName): boolean {
  const [across, down] = headingOf(spec, name);
  return (across !== 0 && wrapsX(spec)) || (down !== 0 && wrapsY(spec));
}

/** Needs no maze, so that a name can be refused before one is made. */
export function checkPlace(spec: GridSpec, name: PlaceName): void {
  lookUp(PLACES, name, 'place');
  if (isOnJoinedEdge(spec, name))
    throw new MazeError(`With wrap ${spec.wrap}, "${name}" is on a joined edge, which has no way in or out.`);
}

/**
 * The cell nearest a side's middle, a corner or the centre, on one floor. It is -1 if none is accepted.
 * Only a cell in sight from that side counts, which leaves out the border of a hole, and spares visiting the rest.
 */
export function cellAtPlace(
  maze: Maze,
  name: PlaceName,
  floor = 0,
  accepts?: (cell: number) => boolean,
): number {
  const grid = gridOf(maze);
  const { isRadial, cellAspect, oddRowShift } = shapeOf(maze);
  const { width, floorHeight: height, tiling } = grid;
  const { cells } = maze;
  const starts = Int32Array.from({ length: height }, (_, y) => grid.cellAt(0, y, floor));

  /** The first cell of each row or column, going one way from `from`. A column of rings is a spoke. */
  const firstCells = (
    across: number,
    down: number,
    from = across + down > 0 ? 0 : (down ? height : width) - 1,
  ): Spot[] => {
    const spots: Spot[] = [];
    for (let line = 0; line < (down ? width : height); line++) {
      for (let at = from; at >= 0 && at < (down ? height : width); at += across + down) {
        const y = down ? at : line;
        const x = isRadial ? Math.floor((line * tiling.rowLength(y)) / width) : down ? line : at;
        const cell = starts[y] + x;
        if (cells[cell] === Cell.Outside) continue;
        const turns = (x + 0.5) / tiling.rowLength(y);
        spots.push(
          isRadial
            ? [cell, y * sine(turns), -y * cosine(turns)]
            : [cell, (x + (y & 1) * oddRowShift) * cellAspect, y],
        );
        break;
      }
    }
    return spots;
  };

  const rim = isRadial ? firstCells(0, -1) : [...firstCells(1, 0), ...firstCells(-1, 0)];
  const [aimX, aimY] = PLACES[name].map((way, axis) => {
    const along = Float64Array.from(rim, (spot) => spot[axis + 1]).sort();
    return ((1 - way) * along[0] + (1 + way) * along[along.length - 1]) / 2;
  });
  const [across, down] = headingOf(maze, name);
  const isCentre = !across && !down;
  if (isCentre && isRadial && cells[tiling.centre] !== Cell.Outside) return tiling.centre;
  const middle = Math.floor(aimX / cellAspect);
  const inner = (): Spot[] =>
    isRadial ? firstCells(0, 1) : [...firstCells(-1, 0, middle), ...firstCells(1, 0, middle + 1)];
  const spots = isCentre ? inner() : isRadial ? rim : firstCells(-across, -down);

  // Of cells as near, the first wins. For the centre it is the last, which in a ring lies across from the top.
  spots.sort(([one], [other]) => (isCentre ? other - one : one - other));
  let [nearest, least] = [-1, Infinity];
  for (const [cell, x, y] of spots) {
    // A triangle that points that way has no side there, and yields to a neighbour that has.
    const isPointed = down && !isRadial && !(grid.sides(cell) & (down < 0 ? Side.North : Side.South));
    if (isPointed && !borderSides(grid, cells, cell)) continue;
    const distance = (x - aimX) * (x - aimX) + (y - aimY) * (y - aimY) + (isPointed ? 0.5 : 0);
    if (distance < least && (accepts?.(cell) ?? true)) [nearest, least] = [cell, distance];
  }
  return nearest;
}

/**
 * Where a printed puzzle runs: from top to bottom, or to the centre of rings.
 * It runs from left to right along a word or a single row, and where the top joins the bottom.
 */
export function puzzlePlaces(maze: Maze): { start: PlaceName; goals: PlaceName[] } | undefined {
  if (maze.wrap === 'both' || maze.start) return undefined;
  const { isRadial, cellAspect } = shapeOf(maze);
  const isLong = maze.height === 1 || (maze.width * cellAspect > 2 * maze.height && hasHoles(maze));
  const mask = maze.recipe?.mask;
  const letters = isWords(mask) ? mask.normalize().length - WORDS_PREFIX.length : 0;
  if (maze.wrap ? maze.wrap === 'y' : letters > 1 || (isLong && !isRadial))
    return { start: 'left', goals: ['right'] };
  const hasCentre = isRadial && !letters && maze.cells[gridOf(maze).tiling.centre] !== Cell.Outside;
  return { start: 'top', goals: [hasCentre ? 'centre' : 'bottom'] };
}

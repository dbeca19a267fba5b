import { gridOf } from '../core/grids/shapes';
import { Cell } from '../core/model/cell';
import type { Figure } from '../core/solve/figure';
import { listEnds, type End } from './ends';
import type { MarksName } from './styles';

/** North, east, south and west. */
export const STEPS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;

/** A straight run from an end to the edge of a maze of tiles. It is empty for an end that lies there. */
interface Run {
  readonly direction: number;
  readonly tiles: number[];
}

/** The best run that is all floor, or with `isWalled` all wall, and that has no other way leading off it. */
export function runToEdge(figure: Figure, end: End, isWalled = false): Run | undefined {
  const { maze } = figure;
  const grid = gridOf(maze);
  const ends = listEnds(figure).map(({ cell }) => cell);
  const isWall = (tile: number): boolean => maze.cells[tile] === Cell.Outside;
  const runs = STEPS.flatMap(([across, down], direction): Run[] => {
    const tiles: number[] = [];
    const isEnclosed = (tile: number): boolean =>
      isWall(grid.step(tile, (direction + 1) & 3)) && isWall(grid.step(tile, (direction + 3) & 3));
    let [x, y] = grid.placeOf(end.cell);
    while (grid.contains((x += across), (y += down))) {
      const tile = grid.cellAt(x, y);
      if (isWall(tile) !== isWalled || ends.includes(tile) || !isEnclosed(tile)) return [];
      tiles.push(tile);
    }
    return [{ direction, tiles }];
  });
  const facing = ({ direction }: Run): number =>
    end.heading ? STEPS[direction][0] * end.heading[0] + STEPS[direction][1] * end.heading[1] : 0;
  return runs
    .sort((one, other) => facing(other) - facing(one) || one.tiles.length - other.tiles.length)
    .at(0);
}

/** A maze of tiles with the wall dug through at each end that has no way out yet. Any other comes back as it is. */
export function withTunnels(figure: Figure): Figure {
  if (figure.maze.unit !== 'tiles') return figure;
  const grid = gridOf(figure.maze);
  let dug = figure;
  for (const end of listEnds(figure)) {
    const run = !end.isClosed && !runToEdge(dug, end) && runToEdge(dug, end, true);
    if (!run) continue;
    if (dug === figure) dug = { ...figure, maze: { ...figure.maze, cells: figure.maze.cells.slice() } };
    for (const tile of [end.cell, ...run.tiles.slice(0, -1)]) grid.link(dug.maze.cells, tile, run.direction);
  }
  return dug;
}

/** For a picture: tunnels are dug for ends that were named, and for marks that stand for openings. */
export function openedFor(figure: Figure, marks: MarksName | undefined): Figure {
  const isAsked =
    (figure.startPlace ?? figure.goalPlaces) !== undefined || (marks ?? 'symbols') !== 'symbols';
  return isAsked ? withTunnels(figure) : figure;
}

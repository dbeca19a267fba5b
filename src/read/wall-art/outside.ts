import type { Position } from '../../core/grids/grid';
import { gridOf } from '../../core/grids/shapes';
import type { Walls } from '../../core/model/assemble';
import { Cell, Flag } from '../../core/model/cell';
import { Flood } from '../../core/solve/solvers/flood';
import type { Sign } from '../found';
import { likelyEnds } from '../marks';

/**
 * Art in the shape of a heart or a ring has blank space within its bounds. That is any region with no wall or
 * mark inside it that lacks a post, or lies open to the edge.
 */
export function withoutBlankSpace(walls: Walls, postless: readonly number[], signs: readonly Sign[]): Walls {
  return withoutBareRegions(closedAtMarks(walls, postless, signs), postless, signs);
}

/** A marked cell may open into the blank space round a shape. That is a way in, and the space is no part of the maze. */
function closedAtMarks(walls: Walls, postless: readonly number[], signs: readonly Sign[]): Walls {
  const { maze, gaps = [] } = walls;
  const grid = gridOf(maze);
  const ends = postless.length > 0 ? likelyEnds(signs).map(({ position }) => grid.cellAt(...position)) : [];
  if (gaps.length === 0 || ends.length < 2) return walls;
  const lacksPost = new Uint8Array(grid.size);
  for (const cell of postless) lacksPost[cell] = 1;
  const doors = ends
    .flatMap((cell) =>
      [0, 1, 2, 3].map((direction) => ({ cell, direction, beyond: grid.step(cell, direction) })),
    )
    .filter(({ cell, direction }) => !lacksPost[cell] && maze.cells[cell] & (1 << direction));
  const closing = (some: typeof doors): Walls => {
    const cells = maze.cells.slice();
    for (const { cell, direction, beyond } of some) {
      cells[cell] &= ~(1 << direction);
      cells[beyond] &= ~(1 << (direction ^ 2));
    }
    return { ...walls, maze: { ...maze, cells } };
  };

  // Such space is bare, lacks a post, and lies open to the edge.
  const apart = closing(doors);
  const { cells } = withoutBareRegions(apart, postless, signs).maze;
  const atEdge = new Set(gaps.flat().map((position) => grid.cellAt(...position)));
  const flood = new Flood(grid, apart.maze.cells);
  const leadsOut = ({ beyond }: (typeof doors)[number]): boolean => {
    if (cells[beyond] !== Cell.Outside) return false;
    flood.drain();
    flood.spread(beyond);
    const region = flood.order.subarray(0, flood.count);
    return region.some((cell) => lacksPost[cell]) && region.some((cell) => atEdge.has(cell));
  };
  const closed = closing(doors.filter(leadsOut));
  // A room that the way runs through is part of the maze.
  return new Flood(grid, closed.maze.cells).spread(ends[0], ends.slice(1)) < 0 ? walls : closed;
}

function withoutBareRegions(walls: Walls, postless: readonly number[], signs: readonly Sign[]): Walls {
  const { maze, gaps = [] } = walls;
  if (postless.length === 0 && gaps.length === 0) return walls;
  const grid = gridOf(maze);
  const { cells } = maze;
  const cellAt = (position: Position): number => grid.cellAt(...position);
  const exposed = new Uint8Array(grid.size);
  for (const cell of [...postless, ...gaps.flat().map(cellAt)]) exposed[cell] = 1;
  const marked = new Set(signs.map(({ position }) => cellAt(position)));

  const flood = new Flood(grid, cells);
  const members = new Uint8Array(grid.size);
  const isBare = (cell: number): boolean =>
    !marked.has(cell) && (grid.neighboursWith(members, cell, Flag.Inside) & ~cells[cell]) === 0;
  const remaining = cells.slice();
  flood.forEachRegion(() => {
    const region = flood.order.subarray(0, flood.count);
    for (const cell of region) members[cell] = Cell.Inside;
    if (region.every(isBare) && region.some((cell) => exposed[cell]))
      for (const cell of region) remaining[cell] = Cell.Outside;
    for (const cell of region) members[cell] = Cell.Outside;
  });

  const doors = gaps.filter(([position]) => remaining[cellAt(position)] !== Cell.Outside);
  // With every post in place and a way in elsewhere, a bare region is a door that has been walled off.
  const isWalledOff = postless.length === 0 && doors.length > 0;
  return isWalledOff || !remaining.some(Boolean)
    ? walls
    : { maze: { ...maze, cells: remaining }, gaps: doors };
}

import type { Position } from '../../core/grids/grid';
import { gridOf } from '../../core/grids/shapes';
import type { Walls } from '../../core/model/assemble';
import { Cell, Flag } from '../../core/model/cell';
import { passagesAt, type Maze } from '../../core/model/maze';
import { Flood } from '../../core/solve/solvers/flood';

/** What art shows of the space round a shape, as cells. */
export interface Outline {
  /** Those that lack a post, or are hatched. */
  readonly blank: readonly number[];
  /** Whether the outer wall leaves the rectangle, as it does not for a room with no posts. */
  readonly isShaped: boolean;
  /** Whether it has the dots that Mazewright draws outside a mask, which leave no doubt. */
  readonly isDotted: boolean;
}

/** Art in the shape of a heart or a ring has blank space within its bounds, which is no part of the maze. */
export function withoutBlankSpace(walls: Walls, outline: Outline, marks: readonly Position[]): Walls {
  const grid = gridOf(walls.maze);
  const marked = new Set(marks.map((position) => grid.cellAt(...position)));
  return (
    withDoorsToSpace(walls, outline, marked) ?? withoutSealedSpace(walls, outline.blank, marked) ?? walls
  );
}

/** Takes all blank cells for space, and each way into it for a gap. Nothing, if some may be a room of the maze. */
function withDoorsToSpace(
  walls: Walls,
  { blank, isShaped, isDotted }: Outline,
  marked: Set<number>,
): Walls | undefined {
  const { maze } = walls;
  const grid = gridOf(maze);
  if (blank.length === 0 || blank.some((cell) => marked.has(cell))) return undefined;
  const shape = without(maze, blank);
  const doors: number[] = [];
  shape.cells.forEach((bits, cell) => {
    if (bits !== Cell.Outside && bits !== maze.cells[cell]) doors.push(cell);
  });
  const gaps = [...gapsIn(shape, walls), ...doors.map((cell) => [grid.positionOf(cell)])];
  const areEnds = doors.every((cell) => marked.has(cell)) || (isShaped && gaps.length <= 2);
  if (!shape.cells.some(Boolean) || !(isDotted || (areEnds && areJoined(shape, doors)))) return undefined;
  return { maze: shape, gaps: gaps.sort(([one], [other]) => grid.cellAt(...one) - grid.cellAt(...other)) };
}

/** Takes out each region with no wall or mark inside it that has a blank cell, or lies open to the edge, if there is one. */
function withoutSealedSpace(walls: Walls, blank: readonly number[], marked: Set<number>): Walls | undefined {
  const exposed = new Set([...blank, ...cellsAtGaps(walls)]);
  if (exposed.size === 0) return undefined;
  const space = bareRegions(walls.maze, marked).filter((region) => region.some((cell) => exposed.has(cell)));
  const maze = without(walls.maze, space.flat());
  const gaps = gapsIn(maze, walls);
  // With every post in place and a way in elsewhere, a bare region is a door that has been walled off.
  const isWalledOff = blank.length === 0 && gaps.length > 0;
  return space.length === 0 || isWalledOff || !maze.cells.some(Boolean) ? undefined : { maze, gaps };
}

/** The regions with no wall or mark inside them. */
function bareRegions(maze: Maze, marked: Set<number>): number[][] {
  const grid = gridOf(maze);
  const flood = new Flood(grid, maze.cells);
  const members = new Uint8Array(grid.size);
  const isBare = (cell: number): boolean =>
    !marked.has(cell) && (grid.neighboursWith(members, cell, Flag.Inside) & ~maze.cells[cell]) === 0;
  const regions: number[][] = [];
  flood.forEachRegion(() => {
    const region = flood.order.subarray(0, flood.count);
    for (const cell of region) members[cell] = Cell.Inside;
    if (region.every(isBare)) regions.push([...region]);
    for (const cell of region) members[cell] = Cell.Outside;
  });
  return regions;
}

/** Takes cells out of a maze, with the passages to them. */
function without(maze: Maze, dropped: Iterable<number>): Maze {
  const grid = gridOf(maze);
  const cells = maze.cells.slice();
  for (const cell of dropped) {
    for (let direction = 0; direction < 4; direction++)
      if (cells[cell] & (1 << direction)) cells[grid.step(cell, direction)] &= ~(1 << (direction ^ 2));
    cells[cell] = Cell.Outside;
  }
  return { ...maze, cells };
}

function areJoined(maze: Maze, cells: readonly number[]): boolean {
  if (cells.length < 2) return true;
  const flood = new Flood(gridOf(maze), maze.cells);
  flood.spread(cells[0]);
  return cells.every((cell) => flood.hasReached(cell));
}

function cellsAtGaps({ maze, gaps = [] }: Walls): Set<number> {
  return new Set(gaps.flat().map((position) => gridOf(maze).cellAt(...position)));
}

/** What is left of the gaps in the border, in a part of the maze. */
function gapsIn(part: Maze, { gaps = [] }: Walls): Position[][] {
  return gaps
    .map((gap) => gap.filter((position) => passagesAt(part, ...position) !== null))
    .filter(({ length }) => length > 0);
}

import type { Grid } from '../grids/grid';
import { gridOf, shapeOf } from '../grids/shapes';
import { Cell, lowestBit, Side } from '../model/cell';
import type { Maze } from '../model/maze';
import { unitOf } from '../model/units';
import { countDegrees } from '../solve/analysis';
import { boxAround, piecesOf, type Box } from './pieces';

interface Space {
  readonly cells: number[];
  /** In cells, also where the maze is of tiles. */
  readonly area: number;
  /** Whether it is too long to come from a plan that has rooms two cells wide. */
  readonly isHall: boolean;
}

/** Loops leave smaller spaces than this by chance. */
const SURE_AREA = 8;
const HALL_SIDE = 5;
/** With a room for so many cells, the plan has none larger than 2 × 2. */
const CROWDED = 45;

/** The cells of each room, going by the walls alone. */
export function openSpaces(maze: Maze): number[][] {
  const spaces = spacesIn(maze);
  const isRoom = spaces.length > 0 ? judgeOfSmall(maze, spaces) : () => false;
  return spaces.filter((space) => isLarge(space) || isRoom(space)).map(({ cells }) => cells);
}

/** Those of `openSpaces` that are beyond doubt. */
export function largeSpaces(maze: Maze): number[][] {
  return spacesIn(maze)
    .filter(isLarge)
    .map(({ cells }) => cells);
}

/** How many open spaces the walls alone cannot tell from loops, and how many of those `openSpaces` takes for rooms. */
export function countDoubts(maze: Maze): { doubtful: number; taken: number } {
  const spaces = spacesIn(maze);
  const small = spaces.filter((space) => !isLarge(space));
  if (small.length === 0 || spaces.some(({ isHall }) => isHall) || unitOf(maze).hasSolidWalls)
    return { doubtful: 0, taken: 0 };
  return { doubtful: small.length, taken: small.filter(judgeOfSmall(maze, spaces)).length };
}

function spacesIn(maze: Maze): Space[] {
  return shapeOf(maze).isRectilinear ? rectangles(maze) : clearings(maze);
}

function isLarge({ area }: Space): boolean {
  return area >= SURE_AREA;
}

/** A small room looks just like a short loop, so the rest of the maze must tell which it is. */
function judgeOfSmall(maze: Maze, spaces: Space[]): (space: Space) => boolean {
  if (spaces.some(({ isHall }) => isHall)) return () => false;
  // Tiles keep the post inside a loop.
  if (unitOf(maze).hasSolidWalls) return () => true;
  const { cells, passages } = countDegrees(maze);
  const grid = gridOf(maze);
  const isPassedThrough = (space: Space): boolean => hasDoorsApart(grid, maze.cells, space.cells);
  const larger = spaces.filter(({ area }) => area > 4).length;
  const loopsWithin = spaces.reduce((sum, space) => sum + loopsIn(grid, maze.cells, space.cells), 0);
  // A room's second door makes one loop, and a symmetry or an edit a few more.
  const hasOtherLoops = passages - cells + 1 - loopsWithin > spaces.length + 2;
  if (hasOtherLoops)
    return (space) => 4 * larger > spaces.length && (space.area > 4 || isPassedThrough(space));
  const isCrowded = CROWDED * spaces.length > cells && (spaces.length > 1 || isPassedThrough(spaces[0]));
  return () => larger > 0 || isCrowded;
}

/** A room's second door is never beside its first. */
function hasDoorsApart(grid: Grid, cells: Uint8Array, space: number[]): boolean {
  const members = new Set(space);
  const doors = space.filter((cell) => nextTo(grid, cells, cell).some((next) => !members.has(next)));
  return doors.some((one) => doors.some((other) => one !== other && grid.directionTo(one, other) < 0));
}

function nextTo(grid: Grid, cells: Uint8Array, cell: number): number[] {
  const found: number[] = [];
  for (let rest = cells[cell] & Cell.Passages; rest !== 0; rest &= rest - 1)
    found.push(grid.step(cell, lowestBit(rest)));
  return found;
}

function loopsIn(grid: Grid, cells: Uint8Array, space: number[]): number {
  const members = new Set(space);
  const ends = space.flatMap((cell) => nextTo(grid, cells, cell)).filter((next) => members.has(next)).length;
  return ends / 2 - space.length + 1;
}

/** The open rectangles that are wider than a corridor both ways. */
function rectangles(maze: Maze): Space[] {
  const grid = gridOf(maze);
  const [corridor, wall] = unitOf(maze).hasSolidWalls ? shortestRuns(grid, maze.cells) : [1, 0];
  return piecesOf(grid, cornersOfSquares(grid, maze.cells, corridor + 1)).map((corners) => {
    const { left, top, right, bottom } = trimmedBox(corners.map((cell) => grid.placeOf(cell)));
    const cells: number[] = [];
    for (let y = top - corridor; y <= bottom; y++)
      for (let x = left - corridor; x <= right; x++) cells.push(grid.cellAt(x, y));
    const [across, down] = [right - left, bottom - top].map((span) => 1 + (span + 1) / (corridor + wall));
    return { cells, area: across * down, isHall: Math.max(across, down) >= HALL_SIDE };
  });
}

/** The narrowest floor and wall along the rows of a maze of tiles. */
function shortestRuns(grid: Grid, cells: Uint8Array): [corridor: number, wall: number] {
  const shortest: [number, number] = [grid.width, grid.width];
  for (let y = 0; y < grid.height; y++) {
    const row = grid.row(cells, y);
    for (let x = 1, first = 0; x < row.length; x++) {
      const isWall = Number(row[first] === Cell.Outside);
      if (Number(row[x] === Cell.Outside) === isWall) continue;
      if (first > 0) shortest[isWall] = Math.min(shortest[isWall], x - first);
      first = x;
    }
  }
  return shortest;
}

/** Marks the bottom right cell of each square of that side which has no wall inside. */
function cornersOfSquares(grid: Grid, cells: Uint8Array, side: number): Uint8Array {
  const corners = new Uint8Array(cells.length);
  const has = (cell: number, sides: number): boolean => (cells[cell] & sides) === sides;
  // For each cell of a row, the side of the largest such square, less one.
  let [above, here] = [new Int32Array(grid.width), new Int32Array(grid.width)];
  for (let y = 1; y < grid.height; y++) {
    const [upper, lower] = [grid.cellAt(0, y - 1), grid.cellAt(0, y)];
    for (let x = 1; x < grid.width; x++) {
      const isOpen =
        has(lower + x, Side.North | Side.West) &&
        has(upper + x - 1, Side.South | Side.East) &&
        has(upper + x, Side.South | Side.West) &&
        has(lower + x - 1, Side.North | Side.East) &&
        y % grid.floorHeight > 0;
      here[x] = isOpen ? 1 + Math.min(here[x - 1], above[x], above[x - 1]) : 0;
      if (here[x] + 1 >= side) corners[lower + x] = Cell.Inside | Cell.Passages;
    }
    [above, here] = [here, above];
  }
  return corners;
}

/** Two doors side by side bulge out of a room. So the emptiest edge goes, while it is at most half full. */
function trimmedBox(places: [number, number][]): Box {
  const box = boxAround(places);
  const [columns, rows] = [0, 1].map((axis) => {
    const lines = new Map<number, number[]>();
    for (const place of places) {
      if (!lines.has(place[axis])) lines.set(place[axis], []);
      lines.get(place[axis])!.push(place[1 - axis]);
    }
    return lines;
  });
  const shareOf = (line: number[], first: number, last: number): number =>
    line.filter((at) => at >= first && at <= last).length / (last - first + 1);
  for (;;) {
    const { left, top, right, bottom } = box;
    const shares = [
      ...[left, right].map((x) => (left < right ? shareOf(columns.get(x)!, top, bottom) : 1)),
      ...[top, bottom].map((y) => (top < bottom ? shareOf(rows.get(y)!, left, right) : 1)),
    ];
    const least = Math.min(...shares);
    if (least > 0.5) return box;
    const edge = shares.indexOf(least);
    box[(['left', 'right', 'top', 'bottom'] as const)[edge]] += edge & 1 ? -1 : 1;
  }
}

/** On other grids, the cells round each corner that no wall touches. */
function clearings(maze: Maze): Space[] {
  const grid = gridOf(maze);
  const { cells } = maze;
  const cellsAtCorner = grid.tiling.patterns === 'alternating' ? 6 : shapeOf(maze).isRadial ? 4 : 3;
  const waysBack = (home: number, cell: number, from: number, moves: number): number => {
    let ways = 0;
    for (let rest = cells[cell] & Cell.Passages; rest !== 0; rest &= rest - 1) {
      const next = grid.step(cell, lowestBit(rest));
      if (next !== from && (next === home || (moves > 1 && waysBack(home, next, cell, moves - 1) !== 0)))
        ways |= 1 << lowestBit(rest);
    }
    return ways;
  };
  const rings = cells.map((_, cell) => {
    const ways = waysBack(cell, cell, -1, cellsAtCorner);
    return ways && ways | Cell.Inside;
  });
  return piecesOf(grid, rings).map((piece) => {
    const area = piece.length * shapeOf(maze).cellAspect;
    const { top, bottom } = boxAround(piece.map((cell) => grid.placeOf(cell)));
    return { cells: piece, area: Math.floor(area), isHall: bottom - top + 1 >= HALL_SIDE };
  });
}

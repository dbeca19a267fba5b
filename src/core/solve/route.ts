import { gridOf, shapeOf } from '../grids/shapes';
import type { Endpoints, Maze } from '../model/maze';
import { scratchOf } from '../model/scratch';
import { cosine, sine } from '../model/sine';
import { Flood } from './solvers/flood';

export interface WrongTurn {
  /** Its first cell. */
  readonly cell: number;
  /** How many cells lie behind it. */
  readonly cells: number;
  /** From 0 to 1: how well it heads for the goal, beside the right turn. A half is as well. */
  readonly lure: number;
  /** The moves from its fork to the goal. */
  readonly movesLeft: number;
}

/** A shortest way to the nearest goal, and the wrong turns along it. */
export interface Route {
  /** Only the start, if there is no way. */
  readonly path: Int32Array;
  /** How many cells the start leads to. */
  readonly reached: number;
  /** If they hold no loop, the moves between the two of them that are farthest apart. */
  readonly longestPath: number;
  readonly turns: WrongTurn[];
}

type Lure = (wrong: number, right: number) => number;

/** Gives a function that finds the route as the walls then stand, and leaves in `parents` the way to each cell. */
export function routeFinder(maze: Maze, { start, goals }: Endpoints): (parents?: Int32Array) => Route {
  const grid = gridOf(maze);
  const flood = new Flood(grid, maze.cells);
  const source = grid.cellAt(...start);
  const goalCells = goals.map((each) => grid.cellAt(...each));
  const nearest = goalCells.length === 1 ? goalCells[0] : flood.spread(source, goalCells);
  const goal = nearest < 0 ? source : nearest;
  const lureOf = lureToward(maze, goal);
  return (parents) => {
    flood.drain();
    flood.spread(source);
    const path = flood.pathTo(flood.hasReached(goal) ? goal : source);
    return measureBranches(flood, path, lureOf, parents);
  };
}

function lureToward(maze: Maze, goal: number): Lure {
  const grid = gridOf(maze);
  const { tiling } = grid;
  const { isRadial, cellAspect, oddRowShift } = shapeOf(maze);
  const pointOf = (cell: number): number[] => {
    const { 0: x, 1: y } = grid.positionOf(cell);
    if (!isRadial) return [(x + (y & 1) * oddRowShift) * cellAspect, y];
    const turn = (x + 0.5) / tiling.rowLength(y);
    return [y * sine(turn), y * cosine(turn)];
  };
  const [goalX, goalY] = pointOf(goal);
  const squares = new Float32Array(grid.size);
  const squareToGoal = (cell: number): number => {
    if (squares[cell] === 0) {
      const point = pointOf(cell);
      const across = point[0] - goalX;
      const down = point[1] - goalY;
      squares[cell] = across * across + down * down;
    }
    return squares[cell];
  };
  return (wrong, right) => {
    const byEye = Math.sign(squareToGoal(right) - squareToGoal(wrong));
    const byMoves = Math.sign(tiling.fewestMoves(right, goal) - tiling.fewestMoves(wrong, goal));
    return (2 + byEye + byMoves) / 4;
  };
}

/** Goes back through the flood. Parents then come in reverse order too, and those of the path among them. */
function measureBranches(flood: Flood, path: Int32Array, lureOf: Lure, parents?: Int32Array): Route {
  const { order, count } = flood;
  const turns: WrongTurn[] = [];
  // For each place in `order`: the cells behind that cell, and the moves to the farthest of them.
  const behind = scratchOf(2 * count).fill(0, 0, 2 * count);
  const depths = behind.subarray(count);
  let longestPath = 0;
  const moves = path.length - 1;
  let parentAt = count - 1;
  let fork = moves;
  for (let at = count - 1; at > 0; at--) {
    const cell = order[at];
    const parent = flood.parentOf(cell);
    if (parents) parents[cell] = parent;
    while (order[parentAt] !== parent) parentAt--;
    const cells = behind[at] + 1;
    const depth = depths[at] + 1;
    longestPath = Math.max(longestPath, depths[parentAt] + depth);
    depths[parentAt] = Math.max(depths[parentAt], depth);
    if (fork > 0 && parent === path[fork - 1]) fork--;
    if (parent !== path[fork]) behind[parentAt] += cells;
    else if (fork < moves && cell !== path[fork + 1])
      turns.push({ cell, cells, lure: lureOf(cell, path[fork + 1]), movesLeft: moves - fork });
  }
  return { path, reached: count, longestPath, turns };
}

import { gridOf, shapeOf } from '../grids/shapes';
import type { Endpoints, Maze } from '../model/maze';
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
  /** The last of them to be reached. */
  readonly farthest: number;
  readonly turns: WrongTurn[];
}

/** Gives a function that finds the route as the walls then stand, and leaves in `parents` the way to each cell. */
export function routeFinder(maze: Maze, { start, goals }: Endpoints): (parents?: Int32Array) => Route {
  const grid = gridOf(maze);
  const { tiling } = grid;
  const { isRadial, cellAspect, oddRowShift } = shapeOf(maze);
  const flood = new Flood(grid, maze.cells);
  const source = grid.cellAt(...start);
  const goalCells = goals.map((each) => grid.cellAt(...each));
  const nearest = goalCells.length === 1 ? goalCells[0] : flood.spread(source, goalCells);
  const goal = nearest < 0 ? source : nearest;
  const pointOf = (cell: number): number[] => {
    const { 0: x, 1: y } = grid.positionOf(cell);
    const turn = (x + 0.5) / tiling.rowLength(y);
    return isRadial ? [y * sine(turn), y * cosine(turn)] : [(x + (y & 1) * oddRowShift) * cellAspect, y];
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
  /** For a cell of the path, minus its moves to the goal. For any other, itself and the cells behind it. */
  const behind = new Int32Array(grid.size);

  return (parents) => {
    flood.drain();
    flood.spread(source);
    const { order, count } = flood;
    const path = flood.pathTo(flood.hasReached(goal) ? goal : source);
    const turns: WrongTurn[] = [];
    behind.fill(1);
    for (let at = 0; at < path.length; at++) behind[path[at]] = at + 1 - path.length;
    for (let at = count - 1; at > 0; at--) {
      const cell = order[at];
      const parent = flood.parentOf(cell);
      if (parents) parents[cell] = parent;
      const cells = behind[cell];
      const movesLeft = -behind[parent];
      if (movesLeft < 0) behind[parent] += cells;
      else if (movesLeft > 0 && cells > 0) {
        const right = path[path.length - movesLeft];
        const byEye = Math.sign(squareToGoal(right) - squareToGoal(cell));
        const byMoves = Math.sign(tiling.fewestMoves(right, goal) - tiling.fewestMoves(cell, goal));
        turns.push({ cell, cells, lure: (2 + byEye + byMoves) / 4, movesLeft });
      }
    }
    return { path, reached: count, farthest: order[count - 1], turns };
  };
}

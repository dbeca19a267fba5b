import { cosine, sine } from '../build/masks/sine';
import { gridOf, shapeOf } from '../grids/shapes';
import type { Maze } from '../model/maze';
import type { Endpoints } from './endpoints';
import { Flood } from './solvers/flood';

/** A shortest way to the goal, and the wrong turns along it. */
export interface Route {
  /** From the start to the nearest goal. Only the start, if there is no way. */
  readonly path: Int32Array;
  /** For each cell that the start leads to, the cell before it. */
  readonly parents: Int32Array;
  /** How many cells the start leads to. */
  readonly reached: number;
  /** For each wrong turn: the cells behind it, and from 0 to 1 how much better it looks than the right one. */
  readonly turns: [cells: number, lure: number][];
}

/** Gives a function that finds the route as the maze's walls then stand. */
export function routeFinder(maze: Maze, { start, goals }: Endpoints): () => Route {
  const grid = gridOf(maze);
  const { tiling } = grid;
  const { isRadial, cellAspect, oddRowShift } = shapeOf(maze);
  const flood = new Flood(grid, maze.cells);
  const source = grid.cellAt(...start);
  const targets = goals.map((goal) => grid.cellAt(...goal));
  const behind = new Int32Array(grid.size);
  const pointOf = (cell: number): number[] => {
    const [x, y] = grid.positionOf(cell);
    const turn = (x + 0.5) / tiling.rowLength(y);
    return isRadial ? [y * sine(turn), y * cosine(turn)] : [(x + (y & 1) * oddRowShift) * cellAspect, y];
  };

  return () => {
    flood.drain();
    flood.spread(source);
    const { order, count } = flood;
    const goal = order.subarray(0, count).find((cell) => targets.includes(cell)) ?? source;
    const path = flood.pathTo(goal);
    const [goalX, goalY] = pointOf(goal);
    const squareToGoal = (cell: number): number => {
      const [x, y] = pointOf(cell);
      return (x - goalX) * (x - goalX) + (y - goalY) * (y - goalY);
    };
    const parents = new Int32Array(grid.size);
    const turns: Route['turns'] = [];
    // A cell of the path holds minus the next one. Any other counts the cells behind it.
    behind.fill(1);
    path.forEach((cell, at) => (behind[cell] = -(path[at + 1] ?? 0)));
    for (let at = count - 1; at > 0; at--) {
      const cell = order[at];
      const parent = (parents[cell] = flood.parentOf(cell));
      const right = -behind[parent];
      if (right < 0) behind[parent] += behind[cell];
      else if (right > 0 && right !== cell) {
        const byEye = Math.sign(squareToGoal(right) - squareToGoal(cell));
        const byMoves = Math.sign(tiling.fewestMoves(right, goal) - tiling.fewestMoves(cell, goal));
        turns.push([behind[cell], (2 + byEye + byMoves) / 4]);
      }
    }
    return { path, parents, reached: count, turns };
  };
}

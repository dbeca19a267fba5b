import type { GeneratedMaze } from '../../core/build/generate';
import { Random } from '../../core/build/random';
import { gridOf } from '../../core/grids/shapes';
import { Cell } from '../../core/model/cell';
import type { Endpoints } from '../../core/model/maze';
import { Flood } from '../../core/solve/solvers/flood';

/** Two cells at least `minMoves` apart, which the maze's seed decides, if it finds such a pair. */
export function randomEndsOf(maze: GeneratedMaze, minMoves: number): Endpoints | undefined {
  const { cells, recipe } = maze;
  const grid = gridOf(maze);
  const random = new Random(`${recipe.seed} ends`);
  const flood = new Flood(grid, cells);
  const goalFrom = (start: number): Endpoints | undefined => {
    flood.drain();
    flood.spread(start);
    const { order, count } = flood;
    const distances = flood.distances();
    let nearest = 1;
    while (nearest < count && distances[order[nearest]] < minMoves) nearest++;
    if (nearest === count) return undefined;
    const goal = order[nearest + random.below(count - nearest)];
    return { start: grid.positionOf(start), goals: [grid.positionOf(goal)] };
  };
  let start = random.below(grid.size);
  while (cells[start] === Cell.Outside) start = random.below(grid.size);
  // In a maze with no loops, the farthest cell from any other ends a longest path.
  return goalFrom(start) ?? goalFrom(flood.farthest);
}

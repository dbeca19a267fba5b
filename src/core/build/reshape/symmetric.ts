import type { Grid } from '../../grids/grid';
import { gridOf } from '../../grids/shapes';
import { Cell, lowestBit } from '../../model/cell';
import type { Endpoints, Maze } from '../../model/maze';
import { routeFinder } from '../../solve/route';
import { AIMS, shortfallOf, type Judge } from './aims';

// Not for tuning: these decide which maze a recipe gives.
/** A turn that tempts has an image that does not, so only about this share of a level's aim is within reach. */
const WITHIN_REACH = 0.6;
const WALKS_WEIGHT = 4;

/**
 * Judges also by the cells that someone who heads for the goal really enters. The lures alone mislead here:
 * round the loop that a symmetry may force, a tempting "wrong" turn is just another way to the goal.
 */
export function symmetricJudgeOf(maze: Maze, ends: Endpoints): Judge {
  const recipe = maze.recipe!;
  const aim = WITHIN_REACH * AIMS[recipe.difficulty!][0];
  const findRoute = routeFinder(maze, ends);
  const grid = gridOf(maze);
  const [start, goal] = [ends.start, ends.goals[0]].map((end) => grid.cellAt(...end));
  const guides = guidesTo(grid, maze.cells, goal);
  return (parents) => {
    const route = findRoute(parents);
    const entered = guides.reduce(
      (sum, guide) => sum + cellsEntered(grid, maze.cells, start, goal, guide),
      0,
    );
    const strayed = (entered / guides.length - route.path.length) / route.reached;
    return [route, shortfallOf(route, recipe, aim) + WALKS_WEIGHT * Math.abs(strayed - aim)];
  };
}

/** Each cell's distance from the goal, by eye and in moves. Each comes twice, with ties broken either way. */
function guidesTo(grid: Grid, cells: Uint8Array, goal: number): Float64Array[] {
  const [goalX, goalY] = grid.positionOf(goal);
  const [byEye, byMoves] = [new Float64Array(grid.size), new Float64Array(grid.size)];
  cells.forEach((byte, cell) => {
    if (byte === Cell.Outside) return;
    const [x, y] = grid.positionOf(cell);
    byEye[cell] = (x - goalX) * (x - goalX) + (y - goalY) * (y - goalY);
    byMoves[cell] = grid.tiling.fewestMoves(cell, goal);
  });
  return [byEye, byMoves].flatMap((distances) =>
    [1, -1].map((way) => distances.map((distance, cell) => distance + (way * cell) / (2 * grid.size))),
  );
}

/** Takes the passage that the guide rates lowest, and walks back from dead ends. */
function cellsEntered(
  grid: Grid,
  cells: Uint8Array,
  start: number,
  goal: number,
  guide: Float64Array,
): number {
  const isEntered = new Uint8Array(grid.size);
  const trail = [start];
  let entered = (isEntered[start] = 1);
  for (let cell = start; trail.length > 0 && cell !== goal; cell = trail[trail.length - 1]) {
    let best = -1;
    for (let exits = cells[cell] & Cell.Passages; exits !== 0; exits &= exits - 1) {
      const next = grid.step(cell, lowestBit(exits));
      if (!isEntered[next] && (best < 0 || guide[next] < guide[best])) best = next;
    }
    if (best < 0) trail.pop();
    else {
      trail.push(best);
      entered += isEntered[best] = 1;
    }
  }
  return entered;
}

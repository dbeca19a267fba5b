import { build, type GeneratedMaze } from '../../core/build/generate';
import { describeSize, type ShapeName } from '../../core/grids/shapes';
import { MazeError, plural, withCommas } from '../../core/model/errors';
import { rateDifficulty } from '../../core/solve/difficulty';
import type { Plan } from './plan';

interface Puzzle {
  readonly maze: GeneratedMaze;
  readonly score: number;
}

/** Choosing from more candidates than puzzles spreads the difficulty wider, and more evenly. */
const CANDIDATES_EACH = 4;
/** So many repeats in a row mean that the size has no more mazes to give. */
const MOST_REPEATS = 2000;

/** Different mazes, from the easiest to the hardest, with the shapes in equal shares. */
export function choosePuzzles(plan: Plan): GeneratedMaze[] {
  const { count, shapes } = plan;
  return shapes
    .flatMap((shape, at) => puzzlesOf(plan, shape, Math.ceil((count - at) / shapes.length)))
    .sort((one, other) => one.score - other.score)
    .map(({ maze }) => maze);
}

function puzzlesOf(plan: Plan, shape: ShapeName, count: number): Puzzle[] {
  // A recipe with a difficulty has chosen among candidates already.
  const wanted = plan.recipeAt(shape, 0).difficulty ? count : CANDIDATES_EACH * count;
  const found = new Map<string, Puzzle>();
  const decoder = new TextDecoder();
  for (let attempt = 0, repeats = 0; found.size < wanted && repeats < MOST_REPEATS; attempt++) {
    const recipe = plan.recipeAt(shape, count > 1 ? found.size / (wanted - 1) : 0.5);
    const maze = build({ ...recipe, seed: `${plan.seed} ${attempt}` });
    const key = `${maze.width} ${decoder.decode(maze.cells)}`;
    repeats = found.has(key) ? repeats + 1 : 0;
    if (repeats === 0) found.set(key, { maze, score: rateDifficulty(maze).score });
  }
  if (found.size < count) {
    throw new MazeError(
      `A ${describeSize(plan.recipeAt(shape, 1))} maze is too small for ${withCommas(count)} different puzzles: this recipe gave ${plural(found.size, 'maze')}. Choose a larger size.`,
    );
  }
  const sorted = [...found.values()].sort((one, other) => one.score - other.score);
  return Array.from(
    { length: count },
    (_, at) =>
      sorted[Math.round(count > 1 ? (at * (sorted.length - 1)) / (count - 1) : (sorted.length - 1) / 2)],
  );
}

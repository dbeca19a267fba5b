import { effortOf } from '../../core/build/effort';
import { build, type GeneratedMaze } from '../../core/build/generate';
import { countCells, describeSize } from '../../core/grids/shapes';
import { checkOptions } from '../../core/model/arguments';
import { MazeError, plural, withCommas } from '../../core/model/errors';
import { checkSize, completeRecipe } from '../../core/model/recipe';
import type { Recipe, RecipeInput } from '../../core/model/recipe-keys';
import { completeEndpoints } from '../../core/solve/endpoints';
import { figureOf } from '../../core/solve/figure';
import { checkPlaces, type GivenEnds } from '../../core/solve/given-ends';
import { isPlace } from '../../core/solve/places';
import type { SerializeOptions } from '../../write/options';
import { mostMazesOf } from './capacity';
import { BATCH_KEYS, checkBatchOptions, type BatchOptions } from './options';
import { randomEndsOf } from './random-ends';
import { SeenMazes } from './seen';

/** With the output options that decide where the ends are shown, as `minMoves` counts between those. */
export type BatchRequest = BatchOptions & Pick<SerializeOptions, 'start' | 'goals' | 'marks' | 'paper'>;

/** When to give up. None of it depends on the count or a clock, so every batch of a seed is the same. */
const PATIENCE = { effort: 6_000_000, leastTries: 5, mostTries: 100_000, repeatsEach: 20 };

/** About how many times longer a maze takes when it is given a difficulty. */
const RESHAPING_PASSES = 100;

export function generateBatch(
  input: RecipeInput = {},
  options: BatchOptions & GivenEnds = {},
): IterableIterator<GeneratedMaze> {
  checkOptions(options, [...BATCH_KEYS, 'start', 'goals']);
  const mazes = batchOf(completeRecipe(input), options);
  function* withEnds(): Generator<GeneratedMaze> {
    for (const maze of mazes) yield withOwnEnds(maze, options);
  }
  return (options.start ?? options.goals ?? options.minMoves) ? withEnds() : mazes;
}

/** An end that was given by name keeps the name, which says on what side it opens. */
function withOwnEnds(maze: GeneratedMaze, given: GivenEnds): GeneratedMaze {
  const ends = completeEndpoints(maze, given);
  const names = [given.start, ...(given.goals ?? [])];
  const named = [ends.start, ...ends.goals].flatMap((end, at) => {
    const name = names[at];
    return isPlace(name) ? [[end.join(), name] as const] : [];
  });
  return { ...maze, ...ends, ...(named.length > 0 && { namedEnds: Object.fromEntries(named) }) };
}

/** Refuses at once what it can, and the rest when the mazes run out. */
export function batchOf(recipe: Recipe, request: BatchRequest, make = build): Generator<GeneratedMaze> {
  checkBatch(recipe, request);
  return search(recipe, request, make);
}

export function checkBatch(recipe: Recipe, request: BatchRequest): void {
  checkBatchOptions(request);
  checkSize(recipe);
  checkPlaces(recipe, request);
  const { count = 1, minMoves = 0, randomEnds, start, goals } = request;
  const [cells, size] = [countCells(recipe), describeSize(recipe)];
  if (randomEnds && (start ?? goals ?? recipe.rules ?? recipe.reveal) !== undefined)
    throw new MazeError(
      'Random ends cannot go with a given start or goal, contest rules or a hidden picture.',
    );
  if (randomEnds && cells === 1) throw new MazeError('Random ends need a maze of two cells or more.');
  if (minMoves >= cells) {
    throw new MazeError(
      `A solution in a ${size} maze has at most ${plural(cells - 1, 'move')}, so none has ${withCommas(minMoves)}. Ask for fewer moves, or a larger size.`,
    );
  }
  const most = mostMazesOf(recipe);
  if (count > most) {
    throw new MazeError(
      `A ${size} grid has only ${plural(most, 'different maze')}, not ${withCommas(count)}. Ask for fewer, or a larger size.`,
    );
  }
}

/** The maze of a batch that has this seed. */
export function mazeOfBatch(
  recipe: Recipe,
  seed: string,
  request: BatchRequest,
  make = build,
): GeneratedMaze {
  return asPuzzle(make({ ...recipe, seed }), request)!;
}

function* search(recipe: Recipe, request: BatchRequest, make: typeof build): Generator<GeneratedMaze> {
  const { count = 1 } = request;
  const { effort, leastTries, mostTries, repeatsEach } = PATIENCE;
  const patience = Math.max(
    leastTries,
    Math.min(mostTries, Math.floor(effort / effortOf(recipe) / (recipe.difficulty ? RESHAPING_PASSES : 1))),
  );
  const seen = new SeenMazes();
  for (let tries = 1, found = 0, repeats = 0, misses = 0, tooShort = 0; found < count; tries++) {
    const maze = make({ ...recipe, seed: tries === 1 ? recipe.seed : `${recipe.seed}/${tries}` });
    const isRepeat = seen.has(maze);
    const puzzle = isRepeat ? undefined : asPuzzle(maze, request);
    if (puzzle) {
      seen.addLatest();
      found++;
      misses = tooShort = 0;
      yield puzzle;
      continue;
    }
    if (isRepeat) repeats++;
    else tooShort++;
    if (++misses >= patience || repeats >= patience + repeatsEach * found)
      throw ranOut(recipe, request, { found, tries, isForLength: tooShort > 0 });
  }
}

/** The maze with any random ends, unless its solution is too short. */
function asPuzzle(maze: GeneratedMaze, request: BatchRequest): GeneratedMaze | undefined {
  const { randomEnds, minMoves = 0, start, goals, marks, paper } = request;
  if (randomEnds) {
    const ends = randomEndsOf(maze, minMoves);
    return ends && Object.assign(maze, ends);
  }
  if (minMoves === 0) return maze;
  // A worksheet has the ends that arrows have, whatever its marks.
  const { path } = figureOf(maze, { start, goals, marks: paper ? 'arrows' : marks, solution: true });
  return path!.length > minMoves ? maze : undefined;
}

function ranOut(
  recipe: Recipe,
  { count = 1, minMoves = 1 }: BatchRequest,
  { found, tries, isForLength }: { found: number; tries: number; isForLength: boolean },
): MazeError {
  const mazes = found === 0 ? 'no maze' : `only ${plural(found, 'different maze')}`;
  const length = isForLength ? ` with a solution of ${plural(minMoves, 'move')} or more` : '';
  const advice = isForLength ? 'fewer moves' : `${withCommas(found)} or fewer`;
  return new MazeError(
    `In ${withCommas(tries)} tries at ${describeSize(recipe)}, ${recipe.algorithm}${recipe.difficulty ? ' with this difficulty' : ''} made ${mazes}${length}${found === 0 ? '' : `, not ${withCommas(count)}`}. Ask for ${advice}, a larger size or another algorithm.`,
  );
}

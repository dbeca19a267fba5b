import type { RecipeInput } from '../core/model/recipe-keys';
import type { GivenEnds } from '../core/solve/given-ends';
import { generateBatch as generateAny } from '../documents/batch/batch';
import type { BatchOptions } from '../documents/batch/options';
import type { GeneratedMaze, MazeWithFloors } from '../library';

type Options = BatchOptions & GivenEnds;

/** Different mazes of one recipe, one at a time. Ends that are given or random become each maze's own. */
export const generateBatch = generateAny as {
  (input?: RecipeInput & { readonly floors?: undefined }, options?: Options): IterableIterator<GeneratedMaze>;
  (
    input: RecipeInput & { readonly floors: number },
    options?: Options,
  ): IterableIterator<GeneratedMaze<MazeWithFloors>>;
  // eslint-disable-next-line @typescript-eslint/unified-signatures
  (input?: RecipeInput, options?: Options): IterableIterator<GeneratedMaze>;
};

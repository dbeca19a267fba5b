import type { Recipe } from '../core/model/recipe-keys';
import { batchOf, mazeOfBatch, type BatchRequest } from '../documents/batch/batch';
import { requestFor, writeDataset } from '../documents/batch/files';
import type { SerializeOptions } from '../write/options';
import { bytesOf, checkBytes, type ByteLimit } from '../write/serialize';

/** The seed of each maze, so that a batch which runs out is refused before any file is written. */
function planBatch(recipe: Recipe, request: BatchRequest): string[] {
  return Array.from(batchOf(recipe, request), (maze) => maze.recipe.seed);
}

function exportDataset(
  recipe: Recipe,
  request: BatchRequest & SerializeOptions,
  limit: ByteLimit,
): Uint8Array {
  function* withinLimit(): Generator<Uint8Array> {
    let bytes = 0;
    for (const chunk of writeDataset(batchOf(recipe, requestFor('jsonl', request)), request)) {
      checkBytes('jsonl', (bytes += chunk.length), limit);
      yield chunk;
    }
  }
  return bytesOf(withinLimit());
}

export const BATCH_JOBS = { planBatch, mazeOfBatch, exportDataset };

import { ellerRowsOf } from '../core/build/endless';
import { choices, namesOf } from '../core/model/errors';
import type { Recipe } from '../core/model/recipe-keys';
import type { Chunks, Format } from './format';
import { FORMATS } from './formats';
import type { SerializeOptions } from './options';
import type { Row } from './rows';

/** What keeps an Eller maze from being written a row at a time, if anything does. */
export function needsWholeMaze(
  recipe: Recipe,
  format: Format,
  options: SerializeOptions,
): string | undefined {
  if (options.solution) return 'a solution';
  if (options.endpoints ?? options.start ?? options.goals) return 'a start and goal';
  if (options.openings) return 'an opening';
  if (recipe.loops > 0) return 'adding loops';
  if (recipe.difficulty) return 'a difficulty';
  return format.stream
    ? undefined
    : `any format but ${choices(namesOf(FORMATS).filter((name) => FORMATS[name].stream))}`;
}

/** Writes an Eller maze of any height, holding one row. The text is that of the same maze in memory. */
export function streamEller(recipe: Recipe, format: Format, options: SerializeOptions): Chunks {
  const { width, height } = recipe;
  const source = ellerRowsOf(recipe);
  function* rows(): Generator<Row> {
    for (let y = 0; y < height; y++) yield { cells: source.nextRow(y === height - 1) };
  }
  return format.stream!({ width, height, unit: 'cells', [Symbol.iterator]: rows }, options);
}

import fs from 'node:fs';
import type { Command } from 'commander';
import { isDrawing, OUTLINES } from '../core/build/masks/outlines';
import { isWords } from '../core/build/masks/text-mask';
import { MazeError, namesOf, quote, unknownName } from '../core/model/errors';
import { readRecipe } from '../core/model/recipe';
import { RECIPE_KEYS, type RecipeInput } from '../core/model/recipe-keys';
import { readMask } from '../read/mask';
import { preparePicture } from '../read/pictures/decode';
import { readInput } from './input';
import { addFlags } from './option-flags';

export type RecipeFlags = RecipeInput & { readonly mask?: string; readonly reveal?: string };

export function addRecipeFlags(command: Command): void {
  addFlags(command, RECIPE_KEYS, namesOf(RECIPE_KEYS));
}

export async function recipeOf(flags: RecipeFlags): Promise<RecipeInput> {
  const keys = namesOf(RECIPE_KEYS).filter((key) => RECIPE_KEYS[key].values.kind !== 'picture');
  const recipe = readRecipe(Object.fromEntries(keys.map((key) => [key, flags[key]])));
  return {
    ...recipe,
    mask: await pictureOf('mask', flags.mask, recipe),
    reveal: await pictureOf('picture to reveal', flags.reveal, recipe),
  };
}

/** An outline's name and words stand as they are. Anything else names a file, and a file wins over a drawing. */
async function pictureOf(
  noun: string,
  name: string | undefined,
  recipe: RecipeInput,
): Promise<RecipeInput['mask']> {
  const isOwnFile = isDrawing(name) && fs.statSync(name, { throwIfNoEntry: false })?.isFile();
  if (name === undefined || (Object.hasOwn(OUTLINES, name) && !isOwnFile) || isWords(name)) return name;
  if (name !== '-' && !fs.existsSync(name)) {
    throw new MazeError(
      `${unknownName(noun, name, [...namesOf(OUTLINES), 'text:WORDS', 'a file'])} There is no file ${quote(name)}.`,
    );
  }
  const input = await readInput(name);
  await preparePicture(input);
  return readMask(input, recipe);
}

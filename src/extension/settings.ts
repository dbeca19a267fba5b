import * as vscode from 'vscode';
import { bringsSize } from '../core/build/masks/picture-size';
import { MazeError, unknownName } from '../core/model/errors';
import { checkSide, completeRecipe, readRecipe } from '../core/model/recipe';
import type { Recipe, RecipeInput } from '../core/model/recipe-keys';
import { messageOf } from '../protocol/connect';
import { RECIPE_SETTINGS } from '../protocol/settings';
import { TEXT_STYLES, type TextStyle } from '../write/formats';
import type { Services } from './services';

/** Read at each use, for the folder of the document in hand, so that a change needs no reload. */
export function readSetting<Value>(
  { cursor }: Services,
  name: string,
  check: (value: unknown) => Value,
): Value {
  try {
    return check(vscode.workspace.getConfiguration('mazewright', cursor.place?.document.uri).get(name));
  } catch (error) {
    throw faultIn(name, messageOf(error));
  }
}

export function faultIn(setting: string, message: string): MazeError {
  return new MazeError(`Setting mazewright.${setting}: ${message}`);
}

/** Menus and buttons pass a URI or nothing, where keybindings and other extensions pass a recipe. */
export function isRecipeArgument(argument: unknown): boolean {
  return argument !== undefined && argument !== null && !(argument instanceof vscode.Uri);
}

/** The recipe of a command's argument, with the settings for what it leaves out. */
export function recipeFor(services: Services, argument?: unknown): Recipe {
  const given: RecipeInput = isRecipeArgument(argument) ? readRecipe(argument) : {};
  const recipe: Record<string, unknown> = { ...given };
  for (const [key, name] of Object.entries(RECIPE_SETTINGS)) {
    // Rows, words, a hidden picture and a contest bring their own size.
    if (key !== 'algorithm' && (bringsSize(given) || given.rules)) continue;
    recipe[key] ??= readSetting(services, name, (value) => {
      readRecipe({ [key]: value });
      if (key === 'width' || key === 'height') checkSide(key, value as number);
      return value;
    });
  }
  return completeRecipe(recipe);
}

export function textStyle(services: Services): TextStyle {
  return readSetting(services, 'textStyle', (value) => {
    const style = TEXT_STYLES.find((name) => name === value);
    if (style === undefined) throw new MazeError(unknownName('text style', value, TEXT_STYLES));
    return style;
  });
}

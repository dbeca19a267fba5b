import * as vscode from 'vscode';
import { bringsSize } from '../core/build/masks/picture-size';
import { checkOptions } from '../core/model/arguments';
import { lookUp, MazeError, namesOf, unknownName } from '../core/model/errors';
import type { MazeSize } from '../core/model/maze';
import { checkSide, completeRecipe, readRecipe } from '../core/model/recipe';
import type { Recipe, RecipeInput } from '../core/model/recipe-keys';
import { unitOf } from '../core/model/units';
import { SOLVERS } from '../core/solve/solvers/solvers';
import { messageOf } from '../protocol/connect';
import { RECIPE_SETTINGS } from '../protocol/settings';
import { TEXT_STYLES, FORMATS, type FormatName, type TextStyle } from '../write/formats';
import {
  OPTION_NAMES,
  optionsAt,
  OUTPUT_OPTIONS,
  type OptionName,
  type SerializeOptions,
} from '../write/options';
import { checkFormat, type ByteLimit } from '../write/serialize';
import type { Services } from './services';

/** Read at each use, for the folder of the document in hand, so that a change needs no reload. */
function readSetting<Value>({ cursor }: Services, name: string, check: (value: unknown) => Value): Value {
  try {
    return check(vscode.workspace.getConfiguration('mazewright', cursor.place?.document.uri).get(name));
  } catch (error) {
    throw faultIn(name, messageOf(error));
  }
}

function faultIn(setting: string, message: string): MazeError {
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

/** A maze of tiles has no widths to set. */
export function isIdleWidth(name: OptionName, size: MazeSize): boolean {
  const { group, values } = OUTPUT_OPTIONS[name];
  return unitOf(size).hasSolidWalls && group === 'Tiles' && values.kind === 'whole';
}

/** The settings for exports and code. The writers check them. */
export function outputOptions(services: Services, size: MazeSize): SerializeOptions {
  const names = optionsAt('setting').filter((name) => !isIdleWidth(name, size));
  return Object.fromEntries(
    names.map((name) => [name, readSetting(services, `output.${name}`, (value) => value ?? undefined)]),
  );
}

/** Settings in pixels say nothing of a solid's lengths. */
export function settingsFor(format: FormatName, settings: SerializeOptions): SerializeOptions {
  const isSolid = lookUp(FORMATS, format, 'format').group === 'Solids';
  return isSolid ? { ...settings, cellSize: undefined, wallThickness: undefined } : settings;
}

/** The given options over the settings, if the format can take them. A setting that it cannot take is named. */
export function checkedOptions(
  services: Services,
  format: FormatName,
  size: MazeSize,
  given: SerializeOptions,
  limit?: ByteLimit,
  allSettings = outputOptions(services, size),
): SerializeOptions {
  const settings = settingsFor(format, allSettings);
  checkOptions(given, OPTION_NAMES);
  lookUp(SOLVERS, given.solver ?? 'bfs', 'solver');
  const faultWith = (settings: SerializeOptions): string | undefined => {
    try {
      checkFormat(format, size, { ...settings, ...given }, limit);
      return undefined;
    } catch (error) {
      return messageOf(error);
    }
  };
  const fault = faultWith(settings);
  if (fault === undefined) return { ...settings, ...given };
  // Options are judged together, so the one to name is the first whose arrival brings this fault.
  const arrived: Record<string, unknown> = {};
  if (faultWith(arrived) === fault) throw new MazeError(fault);
  const culprit = namesOf(settings).find(
    (name) => faultWith(Object.assign(arrived, { [name]: settings[name] })) === fault,
  );
  throw faultIn(`output.${culprit!}`, fault);
}

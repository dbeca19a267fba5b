import { extras } from '../build/extras/extras';
import { ALGORITHMS, type AlgorithmName } from '../build/generators/algorithms';
import { isDrawing } from '../build/masks/outlines';
import { isWords, sizeForRows } from '../build/masks/text-mask';
import { countCells, describeSize, shapeOf, sidesOf } from '../grids/shapes';
import { checkOption } from './check-option';
import { choices, lookUp, MazeError, namesOf, quote, withCommas } from './errors';
import { checkKinds, KINDS, kindsIn, needsEvenHeight } from './kinds';
import {
  checkCellCount,
  CONTEST_LIMIT,
  DIFFICULTY_LIMIT,
  MAX_SIDE,
  MEMORY_LIMIT,
  REVEAL_LIMIT,
  ROOMS_LIMIT,
  STREAMING_ADVICE,
  type CellLimit,
} from './limits';
import { DEFAULTS, RECIPE_KEYS, RULES, type Recipe, type RecipeInput } from './recipe-keys';
import { drawSeed } from './seed';

/** Checks each key on its own, and fills in nothing. */
export function readRecipe(input: unknown): RecipeInput {
  if (typeof input !== 'object' || input === null || Array.isArray(input)) {
    throw new MazeError(`A recipe is an object, such as {"width": 20, "height": 15}, not ${quote(input)}.`);
  }
  for (const [key, value] of Object.entries(input)) {
    const option = lookUp(RECIPE_KEYS, key, 'recipe key');
    if (value !== undefined) checkOption(option, value);
  }
  // The rows of a picture are copied, so that a maze keeps its recipe whatever becomes of them.
  const { mask, reveal } = input as RecipeInput;
  return {
    ...input,
    ...(typeof mask === 'object' && { mask: [...mask] }),
    ...(typeof reveal === 'object' && { reveal: [...reveal] }),
  };
}

/** Fills in the defaults and refuses what cannot work together, at any size. */
export function completeRecipe(input: unknown = {}): Recipe {
  const given = readRecipe(input);
  const algorithm = given.algorithm ?? DEFAULTS.algorithm;
  const bias = given.bias ?? (ALGORITHMS[algorithm].dial && DEFAULTS.bias);
  const isPictured = given.reveal !== undefined || isWords(given.mask) || isDrawing(given.mask);
  const size = isPictured ? extras().sizeForPicture(given) : sizeForRows(given);
  const seed = String(given.seed ?? drawSeed()).normalize('NFC');
  const side = given.rules && RULES[given.rules].side;
  const height = size.height ?? (needsEvenHeight(given) ? DEFAULTS.height + 1 : side);
  const values: Record<string, unknown> = { ...given, width: size.width ?? side, height, seed };
  const filled: Record<string, unknown> = {};
  for (const key of namesOf(RECIPE_KEYS)) {
    const value = key === 'bias' ? bias : (values[key] ?? RECIPE_KEYS[key].usual);
    if (value !== undefined && value !== false) filled[key] = value;
  }
  const recipe = filled as unknown as Recipe;
  checkCombination(recipe);
  if (isPictured) extras().checkPictureSize(recipe);
  return recipe;
}

/** Why the algorithm cannot make this recipe's kind of maze, if it cannot. */
export function obstacleTo(algorithm: AlgorithmName, recipe: RecipeInput): string | undefined {
  const { shape, mask, rooms } = recipe;
  if (!ALGORITHMS[algorithm].needsRows) return undefined;
  const { isRectilinear, adjective } = shapeOf({ shape });
  if (!isRectilinear) return `the ${adjective} shape`;
  if (mask !== undefined) return 'a mask';
  return rooms
    ? 'rooms'
    : kindsIn(recipe)
        .map((name) => KINDS[name].noun)
        .at(0);
}

function checkCombination(recipe: Recipe): void {
  const { algorithm, bias, width, height } = recipe;
  checkKinds(recipe);
  const obstacle = obstacleTo(algorithm, recipe);
  if (obstacle) {
    const able = namesOf(ALGORITHMS).filter((name) => !obstacleTo(name, recipe));
    throw new MazeError(
      `The ${algorithm} algorithm works on whole rows and columns, so it cannot take ${obstacle}. Use ${choices(able)}.`,
    );
  }
  if (bias !== undefined && !ALGORITHMS[algorithm].dial) {
    const able = namesOf(ALGORITHMS).filter((name) => ALGORITHMS[name].dial);
    throw new MazeError(`The ${algorithm} algorithm has no bias. Leave it out, or use ${choices(able)}.`);
  }
  const { leastWidth, adjective } = shapeOf(recipe);
  if (width < leastWidth && height > 1) {
    throw new MazeError(
      `A ${adjective} grid one cell wide falls into pieces. Use a width of ${leastWidth} or more.`,
    );
  }
}

export function checkSide(key: 'width' | 'height', length: number): void {
  if (length <= MAX_SIDE) return;
  const advice = key === 'height' ? STREAMING_ADVICE : 'Choose a smaller width.';
  throw new MazeError(
    `The ${key} ${withCommas(length)} is past the limit of ${withCommas(MAX_SIDE)} cells a side. ${advice}`,
  );
}

/** Refuses a recipe that is too large, before any memory is taken. */
export function checkSize(recipe: Recipe, limit: CellLimit = MEMORY_LIMIT): void {
  for (const side of sidesOf(recipe)) checkSide(side, recipe[side]);
  const { maxCells } = ALGORITHMS[recipe.algorithm];
  const limits = [
    limit,
    recipe.difficulty && DIFFICULTY_LIMIT,
    recipe.rules && CONTEST_LIMIT,
    recipe.rooms > 0 && ROOMS_LIMIT,
    recipe.reveal !== undefined && REVEAL_LIMIT,
    maxCells && {
      cells: maxCells,
      scope: `for ${recipe.algorithm}`,
      advice: 'The wilson algorithm makes the same kind of maze much faster.',
    },
  ];
  for (const each of limits) if (each) checkCellCount(countCells(recipe), each, describeSize(recipe));
}

import { gridOf, specOf } from '../grids/shapes';
import { Cell } from '../model/cell';
import type { Maze } from '../model/maze';
import { checkSize, completeRecipe } from '../model/recipe';
import { DEFAULTS, type Recipe, type RecipeInput } from '../model/recipe-keys';
import type { Trace } from '../replay/trace';
import { extras } from './extras/extras';
import { ALGORITHMS } from './generators/algorithms';
import { loops } from './loops';
import { masking } from './masks/apply';
import { Random } from './random';
import { reshaping } from './reshape/reshape';
import { rooms } from './rooms';
import type { Draft, Feature, Stage } from './stage';
import { withFewStairs } from './stairs';
import { symmetry } from './symmetry/symmetry';
import { weave } from './weave';

export type GeneratedMaze = Maze & { readonly recipe: Recipe };

const algorithm: Feature = (recipe) => {
  if (recipe.reveal) return extras().revealing(recipe);
  return {
    carve: (draft) => ALGORITHMS[recipe.algorithm].carve(recipe.floors ? withFewStairs(draft) : draft),
  };
};

const contest: Feature = (recipe) => recipe.rules && extras().contest(recipe);

/** They share one stream of random numbers, so their order is part of what a recipe means. */
const FEATURES: Feature[] = [masking, symmetry, rooms, algorithm, weave, contest, reshaping, loops];

export function generate(input: RecipeInput = {}): GeneratedMaze {
  const recipe = completeRecipe(input);
  checkSize(recipe);
  return build(recipe);
}

/** Makes the maze of a checked recipe. A `watcher` takes each step before any feature does. */
export function build(recipe: Recipe, trace?: Trace, watcher?: Stage): GeneratedMaze {
  const grid = gridOf(recipe);
  const draft: Draft = {
    grid,
    cells: grid.filled(Cell.Fresh),
    random: new Random(recipe.seed),
    bias: recipe.bias ?? DEFAULTS.bias,
    mayHaveIslands: false,
    trace,
    islands: 1,
    additions: {},
  };
  const stages = [watcher, ...FEATURES.map((feature) => feature(recipe))];
  for (const stage of stages) stage?.reserve?.(draft);
  for (const stage of stages) stage?.carve?.(draft);
  for (const stage of stages) stage?.finish?.(draft);
  for (const stage of stages) stage?.repeat?.(draft);
  const { cells, islands } = draft;
  // A spread that gains keys gives each maze a hidden class of its own, which slows all that reads it.
  const body = { width: grid.width, unit: 'cells', cells, recipe, ...(islands > 1 && { islands }) } as const;
  return Object.assign(specOf(recipe), body, draft.additions);
}

import type { Command } from 'commander';
import { build } from '../core/build/generate';
import { buildWatched, isLongToMake, makingShareOf } from '../core/build/watch';
import { countCells } from '../core/grids/shapes';
import { lookUp, MazeError, withCommas } from '../core/model/errors';
import { MAX_SIDE, MEMORY_LIMIT } from '../core/model/limits';
import { checkSide, checkSize, completeRecipe } from '../core/model/recipe';
import type { Recipe } from '../core/model/recipe-keys';
import { SOLVERS } from '../core/solve/solvers/solvers';
import { describeIslands } from '../documents/report';
import { needsWholeMaze, streamEller } from '../write/stream';
import { addBatchFlags, isBatch, runBatch, type BatchFlags } from './batch';
import { notesOnEarlierFiles } from './earlier-files';
import { tell } from './exit';
import { addOutputFlags, serializeOptionsOf } from './flags';
import { MazeWriter } from './maze-writer';
import { addRecipeFlags, recipeOf, type RecipeFlags } from './recipe-flags';

const EXAMPLES = `
Examples:
  mazewright generate --algorithm wilson --width 30 --height 10 --solution
  mazewright generate --shape hex --mask heart --output heart.svg
  mazewright generate --start top --goal bottom --marks arrows --output puzzle.pdf
  mazewright generate --reveal text:EMMA --solution --output emma.png
  mazewright generate --count 30 --answers --paper a4 --output 'maze-{n}.pdf'
  mazewright generate --count 100000 --width 8 --height 8 --output mazes.jsonl
  mazewright generate --algorithm eller --height 1000000000 | head`;

export function addGenerate(program: Command): void {
  const command = program.command('generate').description('make a maze').action(run);
  addRecipeFlags(command);
  addOutputFlags(command);
  addBatchFlags(command);
  command.addHelpText('after', EXAMPLES);
}

async function run(flags: RecipeFlags & BatchFlags): Promise<void> {
  const recipe = completeRecipe(await recipeOf(flags));
  lookUp(SOLVERS, flags.solver ?? 'bfs', 'solver');
  if (isBatch(flags)) return runBatch(recipe, flags);
  const options = serializeOptionsOf(flags);
  const writer = await MazeWriter.for(flags);
  const { format, progress } = writer;
  writer.check(recipe);
  const obstacle = needsWholeMaze(recipe, format, options);
  const isStreamed = recipe.algorithm === 'eller' && !obstacle;
  if (isStreamed) checkSide('width', recipe.width);
  else checkWhole(recipe, obstacle);
  if (flags.seed === undefined) tell(`Seed: ${recipe.seed}`);
  if (flags.output !== undefined) notesOnEarlierFiles(flags.output).forEach(tell);

  try {
    if (isStreamed) {
      await writer.writeChunks(streamEller(recipe, format, options), recipe);
    } else {
      const onShare = isLongToMake(recipe) ? await progress.listener('Carving') : undefined;
      const making = onShare ? makingShareOf(recipe) : 0;
      progress.beginPart(0, making);
      const maze = onShare ? buildWatched(recipe, onShare) : build(recipe);
      progress.beginPart(making, 1);
      await writer.writeMaze(maze);
      if (maze.islands) tell(describeIslands(maze.islands));
    }
  } finally {
    progress.stop();
  }
}

function checkWhole(recipe: Recipe, obstacle: string | undefined): void {
  if (recipe.algorithm === 'eller' && (recipe.height > MAX_SIDE || countCells(recipe) > MEMORY_LIMIT.cells)) {
    throw new MazeError(
      `A maze past ${withCommas(MAX_SIDE)} cells a side or ${withCommas(MEMORY_LIMIT.cells)} cells is streamed, ` +
        `and ${obstacle!} needs the whole maze in memory. Change that, or choose a smaller size.`,
    );
  }
  checkSize(recipe);
}

import type { Command } from 'commander';
import { effortOf } from '../core/build/effort';
import type { GeneratedMaze } from '../core/build/generate';
import { isLongToMake, makingShareOf } from '../core/build/watch';
import { MazeError } from '../core/model/errors';
import type { Recipe } from '../core/model/recipe-keys';
import { batchOf } from '../documents/batch/batch';
import {
  answerName,
  NUMBER,
  numbered,
  puzzleAndAnswer,
  requestFor,
  writeDataset,
} from '../documents/batch/files';
import { BATCH_KEYS, BATCH_OPTIONS, checkBatchOptions, type BatchOptions } from '../documents/batch/options';
import { watchedBatchOf } from '../documents/batch/watched';
import { describeIslands } from '../documents/report';
import { notesOnEarlierFiles } from './earlier-files';
import { reportNoPath, tell } from './exit';
import { serializeOptionsOf, type OutputFlags } from './flags';
import { MazeWriter } from './maze-writer';
import { addFlags } from './option-flags';
import { STDOUT } from './output';
import { Progress } from './progress';
import { holdingSignals } from './signals';

export interface BatchFlags extends BatchOptions, OutputFlags {
  readonly answers?: boolean;
  readonly seed?: string | number;
}

/** Only small mazes run out, and up to this effort it is cheap to learn that before any file is replaced. */
const REHEARSED_EFFORT = 4_000_000;

export function addBatchFlags(command: Command): void {
  addFlags(command, BATCH_OPTIONS, BATCH_KEYS);
  const help = 'Write each maze twice: the puzzle, and with -answer in its name the solution.';
  command.addOption(command.createOption('--answers', help).helpGroup('Batch:'));
}

export function isBatch(flags: BatchFlags): boolean {
  return flags.answers === true || BATCH_KEYS.some((key) => flags[key] !== undefined);
}

export async function runBatch(recipe: Recipe, flags: BatchFlags): Promise<void> {
  checkBatchOptions(flags);
  const { count = 1, output = '-', answers } = flags;
  const isNumbered = output.includes(NUMBER);
  const writer = await MazeWriter.for({ ...flags, output: numbered(output, 1, count) });
  const isDataset = writer.name === 'jsonl' && !isNumbered;
  const [puzzle, answer] = answers ? puzzleAndAnswer(writer.name, {}) : [];
  if (count > 1 && !isNumbered && !isDataset) {
    throw new MazeError(
      `Many mazes need numbered files, as in --output 'maze-${NUMBER}.${writer.format.ending}', or --format jsonl.`,
    );
  }
  if (answers && output === '-')
    throw new MazeError(
      'An answer is a second file, so --answers needs --output. --solution draws the path.',
    );
  writer.check(recipe);
  const progress = isDataset ? writer.progress : new Progress(STDOUT);
  const onShare = isLongToMake(recipe) ? await progress.listener('Carving') : undefined;
  const request = requestFor(writer.name, serializeOptionsOf(flags));
  const mazes = onShare ? watchedBatchOf(recipe, request, onShare) : batchOf(recipe, request);
  if (flags.seed === undefined) tell(`Seed: ${recipe.seed}`);
  if (isDataset) return writeLines(writer, mazes, recipe, flags);

  const making = onShare ? makingShareOf(recipe) : 0;
  const isRehearsed = count * effortOf(recipe) <= REHEARSED_EFFORT;
  /** The share of the batch that is done when so much of a maze's files is written. */
  const shareAt = (number: number, written: number): number =>
    (making * (isRehearsed ? count : number) + (1 - making) * (number - 1 + written)) / count;
  const writeEach = async (inTurn: Iterable<GeneratedMaze>): Promise<void> => {
    let number = 0;
    for (const maze of inTurn) {
      if (number === 0) {
        progress.stop();
        notesOnEarlierFiles(output, { count, hasAnswers: answers === true }).forEach(tell);
      }
      const file = numbered(output, ++number, count);
      const parts = [{ ...flags, ...puzzle, output: file }];
      if (answers) parts.push({ ...flags, ...answer, output: answerName(file) });
      // Only the last maze has notes, which all would share.
      const each = await writer.next(parts, number < count);
      // A file that is long to write has a bar of its own, which goes on from the batch's.
      if (onShare) progress.stop();
      each.progress.beginPart(shareAt(number, 0), shareAt(number, 1));
      await each.writeMaze(maze);
      if (number === count && maze.islands) tell(describeIslands(maze.islands));
      // Not every format has room for a recipe.
      if (isNumbered) process.stdout.write(`${file}\t${maze.recipe.seed}\n`);
      await progress.report('Writing', shareAt(number, 1));
    }
  };
  try {
    progress.beginPart(0, isRehearsed ? making : 1);
    const inTurn = isRehearsed ? [...mazes] : mazes;
    progress.beginPart(0, 1);
    // A held signal would have to wait for the carving.
    await (count === 1 || isLongToMake(recipe) ? writeEach(inTurn) : holdingSignals(() => writeEach(inTurn)));
  } finally {
    progress.stop();
  }
}

async function writeLines(
  writer: MazeWriter,
  mazes: Iterable<GeneratedMaze>,
  recipe: Recipe,
  flags: BatchFlags,
): Promise<void> {
  const tally = { written: 0, unsolved: 0 };
  const chunks = writeDataset(mazes, serializeOptionsOf(flags), ({ path }) => {
    tally.written++;
    if (path?.length === 0) tally.unsolved++;
  });
  await writer.writeChunks(chunks, recipe, true, () => tally.written / (flags.count ?? 1));
  if (tally.unsolved > 0) reportNoPath();
}

import fs from 'node:fs';
import type { Command } from 'commander';
import { decodeText } from '../bytes/text';
import { isWords } from '../core/build/masks/text-mask';
import { MazeError, namesOf } from '../core/model/errors';
import type { RecipeInput } from '../core/model/recipe-keys';
import { drawSeed } from '../core/model/seed';
import { makeBook } from '../documents/book/book';
import { LEVELS } from '../documents/book/levels';
import { BOOK_OPTIONS, NO_MASK, type BookOptions } from '../documents/book/options';
import { checkEnding } from '../write/endings';
import { FORMATS } from '../write/formats';
import { WORDS } from '../write/pages/words';
import { tell } from './exit';
import { readInput } from './input';
import { addFlags, listing, listOf } from './option-flags';
import { destinationFor, writeOutput } from './output';
import { Progress } from './progress';
import { addRecipeFlags, recipeOf, type RecipeFlags } from './recipe-flags';

type ListFlag = 'shape' | 'shapes' | 'masks' | 'style' | 'styles' | 'kinds' | 'words';
type BookFlags = Omit<BookOptions & RecipeFlags, ListFlag> &
  Partial<Record<ListFlag, string>> & { readonly output: string; readonly goal?: BookOptions['goals'] };

const NOTES = `
With no --width or --height, the level or the difficulty sets the sizes, which grow through the book.
Either may be a range, such as --width 10-30.
A list has commas between its names. --shape, --mask and --style take one too.
--words also takes a file, with a key=words on each line.`;

export function addBook(program: Command): void {
  const command = program
    .command('book')
    .description('make a PDF book of puzzles, with an answer key')
    .requiredOption('-o, --output <file>', 'the PDF to write, or - for stdout')
    .action(run);
  addFlags(command, BOOK_OPTIONS, namesOf(BOOK_OPTIONS));
  command.options.find(({ long }) => long === '--count')!.makeOptionMandatory();
  addRecipeFlags(command);
  const words = namesOf(WORDS).map((key) => [key, { description: WORDS[key] }] as const);
  command
    .addHelpText('after', listing('Levels', LEVELS))
    .addHelpText('after', listing('Words', Object.fromEntries(words)))
    .addHelpText('after', NOTES);
}

async function run({ output, ...flags }: BookFlags): Promise<void> {
  checkEnding(output, 'pdf');
  const destination = await destinationFor(output, FORMATS.pdf);
  const options = { ...(await bookOptionsOf(flags)), seed: flags.seed ?? drawSeed() };
  const progress = new Progress(destination);
  try {
    const { bytes, notes } = await makeBook(options, (share) => progress.report('Making the book', share));
    await writeOutput(destination, [bytes]);
    progress.stop();
    notes.forEach(tell);
  } finally {
    progress.stop();
  }
  if (flags.seed === undefined) tell(`Seed: ${options.seed}`);
}

async function bookOptionsOf(flags: Omit<BookFlags, 'output'>): Promise<BookOptions> {
  const { goal, shape, mask, style, width, height, ...rest } = flags;
  const list = (text?: string): string[] | undefined => (text === undefined ? undefined : listOf(text));
  const shapes = list(flags.shapes ?? shape);
  // A picture is read for one size, which a range is not.
  const [fixedWidth, fixedHeight] = [width, height].map((side) =>
    typeof side === 'number' ? side : undefined,
  );
  const recipeWith = (picture: Partial<RecipeFlags>): Promise<RecipeInput> =>
    recipeOf({
      ...rest,
      shape: shapes?.[0],
      width: fixedWidth,
      height: fixedHeight,
      ...picture,
    } as RecipeFlags);
  const masks = [];
  for (const name of masksIn(flags.masks ?? mask))
    masks.push(name === NO_MASK ? name : (await recipeWith({ mask: name, reveal: undefined })).mask);
  return {
    ...rest,
    ...(await recipeWith({})),
    width,
    height,
    goals: goal,
    shapes,
    masks: masks.length > 0 ? masks : undefined,
    styles: list(flags.styles ?? style),
    kinds: list(flags.kinds),
    words: await wordsIn(flags.words),
  } as BookOptions;
}

/** File names and words may have spaces in them, and a lone file's name a comma too. */
function masksIn(text: string | undefined): string[] {
  if (text === undefined) return [];
  const isWhole = (name: string): boolean => isWords(name) || fs.existsSync(name);
  if (fs.existsSync(text)) return [text];
  // A comma and a space belong to the words, as in "text:HI, MUM".
  const names = text.split(text.includes('text:') ? /,(?! )/ : /\s*,\s*/);
  return names.flatMap((name) => (isWhole(name) ? [name] : listOf(name)));
}

async function wordsIn(text: string | undefined): Promise<string | undefined> {
  if (text === undefined || (/[=:]/.test(text) && !fs.existsSync(text))) return text;
  const words = decodeText(await readInput(text));
  if (words.includes('\ufffd')) throw new MazeError(`${text} is not UTF-8 text. Save it as UTF-8.`);
  return words;
}

import type { Bytes } from '../../bytes/bytes';
import { includeExtras } from '../../core/build/extras/include';
import { plural } from '../../core/model/errors';
import { pageAdderFor } from '../../write/pages/pdf-pages';
import { svgOfPage } from '../../write/pages/svg-page';
import { Typesetter } from '../../write/pages/typesetter';
import { checkWords } from '../../write/pages/words';
import { createPdf } from '../../write/pictures/pdf';
import { notesOn } from './notes';
import type { BookOptions } from './options';
import { BookPages } from './pages';
import { planBook, type Plan } from './plan';
import { Chooser, type Puzzle } from './puzzles';

export interface BookListeners {
  /** Called with the share that is done, from 0 to 1. The work waits for a promise, and stops if it throws. */
  readonly onProgress?: (share: number) => unknown;
  /** Called with each thing worth knowing, such as a length that print-on-demand services refuse. */
  readonly onNote?: (note: string) => void;
}

/** The share of the time that goes to making the mazes. */
const CHOOSING = 0.6;

/** A PDF of numbered puzzles of rising difficulty, with a title page and an answer key. */
export async function createBook(
  options: BookOptions,
  { onProgress, onNote }: BookListeners = {},
): Promise<Bytes> {
  includeExtras();
  const { bytes, notes } = await makeBook(options, onProgress);
  for (const note of notes) onNote?.(note);
  return bytes;
}

export async function makeBook(
  options: BookOptions,
  onProgress?: BookListeners['onProgress'],
): Promise<{ bytes: Bytes; pageCount: number; notes: string[] }> {
  const plan = planBook(options);
  const type = await typesetterFor(plan);
  const chooser = new Chooser(plan);
  const between: Puzzle[] = [];
  for (const puzzle of chooser.between()) {
    between.push(puzzle);
    await onProgress?.((CHOOSING * between.length) / plan.count);
  }
  const puzzles = chooser.inOrder(between);

  const document = await createPdf(plan.title);
  document.setSubject(`${plural(plan.count, 'maze')}, seed ${plan.seed}`);
  if (plan.author) document.setAuthor(plan.author);
  const addPage = await pageAdderFor(document);
  const pages = new BookPages(plan, type, (index) => puzzles[index]);
  const pageCount = plan.contents.length;
  for (let number = 1; number <= pageCount; number++) {
    await addPage(pages.page(number));
    await onProgress?.(CHOOSING + ((1 - CHOOSING) * number) / pageCount);
  }
  return { bytes: await document.save(), pageCount, notes: notesOn(plan, puzzles) };
}

/** The title page, the first and last pages of puzzles and the first of answers, as SVG and as the book will have them. */
export async function previewBook(
  options: BookOptions,
): Promise<{ pages: string[]; pageCount: number; notes: string[] }> {
  const plan = planBook(options);
  const type = await typesetterFor(plan);
  const { opening, closing } = new Chooser(plan);
  const pages = new BookPages(plan, type, (index) => opening.at(index) ?? closing.at(index - plan.count)!);
  const kinds = plan.contents.map(({ kind }) => kind);
  const shown = new Set([
    0,
    kinds.indexOf('puzzles'),
    kinds.lastIndexOf('puzzles'),
    kinds.indexOf('answers'),
  ]);
  return {
    pages: [...shown].map((index) => svgOfPage(pages.page(index + 1))),
    pageCount: kinds.length,
    notes: notesOn(plan, [...opening, ...closing]),
  };
}

/** What would keep a title from printing, if anything would. */
export async function faultInTitle(title: string): Promise<string | undefined> {
  try {
    await typesetterFor(planBook({ count: 1, title }));
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}

async function typesetterFor({ title, author, copyright, words }: Plan): Promise<Typesetter> {
  const type = await Typesetter.load();
  type.check(title, 'title');
  type.check(author, 'author');
  checkWords(type, words);
  type.check(copyright, 'copyright page');
  return type;
}

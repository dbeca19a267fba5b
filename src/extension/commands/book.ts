import * as vscode from 'vscode';
import { MazeError } from '../../core/model/errors';
import { drawSeed } from '../../core/model/seed';
import type { BookOptions } from '../../documents/book/options';
import { planBook } from '../../documents/book/plan';
import { inform, warn } from '../notify';
import { BOOK_TITLE, BookDraft } from '../preview/book-draft';
import { revealDraft, showDraft } from '../preview/panel';
import { saveBook } from '../save/book';
import type { Services } from '../services';
import { isRecipeArgument, recipeFor } from '../settings';

/** The argument is a recipe with the book's options. With a `count`, there is no preview. */
export async function createBook(services: Services, argument?: unknown, target?: unknown): Promise<void> {
  const given = isRecipeArgument(argument) ? (argument as Partial<BookOptions>) : undefined;
  const uri = target instanceof vscode.Uri ? target : undefined;
  if (!given && !uri && (await revealDraft(BOOK_TITLE))) return;
  const start = {
    ...given,
    algorithm: given?.algorithm ?? recipeFor(services).algorithm,
    seed: given?.seed ?? drawSeed(),
  };
  if (start.count === undefined) {
    showDraft(services, new BookDraft(services, start, { isGiven: given !== undefined, uri }));
    return;
  }
  const options = { ...start, count: start.count };
  planBook(options);
  const fault = start.title && (await services.jobs.run('faultInTitle', [start.title], { isQuick: false }));
  if (fault) throw new MazeError(fault);
  const saved = await saveBook(services, options, uri);
  if (saved) inform(saved.report);
  saved?.notes.forEach(warn);
}

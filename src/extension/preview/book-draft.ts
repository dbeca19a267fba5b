import type * as vscode from 'vscode';
import { RECIPE_KEYS } from '../../core/model/recipe-keys';
import { BOOK_OPTIONS, type BookOption } from '../../documents/book/options';
import type { Choices, Preview, Section } from '../../protocol/preview';
import { warn, withProgress } from '../notify';
import { saveBook } from '../save/book';
import type { Services } from '../services';
import { fieldOf, sectionsOf } from './fields';
import type { Draft } from './panel';
import { pick, Remembered } from './remembered';
import type { Basis } from './saved-draft';

export const BOOK_TITLE = 'Create Puzzle Book';

const USUAL_COUNT = 20;
const OPEN_GROUPS = ['Book', 'Text', 'Pages', 'Variety'];

/** Keys that a list of the same things does the work of. */
const SINGLES = ['shape', 'style'];

function sideOf(row: BookOption): BookOption {
  const description = `${row.description} A range, such as 10-30, grows through the book.`;
  return { ...row, description, usual: undefined, unset: 'Auto, 20 or 10-30' };
}

function rowsOfBook(): Record<string, BookOption> {
  const { count } = BOOK_OPTIONS;
  const { seed, width, height } = RECIPE_KEYS;
  return {
    ...BOOK_OPTIONS,
    ...RECIPE_KEYS,
    count: { ...count, usual: USUAL_COUNT },
    seed: { ...seed, group: count.group, description: 'Any text. Another seed gives other puzzles.' },
    width: sideOf(width),
    height: sideOf(height),
  };
}

/** A book. Its seed is drawn once, so that the book which is saved is the one that was shown. */
export class BookDraft implements Draft {
  readonly title = BOOK_TITLE;
  readonly heading = 'A book of puzzles, with their answers';
  readonly kept = ['seed'];
  readonly basis: Basis;
  readonly remembered: Remembered;
  readonly choices: Choices;
  private readonly uri?: vscode.Uri;

  constructor(
    private readonly services: Services,
    private readonly start: Choices,
    { isGiven, uri }: { isGiven: boolean; uri?: vscode.Uri },
  ) {
    this.uri = uri;
    this.basis = { kind: 'book', start, uri: uri?.toString() };
    this.remembered = new Remembered(services.globalState, 'book', { algorithm: start.algorithm }, ['seed']);
    // An argument describes a book of its own, which the last one's choices could contradict.
    this.choices = isGiven ? {} : this.remembered.choices;
  }

  form(choices: Choices): Section[] {
    const fields = Object.entries(rowsOfBook())
      .filter(([key]) => !SINGLES.includes(key) || key in choices || key in this.start)
      .map(([key, row]) =>
        fieldOf(key, key === 'seed' ? { ...row, unset: String(this.start.seed) } : row, choices, this.start),
      );
    const isInUse = (group: string): boolean =>
      fields.some(({ key, option }) => option.group === group && Boolean(choices[key]));
    return sectionsOf(fields, (group) => !OPEN_GROUPS.includes(group) && !isInUse(group));
  }

  preview(choices: Choices, signal: AbortSignal): Promise<Preview> {
    return this.services.jobs.run('showBook', [this.optionsFor(choices)], { isQuick: false, signal });
  }

  async save(choices: Choices): Promise<string | undefined> {
    const { notes } = await withProgress('Checking the book', (signal) => this.preview(choices, signal));
    const saved = await saveBook(this.services, this.optionsFor(choices), this.uri);
    saved?.notes.filter((note) => !notes.includes(note)).forEach(warn);
    return saved?.report;
  }

  private optionsFor(choices: Choices): Parameters<typeof saveBook>[1] {
    const all = { ...this.start, ...choices };
    // The one mask can be words, which the list has no box for, so it joins the list.
    if (all.mask && Array.isArray(all.masks))
      Object.assign(all, { mask: null, masks: [...new Set([...(all.masks as unknown[]), all.mask])] });
    return { count: USUAL_COUNT, seed: this.start.seed as string, ...pick(all, (key) => all[key] !== null) };
  }
}

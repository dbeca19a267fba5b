import { plural } from '../core/model/errors';
import { previewBook } from '../documents/book/book';
import type { BookOptions } from '../documents/book/options';
import type { Preview } from '../protocol/preview';
import { sheetOfPage } from './export-preview';

const CAPTIONS = ['Title page', 'First page of puzzles', 'Last page of puzzles', 'Answers'];
const WITH_ONE_PUZZLE_PAGE = ['Title page', 'Puzzles', 'Answers'];

export async function showBook(options: BookOptions): Promise<Preview> {
  const { pages, pageCount, notes } = await previewBook(options);
  const captions = pages.length < CAPTIONS.length ? WITH_ONE_PUZZLE_PAGE : CAPTIONS;
  return {
    sheets: pages.map((page, at) => sheetOfPage(page, captions[at] ?? 'Another page')),
    summary: `PDF · ${plural(options.count, 'puzzle')} · ${plural(pageCount, 'page')}`,
    notes,
  };
}

/** What a page holds. `first` counts puzzles from 0. */
export type Content =
  | { readonly kind: 'title' | 'copyright' | 'blank' }
  | { readonly kind: 'puzzles' | 'answers'; readonly first: number; readonly end: number };

interface Extent {
  readonly count: number;
  readonly perPage: number;
  readonly answersPerPage: number;
  readonly blankBacks: boolean;
  readonly hasCopyright: boolean;
}

/** Every page of a book, in order. */
export function contentsOf({ count, perPage, answersPerPage, blankBacks, hasCopyright }: Extent): Content[] {
  const run = (kind: 'puzzles' | 'answers', each: number): Content[] =>
    Array.from({ length: Math.ceil(count / each) }, (_, at) => ({
      kind,
      first: at * each,
      end: Math.min(count, (at + 1) * each),
    }));
  const back: Content[] = blankBacks ? [{ kind: 'blank' }] : [];
  return [
    { kind: 'title' },
    ...(hasCopyright ? [{ kind: 'copyright' } as const] : back),
    ...run('puzzles', perPage).flatMap((page) => [page, ...back]),
    ...run('answers', answersPerPage),
  ];
}

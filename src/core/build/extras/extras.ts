import { MazeError } from '../../model/errors';
import type { ALL_EXTRAS } from './all';
import { BUILT_IN } from './built-in';

let included = BUILT_IN;

export function extras(): typeof ALL_EXTRAS {
  if (included) return included;
  throw new MazeError(
    'In a browser, call includeExtras() once before using rules, reveal, join, text:WORDS, a drawing such as cat, or a difficulty with a symmetry or a large size.',
  );
}

export function include(all: typeof ALL_EXTRAS): void {
  included = all;
}

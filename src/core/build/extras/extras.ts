import { MazeError } from '../../model/errors';
import type { ALL_EXTRAS } from './all';
import { BUILT_IN } from './built-in';

let included = BUILT_IN;

export function extras(): typeof ALL_EXTRAS {
  if (included) return included;
  throw new MazeError(
    'In a browser, call includeExtras() once before using rules, reveal, join, text:WORDS or a drawing such as cat.',
  );
}

export function include(all: typeof ALL_EXTRAS): void {
  included = all;
}

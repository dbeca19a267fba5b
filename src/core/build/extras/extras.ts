import { MazeError } from '../../model/errors';
import type { ALL_EXTRAS } from './all';
import { BUILT_IN } from './built-in';

let included = BUILT_IN;

export function extras(): typeof ALL_EXTRAS {
  if (included) return included;
  throw new MazeError('In a browser, this recipe needs a call to includeExtras() first.');
}

export function include(all: typeof ALL_EXTRAS): void {
  included = all;
}

import { ALL_EXTRAS } from './all';
import { include } from './extras';

/** Adds the code for `rules`, `reveal`, `join`, `text:WORDS`, drawings and rare difficulties to a browser bundle. Node has it already. */
export function includeExtras(): void {
  include(ALL_EXTRAS);
}

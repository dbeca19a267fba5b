import type { Strip } from '../found';

const LEFT_NOTE = /^\s*([a-z]{2}[a-z ]*)(?:[-=]+>|→)/i;
const RIGHT_NOTE = /(?<=\s)(?:<[-=]+|←) *([a-z]{2}[a-z ]*)$/i;
const LONGEST_NOTE = 40;

/** Takes off words that point at a row, such as `START-->` and `<-- exit`. The row keeps its columns. */
export function withoutNotes(strip: Strip): Strip {
  const left = LEFT_NOTE.exec(strip.text.slice(0, LONGEST_NOTE));
  const right = RIGHT_NOTE.exec(strip.text.slice(-LONGEST_NOTE));
  if (!left && !right) return strip;
  const row = strip.text.slice(left?.[0].length, right ? -right[0].length : undefined);
  return { ...strip, text: ' '.repeat(left?.[0].length ?? 0) + row, notes: [left?.[1], right?.[1]] };
}

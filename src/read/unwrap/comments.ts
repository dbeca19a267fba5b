import { commonest } from '../arrays';
import type { Strip } from '../found';
import { unquote } from './quotes';

const LEADER = /^\s*(?:\/\/[/!]? ?|(?:--|;+|>|\/?\*(?![^*]*\*\/\s*["'[])|#|%)(?: |$)|#(?=["'[]))/;
/** Words, a size, or a row of code. */
const NOTE = /^\s*[^\s\d]{1,2} *(?:["'[]|\d+[ x×,]+\d+\s*$)|[a-z]{3}/;
/** Fewer lines than this hold no maze, so what begins them may as well be art. */
const FEWEST_LINES = 3;

/** Takes `//`, `#`, `*` and the like off each run of lines that begin with the same one, and notes what is in a comment. */
export function withoutCommentLeaders(strips: readonly Strip[]): Strip[] {
  const leaders = strips.map(({ text }) => LEADER.exec(text)?.[0]);
  const kindOf = (at: number): string | undefined => leaders[at]?.trimEnd().replace('/*', ' *');
  const result = [...strips];
  for (let first = 0, end = 1; first < strips.length; first = end++) {
    const kind = kindOf(first);
    if (kind === undefined) continue;
    while (kindOf(end) === kind) end++;
    const run = strips.slice(first, end);
    const neighbours = [...strips.slice(Math.max(0, first - 1), first), ...strips.slice(end, end + 1)];
    if (isPartOfArt(kind.trim(), run, neighbours.flatMap(unquote))) continue;
    run.forEach((strip, at) => {
      const { length } = leaders[first + at]!;
      result[first + at] = { ...strip, text: strip.text.slice(length), column: length, isInComment: true };
    });
  }
  let isOpen = false;
  return result.map((strip, at) => {
    const { text } = strips[at];
    const isInside = isOpen || leaders[at]?.trim() === '/*';
    isOpen = isInside && !text.includes('*/');
    return isInside ? { ...strip, isInComment: true } : strip;
  });
}

/** `#`, `*` and `%` are also walls. They are walls if the art goes on above or below, or is spaced like them. */
function isPartOfArt(leader: string, run: readonly Strip[], neighbours: readonly Strip[]): boolean {
  if (run.length < FEWEST_LINES)
    return (
      !leader.startsWith('//') &&
      !run.every(({ text }) => !text.trimEnd().endsWith(leader) && NOTE.test(text))
    );
  if (!'#*%'.includes(leader)) return false;
  const width = commonest(run.map(({ text }) => text.trimEnd().length));
  const continuesArt = ({ text }: Strip): boolean =>
    Math.abs(text.trimEnd().length - width) <= 2 &&
    text.includes(leader) &&
    !/[a-z]{3}|\//.test(text.slice(0, 200));
  return neighbours.some(continuesArt) || run.every(({ text }) => !/\S\S/.test(text));
}

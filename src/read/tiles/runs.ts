import { smallest } from '../arrays';
import type { Strip } from '../found';
import { isBlank, runsOf } from '../unwrap/strips';

/** Enough of a row to tell what it is. */
export const SAMPLE_LENGTH = 80;

const TRAILING_COMMENT = /\s(?:\/\/|\/\*|# [a-z]{2}[^#]*$)|(?<=,)\/\//i;
const THREE_VALUES = /[,;|\t][^,;|\t]+[,;|\t]|[,;\t]{2}[^\s,;]|\w\.? +\S+ +\S/;
/** Contests put one above each of several mazes. */
const SIZE = /^\d{1,4} \d{1,4}\s*$/;
/** A Markdown table of five columns or more with a symbol or nothing in each cell, and the rule under its header. */
const TABLE_ROW = /^(?=.{0,200}[^\s|_])\s*\|(?: (?:[^\s|"_]{1,2} )? *\|){5,}\s*$/;
const TABLE_RULE = /^\s*\|(?: ?:?-+:? ?\|){3,}\s*$/;
const DECIMAL_COMMAS = /[;\t] ?\d,\d+[;\t]/;
const LONE_BRACKET = /^\s*[[\]{}()][,;]?\s*$/;
const SPACED = /^\s*(?:\S ){2,}\S\s*$/;

function withoutComment(strip: Strip): Strip {
  const mayHaveOne = !strip.isQuoted && (strip.text.includes('/') || /[^\s#]/.test(strip.text.slice(-2)));
  const at = mayHaveOne ? strip.text.search(TRAILING_COMMENT) : -1;
  return at > 0 ? { ...strip, text: strip.text.slice(0, at) } : strip;
}

/** The runs of lines that have values with delimiters between them, as in CSV or a flat array. */
export function valueRuns(strips: readonly Strip[]): Strip[][] {
  const runs = runsOf(
    strips.filter(({ text }) => !TABLE_RULE.test(text)),
    (strip) => {
      if (TABLE_ROW.test(strip.text)) return { ...strip, text: quotedCells(strip.text) };
      if (!THREE_VALUES.test(strip.text.slice(0, SAMPLE_LENGTH).trim()) || isBlank(strip)) return undefined;
      const { text } = withoutComment(strip);
      const opening = Math.max(...['[', '{', '('].map((bracket) => text.lastIndexOf(bracket, 200)));
      const row = text.slice(opening + 1).split(/[\]})]/, 1)[0];
      // A bar at the left begins a table, or is a wall.
      return row.trimStart().startsWith('|') || row === '' ? undefined : { ...strip, text: row };
    },
  );
  // Spaced art has values only in the rows with a letter or digit, and is left whole for `characterRuns`.
  const byLine = new Map(strips.map(({ line, text }) => [line, text]));
  const goesOn = ({ line, text }: Strip, step: number): boolean => {
    const next = byLine.get(line + step) ?? '';
    return next.trim().length === text.trim().length && [text, next].every((each) => SPACED.test(each));
  };
  return runs
    .filter((run) => !goesOn(run[0], -1) && !goesOn(run.at(-1)!, 1))
    .map((run) => withTabsAsCommas(run.map(withDecimalPoints)));
}

/** Where semicolons or tabs part the values, a comma is a decimal one. */
function withDecimalPoints(strip: Strip): Strip {
  const hasThem = DECIMAL_COMMAS.test(strip.text.slice(0, SAMPLE_LENGTH));
  return hasThem ? { ...strip, text: strip.text.replaceAll(',', '.') } : strip;
}

function quotedCells(tableRow: string): string {
  const cells = tableRow.trim().slice(1, -1).split('|');
  return cells.map((cell) => `"${cell.trim()}"`).join();
}

/** Tabs that indent or align vary from row to row. A spreadsheet's do not, and two together are an empty cell. */
function withTabsAsCommas(run: Strip[]): Strip[] {
  if (!run.some(({ text }) => text.includes('\t\t')) || run.some(({ text }) => /[,;]/.test(text))) return run;
  const indent = smallest(run.map(({ text }) => text.search(/[^\t]/)));
  const rows = run.map((strip) => ({ ...strip, text: strip.text.slice(indent).replaceAll('\t', ',') }));
  const counts = new Set(rows.map(({ text }) => text.split(',').length));
  return counts.size === 1 && !counts.has(1) ? rows : run;
}

/** The runs of lines that are drawn with a few characters, or are as wide as such a line next to them. */
export function characterRuns(strips: readonly Strip[]): Strip[][] {
  return runsOf(strips, (whole, last, next) => {
    if (isBlank(whole))
      return whole.text.length > 2 && whole.text.length === last?.text.length ? whole : undefined;
    const strip = withoutComment(whole);
    const isAsWide = (other?: Strip): boolean => other?.text.trim().length === strip.text.trim().length;
    if (SIZE.test(strip.text) && !isAsWide(last)) return undefined;
    if (!strip.isQuoted && LONE_BRACKET.test(strip.text)) return undefined;
    return (strip.isQuoted ?? isDrawn(strip.text)) ||
      isAsWide(last) ||
      (isAsWide(next) && isDrawn(next!.text))
      ? strip
      : undefined;
  });
}

/** Prose and code use many small letters, or those of a script that has no capitals. */
function isDrawn(text: string): boolean {
  const sample = text.trimStart().slice(0, SAMPLE_LENGTH);
  return new Set(sample.match(/[\p{Ll}\p{Lo}]/gu)).size <= 3 + sample.length / 16;
}

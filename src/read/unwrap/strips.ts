import { MOST_ROWS, type Strip } from '../found';
import { withoutCommentLeaders } from './comments';
import { withoutLabels, withoutRowLeaders } from './labels';
import { withoutNotes } from './notes';
import { unquote } from './quotes';

/** The pieces of lines that may be rows. `firstLine` is the place of the lines in their text. */
export function stripsOf(lines: readonly string[], firstLine: number): Strip[] {
  const whole = withoutDoubleSpacing(lines.map((text, at) => ({ text, line: firstLine + at, column: 0 })));
  const strips: Strip[] = [];
  for (const strip of withoutRowLeaders(withoutCommentLeaders(withoutLabels(whole.map(withoutNotes)))))
    for (const row of unquote(strip)) if (strips.push(row) > MOST_ROWS) return strips;
  return strips.map((strip, at) => (mayLackIndent(strips, at) ? alignedWith(strip, strips[at + 1]) : strip));
}

/** A first row lacks the indentation of the rows below where a string opens on its line, or where a copy began at it. */
function mayLackIndent(strips: readonly Strip[], at: number): boolean {
  const strip = strips[at];
  if (strips.at(at + 1)?.column !== 0 || strip.isQuoted || strip.isInComment) return false;
  if (strip.column > 0) return true;
  const indentOf = (step: number): number | undefined => strips.at(at + step)?.text.search(/\S/);
  const isFirst = at === 0 || strips[at - 1].text.trim().length !== strip.text.trim().length;
  return isFirst && indentOf(0) === 0 && indentOf(1) === indentOf(2);
}

function alignedWith(strip: Strip, next: Strip): Strip {
  const lack = next.text.trimEnd().length - strip.text.trimEnd().length;
  const isAsWide = lack > 0 && next.text.trim().length === strip.text.trim().length;
  return isAsWide
    ? { ...strip, text: next.text.slice(0, lack) + strip.text, column: strip.column - lack }
    : strip;
}

function withoutDoubleSpacing(strips: Strip[]): Strip[] {
  const filled = strips.filter(({ text }) => text !== '');
  const isDoubleSpaced =
    filled.length > 2 && filled.every(({ line }, at) => at === 0 || line - filled[at - 1].line > 1);
  return isDoubleSpaced
    ? strips.filter(({ text, line }) => text !== '' || (line - filled[0].line) % 2 === 0)
    : strips;
}

/** Spreadsheets write an empty row as delimiters alone. */
export function isBlank({ text, isQuoted }: Strip): boolean {
  return !isQuoted && !/[^\s,;]/.test(text);
}

/**
 * The runs of strips that `rowOf` makes rows of. An empty line ends no run, but is noted on the next row.
 * Comments have runs of their own, so one between two rows of code changes nothing.
 */
export function runsOf(
  strips: readonly Strip[],
  rowOf: (strip: Strip, last: Strip | undefined, next: Strip | undefined) => Strip | undefined,
): Strip[][] {
  const runs: Strip[][] = [];
  const open: Strip[][] = [[], []];
  const close = (layer: number): void => {
    if (open[layer].length > 1) runs.push(open[layer]);
    if (open[layer].length > 0) open[layer] = [];
  };
  strips.forEach((strip, at) => {
    const layer = Number(strip.isInComment ?? 0);
    if (layer === 0) close(1);
    const last = open[layer].at(-1);
    const row = rowOf(strip, last, strips.at(at + 1));
    const isNewList = strip.opensList && strip.line !== last?.line;
    if (row ? row.isQuoted !== last?.isQuoted || isNewList : !isBlank(strip)) close(layer);
    if (!row) return;
    const before = strips[at - 1];
    const isParted = open[layer].length > 0 && before.line !== last?.line;
    open[layer].push(isParted ? { ...row, follows: isBlank(before) ? 'blank' : 'comment' } : row);
  });
  [0, 1].forEach(close);
  return runs;
}

import { MOST_ROWS, type Strip } from '../found';

const INNERMOST_LIST = /[[{(]([^[\]{}()]*)[\]})]/g;
const THREE_VALUES = /[^\s,][\s,]+[^\s,]+[\s,]+[^\s,]/;
/** One that is still open where the text ends has the next list inside it. */
const COMMENT = /\/\*[^]*?(?:\*\/|$)|(?:\/\/|#|-- ).*/g;
const INNER_COMMENT = /\/\/.*|\/\*[^*]*\*\/|\s# [a-z]{2}.*/gi;
const LONGEST_BETWEEN_ROWS = 1000;

/** The runs of lists in source code or JSON that have the same brackets between each and the next. */
export function listsIn(text: string, firstLine: number): Strip[][] {
  const runs: Strip[][] = [];
  // The search for one character is many times faster than a pattern.
  if (!['[', '{', '('].some((bracket) => text.includes(bracket))) return runs;
  const layers = [0, 1].map(() => ({ run: [] as Strip[], brackets: '', end: 0 }));
  const lineBreak = text.includes('\n') ? '\n' : '\r';
  let [line, nextBreak, count] = [firstLine, text.indexOf(lineBreak), 0];
  for (const { 0: list, 1: content, index } of text.matchAll(INNERMOST_LIST)) {
    if (!THREE_VALUES.test(content.slice(0, 200))) continue;
    if (++count > MOST_ROWS) break;
    for (; nextBreak >= 0 && nextBreak < index; line++) nextBreak = text.indexOf(lineBreak, nextBreak + 1);
    // MATLAB parts the rows on one line with semicolons.
    if (/^[\d ,]+;[\d ,;]+$/.test(content))
      runs.push(
        content.split(';', MOST_ROWS).flatMap((row) => (row.trim() ? { text: row, line, column: 0 } : [])),
      );
    const codeSince = (end: number): string =>
      `${text.slice(Math.max(end, index - LONGEST_BETWEEN_ROWS), index)}\0`.replace(COMMENT, '');
    const layer = layers[Number(!codeSince(layers[0].end).endsWith('\0'))];
    const between = layer === layers[0] ? codeSince(layer.end) : text.slice(layer.end, index);
    const brackets =
      index - layer.end > LONGEST_BETWEEN_ROWS ? undefined : between.replace(/[^[\]{}()]/g, '');
    if (brackets === undefined || (layer.run.length > 1 && brackets !== layer.brackets))
      layer.run = brackets !== undefined && layer.run.length === 2 ? layer.run.slice(1) : [];
    const row = { text: content.replace(INNER_COMMENT, ''), line, column: 0 };
    if (layer.run.push(row) === 3) runs.push(layer.run);
    layer.brackets = brackets ?? '';
    layer.end = index + list.length;
  }
  return runs;
}

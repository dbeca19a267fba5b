import { MOST_ROWS, type Strip } from '../found';

const STRING = /"[^"]*"|'[^']*'|`[^`]*`/g;
const TRIPLE_QUOTE = /"""|'''/;
/** With the bracket that a C++ raw string has inside its quotes. */
const LONE_QUOTE = /"""|'''|`|(?<=R)"\w*\(|\)?"/;
/** Ends a line of a string that goes on below. */
const CONTINUATION = /\\n\\?$|(?<=["'])\\$/;
const COMMENT_START = /\/[/*]|\s(?:#|--)/;
const STATEMENT = /\w\s*[=(:]|\breturn\b|\] =/;
/** One character, or a short number: an entry of a matrix, not a row. */
const VALUE = /^(?:.?\ufe0f?|\d\d)$/u;

/** The rows in a line of source code: one for each string, or for each `\n` in it. */
export function unquote(whole: Strip): Strip[] {
  const strip = /\\n?$/.test(whole.text.slice(-2))
    ? { ...whole, text: whole.text.replace(CONTINUATION, '') }
    : whole;
  if (!['"', "'", '`'].some((quote) => strip.text.includes(quote))) return [strip];
  if (strip.text.trimStart().startsWith('```')) return [{ ...strip, text: '' }];
  const strings = TRIPLE_QUOTE.test(strip.text) ? [] : stringsIn(strip);
  if (strings.length === 0) return [besideLoneQuote(strip)];
  return strings.every(({ text }) => VALUE.test(text)) ? [strip] : strings.flatMap(splitAtEscapes);
}

function stringsIn(strip: Strip): Strip[] {
  const { text, column } = strip;
  const strings: Strip[] = [];
  let end = 0;
  for (const { 0: string, index } of text.matchAll(STRING)) {
    if (end > 0 && COMMENT_START.test(text.slice(end, index))) break;
    end = index + string.length;
    // What comes before a colon is a key.
    if (text[end] === ':') continue;
    if (
      strings.push({ ...strip, text: string.slice(1, -1), column: column + index + 1, isQuoted: true }) >
      MOST_ROWS
    )
      break;
  }
  const opensList = /[[{]\s*["'`]/.test(text) && !/[\]}]/.test(text.slice(end));
  return strings.map((string, at) => (at === 0 && opensList ? { ...string, opensList } : string));
}

function splitAtEscapes(string: Strip): Strip[] {
  let next = string.column;
  return string.text
    .replace(/\\n$/, '')
    .split('\\n', MOST_ROWS + 1)
    .map((row) => {
      const column = next;
      next += row.length + '\\n'.length;
      return { ...string, text: row.replace(/\\r$/, ''), column };
    });
}

/** The art on the line where a string of many lines opens or closes. */
function besideLoneQuote(strip: Strip): Strip {
  const { text, column } = strip;
  const quote = LONE_QUOTE.exec(text);
  if (!quote) return strip;
  const before = text.slice(0, quote.index);
  const start = quote.index + quote[0].length;
  // Only a single quote closes a Rust raw string, with its hashes.
  const after = quote[0] === '"' ? text.slice(start).replace(/^#{1,3}/, '') : text.slice(start);
  const beginsLine = before.trim() === '' && !/^(?:[,;)]|\.\w|$)/.test(after);
  return beginsLine || STATEMENT.test(before)
    ? { ...strip, text: text.slice(start), column: column + start }
    : { ...strip, text: before.replace(CONTINUATION, '') };
}

import { faultAt } from '../../core/model/errors';
import { commonest, largest, smallest, sumOf } from '../arrays';
import type { Hints, Strip } from '../found';
import type { Proposal } from '../score';
import { customOf, SPACE, type Alphabet } from './alphabet';
import { decodeRun } from './decode';
import { endOf, startOf, type Row } from './row';
import { Tiles } from './tiles';
import { proposeWalls } from './walls';

/** A matrix: rows of numbers, words or quoted characters. */
export function decodeValues(run: readonly Strip[], hints: Hints): Proposal[][] {
  return decodeRun(run, 'values', (all, alphabet, remarks) => {
    const body = withoutIndexes(all, alphabet);
    const rows = withoutMargin(body);
    const used = largest(rows.map(({ codes }) => endOf(codes)));
    // Spreadsheets pad rows with commas.
    const lengths = rows.map(({ codes, strip }) =>
      /['"]/.test(strip.text) ? codes.length : Math.min(used, codes.length),
    );
    const width = commonest(lengths);
    if (width < 3 || rows.length < 3) return [];
    const tiles = new Tiles(rows, alphabet, 0, width);
    const uneven = lengths.findIndex((length) => length !== width);
    const evenness = sumOf(lengths, (length) => length === width) / rows.length;
    // Art that is split at its spaces has rows of any length.
    if (evenness < 0.7 && !rows.every(({ strip }) => /[,;]/.test(strip.text))) return [];
    const margin = all.find(({ strip }) => strip === rows[0].strip)!.codes.length - rows[0].codes.length;
    const fault =
      uneven < 0
        ? (findNonNumber(tiles, margin) ?? findEmptyColumn(tiles))
        : faultAt(
            rows[uneven].strip.line,
            `this row has ${lengths[uneven]} values, and the others ${width}.`,
          );
    if (body !== all) remarks.push('Numbers that are no part of the grid were left out.');
    return proposeWalls(tiles, hints, { kind: 'a matrix', evenness, fault, remarks });
  });
}

/** Data tools number the columns and the rows, and exercises give positions in a row of their own. */
function withoutIndexes(rows: Row[], alphabet: Alphabet): Row[] {
  const counts = (codes: ArrayLike<number>, least: number): boolean => {
    const text = String.fromCharCode(...Array.from(codes).slice(0, 5)).trimStart();
    return text.length >= least && ['01234', '12345', 'ABCDE'].some((each) => each.startsWith(text));
  };
  const isPositions = (row: Row): boolean => {
    const isNew = (code: number): boolean =>
      /\d/.test(alphabet.symbolOf(code)) &&
      rows.every((other) => other === row || !other.codes.includes(code));
    const fresh = row.codes.length > 6 ? [] : [...row.codes].filter(isNew);
    return (
      fresh.length > 1 && String.fromCharCode(...fresh.sort()) !== '23' && fresh.every((code) => code > 0x31)
    );
  };
  const hasHeader = counts(rows[0].codes.subarray(0, 5), rows[0].codes[0] === SPACE ? 3 : 4);
  const [from, to] = [
    Number(hasHeader || isPositions(rows[0])),
    rows.length - Number(isPositions(rows.at(-1)!)),
  ];
  const body = to - from < rows.length ? rows.slice(from, to) : rows;
  return counts(
    body.slice(0, 5).map(({ codes }) => codes[0]),
    hasHeader ? 3 : 4,
  )
    ? body.map((row) => ({ ...row, codes: row.codes.subarray(1) }))
    : body;
}

/** A sheet may begin in column B. Empty columns are floor only beside a grid that has no outer wall. */
function withoutMargin(rows: Row[]): Row[] {
  const left = smallest(rows.map(({ codes }) => startOf(codes)).filter((start) => start >= 0));
  if (left === 0 || rows.length < 3) return rows;
  const right = largest(rows.map(({ codes }) => endOf(codes)));
  const sides = [
    rows.map(({ codes }) => codes.at(left) ?? SPACE),
    ...[rows[0], rows.at(-1)!].map(({ codes }) => [...codes.subarray(left, right)]),
  ];
  const isWalled = sides.every((side) => sumOf(side, (code) => code !== SPACE) > 0.6 * side.length);
  return isWalled ? rows.map((row) => ({ ...row, codes: row.codes.subarray(left) })) : rows;
}

/** Among numbers, a name is a mark, but a missing value is a fault. */
function findNonNumber(tiles: Tiles, margin: number): Error | undefined {
  if (!tiles.common.slice(0, 2).every((code) => /\d/.test(tiles.symbolOf(code)))) return undefined;
  const missing = tiles.common.find((code) =>
    /^(?: |nan|-?inf(?:inity)?|null|none|n\/?a|undefined|#.+)$/i.test(tiles.symbolOf(code)),
  );
  if (missing === undefined) return undefined;
  const { codes, strip } = tiles.rows.find((row) => row.codes.includes(missing))!;
  const what = missing === SPACE ? 'empty' : 'neither a number nor a mark';
  return faultAt(strip.line, `value ${margin + codes.indexOf(missing) + 1} is ${what}.`);
}

/** An empty last column is padding, unless it could join two openings: as floor, or as the one side wall that is missing. */
function findEmptyColumn(tiles: Tiles): Error | undefined {
  const { rows, counts } = tiles;
  if (!rows.every(({ strip }) => /^[^'"]*[,;]\s*$/.test(strip.text))) return undefined;
  const wall = counts[SPACE] > 0 ? tiles.common.find((code) => code !== SPACE) : rows[0].codes[0];
  const isOpen = (y: number): boolean => y >= 0 && rows[y].codes.at(-1) !== wall;
  const open = sumOf(rows, (_, y) => isOpen(y));
  const isOtherwiseClosed =
    open > 2 &&
    customOf(tiles.symbolOf(wall ?? 0)) > 0 &&
    tiles.perimeter - tiles.onBorder[wall ?? 0] - open <= 2;
  const joinsOpenings = sumOf(rows, (_, y) => isOpen(y) && !isOpen(y - 1)) > 1;
  const advice = 'Fill it with wall or floor, or remove it.';
  return isOtherwiseClosed || (counts[SPACE] > 0 && joinsOpenings)
    ? faultAt(rows[0].strip.line, `the last column is empty, beside a side that is open. ${advice}`)
    : undefined;
}

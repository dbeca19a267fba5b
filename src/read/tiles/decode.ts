import type { Position } from '../../core/grids/grid';
import { faultAt } from '../../core/model/errors';
import { commonest, isMostlyPadding, largest, smallest, sumOf } from '../blocks';
import { sizeOf } from '../choose';
import type { Hints, Spot, Strip } from '../found';
import type { Proposal } from '../score';
import { Alphabet, customOf, SPACE } from './alphabet';
import { endsInOpening, remarksOnNeighbours, withoutStray, withOutsideFilled } from './ragged';
import { endOf, gridsIn, type Row } from './rows';
import { proposeSideBits } from './side-bits';
import { Tiles } from './tiles';
import { proposeWalls } from './walls';

/** A text with more grids than this in one run is no one maze. */
const MOST_GRIDS = 100;

function decodeRun(
  run: readonly Strip[],
  kind: 'characters' | 'values',
  decode: (rows: Row[], alphabet: Alphabet, remarks: string[]) => Proposal[],
): Proposal[][] {
  const alphabet = new Alphabet(sizeOf(run) + run.length);
  const rows = run.map((strip) => ({ strip, codes: alphabet[kind](strip.text) }));
  return gridsIn(rows, alphabet, kind === 'values')
    .slice(0, MOST_GRIDS)
    .filter((grid) => !isMostlyPadding(grid.map(({ codes }) => codes.length)))
    .map((grid) => {
      const even = withoutStray(grid, alphabet);
      return decode(even.rows, alphabet, remarksOnNeighbours(grid, rows).concat(even.remark ?? []));
    })
    .filter(({ length }) => length > 0);
}

/** A matrix: rows of numbers, words or quoted characters. */
export function decodeValues(run: readonly Strip[], hints: Hints): Proposal[][] {
  return decodeRun(run, 'values', (all, alphabet, remarks) => {
    const rows = withoutIndexes(all, alphabet);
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
    const fault =
      uneven < 0
        ? (findNonNumber(tiles) ?? findEmptyColumn(tiles))
        : faultAt(
            rows[uneven].strip.line,
            `this row has ${lengths[uneven]} values, and the others ${width}.`,
          );
    const asBits =
      fault || Object.values(hints.meanings).includes('wall') ? undefined : proposeSideBits(tiles);
    if (asBits) return [asBits];
    if (rows !== all) remarks.push('Numbers that are no part of the grid were left out.');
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

/** Among numbers, a name is a mark, but a missing value is a fault. */
function findNonNumber(tiles: Tiles): Error | undefined {
  if (!tiles.common.slice(0, 2).every((code) => /\d/.test(tiles.symbolOf(code)))) return undefined;
  const missing = tiles.common.find((code) =>
    /^(?: |nan|-?inf(?:inity)?|null|none|n\/?a|undefined|#.+)$/i.test(tiles.symbolOf(code)),
  );
  if (missing === undefined) return undefined;
  const { codes, strip } = tiles.rows.find((row) => row.codes.includes(missing))!;
  const what = missing === SPACE ? 'empty' : 'neither a number nor a mark';
  return faultAt(strip.line, `value ${codes.indexOf(missing) + 1} is ${what}.`);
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

/** Tile art: a character a tile, or two where a terminal makes tiles square. */
export function decodeCharacters(run: readonly Strip[], hints: Hints): Proposal[][] {
  return decodeRun(run, 'characters', (drawn, alphabet, remarks) => {
    const edge = commonest(
      [drawn[0], drawn.at(-1)!]
        .flatMap(({ codes }) => [...codes.subarray(0, 500)].filter((code) => code !== SPACE))
        .concat(0),
    );
    const rows = withOutsideFilled(drawn, edge);
    if (rows !== drawn) remarks.push('The space beside its jagged outline was taken for wall.');
    const [left, right] = extentOf(rows, edge, alphabet);
    if (right - left < 3) return [];
    const plain = new Tiles(rows, alphabet, left, right);
    const spacing = spacingOf(plain, edge);
    const tiles = spacing ? plain.halved() : plain;
    if (tiles.width < 3) return [];
    const ends = tiles.rows.map(({ codes }) => endOf(codes));
    const width = commonest(ends);
    // Editors strip trailing spaces, but where no floor is a space, a short row has lost tiles.
    const isFilled =
      tiles.counts[SPACE] === sumOf(ends, (end) => tiles.width - end) &&
      !(customOf(tiles.symbolOf(tiles.common[0])) > 0 && tiles.common[1] === SPACE);
    const odd = isFilled ? [...ends.keys()].filter((y) => ends[y] !== width) : [];
    const uneven = rows[odd.find((y) => width !== tiles.width || !endsInOpening(tiles, y, edge)) ?? -1] as
      Row | undefined;
    const cut = rows.find(({ codes }) => endOf(codes) > right);
    if (odd.length > 0)
      remarks.push(`Line ${rows[odd[0]].strip.line + 1} stops short, and its last tile was taken for floor.`);
    if (cut) remarks.push(`What lies past the right wall, as on line ${cut.strip.line + 1}, was left out.`);
    const tabbed = tiles.counts[9] > 0 ? tiles.rows.find(({ codes }) => codes.includes(9)) : undefined;
    const fault =
      (tabbed && faultAt(tabbed.strip.line, 'a tab has no certain width among tiles. Use spaces.')) ??
      (uneven && faultAt(uneven.strip.line, 'this row is not as long as the others.'));

    function spotsOf([x, y]: Position): Spot[] {
      const { text, line, column, isQuoted } = rows[y].strip;
      const at = left + x * (spacing ? 2 : 1);
      if (isQuoted && at >= text.length) return [];
      return (spacing === 'doubled' ? [at, at + 1] : [at]).map((each) => ({ line, column: column + each }));
    }
    const isMatrix = tiles.common.slice(0, 2).every((code) => code >= 0x30 && code <= 0x39);
    const hasColumns = drawn.every(({ codes, strip }) => codes.length === strip.text.length);
    return proposeWalls(tiles, hints, {
      kind: isMatrix ? 'a matrix' : `${spacing ?? ''} tile art`.trim(),
      evenness:
        isFilled || 20 * tiles.counts[SPACE] < tiles.area
          ? sumOf(ends, (end) => end === width) / rows.length
          : 0,
      fault,
      remarks,
      spotsOf: hasColumns && !isMatrix ? spotsOf : undefined,
    });
  });
}

/** The columns of the art. Beyond a closed side, arrows and notes are not part of it. */
function extentOf(rows: readonly Row[], edge: number, alphabet: Alphabet): [left: number, right: number] {
  const all = rows.map(({ codes }) => codes);
  const least = (columns: number[]): number => smallest(columns.filter((at) => at >= 0));
  const isFloor = (code = SPACE): boolean => code !== SPACE && customOf(alphabet.symbolOf(code)) < 0;
  const isClosed = (at: number, outward: number): boolean =>
    sumOf(all, (codes) => codes[at] === edge) >= 0.7 * all.length &&
    sumOf(all, (codes) => isFloor(codes[at + outward]) || isFloor(codes[at + 2 * outward])) < all.length / 2;
  const first = least(all.map((codes) => codes.indexOf(edge)));
  const lasts = all.map((codes) => codes.lastIndexOf(edge));
  // A top or bottom wall may be drawn too long.
  const last = [largest(lasts), largest(lasts.slice(1)), largest(lasts.slice(0, -1))].find((at) =>
    isClosed(at, 1),
  );
  const isWall = customOf(alphabet.symbolOf(edge)) >= 0;
  const indent = (codes: Uint8Array): number => codes.findIndex((code) => code > SPACE);
  // Spaces at the sides are floor within quotes, and where they fill ragged rows out to one width.
  const hasMargins =
    rows[0].strip.isQuoted ??
    (all.every((codes) => codes.length === all[0].length && codes.at(-1) === SPACE) &&
      [indent, endOf].every((sideOf) => new Set(all.map(sideOf)).size > 2));
  return [
    isWall && isClosed(first, -1) ? first : hasMargins ? 0 : least(all.map(indent)),
    isWall && last !== undefined
      ? last + 1
      : largest(all.map((codes) => (hasMargins ? codes.length : endOf(codes)))),
  ];
}

function spacingOf({ rows, width }: Tiles, wall: number): 'spaced' | 'doubled' | undefined {
  const all = rows.map(({ codes }) => codes);
  if (width < 5) return undefined;
  if (all.every((row) => row.every((code, x) => x % 2 === 0 || code === SPACE))) return 'spaced';
  const areAlike = (one: number, other: number): boolean => (one === wall) === (other === wall);
  const isDoubled =
    width % 2 === 0 &&
    all.every((row) => row.every((code, x) => areAlike(code, row[x ^ 1]))) &&
    // Rows in pairs too are wide corridors, and a room with thick sides shows nothing.
    !(all.length % 2 === 0 && all.every((row, y) => row.every((code, x) => areAlike(code, all[y ^ 1][x])))) &&
    (width === 6 || all.slice(1, -1).some((row) => row.subarray(2, -2).includes(wall))) &&
    2 * all[0].filter((code) => code === wall).length > width;
  return isDoubled ? 'doubled' : undefined;
}

import type { Position } from '../../core/grids/grid';
import { faultAt } from '../../core/model/errors';
import { commonest, largest, smallest, sumOf } from '../arrays';
import type { Hints, Spot, Strip } from '../found';
import type { Proposal } from '../score';
import { customOf, SPACE, type Alphabet } from './alphabet';
import { decodeRun } from './decode';
import { endsInOpening, withOutsideFilled } from './ragged';
import { endOf, type Row } from './row';
import { Tiles } from './tiles';
import { proposeWalls } from './walls';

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
  const last = [lasts, lasts.slice(1), lasts.slice(0, -1), lasts.slice(1, -1)]
    .map(largest)
    .find((at) => isClosed(at, 1));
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

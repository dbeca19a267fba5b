import { isMostlyPadding } from '../arrays';
import { sizeOf, type Strip } from '../found';
import type { Proposal } from '../score';
import { Alphabet } from './alphabet';
import { Habits } from './habits';
import { remarksOnNeighbours, withoutStray } from './ragged';
import type { Row } from './row';

/** A text with more grids than this in one run is no one maze. */
const MOST_GRIDS = 100;

/** Parts a run into grids of a byte a tile, and gives the readings of each. */
export function decodeRun(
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

/** Parts a run of rows into grids, and leaves out the titles, sizes and legends around them. */
function gridsIn(run: readonly Row[], alphabet: Alphabet, areValues: boolean): Row[][] {
  const gridsOf = (rows: readonly Row[]): Row[][] => parted(rows, new Habits(rows, alphabet, areValues));
  const grids = gridsOf(run);
  if (grids.length === 0) return [];
  // A maze may stand above or below a longer table, which has habits of its own.
  const rests = [run.slice(0, run.indexOf(grids[0][0])), run.slice(run.indexOf(grids.at(-1)!.at(-1)!) + 1)];
  return [...grids, ...rests.filter(({ length }) => length > 3).flatMap(gridsOf)];
}

/** What is no row stays in place within a grid, to be floor or a fault, unless it stands between two grids. */
function parted(run: readonly Row[], habits: Habits): Row[][] {
  function areApart(above: Row, row: Row): boolean {
    const edges = [above, row].filter((each) => habits.isEdge(each)).length;
    const isOtherWidth = Math.abs(habits.widthOf(above) - habits.widthOf(row)) > 2;
    return edges === 2 || (isOtherWidth && (habits.isFilled || edges === 1));
  }

  const grids: Row[][] = [];
  let last = -1;
  run.forEach((row, y) => {
    if (!habits.isRow(y)) return;
    const { follows, isQuoted } = row.strip;
    const isAfterBreak = y > last + 1 || follows === 'blank' || (follows === 'comment' && !isQuoted);
    if (last < 0 || (isAfterBreak && areApart(run[last], row))) grids.push([row]);
    else while (last < y) grids[grids.length - 1].push(run[++last]);
    last = y;
  });
  return grids.filter(({ length }) => length >= 3);
}

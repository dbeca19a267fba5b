import { Cell } from '../../core/model/cell';
import type { Row, Rows } from '../rows';

/** Fills a place outside the mask that has all four of its posts, as it would pass for a cell. */
export const HATCH = ':::';

export interface HatchedRow extends Row {
  readonly hatched?: readonly number[];
}

/** Each row with the columns to hatch. They depend on the next row, so it comes one row late. */
export function* withHatching(rows: Rows): Generator<HatchedRow> {
  const beyond = new Uint8Array(rows.width);
  let above: Uint8Array = beyond;
  let held: Row | undefined;
  for (const { cells, marks } of rows) {
    if (held) yield { ...held, hatched: narrowSpace(above, held.cells, cells) };
    above = held?.cells ?? beyond;
    held = { cells: cells.slice(), marks: marks?.slice() };
  }
  if (held) yield { ...held, hatched: narrowSpace(above, held.cells, beyond) };
}

function narrowSpace(above: Uint8Array, row: Uint8Array, below: Uint8Array): number[] {
  const hasPosts = (x: number, other: Uint8Array): boolean =>
    (other[x] | other[x - 1] | row[x - 1]) !== 0 && (other[x] | other[x + 1] | row[x + 1]) !== 0;
  const columns: number[] = [];
  for (let x = row.indexOf(Cell.Outside); x >= 0 && x < row.length; x++)
    if (row[x] === 0 && hasPosts(x, above) && hasPosts(x, below)) columns.push(x);
  return columns;
}

import { Cell } from '../../core/model/cell';
import type { Row, Rows } from '../rows';

/** Fills a place outside the mask that has all four of its posts, as it would pass for a cell. */
export const HATCH = ':::';

export interface HatchedRow extends Row {
  readonly hatched?: readonly number[];
}

/** Each row with the columns to hatch. They depend on the next row, so it comes one row late. */
export function* withHatching(rows: Rows): Generator<HatchedRow> {
  const [above, cells, marks, beyond] = Array.from({ length: 4 }, () => new Uint8Array(rows.width));
  let isHeld = false;
  for (const next of rows) {
    if (isHeld) yield { cells, marks, hatched: narrowSpace(above, cells, next.cells) };
    above.set(cells);
    cells.set(next.cells);
    if (next.marks) marks.set(next.marks);
    isHeld = true;
  }
  yield { cells, marks, hatched: narrowSpace(above, cells, beyond) };
}

function narrowSpace(above: Uint8Array, row: Uint8Array, below: Uint8Array): number[] {
  const hasPosts = (x: number, other: Uint8Array): boolean =>
    (other[x] | other[x - 1] | row[x - 1]) !== 0 && (other[x] | other[x + 1] | row[x + 1]) !== 0;
  const columns: number[] = [];
  for (let x = row.indexOf(Cell.Outside); x >= 0 && x < row.length; x++)
    if (row[x] === 0 && hasPosts(x, above) && hasPosts(x, below)) columns.push(x);
  return columns;
}

import { passagesAt } from '../../core/model/maze';
import { sumOf } from '../arrays';
import type { Scored } from '../score';

/** A table of data that passes for a maze by chance is no larger, in values. */
const LARGEST_TABLE = 10_000;
const RULE = /^[\s|:-]*-[\s|:-]*$/;

type Bits = readonly (readonly number[])[];

/** What shows a matrix of 0 and 1, with no outer wall, to be data. */
export function signOfData(matrix: Scored, lines: readonly string[]): string | undefined {
  if (matrix.enclosure >= 0.9 || matrix.lattice >= 0.5 || matrix.area > LARGEST_TABLE) return undefined;
  const { maze, wall, legend = [] } = matrix.build();
  if (legend.length !== 2 || !legend.every(({ symbol }) => '01'.includes(symbol))) return undefined;
  const { width, height } = maze;
  const rows = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => Number((passagesAt(maze, x, y) === null) === (wall === '1'))),
  );
  const top = matrix.strips[0].line;
  const header = lines[top - (RULE.test(lines[top - 1] ?? '') ? 2 : 1)] ?? '';
  if (namesColumns(header, width)) return 'a name for each column';
  if (isTruthTable(rows)) return 'the rows of a truth table';
  if (isOneHot(rows)) return 'a single 1 in each row';
  if (isAdjacency(rows)) return 'the symmetry of an adjacency matrix';
  return height >= 3 * width && matrix.enclosure < 0.5 ? 'many rows of a few values' : undefined;
}

/** Data tools give the columns of a maze names too, but only letters, or one word with numbers. */
function namesColumns(header: string, width: number): boolean {
  const names = header.split(/[,;|\t]/).flatMap((name) => name.replace(/[\d\s"']/g, '') || []);
  return (
    // The first may be that of an index.
    [width, width + 1].includes(names.length) &&
    names.every((name) => /^\p{L}[^=:[{]*$/u.test(name)) &&
    names.some((name) => name.length > 1) &&
    new Set(names).size > 2
  );
}

/** Whether the first columns count up or down in binary. */
function isTruthTable(rows: Bits): boolean {
  const inputs = Math.log2(rows.length);
  if (!Number.isInteger(inputs) || inputs > rows[0].length) return false;
  const counts = rows.map((row) => parseInt(row.slice(0, inputs).join(''), 2));
  return [counts, counts.toReversed()].some((order) => order.every((count, y) => count === y));
}

function isOneHot(rows: Bits): boolean {
  return (
    rows.every((row) => sumOf(row, (bit) => bit) === 1) &&
    rows[0].every((_, x) => rows.some((row) => row[x] === 1))
  );
}

/** In a graph, each node has an edge, and none to itself. */
function isAdjacency(rows: Bits): boolean {
  return rows.every(
    (row, y) =>
      row.length === rows.length &&
      row[y] === 0 &&
      row.includes(1) &&
      row.every((bit, x) => bit === rows[x][y]),
  );
}

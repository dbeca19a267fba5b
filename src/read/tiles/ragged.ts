import { quote } from '../../core/model/errors';
import { commonest, largest, sumOf } from '../arrays';
import { SPACE, type Alphabet } from './alphabet';
import { endOf, type Row } from './row';
import type { Tiles } from './tiles';

/**
 * Cuts one stray symbol off the only row that is too long. It cannot be a tile that slipped in and shifted the
 * others if the grid has it nowhere else, or if it is no wall and lies past a wall that closes every row.
 */
export function withoutStray(rows: Row[], alphabet: Alphabet): { rows: Row[]; remark?: string } {
  const ends = rows.map(({ codes }) => endOf(codes));
  const width = commonest(ends);
  const uneven = rows.filter((_, y) => ends[y] !== width);
  if (uneven.length !== 1 || rows.length < 4 || endOf(uneven[0].codes) !== width + 1) return { rows };
  const [long] = uneven;
  const [last, stray] = long.codes.subarray(width - 1);
  const symbol = alphabet.symbolOf(stray);
  const isPastWall = stray !== last && rows.every(({ codes }) => codes[width - 1] === last);
  const isForeign = (): boolean => rows.every(({ codes }) => !codes.subarray(0, width).includes(stray));
  if (/^[SGEF]$/i.test(symbol) || !(isPastWall || isForeign())) return { rows };
  return {
    rows: rows.map((row) => (row === long ? { ...row, codes: row.codes.subarray(0, width) } : row)),
    remark: `The ${quote(symbol)} past the end of line ${long.strip.line + 1} was left out.`,
  };
}

/** Whether a row lacks only the last tile of an opening. Had it lost another, its posts or cells would be out of step. */
export function endsInOpening({ rows, width }: Tiles, y: number, wall: number): boolean {
  const { codes } = rows[y];
  const isInStep = (code: number, x: number): boolean =>
    (x + y) % 2 === 1 || (code === wall) === (y % 2 === 0);
  return (
    width % 2 === 1 &&
    endOf(codes) === width - 1 &&
    codes[width - 2] !== wall &&
    codes.subarray(0, -1).every(isInStep) &&
    // An open corridor is in step wherever it lost a tile, so a wall must stand near the end.
    codes.subarray(-8).includes(wall)
  );
}

/** Fills the space beside a jagged outline with wall, if no floor touches it. A row that lost a tile is short by just one. */
export function withOutsideFilled(rows: Row[], wall: number): Row[] {
  const ends = rows.map(({ codes }) => endOf(codes));
  const [width, usual] = [largest(ends), commonest(ends)];
  const isSealed = ({ codes }: Row, y: number): boolean => {
    const covered = Math.min(ends[y] - 1, ends[y - 1] ?? width, ends[y + 1] ?? width);
    const row = codes.subarray(0, ends[y]);
    return (
      Math.abs(ends[y] - usual) !== 1 &&
      !row.includes(SPACE) &&
      row.subarray(covered).every((code) => code === wall)
    );
  };
  if (sumOf(ends, (end) => end !== usual) < 2 || !rows.every(isSealed)) return rows;
  return rows.map(({ strip, codes }, y) => {
    const filled = new Uint8Array(width).fill(wall);
    filled.set(codes.subarray(0, ends[y]));
    return { strip, codes: filled };
  });
}

/** A title or a size that touches a grid, and is just as wide, might have been a row. */
export function remarksOnNeighbours(grid: readonly Row[], run: readonly Row[]): string[] {
  const [top, end] = [run.indexOf(grid[0]), run.indexOf(grid.at(-1)!) + 1];
  return [top - 1, end]
    .filter(
      (y) => y in run && endOf(run[y].codes) === endOf(grid[0].codes) && !run[Math.max(y, top)].strip.follows,
    )
    .map((y) => `Line ${run[y].strip.line + 1} is unlike the rows, and was left out.`);
}

import { commonest, smallest, sumOf } from '../blocks';
import type { Strip } from '../found';
import { customOf, SPACE, type Alphabet } from './alphabet';
import { SAMPLE_LENGTH } from './runs';

export interface Row {
  readonly strip: Strip;
  readonly codes: Uint8Array;
}

const startOf = (codes: Uint8Array): number => codes.findIndex((code) => code !== SPACE);
export const endOf = (codes: Uint8Array): number => codes.findLastIndex((code) => code !== SPACE) + 1;

/** The first of a row, without the spaces around it. */
function sampleOf({ codes }: Row): number[] {
  const start = Math.max(0, startOf(codes));
  return Array.from(codes.subarray(start, Math.min(endOf(codes), start + SAMPLE_LENGTH)));
}

/** Parts a run of rows into grids, and leaves out the titles, sizes and legends around them. */
export function gridsIn(run: readonly Row[], alphabet: Alphabet, areValues: boolean, depth = 0): Row[][] {
  const widthOf = ({ codes }: Row): number => (areValues ? codes.length : endOf(codes));
  const width = commonest(run.map(widthOf));
  const probes = run.filter((_, y) => y % (Math.ceil(run.length / 300) | 1) === 0);
  const rowsWith = new Int32Array(256);
  const counts = new Int32Array(256);
  for (const sample of probes.map(sampleOf)) {
    for (const code of new Set(sample)) rowsWith[code]++;
    for (const code of sample) counts[code]++;
  }
  const total = counts.reduce((sum, count) => sum + count);
  const isMain = (code: number): boolean => code !== SPACE && rowsWith[code] > 1 && 10 * counts[code] > total;
  const isKnown = (code: number): boolean =>
    isMain(code) || rowsWith[code] >= Math.max(code === SPACE ? 2 : 3, probes.length / 8);
  const full = probes.filter((row) => widthOf(row) === width).map(sampleOf);
  const isFilled =
    areValues || full.every((sample) => sample.length === full[0].length && !sample.includes(SPACE));
  const left = smallest(probes.map(({ codes }) => startOf(codes)).filter((x) => x >= 0));
  const isSpaced = probes.every(
    (row) => widthOf(row) < width - 2 || sampleOf(row).every((code, x) => x % 2 === 0 || code === SPACE),
  );

  function isRow(row: Row, y: number): boolean {
    const isFull = widthOf(row) === width;
    if (isFull && row !== run[0] && row !== run.at(-1) && isMain(row.codes[width - 1])) return true;
    const sample = sampleOf(row);
    if (!sample.some(isMain)) {
      if (isEdge(row) && customOf(alphabet.symbolOf(sample[0])) === 1)
        return Math.abs(widthOf(row) - width) <= 2;
      if (isCorridor(row, y)) return true;
      if (areValues && isFull && sample[0] !== SPACE && new Set(sample).size === 1) return true;
      const isOpen = sumOf(sample, (code) => code !== SPACE) <= 2 && !isFilled;
      return isOpen && (row.strip.isQuoted ? row.codes.length >= width : widthOf(row) >= width - 2);
    }
    // What is short and has no wall in it lies outside a closed top or bottom.
    const inner = row === run[0] ? run[1] : row === run.at(-1) ? run.at(-2) : undefined;
    if (!isFull && isFilled && inner && isEdge(inner) && !sample.includes(sampleOf(inner)[0])) return false;
    const isOdd = 2 * widthOf(row) <= width || widthOf(row) >= 2 * width;
    if (!isFull && isFilled && (isOdd || (areValues ? widthOf(row) <= 3 : sample.includes(SPACE))))
      return false;
    const marks = Math.min(isFull ? 2 : 1, sumOf(sample, (code) => !isKnown(code)) / 2);
    return sumOf(sample, isKnown) + marks >= (isFull ? 0.65 : 0.75) * sample.length;
  }
  /** Spaces as wide as the art are floor, and part no two mazes, where a row beside them is open at a side. */
  function isCorridor(row: Row, y: number): boolean {
    if (isFilled || row.codes.length < width || widthOf(row) > 0) return false;
    const isOpen = ({ codes }: Row): boolean =>
      endOf(codes) > 0 && (startOf(codes) > left || endOf(codes) < width);
    return y > 0 && y < run.length - 1 && !isSpaced && [run[y - 1], run[y + 1]].some(isOpen);
  }
  function isEdge(row: Row): boolean {
    const sample = sampleOf(row);
    const wall = commonest([0, ...sample.filter((code) => code !== SPACE)]);
    const least = (isSpaced ? 0.4 : 0.8) * sample.length;
    return customOf(alphabet.symbolOf(wall)) >= 0 && sumOf(sample, (code) => code === wall) >= least;
  }

  // What is no row stays in place within a grid, to be floor or a fault, unless it stands between two grids.
  const grids: Row[][] = [];
  let last = -1;
  run.forEach((row, y) => {
    if (!isRow(row, y)) return;
    const isApart = (above: Row): boolean =>
      (isEdge(above) && isEdge(row)) ||
      (Math.abs(widthOf(above) - widthOf(row)) > 2 && (isFilled || isEdge(above) || isEdge(row)));
    if (
      last < 0 ||
      ((y > last + 1 || row.strip.follows) &&
        isApart(run[last]) &&
        (y > last + 1 || row.strip.follows === 'blank' || !row.strip.isQuoted))
    )
      grids.push([row]);
    else while (last < y) grids[grids.length - 1].push(run[++last]);
    last = y;
  });
  const found = grids.filter(({ length }) => length >= 3);
  if (depth > 0 || found.length === 0) return found;
  // A maze may stand above or below a longer table, which has an alphabet of its own.
  const rests = [run.slice(0, run.indexOf(found[0][0])), run.slice(run.indexOf(found.at(-1)!.at(-1)!) + 1)];
  return [
    ...found,
    ...rests.flatMap((rest) => (rest.length > 3 ? gridsIn(rest, alphabet, areValues, 1) : [])),
  ];
}

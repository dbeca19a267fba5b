import { commonest, smallest, sumOf } from '../arrays';
import { customOf, SPACE, type Alphabet } from './alphabet';
import { endOf, startOf, type Row } from './row';
import { SAMPLE_LENGTH } from './runs';

const MOST_PROBES = 300;

/** The first of a row, without the spaces around it. */
function sampleOf({ codes }: Row): number[] {
  const start = Math.max(0, startOf(codes));
  return Array.from(codes.subarray(start, Math.min(endOf(codes), start + SAMPLE_LENGTH)));
}

/** What most lines of a run are like, by which a row is told from a title, a size or a legend. */
export class Habits {
  /** Whether every tile shows, so that all rows must be equally long. */
  readonly isFilled: boolean;
  private readonly width: number;
  private readonly left: number;
  private readonly isSpaced: boolean;
  /** The symbols that make up the bulk, and with them those that many rows have. */
  private readonly main = new Set<number>();
  private readonly known = new Set<number>();

  constructor(
    private readonly run: readonly Row[],
    private readonly alphabet: Alphabet,
    private readonly areValues: boolean,
  ) {
    this.width = commonest(run.map((row) => this.widthOf(row)));
    // An odd step meets both rows of posts and rows of cells.
    const probes = run.filter((_, y) => y % (Math.ceil(run.length / MOST_PROBES) | 1) === 0);
    this.learnSymbols(probes.map(sampleOf));
    const full = probes.filter((row) => this.widthOf(row) === this.width).map(sampleOf);
    this.isFilled =
      areValues || full.every((sample) => sample.length === full[0].length && !sample.includes(SPACE));
    this.left = smallest(probes.map(({ codes }) => startOf(codes)).filter((x) => x >= 0));
    this.isSpaced = probes
      .filter((row) => this.widthOf(row) >= this.width - 2)
      .every((row) => sampleOf(row).every((code, x) => x % 2 === 0 || code === SPACE));
  }

  widthOf({ codes }: Row): number {
    return this.areValues ? codes.length : endOf(codes);
  }

  isRow(y: number): boolean {
    const row = this.run[y];
    const isFull = this.widthOf(row) === this.width;
    if (isFull && this.isInner(y) && this.main.has(row.codes[this.width - 1])) return true;
    const sample = sampleOf(row);
    if (!sample.some((code) => this.main.has(code))) return this.isPlainRow(y, sample);
    if (!isFull && this.isFilled && this.isCaption(y, sample)) return false;
    const known = sumOf(sample, (code) => this.known.has(code));
    const marks = Math.min(isFull ? 2 : 1, (sample.length - known) / 2);
    return known + marks >= (isFull ? 0.65 : 0.75) * sample.length;
  }

  /** Whether a row is nearly all one symbol that may be a wall, as a maze's top and bottom are. */
  isEdge(row: Row): boolean {
    const sample = sampleOf(row);
    const wall = commonest([0, ...sample.filter((code) => code !== SPACE)]);
    const least = (this.isSpaced ? 0.4 : 0.8) * sample.length;
    return customOf(this.alphabet.symbolOf(wall)) >= 0 && sumOf(sample, (code) => code === wall) >= least;
  }

  private learnSymbols(samples: readonly number[][]): void {
    const rowsWith = new Int32Array(256);
    const counts = new Int32Array(256);
    for (const sample of samples) {
      for (const code of new Set(sample)) rowsWith[code]++;
      for (const code of sample) counts[code]++;
    }
    const total = sumOf(samples, ({ length }) => length);
    rowsWith.forEach((rows, code) => {
      if (code !== SPACE && rows > 1 && 10 * counts[code] > total) this.main.add(code);
      if (this.main.has(code) || rows >= Math.max(code === SPACE ? 2 : 3, samples.length / 8))
        this.known.add(code);
    });
  }

  private isInner(y: number): boolean {
    return y > 0 && y < this.run.length - 1;
  }

  /** With none of the main symbols, a row is all wall or all floor, but for its marks. */
  private isPlainRow(y: number, sample: readonly number[]): boolean {
    const row = this.run[y];
    const lack = this.width - this.widthOf(row);
    if (this.isEdge(row) && customOf(this.alphabet.symbolOf(sample[0])) === 1) return Math.abs(lack) <= 2;
    if (this.isFilled)
      return this.areValues && lack === 0 && sample[0] !== SPACE && new Set(sample).size === 1;
    if (this.isCorridor(y)) return true;
    const isOpen = sumOf(sample, (code) => code !== SPACE) <= 2;
    return isOpen && (row.strip.isQuoted ? row.codes.length >= this.width : lack <= 2);
  }

  /** Spaces as wide as the art are floor, and part no two mazes, where a row beside them is open at a side. */
  private isCorridor(y: number): boolean {
    const { run, width, left } = this;
    if (!this.isInner(y) || this.isSpaced || run[y].codes.length < width || endOf(run[y].codes) > 0)
      return false;
    return [run[y - 1], run[y + 1]].some(
      ({ codes }) => endOf(codes) > 0 && (startOf(codes) > left || endOf(codes) < width),
    );
  }

  /** Whether a line of the wrong length in a filled grid is a title or a size, and not a row that lost a tile. */
  private isCaption(y: number, sample: readonly number[]): boolean {
    const width = this.widthOf(this.run[y]);
    // What has no wall in it lies outside a closed top or bottom.
    const inner = this.isInner(y) ? undefined : this.run.at(y === 0 ? 1 : -2);
    if (inner && this.isEdge(inner) && !sample.includes(sampleOf(inner)[0])) return true;
    return (
      2 * width <= this.width ||
      width >= 2 * this.width ||
      (this.areValues ? width <= 3 : sample.includes(SPACE))
    );
  }
}

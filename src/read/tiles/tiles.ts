import type { Position } from '../../core/grids/grid';
import { sumOf } from '../arrays';
import type { Sign, Strip } from '../found';
import { customOf, SPACE, type Alphabet } from './alphabet';
import type { Row } from './row';

/** Beyond this many, a symbol fills floors or draws a path, and its places need not be kept. */
const MOST_PLACES = 2000;
/** An unusual symbol that is this rare marks an end, and is not the floor. */
const MOST_MARKS = 3;
const DOT = 0x2e;
const EACH_BYTE = 0x01010101;

/** 1 in each of a word's four bytes that differs from that of `other`. A branch for each tile could not be predicted. */
function differing(word: number, other: number): number {
  const bits = word ^ other;
  return ((((bits & 0x7f7f7f7f) + 0x7f7f7f7f) | bits) >>> 7) & EACH_BYTE;
}

/** A rectangle of one symbol a tile, and a count of its symbols. */
export class Tiles {
  readonly rows: readonly Row[];
  readonly width: number;
  readonly area: number;
  readonly perimeter: number;
  readonly counts = new Int32Array(256);
  readonly onBorder = new Int32Array(256);
  readonly customs = new Float64Array(256);
  /** The codes in use, the commonest first. */
  readonly common: number[];
  readonly places: Position[][] = [];
  /** A row, to be read four tiles at a time. */
  private readonly words: Int32Array;
  private readonly bytes: Uint8Array;

  constructor(
    rows: readonly Row[],
    private readonly alphabet: Alphabet,
    left: number,
    right: number,
  ) {
    this.width = right - left;
    this.area = this.width * rows.length;
    this.rows = rows.map(({ strip, codes }) => {
      if (codes.length >= right) return { strip, codes: codes.subarray(left, right) };
      const padded = new Uint8Array(this.width).fill(SPACE);
      padded.set(codes.subarray(left));
      return { strip, codes: padded };
    });
    this.words = new Int32Array((this.width + 3) >> 2);
    this.bytes = new Uint8Array(this.words.buffer);
    let common: number[] = [];
    for (let y = 0; y < rows.length; y++) {
      // The two commonest so far are counted in bulk, once their places no longer matter.
      if ((y & (y - 1)) === 0) common = this.byCount().filter((code) => this.counts[code] > MOST_PLACES);
      this.countRow(y, common.at(0) ?? 0, common.at(1) ?? 0);
    }
    this.counts[0] = 0;
    this.common = this.byCount();
    for (const code of this.common) this.customs[code] = customOf(this.symbolOf(code));
    // Dots are floor, unless there is nothing else to be the wall between spaces.
    const isDotted = [DOT, SPACE].every((code) => this.counts[code] > 0.3 * this.area);
    if (isDotted && this.area - this.counts[DOT] - this.counts[SPACE] <= MOST_MARKS)
      this.customs[DOT] = customOf('*');
    this.perimeter = 2 * (this.width + rows.length - 2);
    this.rows.forEach(({ codes }, y) => {
      const step = y === 0 || y === rows.length - 1 ? 1 : Math.max(1, this.width - 1);
      for (let x = 0; x < this.width; x += step) this.onBorder[codes[x]]++;
    });
  }

  symbolOf(code: number): string {
    return this.alphabet.symbolOf(code);
  }

  codeAt([x, y]: Position): number {
    return this.rows[y].codes[x];
  }

  get strips(): Strip[] {
    return this.rows.map(({ strip }) => strip);
  }

  /** Each place of a symbol, unless it has too many to be a mark. */
  signsOf(code: number): Sign[] {
    const places = this.counts[code] > MOST_PLACES ? [] : this.places[code];
    const symbol = this.symbolOf(code);
    return places.map((position) => ({ symbol, position, line: this.rows[position[1]].strip.line }));
  }

  /** The share of the border that has these symbols. */
  enclosureBy(codes: readonly number[]): number {
    return sumOf(codes, (code) => this.onBorder[code]) / this.perimeter;
  }

  /** The commonest usual floor that is found inside, or else the commonest other symbol. */
  floorBeside(walls: readonly number[]): number {
    const others = this.common.filter((code) => !walls.includes(code));
    return (
      others.find((code) => this.customs[code] < 0 && this.counts[code] > this.onBorder[code]) ??
      others.find((code) => this.counts[code] > MOST_MARKS) ??
      SPACE
    );
  }

  /** Sets 1 for each tile of a row that is none of `walls`. */
  fillFloors(floors: Uint8Array, y: number, walls: readonly number[]): void {
    const { words, bytes } = this;
    const [first = 0, ...others] = walls;
    const { codes } = this.rows[y];
    bytes.set(codes);
    const solid = Math.imul(first, EACH_BYTE);
    for (let at = 0, { length } = words; at < length; at++) words[at] = differing(words[at], solid);
    for (const wall of others) for (let x = 0; x < codes.length; x++) if (codes[x] === wall) bytes[x] = 0;
    floors.set(bytes.subarray(0, this.width));
  }

  /** One symbol for each two: the first, unless the second says more. */
  halved(): Tiles {
    const isCapital = (code: number): boolean => code >= 0x41 && code <= 0x5a;
    const width = (this.width + 1) >> 1;
    const rows = this.rows.map(({ strip, codes }) => ({
      strip,
      codes: codes.subarray(0, width).map((_, x) => {
        const [first, second] = [codes[2 * x], codes[Math.min(2 * x + 1, codes.length - 1)]];
        return first === SPACE || (isCapital(second) && !isCapital(first)) ? second : first;
      }),
    }));
    return new Tiles(rows, this.alphabet, 0, width);
  }

  private byCount(): number[] {
    const { counts } = this;
    return [...counts.keys()]
      .filter((code) => code > 0 && counts[code] > 0)
      .sort((a, b) => counts[b] - counts[a]);
  }

  private countRow(y: number, one: number, other: number): void {
    const { words, bytes, counts } = this;
    bytes.set(this.rows[y].codes);
    const ones = Math.imul(one, EACH_BYTE);
    const others = Math.imul(other, EACH_BYTE);
    let plain = words.length;
    let notOnes = 0;
    for (let at = 0, { length } = words; at < length; at++) {
      const notOne = differing(words[at], ones);
      if ((notOne & differing(words[at], others)) === 0)
        notOnes = (notOnes + (Math.imul(notOne, EACH_BYTE) >>> 24)) | 0;
      else {
        this.countEach(4 * at, y);
        plain--;
      }
    }
    counts[one] += 4 * plain - notOnes;
    counts[other] += notOnes;
  }

  private countEach(from: number, y: number): void {
    for (let x = from; x < from + 4; x++) {
      const code = this.bytes[x];
      if (++this.counts[code] <= MOST_PLACES) (this.places[code] ??= []).push([x, y]);
    }
  }
}

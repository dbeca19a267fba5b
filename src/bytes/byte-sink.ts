export const CHUNK_BYTES = 1 << 16;
const encoder = new TextEncoder();

/** A short text, prepared for `ByteSink.put`: its bytes as words of four, then its length. */
export type Piece = Int32Array;

/** Words in a piece: three of text, and the length. */
const PIECE_WORDS = 4;

/** Prepares texts of up to 12 bytes each, side by side in one array. */
export function pieces(texts: readonly string[]): Piece {
  const bytes = new Uint8Array(12);
  const view = new DataView(bytes.buffer);
  const words = new Int32Array(PIECE_WORDS * texts.length);
  texts.forEach((text, index) => {
    const { written } = encoder.encodeInto(text, bytes);
    words.set(
      [view.getInt32(0, true), view.getInt32(4, true), view.getInt32(8, true), written],
      PIECE_WORDS * index,
    );
  });
  return words;
}

/** Writes a piece, and returns where it ends. */
export function putPiece(view: DataView, offset: number, table: Piece, index: number): number {
  const at = index << 2;
  const length = table[at | 3];
  view.setInt32(offset, table[at], true);
  view.setInt32((offset + 4) | 0, table[at | 1], true);
  view.setInt32((offset + 8) | 0, table[at | 2], true);
  return (offset + length) | 0;
}

/** Gathers UTF-8 text into chunks. Fast writers `reserve` room, then write to `bytes` or `view` themselves. */
export class ByteSink {
  bytes = new Uint8Array(1024);
  view = new DataView(this.bytes.buffer);
  length = 0;

  get isFull(): boolean {
    return this.length >= CHUNK_BYTES;
  }

  reserve(count: number): void {
    // `put` writes whole words, past the end of a short piece.
    const needed = this.length + count + 12;
    if (needed <= this.bytes.length) return;
    const larger = new Uint8Array(2 * needed);
    larger.set(this.bytes);
    this.bytes = larger;
    this.view = new DataView(larger.buffer);
  }

  text(text: string): void {
    this.reserve(3 * text.length);
    this.length += encoder.encodeInto(text, this.bytes.subarray(this.length)).written;
  }

  append(bytes: Uint8Array): void {
    this.reserve(bytes.length);
    this.bytes.set(bytes, this.length);
    this.length += bytes.length;
  }

  /** This and the methods below need room reserved. */
  byte(code: number): void {
    this.bytes[this.length++] = code;
  }

  put(table: Piece, index: number): void {
    this.length = putPiece(this.view, this.length, table, index);
  }

  /** A whole number from 0 to 2^31. */
  integer(value: number): void {
    const { bytes } = this;
    let end = this.length + 1;
    for (let rest = value | 0; rest >= 10; rest = (rest / 10) | 0) end++;
    this.length = end;
    let rest = value | 0;
    do {
      const tens = (rest / 10) | 0;
      bytes[--end] = 48 + rest - 10 * tens;
      rest = tens;
    } while (rest > 0);
  }

  /** A number given in hundredths, with no needless zeros. */
  hundredths(value: number): void {
    if (value < 0) this.byte(0x2d);
    const size = Math.abs(value) | 0;
    const whole = (size / 100) | 0;
    const fraction = size - 100 * whole;
    this.integer(whole);
    if (fraction === 0) return;
    const tenths = (fraction / 10) | 0;
    this.byte(0x2e);
    this.byte(48 + tenths);
    if (fraction !== 10 * tenths) this.byte(48 + fraction - 10 * tenths);
  }

  /** Hands over what has gathered. The chunk is valid until the next write. */
  take(): Uint8Array {
    const chunk = this.bytes.subarray(0, this.length);
    this.length = 0;
    return chunk;
  }
}

import type { ByteSink } from '../../bytes/byte-sink';
import { Cell } from '../../core/model/cell';

/** Our reader takes it for no wall, so what lies outside the mask stays outside. */
export const FRAME_DOT = ':';
const DOTS = FRAME_DOT.charCodeAt(0);

/**
 * Dots the edge of the grid where a mask leaves it bare, in the line of ASCII art that was just written.
 * The mms simulator loads only a closed rectangle, and takes any character for a wall.
 */
export class Frame {
  constructor(private readonly sink: ByteSink) {}

  /** For the line above the first row, or below the last. */
  markEdge(row: Uint8Array): void {
    const line = this.lastLine(row);
    for (let x = 0; x < row.length; x++) if (row[x] < Cell.Inside) line[4 * x + 2] = DOTS;
  }

  markSides(row: Uint8Array): void {
    const line = this.lastLine(row);
    if (row[0] === Cell.Outside) line[0] = DOTS;
    if (row[row.length - 1] === Cell.Outside) line[4 * row.length] = DOTS;
  }

  private lastLine(row: Uint8Array): Uint8Array {
    const { bytes, length } = this.sink;
    return bytes.subarray(length - (4 * row.length + 2), length);
  }
}

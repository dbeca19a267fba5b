import type { Maze } from '../../core/model/maze';

const FIRST_SLOTS = 1024;
const FULLEST = 0.75;

/**
 * The mazes so far, as 64-bit hashes of their walls in an open table. Two hashes that collide cost a batch one
 * try, and never let a repeat in.
 */
export class SeenMazes {
  /** Two words a slot. The second is odd in a slot that is taken. */
  private table = new Int32Array(2 * FIRST_SLOTS);
  private size = 0;
  private low = 0;
  private high = 0;

  has(maze: Maze): boolean {
    [this.low, this.high] = [0x243f6a88, 0x13198a2e];
    this.mix(maze.cells);
    if (maze.crossings) this.mix(maze.crossings.level);
    this.high |= 1;
    return this.table[this.slotOf(this.low, this.high) + 1] !== 0;
  }

  /** Adds the maze that `has` last found missing. */
  addLatest(): void {
    this.put(this.low, this.high);
    const { table } = this;
    if (2 * ++this.size <= FULLEST * table.length) return;
    this.table = new Int32Array(2 * table.length);
    for (let at = 0; at < table.length; at += 2) if (table[at + 1] !== 0) this.put(table[at], table[at + 1]);
  }

  private mix(values: Uint8Array | Int32Array): void {
    let { low, high } = this;
    for (let at = 0, { length } = values; at < length; at++) {
      low = Math.imul(low ^ values[at], 0x9e3779b1);
      low ^= low >>> 15;
      high = Math.imul(high ^ values[at], 0x85ebca6b);
      high ^= high >>> 13;
    }
    this.low = low;
    this.high = high;
  }

  private put(low: number, high: number): void {
    const at = this.slotOf(low, high);
    this.table[at] = low;
    this.table[at + 1] = high;
  }

  /** Where a hash is, or else where it belongs. */
  private slotOf(low: number, high: number): number {
    const { table } = this;
    const mask = table.length - 2;
    let at = low & mask;
    while (table[at + 1] !== 0 && (table[at] !== low || table[at + 1] !== high)) at = (at + 2) & mask;
    return at;
  }
}

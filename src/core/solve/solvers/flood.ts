import type { Grid } from '../../grids/grid';
import { Cell, lowestBit } from '../../model/cell';
import { scratchOf } from '../../model/scratch';
import { Mark } from './search';

/** A flood that forgets keeps only the cells that still wait, which mostly fit in the cache. */
const SHORT_QUEUE = 1 << 14;
const MOST_EXITS = 6;

/**
 * Breadth-first spreading along passages: the base of shortest paths, distances, regions and endpoints.
 * It works on a copy of the cells, so that a step reads one array. Reaching a cell takes two bits from its
 * byte there: `Cell.Inside`, and the passage back. What remains are the ways on.
 */
export class Flood {
  /** The cells of the latest spread, nearest first, unless the flood forgets. */
  order: Int32Array;
  /** How many cells the latest spread visited. */
  count = 0;
  private readonly unreached: Uint8Array;
  private source = 0;
  private head = 0;
  private tail = 0;

  constructor(
    private readonly grid: Grid,
    private readonly cells: Uint8Array,
    { forgets = false }: { forgets?: boolean } = {},
  ) {
    this.unreached = cells.slice();
    this.order = new Int32Array(Math.min(forgets ? SHORT_QUEUE : Infinity, grid.size) + MOST_EXITS);
  }

  hasReached(cell: number): boolean {
    return (this.cells[cell] & ~this.unreached[cell] & Cell.Inside) !== 0;
  }

  /** Spreads over cells not yet reached. Stops on the first goal and returns it, or returns -1. */
  spread(start: number, goals: readonly number[] = []): number {
    for (const goal of goals) this.unreached[goal] |= Mark.Goal;
    this.unreached[start] &= ~Cell.Inside;
    this.order[0] = this.source = start;
    [this.count, this.head, this.tail] = [0, 0, 1];
    for (;;) {
      const goal = this.visitWaiting();
      this.count += this.head;
      if (goal >= 0 || this.head === this.tail) return goal;
      this.forgetVisited();
    }
  }

  /** Stops at a goal, when none waits, or when the queue is full. */
  private visitWaiting(): number {
    const { grid, unreached, order } = this;
    const full = (order.length - MOST_EXITS) | 0;
    let head = this.head | 0;
    let tail = this.tail | 0;
    let goal = -1;
    while (head < tail && tail <= full) {
      const cell = order[head];
      head = (head + 1) | 0;
      const byte = unreached[cell];
      if (byte >= Mark.Goal) {
        goal = cell;
        break;
      }
      for (let exits = byte; exits !== 0; exits &= exits - 1) {
        const move = grid.move(cell, lowestBit(exits));
        const next = (cell + (move >> 8)) | 0;
        const nextByte = unreached[next];
        if ((nextByte & Cell.Inside) === 0) continue;
        unreached[next] = nextByte & ~move;
        order[tail] = next;
        tail = (tail + 1) | 0;
      }
    }
    this.head = head;
    this.tail = tail;
    return goal;
  }

  private forgetVisited(): void {
    const waiting = this.order.subarray(this.head, this.tail);
    if (4 * waiting.length > this.order.length) this.order = new Int32Array(4 * this.order.length);
    this.order.set(waiting);
    [this.head, this.tail] = [0, waiting.length];
  }

  /** Forgets every spread, so that the maze can be flooded again. */
  drain(): void {
    this.unreached.set(this.cells);
  }

  /** Floods each region in turn, calling `visit` after each. */
  forEachRegion(visit: () => void): void {
    for (let cell = this.nextUnreached(0); cell >= 0; cell = this.nextUnreached(cell)) {
      this.spread(cell);
      visit();
    }
  }

  private nextUnreached(from: number): number {
    const { unreached } = this;
    for (let cell = from; cell < unreached.length; cell++) if (unreached[cell] >= Cell.Inside) return cell;
    return -1;
  }

  /** The last cell that the latest spread came to, which is as far from its start as any. */
  get farthest(): number {
    return this.order[this.tail - 1];
  }

  /** The cell from which the flood came to this one. */
  parentOf(cell: number): number {
    return this.grid.step(cell, lowestBit(this.cells[cell] & ~this.unreached[cell]));
  }

  /** The moves from the latest spread's start to a cell that it visited. */
  movesTo(end: number): number {
    let moves = 0;
    for (let cell = end; cell !== this.source; cell = this.parentOf(cell)) moves++;
    return moves;
  }

  /** The cells from the latest spread's start to one that it visited. */
  pathTo(end: number): Int32Array {
    const backwards = scratchOf(this.count);
    let length = 0;
    for (let cell = end; cell !== this.source; cell = this.parentOf(cell)) backwards[length++] = cell;
    backwards[length++] = this.source;
    return backwards.slice(0, length).reverse();
  }

  /** The moves from the latest spread's start to each cell that it visited, and -1 elsewhere. */
  distances(): Int32Array {
    const { grid, order, count } = this;
    const distances = new Int32Array(grid.size).fill(-1);
    distances[order[0]] = 0;
    for (let at = 1; at < count; at++) distances[order[at]] = distances[this.parentOf(order[at])] + 1;
    return distances;
  }
}

import type { Grid } from '../grids/grid';
import { Cell, Flag, lowestBit } from '../model/cell';

export interface Box {
  left: number;
  top: number;
  /** The last column and row. */
  right: number;
  bottom: number;
}

/** The groups of cells that passages join on one floor. It empties `cells`. `all` lists them, to spare a search. */
export function piecesOf(grid: Grid, cells: Uint8Array, all?: readonly number[]): number[][] {
  const pieces: number[][] = [];
  for (let at = 0, { length } = all ?? cells; at < length; at++) {
    const first = all ? all[at] : at;
    if ((cells[first] & Cell.Inside) === 0) continue;
    const piece = [first];
    cells[first] &= ~Cell.Inside;
    for (const cell of piece) {
      const ways = grid.neighboursWith(cells, cell, Flag.Inside) & grid.levelSides & cells[cell];
      for (let rest = ways; rest !== 0; rest &= rest - 1) {
        const next = grid.step(cell, lowestBit(rest));
        cells[next] &= ~Cell.Inside;
        piece.push(next);
      }
    }
    pieces.push(piece);
  }
  return pieces;
}

export function boxAround(places: readonly (readonly [number, number])[]): Box {
  const box = { left: Infinity, top: Infinity, right: -1, bottom: -1 };
  for (const [x, y] of places) {
    box.left = Math.min(box.left, x);
    box.right = Math.max(box.right, x);
    box.top = Math.min(box.top, y);
    box.bottom = Math.max(box.bottom, y);
  }
  return box;
}

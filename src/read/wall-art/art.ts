import type { Grid, Position } from '../../core/grids/grid';
import { Side } from '../../core/model/cell';
import { FRAME_DOT } from '../../write/wall-art/frame';
import { HATCH } from '../../write/wall-art/hatch';
import type { Sign, Spot, Strip } from '../found';
import { armsAt, LEVEL, UPRIGHT } from './glyphs';
import type { ArtLattice } from './lattice';
import { hasOwnPitch } from './margins';
import type { Outline } from './outside';
import type { ArtStyle } from './rows';

const SPACE = 0x20;
/** A word, or any character that draws no line, post or path. */
const ENTRY = /[a-z\d]+|[^\s|_=+*~:.·•─-╿-]/gi;
const MOST_SIGNS = 2000;

/** Reads walls and marks at the places that the lattice gives. */
export class WallArt {
  constructor(
    private readonly strips: readonly Strip[],
    private readonly style: ArtStyle,
    private readonly lattice: ArtLattice,
  ) {}

  wallsAt(x: number, y: number): number {
    return (
      (this.hasLevelWall(x, y) ? Side.North : 0) |
      (this.hasUprightWall(x + 1, y) ? Side.East : 0) |
      (this.hasLevelWall(x, y + 1) ? Side.South : 0) |
      (this.hasUprightWall(x, y) ? Side.West : 0)
    );
  }

  outline(grid: Grid): Outline {
    const { left, columnPitch, rowPitch, width, height } = this.lattice;
    const blank: number[] = [];
    let [missingAtEdge, isFramed] = [0, false];
    if (this.style === 'underscore') return { blank, isShaped: false, isDotted: false };
    for (let y = 0; y <= height; y++) {
      const { text } = this.strips[y * rowPitch];
      for (let x = 0, column = left; x <= width; x++, column += columnPitch) {
        if (column < text.length && text.charCodeAt(column) !== SPACE) continue;
        if (x % width === 0 || y % height === 0) {
          missingAtEdge++;
          isFramed ||= this.isInFrame(y * rowPitch, column);
        }
        for (let row = Math.max(0, y - 1); row <= Math.min(y, height - 1); row++)
          blank.push(grid.cellAt(Math.max(0, x - 1), row), grid.cellAt(Math.min(x, width - 1), row));
      }
    }
    const isOwn = hasOwnPitch(this.lattice);
    const hatched = isOwn ? this.hatchedCells(grid) : [];
    const isDotted = isOwn && (isFramed || hatched.length > 0);
    // A wide gap, or one at a corner, may take a post with it.
    return { blank: blank.concat(hatched), isShaped: missingAtEdge > 2, isDotted };
  }

  /**
   * The symbols that stand alone, in a cell or in the outer wall beside it; how many entries are more than a
   * mark; and how many lie where an inner wall belongs.
   */
  contents(): { signs: Sign[]; labelled: number; spilled: number } {
    const { left, columnPitch, rowPitch, width, height } = this.lattice;
    const contents = { signs: [] as Sign[], labelled: 0, spilled: 0 };
    const counts = new Map<string, number>();
    this.strips.forEach(({ text, line }, row) => {
      // An underscore is the bottom of the cell on its own row.
      const level = Math.floor((this.style === 'underscore' ? row - 1 : row) / rowPitch);
      const y = Math.max(0, Math.min(height - 1, level));
      for (const { 0: symbol, index } of text.matchAll(ENTRY)) {
        const x = (index - left) / columnPitch;
        if (x < 0 || x > width || (symbol === 'o' && Number.isInteger(x))) continue;
        const count = counts.size < MOST_SIGNS ? (counts.get(symbol) ?? 0) + 1 : Infinity;
        if (!/^[SGEFXABPo]$/i.test(symbol) || (count === 1 && counts.size > 2)) contents.labelled++;
        const hasNoRoom = this.style === 'box' && rowPitch === 1 && /\w/.test(symbol);
        if (hasNoRoom || (x > 0 && Math.ceil(x) < Math.min(width, x + symbol.length / columnPitch)))
          contents.spilled++;
        if (count > MOST_SIGNS) continue;
        counts.set(symbol, count);
        // A letter may be repeated to fill a cell, or a whole corridor.
        const mark = symbol.replace(/^([a-z])\1+$/i, '$1');
        if (mark.length === 1 || /^[a-z]{3}/i.test(mark))
          contents.signs.push({ symbol: mark, position: [Math.min(width - 1, Math.floor(x)), y], line });
      }
    });
    return contents;
  }

  /** What the cell holds, or else its middle. */
  spotsOf([x, y]: Position): Spot[] {
    const { left, columnPitch, rowPitch } = this.lattice;
    const { text, line, column, isQuoted } = this.strips[y * rowPitch + (rowPitch >> 1)];
    const first = left + x * columnPitch + 1;
    if (isQuoted && text.length < first + columnPitch - 1) return [];
    const filled = text.slice(first, first + columnPitch - 1).search(/\S/);
    return [{ line, column: column + first + (filled < 0 ? (columnPitch - 2) >> 1 : filled) }];
  }

  /** Whether the outer wall beside a post is a dot, as in the frame that Mazewright draws round a mask. */
  private isInFrame(row: number, column: number): boolean {
    const isDot = (down: number, across: number): boolean =>
      this.strips[row + down]?.text[column + across] === FRAME_DOT;
    return isDot(0, -2) || isDot(0, 2) || isDot(-1, 0) || isDot(1, 0);
  }

  private hatchedCells(grid: Grid): number[] {
    const { left, columnPitch, rowPitch, width, height } = this.lattice;
    const cells: number[] = [];
    for (let y = 0; y < height; y++) {
      const { text } = this.strips[y * rowPitch + 1];
      if (!text.includes(HATCH)) continue;
      for (let x = 0; x < width; x++)
        if (text.startsWith(HATCH, left + x * columnPitch + 1)) cells.push(grid.cellAt(x, y));
    }
    // A path that is drawn in the same dots runs between the cells too.
    return this.strips.some(({ text }, row) => row % rowPitch === 0 && text.includes(HATCH)) ? [] : cells;
  }

  /** The wall along the top of a cell. */
  private hasLevelWall(x: number, y: number): boolean {
    const { left, columnPitch, rowPitch } = this.lattice;
    const { text } = this.strips[y * rowPitch];
    const corner = left + x * columnPitch;
    if (columnPitch === 1)
      return (armsAt(text, corner) & Side.East) !== 0 && (armsAt(text, corner + 1) & Side.West) !== 0;
    const middle = corner + (columnPitch >> 1);
    return this.style === 'underscore' ? text[middle] === '_' : armsAt(text, middle) === LEVEL;
  }

  /** The wall along the left of a cell. */
  private hasUprightWall(x: number, y: number): boolean {
    const { left, columnPitch, rowPitch } = this.lattice;
    const column = left + x * columnPitch;
    const below = armsAt(this.strips[y * rowPitch + 1].text, column);
    if (rowPitch > 1 || this.style === 'underscore') return below === UPRIGHT;
    return (below & Side.North) !== 0 && (armsAt(this.strips[y].text, column) & Side.South) !== 0;
  }
}

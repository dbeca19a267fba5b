import type { Position } from '../../core/grids/grid';
import { MazeError, quote } from '../../core/model/errors';
import { unitOf, type Unit } from '../../core/model/units';
import { columnsOf, FLOOR_GAP } from '../links';

export interface TileOptions {
  /** In tiles. Both are 1 by default. */
  readonly corridorWidth?: number;
  readonly wallWidth?: number;
  /** Opens the outer wall at the start and the goal. Wall art takes it too. */
  readonly openings?: boolean;
}

/** The bytes that stand for tiles. `shown` is indexed by `Shown`. */
export interface TilePalette {
  readonly wall: number;
  readonly shown: ArrayLike<number>;
  /** What lies between floors, and any tiles for `EDGE_ARROWS` and `STAIR_LETTERS`. */
  readonly links?: { readonly gap: number; readonly arrows?: Uint8Array; readonly stairs?: Uint8Array };
}

export const WIDEST = 32;

/** Where a maze's cells lie among its tiles. Floors lie side by side. */
export class TileLayout {
  readonly corridor: number;
  readonly wall: number;
  readonly width: number;
  readonly height: number;
  /** The tiles from one floor's left edge to the next's. */
  readonly floorPitch: number;

  constructor(
    size: { width: number; height: number; unit?: Unit; floors?: number },
    { corridorWidth = 1, wallWidth = 1 }: TileOptions,
  ) {
    for (const [name, value] of Object.entries({ corridor: corridorWidth, wall: wallWidth })) {
      if (!Number.isInteger(value) || value < 1 || value > WIDEST) {
        throw new MazeError(
          `The ${name} width must be a whole number from 1 to ${WIDEST}, not ${quote(value)}.`,
        );
      }
      if (unitOf(size).hasSolidWalls && value > 1)
        throw new MazeError(`A maze of tiles is written one to one, so it takes no ${name} width.`);
    }
    this.corridor = corridorWidth;
    this.wall = unitOf(size).hasSolidWalls ? 0 : wallWidth;
    this.floorPitch = (size.width + FLOOR_GAP) * this.pitch;
    this.width = columnsOf(size) * this.pitch + this.wall;
    this.height = size.height * this.pitch + this.wall;
  }

  get pitch(): number {
    return this.corridor + this.wall;
  }

  /** The tile in the middle of a cell. */
  tileOf(position: Position): Position {
    const [x, y] = this.cornerOf(position);
    const middle = (this.corridor - 1) >> 1;
    return [x + middle, y + middle];
  }

  /** The very middle of a cell, which may lie between tiles. */
  centreOf(position: Position): [x: number, y: number] {
    const [x, y] = this.cornerOf(position);
    return [x + this.corridor / 2, y + this.corridor / 2];
  }

  /** The top left tile of a cell. */
  cornerOf([x, y, floor = 0]: Position): [x: number, y: number] {
    return [floor * this.floorPitch + x * this.pitch + this.wall, y * this.pitch + this.wall];
  }
}

import { shapeOf } from '../core/grids/shapes';
import { Cell, Compass, Side } from '../core/model/cell';
import { borderSides } from '../core/solve/border';
import type { Figure } from '../core/solve/figure';
import { JoiningPen } from './joining-pen';
import type { Layout } from './layouts/layout';
import type { Openings } from './openings';
import { ShiftedPen, unshifted } from './shifted-pen';
import type { Area, Pen } from './surface';

/** Traces the walls that touch an area, each once, merged into runs. */
export function traceWalls(pen: Pen, layout: Layout, { maze }: Figure, openings: Openings, area: Area): void {
  if (!shapeOf(maze).isRectilinear) {
    const joiner = new JoiningPen(pen);
    traceSides(joiner, layout, maze.cells, openings, area);
    joiner.flush();
  } else if (layout.grid.floors === 1) traceSquareWalls(pen, layout, maze.cells, openings, area, 0);
  else {
    layout.joins!.floors.forEach(({ shift }, floor) =>
      traceSquareWalls(
        new ShiftedPen(pen, shift),
        layout,
        maze.cells,
        openings,
        unshifted(area, shift),
        floor,
      ),
    );
  }
}

/** Off the square grid, traces each closed side that touches an area, by itself. */
export function traceSides(
  pen: Pen,
  layout: Layout,
  cells: Uint8Array,
  openings: Openings,
  area: Area,
): void {
  const { grid, wallLines, joins } = layout;
  const walls = new Uint8Array(grid.width);
  layout.forEachSpan(area, (y, firstX, endX) => {
    const rowStart = grid.cellAt(0, y);
    const own = layout.ownSides(y);
    for (let x = firstX; x < endX; x++) {
      const cell = rowStart + x;
      const border = borderSides(grid, cells, cell);
      const drawn = (own & grid.sides(cell)) | border | (joins ? joins.seamSides(x, y) : 0);
      const open = border === 0 ? cells[cell] : cells[cell] | (openings.get(cell) ?? 0);
      walls[x] = cells[cell] === Cell.Outside ? 0 : drawn & ~open;
    }
    for (const line of wallLines) {
      for (let x = firstX; x < endX; x++) {
        for (const direction of line) if (walls[x] & (1 << direction)) layout.traceSide(pen, x, y, direction);
      }
    }
  });
}

/** Square walls also merge down columns, and are the ones drawn by the million. */
function traceSquareWalls(
  pen: Pen,
  layout: Layout,
  cells: Uint8Array,
  openings: Openings,
  area: Area,
  floor: number,
): void {
  const { grid } = layout;
  const left = Math.max(0, Math.floor(area.left));
  const top = Math.max(floor * grid.floorHeight, Math.floor(area.top));
  const right = Math.min(grid.width, Math.ceil(area.right));
  const bottom = Math.min((floor + 1) * grid.floorHeight, Math.ceil(area.bottom));
  const stride = grid.tiling.offsets[Compass.South];
  const origin = grid.cellAt(0, 0, floor) - floor * grid.floorHeight * stride;

  /** Whether a wall parts `cell` from `before`, its neighbour on `side`. */
  const isWall = (before: number, cell: number, side: number, facing: number): boolean => {
    const here = cells[cell];
    const there = cells[before];
    if (here !== Cell.Outside)
      return (here & side) === 0 && (there !== Cell.Outside || !((openings.get(cell) ?? 0) & side));
    return there !== Cell.Outside && (there & facing) === 0 && !((openings.get(before) ?? 0) & facing);
  };

  const runTops = new Int32Array(Math.max(0, right - left + 1)).fill(-1);
  for (let y = top; y <= bottom; y++) {
    let runLeft = -1;
    for (let x = left, cell = origin + y * stride + left; x <= right; x++, cell++) {
      if (x < right && isWall(cell - stride, cell, Side.North, Side.South)) {
        if (runLeft < 0) runLeft = x;
      } else if (runLeft >= 0) {
        pen.moveTo(runLeft, y);
        pen.lineTo(x, y);
        runLeft = -1;
      }
      const runTop = runTops[x - left];
      if (y < bottom && isWall(cell - 1, cell, Side.West, Side.East)) {
        if (runTop < 0) runTops[x - left] = y;
      } else if (runTop >= 0) {
        pen.moveTo(x, runTop);
        pen.lineTo(x, y);
        runTops[x - left] = -1;
      }
    }
  }
}

/** Traces, for filling, each run of cells in the area whose byte in `bytes` is `value`. */
export function traceRuns(pen: Pen, layout: Layout, bytes: Uint8Array, value: number, area: Area): void {
  layout.forEachSpan(area, (y, firstX, endX) => {
    const row = layout.grid.row(bytes, y).subarray(0, endX);
    for (let x = row.indexOf(value, firstX); x >= 0;) {
      const first = x;
      while (row[x] === value) x++;
      layout.traceSpan(pen, y, first, x);
      x = row.indexOf(value, x);
    }
  });
}

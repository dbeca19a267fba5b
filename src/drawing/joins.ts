import { Stairs } from '../core/grids/links';
import { Cell, Flag, lowestBit } from '../core/model/cell';
import type { Figure } from '../core/solve/figure';
import { centreOf, type Layout } from './layouts/layout';
import { traceLettering } from './lettering';
import { tracePolygon, type Area, type Pen, type Point, type Surface } from './surface';

interface Ink {
  readonly wall: string;
  readonly background: string;
  readonly wallWidth: number;
  /** A page sets its own, in its language. */
  readonly hasFloorNumbers?: boolean;
}

const UP = 1 << Stairs.Up;
const DOWN = 1 << Stairs.Down;

/** Where a stair's triangle lies in its cell, if it points up, and half its width. One that points down is its mirror image. */
const STAIR_PLACES = {
  alone: { x: 0, y: -0.02, reach: 0.245 },
  paired: { x: 0, y: -0.23, reach: 0.18 },
  corner: { x: 0.27, y: -0.28, reach: 0.15 },
};
const THICKEST_LINE = 0.06;
/** How far outside a joined edge its marks begin, and the arrowheads end. */
const SEAM_MARK = { near: 0.24, far: 0.38, reach: 0.14 };

/** Stairs, floor numbers and the marks of joined edges. They go over the path and the ends. */
export function drawJoins(surface: Surface, layout: Layout, figure: Figure, ink: Ink, area: Area): void {
  drawStairsAndSeams(surface, layout, figure, ink, area);
  drawStairsBeside(surface, layout, figure.maze.cells, endsOf(figure), ink);
  if (ink.hasFloorNumbers !== false) drawFloorNumbers(surface, layout, ink, area);
}

export function endsOf({ start, goals }: Figure): readonly number[] {
  return start === undefined ? goals : [start, ...goals];
}

/** Leaves out the stairs that an end would cover. */
export function drawStairsAndSeams(
  surface: Surface,
  layout: Layout,
  figure: Figure,
  ink: Ink,
  area: Area,
): void {
  const { grid, joins } = layout;
  const { cells } = figure.maze;
  if (joins?.overhang) drawSeams(surface, layout, cells, ink, area);
  if (grid.floors === 1) return;
  const ends = new Set(endsOf(figure));
  const stairs: number[] = [];
  layout.forEachSpan(area, (y, firstX, endX) => {
    for (let cell = grid.cellAt(firstX, y), end = cell + endX - firstX; cell < end; cell++)
      if (cells[cell] & (UP | DOWN) && !ends.has(cell)) stairs.push(cell);
  });
  drawStairs(surface, layout, cells, stairs, ink, false);
}

/** The stairs of cells that have a marker in the middle, small and in a corner. */
export function drawStairsBeside(
  surface: Surface,
  layout: Layout,
  cells: Uint8Array,
  marked: readonly number[],
  ink: Ink,
): void {
  if (layout.grid.floors > 1) drawStairs(surface, layout, cells, marked, ink, true);
}

/** A solid triangle points up, and a hollow one down, so that they differ at a glance. */
function drawStairs(
  surface: Surface,
  layout: Layout,
  cells: Uint8Array,
  among: readonly number[],
  ink: Ink,
  isAside: boolean,
): void {
  for (const way of [UP, DOWN]) {
    const stairs = among.filter((cell) => cells[cell] & way);
    if (stairs.length === 0) continue;
    const flip = way === UP ? 1 : -1;
    const trace = (pen: Pen): void => {
      for (const cell of stairs) {
        const isPaired = (~cells[cell] & (UP | DOWN)) === 0;
        const place = STAIR_PLACES[isAside ? 'corner' : isPaired ? 'paired' : 'alone'];
        const [x, y] = centreOf(layout, cell);
        traceTriangle(pen, [x + place.x, y + flip * place.y], place.reach, flip);
      }
    };
    surface.fill(way === UP ? ink.wall : ink.background, trace);
    if (way === DOWN) surface.stroke({ colour: ink.wall, width: lineWidthOf(ink), cap: 'round' }, trace);
  }
}

function traceTriangle(pen: Pen, [x, y]: Point, reach: number, flip: number): void {
  const rise = 0.8 * reach * flip;
  tracePolygon(pen, [
    [x, y - rise],
    [x + reach, y + rise],
    [x - reach, y + rise],
  ]);
}

/** Outside a joined edge runs a dashed line, with an arrowhead wherever a passage crosses. */
function drawSeams(surface: Surface, layout: Layout, cells: Uint8Array, ink: Ink, area: Area): void {
  const { grid } = layout;
  const { near, far, reach } = SEAM_MARK;
  const traceMarks = (pen: Pen, x: number, y: number): void => {
    const cell = grid.cellAt(x, y);
    if (cells[cell] === Cell.Outside) return;
    const sides = layout.joins!.seamSides(x, y) & grid.neighboursWith(cells, cell, Flag.Inside);
    for (let rest = sides; rest !== 0; rest &= rest - 1) {
      const [centreX, centreY] = layout.centre(x, y);
      const [sideX, sideY] = layout.sideMiddle(x, y, lowestBit(rest));
      const [outX, outY] = [2 * (sideX - centreX), 2 * (sideY - centreY)];
      const at = (out: number, along: number): Point => [
        sideX + out * outX - along * outY,
        sideY + out * outY + along * outX,
      ];
      const isOpen = (cells[cell] & rest & -rest) !== 0;
      // Slanted sides face each other across a notch, and have less room.
      const room = Math.abs(outX * outY) > 0.1 ? 0.6 : 1;
      pen.moveTo(...at(near * room, -reach * room));
      if (isOpen) pen.lineTo(...at(far * room, 0));
      pen.lineTo(...at(near * room, reach * room));
    }
  };
  surface.stroke({ colour: ink.wall, width: lineWidthOf(ink), cap: 'round' }, (pen) => {
    layout.forEachSpan(area, (row, firstX, endX) => {
      const y = row % grid.floorHeight;
      const step = y === 0 || y === grid.floorHeight - 1 ? 1 : Math.max(1, endX - firstX - 1);
      for (let x = firstX; x < endX; x += step) traceMarks(pen, x, row);
    });
  });
}

/** Each floor has the number that its positions have. */
export function drawFloorNumbers(surface: Surface, { grid, joins }: Layout, { wall }: Ink, area: Area): void {
  if (!joins || grid.floors === 1) return;
  const size = 0.32 * joins.heading;
  const word = 'FLOOR 00'.length * size <= grid.width ? 'FLOOR ' : '';
  const fitted = Math.min(size, grid.width / String(grid.floors - 1).length);
  surface.stroke({ colour: wall, width: fitted / 8, cap: 'round' }, (pen) => {
    joins.floors.forEach(({ left, top, right }, floor) => {
      if (right < area.left || left > area.right || top < area.top || top - joins.heading > area.bottom)
        return;
      const baseline = top - joins.overhang / 2 - 0.2 * joins.heading;
      traceLettering(pen, `${word}${floor}`, left, baseline - fitted, fitted);
    });
  });
}

function lineWidthOf({ wallWidth }: Ink): number {
  return Math.min(THICKEST_LINE, wallWidth);
}

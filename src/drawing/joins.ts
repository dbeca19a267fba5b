import { Stairs } from '../core/grids/links';
import { shapeOf } from '../core/grids/shapes';
import { Cell, Flag, lowestBit } from '../core/model/cell';
import type { Maze } from '../core/model/maze';
import type { Figure } from '../core/solve/figure';
import { ARROW_SHARE_OF_HEADING } from './arrows';
import { centreOf, type Layout } from './layouts/layout';
import { traceLettering } from './lettering';
import type { MarksName } from './styles';
import { tracePolygon, type Area, type Pen, type Point, type Surface } from './surface';

interface Ink {
  readonly wall: string;
  readonly background: string;
  readonly wallWidth: number;
  /** A page sets its own, in its language. */
  readonly hasFloorNumbers?: boolean;
  readonly marks?: MarksName;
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

/** The same for an arrowhead in a doorway between slanted sides, and how far outside the maze the dashes then run. */
const NOTCH_MARK = { near: 0.04, far: 0.16, reach: 0.11, dashes: 0.36 };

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
  if (joins?.overhang) drawSeams(surface, layout, figure.maze, ink, area);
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
function drawSeams(surface: Surface, layout: Layout, maze: Maze, ink: Ink, area: Area): void {
  const { grid } = layout;
  const { cells } = maze;
  // Three sides of hexagons face into one notch, which has no room for a dash at each.
  const isNotched = !shapeOf(maze).isRectilinear;
  const { near, far, reach } = isNotched ? NOTCH_MARK : SEAM_MARK;
  const traceMarks = (pen: Pen, x: number, y: number): void => {
    const cell = grid.cellAt(x, y);
    if (cells[cell] === Cell.Outside) return;
    const sides = layout.joins!.seamSides(x, y) & grid.neighboursWith(cells, cell, Flag.Inside);
    if (isNotched && sides !== 0) traceDashesBeside(pen, layout, x, y);
    for (let rest = isNotched ? sides & cells[cell] : sides; rest !== 0; rest &= rest - 1) {
      const [centreX, centreY] = layout.centre(x, y);
      const [sideX, sideY] = layout.sideMiddle(x, y, lowestBit(rest));
      const [outX, outY] = [2 * (sideX - centreX), 2 * (sideY - centreY)];
      const at = (out: number, along: number): Point => [
        sideX + out * outX - along * outY,
        sideY + out * outY + along * outX,
      ];
      const isOpen = (cells[cell] & rest & -rest) !== 0;
      pen.moveTo(...at(near, -reach));
      if (isOpen) pen.lineTo(...at(far, 0));
      pen.lineTo(...at(near, reach));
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

/** A cell's share of the straight dashed lines round a maze whose edges are notched. */
function traceDashesBeside(pen: Pen, layout: Layout, x: number, y: number): void {
  const { grid, joins, width, height } = layout;
  const [centreX, centreY] = layout.centre(x, y);
  const { dashes } = NOTCH_MARK;
  if (joins!.wrapsX && (x === 0 || x === grid.width - 1)) {
    const at = x === 0 ? -dashes : width + dashes;
    pen.moveTo(at, centreY - SEAM_MARK.reach);
    pen.lineTo(at, centreY + SEAM_MARK.reach);
  }
  if (joins!.wrapsY && (y === 0 || y === grid.height - 1)) {
    const at = y === 0 ? -dashes : height + dashes;
    pen.moveTo(centreX - SEAM_MARK.reach, at);
    pen.lineTo(centreX + SEAM_MARK.reach, at);
  }
}

/** Each floor has the number that its positions have. */
export function drawFloorNumbers(
  surface: Surface,
  { grid, joins }: Layout,
  { wall, marks }: Ink,
  area: Area,
): void {
  if (!joins || grid.floors === 1) return;
  const size = 0.32 * joins.heading;
  const word = 'FLOOR 00'.length * size <= grid.width ? 'FLOOR ' : '';
  const fitted = Math.min(size, grid.width / String(grid.floors - 1).length);
  surface.stroke({ colour: wall, width: fitted / 8, cap: 'round' }, (pen) => {
    joins.floors.forEach(({ left, top, right }, floor) => {
      if (right < area.left || left > area.right || top < area.top || top - joins.heading > area.bottom)
        return;
      const baseline =
        marks === 'arrows'
          ? top - ARROW_SHARE_OF_HEADING * joins.heading
          : top - joins.overhang / 2 - 0.2 * joins.heading;
      traceLettering(pen, `${word}${floor}`, left, baseline - fitted, fitted);
    });
  });
}

function lineWidthOf({ wallWidth }: Ink): number {
  return Math.min(THICKEST_LINE, wallWidth);
}

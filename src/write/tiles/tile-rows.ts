import { hasLinks } from '../../core/grids/links';
import { Flag, Side } from '../../core/model/cell';
import { unitOf } from '../../core/model/units';
import type { Area } from '../../drawing/surface';
import { columnsOf } from '../links';
import type { Opening } from '../openings';
import { Marked, Shown, shownIn, type Rows } from '../rows';
import { TileLayout, type TileOptions, type TilePalette } from './layout';
import { LinkTiles } from './link-tiles';

/** A maze as rows of tiles. A row is valid until the next. */
export function tileRows(rows: Rows, palette: TilePalette, options: TileOptions): Iterable<Uint8Array> {
  return unitOf(rows).hasSolidWalls
    ? oneToOne(rows, palette)
    : lattice(rows, palette, new TileLayout(rows, options));
}

function* oneToOne(rows: Rows, { wall, shown }: TilePalette): Generator<Uint8Array> {
  const [words, markWords] = [0, 1].map(() => new Int32Array((rows.width + 3) >> 2));
  const [line, markLine] = [words, markWords].map(({ buffer }) => new Uint8Array(buffer, 0, rows.width));
  for (const { cells, marks } of rows) {
    line.set(cells);
    if (marks) markLine.set(marks);
    const hasEnds = paintTiles(words, markWords, wall, shown[Shown.Floor], shown[Shown.Solution]);
    for (let x = 0; hasEnds && x < line.length; x++)
      if (markLine[x] !== 0) line[x] = shown[shownIn(markLine[x])];
    yield line;
  }
}

/** Turns cells into tiles in place, four at a time. Returns whether there is an end among them, yet to be shown. */
function paintTiles(
  words: Int32Array,
  marks: Int32Array,
  wall: number,
  floor: number,
  solution: number,
): boolean {
  const EACH_BYTE = 0x01010101;
  const walls = Math.imul(wall, EACH_BYTE);
  let allMarks = 0;
  for (let at = 0; at < words.length; at++) {
    const mark = marks[at];
    const floors = Math.imul((words[at] >> Flag.Inside) & EACH_BYTE, wall ^ floor);
    words[at] = walls ^ floors ^ Math.imul(mark & EACH_BYTE, floor ^ solution);
    allMarks |= mark;
  }
  return (allMarks & Math.imul(Marked.Start | Marked.Goal, EACH_BYTE)) !== 0;
}

/** Each cell is four tiles, before they are stretched: itself, the wall or gap east, that south, and a post. */
function* lattice(rows: Rows, palette: TilePalette, layout: TileLayout): Generator<Uint8Array> {
  const { wall } = palette;
  const floor = palette.shown[Shown.Floor];
  const tile = (isOpen: number): number => (isOpen ? floor : wall);
  const quads = Uint32Array.from(
    { length: 128 },
    (_, cell) => tile(cell) | (tile(cell & Side.East) << 8) | (tile(cell & Side.South) << 16) | (wall << 24),
  );
  const [upper, lower] = [0, 1].map(() => new Uint8Array(2 * columnsOf(rows) + 1).fill(wall));
  const [upperView, lowerView] = [upper, lower].map(({ buffer }) => new DataView(buffer, 1));
  const line = new Uint8Array(layout.width).fill(wall);
  const links = hasLinks(rows) ? new LinkTiles(rows, palette, layout) : undefined;
  const tunnels = (rows.openings ?? []).flatMap((opening) => tunnelOf(opening, layout) ?? []);
  let lineNumber = 0;
  const opened = (): Uint8Array => {
    for (const { left, top, right, bottom } of tunnels)
      if (lineNumber >= top && lineNumber < bottom) line.fill(floor, left, right);
    lineNumber++;
    return line;
  };
  let y = 0;
  for (const row of rows) {
    const { cells, marks, roomsBelow } = row;
    for (let down = -layout.wall; y === 0 && down < 0; down++) {
      links?.paint(line, row, y, down);
      yield opened();
    }
    fillQuads(cells, quads, upperView, lowerView);
    if (roomsBelow) clearLonePosts(cells, roomsBelow, lower, floor);
    for (let down = 0; down < layout.pitch; down++) {
      stretch(down < layout.corridor ? upper : lower, line, layout);
      if (marks) addMarks(marks, down, line, palette, layout);
      links?.paint(line, row, y, down);
      yield opened();
    }
    y++;
  }
}

/** The tiles from a cell's side to the edge, as wide as a corridor. Outside a mask all is wall, so it may be long. */
function tunnelOf({ x, y, side, depth }: Opening, layout: TileLayout): Area | undefined {
  if (depth === undefined) return undefined;
  const [left, top] = layout.cornerOf([x, y]);
  const [right, bottom] = [left + layout.corridor, top + layout.corridor];
  const length = layout.wall + depth * layout.pitch;
  return [
    { left, right, top: top - length, bottom: top },
    { top, bottom, left: right, right: right + length },
    { left, right, top: bottom, bottom: bottom + length },
    { top, bottom, left: left - length, right: left },
  ][side];
}

function fillQuads(cells: Uint8Array, quads: Uint32Array, upper: DataView, lower: DataView): void {
  for (let x = 0; x < cells.length; x++) {
    const quad = quads[cells[x]];
    upper.setUint16(2 * x, quad, true);
    lower.setUint16(2 * x, quad >>> 16, true);
  }
}

/** A post that no wall touches would stand as a pillar in a room. */
function clearLonePosts(cells: Uint8Array, below: Uint8Array, lower: Uint8Array, floor: number): void {
  const EAST_AND_SOUTH = Side.East | Side.South;
  const NORTH_AND_WEST = Side.North | Side.West;
  for (let x = 0; x < cells.length - 1; x++) {
    if ((cells[x] & EAST_AND_SOUTH) === EAST_AND_SOUTH && (below[x + 1] & NORTH_AND_WEST) === NORTH_AND_WEST)
      lower[2 * x + 2] = floor;
  }
}

function stretch(narrow: Uint8Array, line: Uint8Array, { corridor, wall }: TileLayout): void {
  if (narrow.length === line.length) {
    line.set(narrow);
    return;
  }
  for (let from = 0, to = 0; from < narrow.length; from++) {
    for (let copies = from & 1 ? corridor : wall; copies > 0; copies--) line[to++] = narrow[from];
  }
}

/** The solution is one tile wide, down the middle of the corridors. `down` counts from the top of the cells. */
function addMarks(
  marks: Uint8Array,
  down: number,
  line: Uint8Array,
  { shown }: TilePalette,
  layout: TileLayout,
): void {
  const { pitch } = layout;
  const [firstX, firstY] = layout.tileOf([0, 0]);
  const middle = firstY - layout.wall;
  for (let x = 0; x < marks.length; x++) {
    const mark = marks[x];
    if (mark === 0) continue;
    const at = firstX + x * pitch;
    if (down === middle) line[at] = shown[shownIn(mark)];
    else if (mark & (down < middle ? Side.North : Side.South)) line[at] = shown[Shown.Solution];
    for (let step = 1; down === middle && mark & Side.East && step < pitch; step++)
      line[at + step] = shown[Shown.Solution];
  }
}

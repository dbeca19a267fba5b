import { ByteSink, pieces, putPiece, type Piece } from '../../bytes/byte-sink';
import { hasLinks, Stairs, wrapsY } from '../../core/grids/links';
import { Cell, Compass, Flag, Side } from '../../core/model/cell';
import { columnsOf, EDGE_ARROWS, FLOOR_GAP, floorHeadings, STAIR_LETTERS, stairsKey } from '../links';
import type { Opening } from '../openings';
import { MARK_CHARACTERS, shownIn, type Rows } from '../rows';
import { Frame } from './frame';
import { HATCH, withHatching, type HatchedRow } from './hatch';

/** Indexed by the walls that meet, as `Side` bits. */
export const LIGHT_JUNCTIONS = ' ╵╶└╷│┌├╴┘─┴┐┤┬┼';

/** A post's index: the walls that meet there as `Side` bits, and this bit if it touches a cell. */
const enum Post {
  TouchesMaze = 16,
  /** A passage runs through the line, east of the post. */
  BesidePassage = 32,
}

const SHOWN_BITS = Cell.Inside | Side.West | (3 << Stairs.Up);
const HATCHED = 128;

interface WallStyle {
  /** For each kind of post, the post and the wall or gap to its east. */
  readonly posts: Piece;
  /** The same for the first line and the last, which a passage crosses only in a joined edge. */
  readonly topPosts: Piece;
  readonly bottomPosts: Piece;
  /** A cell's west side and inside: for its `SHOWN_BITS`, plus its `Shown` doubled, plus one after another cell, plus `HATCHED`. */
  readonly cells: Piece;
}

function wallStyle(post: (index: number) => string, horizontal: string, vertical: string): WallStyle {
  const postsWith = (passage: string): Piece =>
    pieces(
      Array.from({ length: 64 }, (_, index) => {
        const gap = index & Post.BesidePassage ? ` ${passage} ` : '   ';
        return post(index & ~Post.BesidePassage) + (index & Side.East ? horizontal.repeat(3) : gap);
      }),
    );
  return {
    posts: postsWith(' '),
    topPosts: postsWith(EDGE_ARROWS[Compass.North]),
    bottomPosts: postsWith(EDGE_ARROWS[Compass.South]),
    cells: pieces(
      Array.from({ length: 2 * HATCHED }, (_, index) => westSide(index, vertical) + inside(index)),
    ),
  };
}

function westSide(index: number, wall: string): string {
  const [isCell, followsCell] = [index & Cell.Inside, index & 1].map(Boolean);
  if ((index & Side.West) === 0) return isCell || followsCell ? wall : ' ';
  return isCell && followsCell ? ' ' : EDGE_ARROWS[isCell ? Compass.West : Compass.East];
}

function inside(index: number): string {
  if (index & HATCHED) return HATCH;
  const [up, down] = [0, 1].map((way) => (index & (1 << (Stairs.Up + way)) ? STAIR_LETTERS[way] : ' '));
  return up + MARK_CHARACTERS[(index >> 1) & 3] + down;
}

const ASCII = wallStyle((index) => (index & Post.TouchesMaze ? '+' : ' '), '-', '|');
const ROUND_POSTS = wallStyle(() => 'o', '-', '|');
const UNICODE = wallStyle(
  (index) => (index === Post.TouchesMaze ? '·' : LIGHT_JUNCTIONS[index & 15]),
  '─',
  '│',
);

export function writeAscii(rows: Rows): Iterable<Uint8Array> {
  return writeWallArt(rows, ASCII);
}

export function writeUnicode(rows: Rows): Iterable<Uint8Array> {
  return writeWallArt(rows, UNICODE);
}

export function writeRoundPosts(rows: Rows): Iterable<Uint8Array> {
  return writeWallArt(rows, ROUND_POSTS);
}

function* writeWallArt(rows: Rows, style: WallStyle): Generator<Uint8Array> {
  const sink = new ByteSink();
  // One cell longer than the maze, for the wall at its east end.
  const length = columnsOf(rows) + 1;
  let above = new Uint8Array(length);
  let current = new Uint8Array(length);
  const marks = new Uint8Array(length);
  const frame = style === ASCII && !hasLinks(rows) ? new Frame(sink) : undefined;
  const floorPitch = rows.width + FLOOR_GAP;
  sink.text(floorHeadings(rows, 4 * floorPitch));
  // Only a joined edge has arrows where a passage crosses it.
  const [topPosts, bottomPosts] = wrapsY(rows)
    ? [style.topPosts, style.bottomPosts]
    : [style.posts, style.posts];
  const extras = new Uint8Array(length);
  let y = 0;
  const hatchedRows: Iterable<HatchedRow> = hasLinks(rows) ? rows : withHatching(rows);
  for (const row of hatchedRows) {
    current.set(row.cells);
    // A wall is drawn by the cell east or south of it. Past a joined edge, an empty slot stands in for that cell.
    for (let end = rows.width; end < length; end += floorPitch)
      current[end] = current[end - 1] & Side.East ? Side.West : Cell.Outside;
    if (row.marks) marks.set(row.marks);
    extras.fill(0);
    if (rows.openings) openWalls(rows.openings, y, current, extras);
    for (const x of row.hatched ?? []) extras[x] |= HATCHED;
    writePostLine(sink, y === 0 ? topPosts : style.posts, above, current);
    if (y === 0) frame?.markEdge(row.cells);
    writeCellLine(sink, style, current, marks, extras);
    frame?.markSides(row.cells);
    y++;
    [above, current] = [current, above];
    if (sink.isFull) yield sink.take();
  }
  const beyond = above.map((cell) => (cell & Side.South ? Side.North : Cell.Outside));
  if (rows.openings) openWalls(rows.openings, y, beyond, extras);
  writePostLine(sink, bottomPosts, above, beyond);
  frame?.markEdge(above.subarray(0, rows.width));
  sink.text(stairsKey(rows, false));
  yield sink.take();
}

/** Opens the walls that row `y` draws. `extras` gets the bits that show a west side as a passage between two cells. */
function openWalls(openings: readonly Opening[], y: number, row: Uint8Array, extras: Uint8Array): void {
  for (const { x, y: openedY, side } of openings) {
    if (y !== openedY + Number(side === Compass.South)) continue;
    const at = x + Number(side === Compass.East);
    const isLevel = side === Compass.North || side === Compass.South;
    row[at] |= isLevel ? Side.North : Side.West;
    if (!isLevel) extras[at] = Cell.Inside | 1;
  }
}

/** 1 if a wall parts `cell` from `other`, its neighbour in `direction`. */
function wallBetween(other: number, cell: number, direction: number): number {
  return ((other | cell) >> Flag.Inside) & ~(cell >> direction) & 1;
}

function writePostLine(sink: ByteSink, posts: Piece, above: Uint8Array, below: Uint8Array): void {
  sink.reserve(12 * below.length);
  const { view } = sink;
  let end = sink.length | 0;
  // The cells above and below the line, a byte each, so that one sum serves both.
  let left = 0;
  let west = 0;
  for (let x = 0; x < below.length; x++) {
    const right = above[x] | (below[x] << 8);
    const touching = (left | right) >> Flag.Inside;
    const upright = touching & ~(right >> Compass.West);
    const east = wallBetween(right, right >> 8, Compass.North);
    const arms = (upright & 1) | (east << 1) | ((upright >> 6) & Side.South) | (west << 3);
    const touches = ((touching | (touching >> 8)) & 1) * Post.TouchesMaze;
    end = putPiece(view, end, posts, arms | touches | ((right >> 3) & Post.BesidePassage));
    left = right;
    west = east;
  }
  endLine(sink, end);
}

function writeCellLine(
  sink: ByteSink,
  { cells }: WallStyle,
  row: Uint8Array,
  marks: Uint8Array,
  extras: Uint8Array,
): void {
  sink.reserve(6 * row.length);
  const { view } = sink;
  let end = sink.length | 0;
  let left = 0;
  for (let x = 0; x < row.length; x++) {
    const cell = row[x];
    const mark = marks[x];
    end = putPiece(
      view,
      end,
      cells,
      (mark === 0 ? 0 : shownIn(mark) << 1) | (cell & SHOWN_BITS) | (left >> Flag.Inside) | extras[x],
    );
    left = cell;
  }
  endLine(sink, end);
}

/** The last piece of a line brings three spaces too many. */
function endLine(sink: ByteSink, end: number): void {
  sink.length = end - 3;
  sink.byte(0x0a);
}

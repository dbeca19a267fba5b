import type { Box, Span } from './boxes';
import { colourAt, distance, SAME_COLOUR, type Colour, type Ink, type Scheme, type Shaded } from './colours';
import type { Ruling } from './rulings';

export const enum Tile {
  Floor,
  Wall,
  /** Beyond the outline of a maze that is no rectangle. */
  Outside,
}

export interface Tiles {
  readonly ruling: Ruling;
  readonly width: number;
  readonly height: number;
  readonly tiles: Uint8Array;
  /** How many tiles hold ink that the lattice does not explain. */
  readonly misfits: number;
}

export interface Canvas extends Ink {
  readonly picture: Shaded;
  readonly scheme: Scheme;
}

/** A letter or an arrow in wall colour may lie in this many tiles, and in a hundredth of them besides. */
const SPARE_MISFITS = 2;
/** Tiles of fewer pixels than this fit by chance too easily for any misfit to be let pass. */
const SMALLEST_ROUGH_TILE = 3;

export const middleOf = ([from, to]: Span): number => (from + to) >> 1;

export function extentOf({ ruling: { columns, rows } }: Tiles): Box {
  return { left: columns[0][0], top: rows[0][0], right: columns.at(-1)![1], bottom: rows.at(-1)![1] };
}

/** The tiles that a ruling makes of the ink, if it fits. */
export function tilesOf(canvas: Canvas, ruling: Ruling): Tiles | undefined {
  const { columns, rows, isLined } = ruling;
  const [width, height] = [columns.length, rows.length];
  if (width < 3 || height < 3) return undefined;
  const isRough = columns[1][1] - columns[1][0] >= SMALLEST_ROUGH_TILE;
  const mostMisfits = isRough ? SPARE_MISFITS + (width * height) / (isLined ? 400 : 100) : 0;
  const tiles = new Uint8Array(width * height);
  let misfits = 0;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (isLined && x % 2 === 0 && y % 2 === 0) continue;
      const isSide = isLined && x % 2 !== y % 2;
      const share = isSide
        ? coveredShare(canvas, columns[x], rows[y], x % 2 === 0)
        : inkedShare(canvas, columns[x], rows[y]);
      const isWall =
        (share > (isLined && !isSide ? 0.9 : 0.6) && !(isRough && isInDoorway(canvas, ruling, x, y))) ||
        (isSide && isRough && isWallOfOtherColour(canvas, ruling, x, y));
      tiles[y * width + x] = isWall ? Tile.Wall : Tile.Floor;
      if (
        share > (isSide ? 0.4 : 0.04) &&
        share < (isLined && !isSide ? 0.9 : 0.75) &&
        ++misfits > mostMisfits
      )
        return undefined;
    }
  }
  const found = { ruling, width, height, tiles, misfits };
  if (ruling.isRounded) openMarkedCells(found);
  if (isLined) {
    closeAtPictureEdge(found, canvas);
    addPosts(found, canvas);
    markOutside(found);
  }
  return !isLined && isRough && hidesWalls(found, canvas) ? undefined : found;
}

/** Grid lines part all the floor tiles. Lines that part only some are walls, which this ruling would lose. */
function hidesWalls(
  { width, tiles, ruling: { columns, rows } }: Tiles,
  { picture, scheme }: Canvas,
): boolean {
  const isBold = (x: number, y: number): boolean =>
    distance(colourAt(picture, x, y), scheme.floor) > distance(scheme.wall, scheme.floor) / 2;
  let [pairs, parted] = [0, 0];
  for (let at = 1; at < tiles.length; at++) {
    const x = at % width;
    if (x === 0 || tiles[at] !== Tile.Floor || tiles[at - 1] !== Tile.Floor) continue;
    const y = middleOf(rows[(at - x) / width]);
    if (isBold(middleOf(columns[x - 1]), y) || isBold(middleOf(columns[x]), y)) continue;
    pairs++;
    let place = columns[x - 1][1];
    while (place < columns[x][0] && !isBold(place, y)) place++;
    if (place < columns[x][0]) parted++;
  }
  return parted > 2 + 0.1 * pairs && parted < 0.85 * pairs;
}

/** Beyond a maze's outline lies plain ground. Where more is drawn there, the ink is only part of some drawing. */
export function hasPlainOutside(found: Tiles, canvas: Canvas): boolean {
  const colours: Colour[] = [];
  found.tiles.forEach((tile, at) => {
    if (tile === Tile.Outside) colours.push(colourOfTile(found, canvas, at));
  });
  const strays = (ground: Colour): number =>
    colours.filter((colour) => distance(colour, ground) > 2 * SAME_COLOUR).length;
  const grounds = [colours[0], colours[colours.length >> 1]];
  return colours.length === 0 || grounds.some((ground) => strays(ground) <= 6 + colours.length / 20);
}

/** A hairline of a window may cling to a maze, and add rows of nothing beyond its outer wall. */
export function withoutBlankEdges(canvas: Canvas, found: Tiles | undefined): Tiles | undefined {
  if (!found || found.ruling.isLined) return found;
  const { width, tiles, ruling } = found;
  const [top, bottom] = [tiles.indexOf(Tile.Wall), tiles.lastIndexOf(Tile.Wall)].map((at) =>
    Math.floor(at / width),
  );
  if (top < 0 || bottom - top + 1 === found.height) return found;
  const isOuterWall = (y: number): boolean =>
    tiles.subarray(y * width, (y + 1) * width).filter((tile) => tile === Tile.Wall).length > 0.8 * width;
  return isOuterWall(top) && isOuterWall(bottom)
    ? tilesOf(canvas, { ...ruling, rows: ruling.rows.slice(top, bottom + 1) })
    : found;
}

function inkedShare({ width, ink }: Ink, column: Span, row: Span): number {
  const left = column[0];
  const right = column[1];
  const top = row[0];
  const bottom = row[1];
  if (right - left === 1 && bottom - top === 1) return ink[top * width + left];
  let count = 0;
  for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) count += ink[y * width + x];
  return count / ((right - left) * (bottom - top));
}

/** The share of a cell's side that has ink somewhere across it. */
function coveredShare({ width, ink }: Ink, column: Span, row: Span, isUpright: boolean): number {
  const along = isUpright ? row : column;
  const across = isUpright ? column : row;
  const alongStep = isUpright ? width : 1;
  const acrossStep = isUpright ? 1 : width;
  let count = 0;
  for (let place = along[0]; place < along[1]; place++) {
    let isCovered = 0;
    for (let at = across[0]; at < across[1]; at++) isCovered |= ink[place * alongStep + at * acrossStep];
    count += isCovered;
  }
  return count / (along[1] - along[0]);
}

/** Whether the ink on a tile of the outer wall is joined to neither neighbour, and deepest in the middle, as an arrow is. */
function isInDoorway(canvas: Ink, { columns, rows }: Ruling, x: number, y: number): boolean {
  const isUpright = x === 0 || x === columns.length - 1;
  if (isUpright === (y === 0 || y === rows.length - 1)) return false;
  const [spans, at, across] = isUpright ? [rows, y, columns[x]] : [columns, x, rows[y]];
  const shareAt = (place: number, margin: number): number => {
    const end = isUpright ? canvas.width : canvas.height;
    const depths: Span = [Math.max(0, across[0] - margin), Math.min(end, across[1] + margin)];
    const line: Span = [place, place + 1];
    return isUpright ? inkedShare(canvas, depths, line) : inkedShare(canvas, line, depths);
  };
  const middle = middleOf(spans[at]);
  const length = spans[at][1] - spans[at][0];
  const most = Math.max(middle - middleOf(spans[at - 1]), middleOf(spans[at + 1]) - middle);
  return [-1, 1].every((hand) => {
    let reach = 0;
    while (reach < most && shareAt(middle + hand * reach, length >> 2) > 0) reach++;
    const flank = middle + hand * Math.round(0.6 * reach);
    return reach < most && 1.4 * shareAt(flank, length) < shareAt(middle, length);
  });
}

/** A bold line from end to end of a side, unlike the cells that it parts. A solution crosses only the middle. */
function isWallOfOtherColour(
  { picture, scheme }: Canvas,
  { columns, rows }: Ruling,
  x: number,
  y: number,
): boolean {
  const isUpright = x % 2 === 0;
  const [along, acrosses, at] = isUpright ? [rows[y], columns, x] : [columns[x], rows, y];
  if (at === 0 || at === acrosses.length - 1) return false;
  const bold = 0.55 * distance(scheme.wall, scheme.floor);
  return [along[0], middleOf(along), along[1] - 1].every((place) => {
    const colourIn = (span: Span): Scheme['wall'] =>
      isUpright ? colourAt(picture, middleOf(span), place) : colourAt(picture, place, middleOf(span));
    const colour = colourIn(acrosses[at]);
    return (
      distance(colour, scheme.floor) > bold &&
      [at - 1, at + 1].every((beside) => distance(colour, colourIn(acrosses[beside])) > bold)
    );
  });
}

/** The indexes of the tiles along the top, bottom, left and right. */
export function bordersOf({ width, height }: Tiles): number[][] {
  const line = (first: number, step: number, length: number): number[] =>
    Array.from({ length }, (_, at) => first + at * step);
  return [
    line(0, 1, width),
    line((height - 1) * width, 1, width),
    line(0, width, height),
    line(width - 1, width, height),
  ];
}

/** A canvas often clips off a whole outer wall. */
function closeAtPictureEdge(found: Tiles, { width, height }: Ink): void {
  const { columns, rows } = found.ruling;
  const margins = [rows[0][0], height - rows.at(-1)![1], columns[0][0], width - columns.at(-1)![1]];
  bordersOf(found).forEach((border, side) => {
    if (margins[side] <= 1 && border.length > 3 && border.every((at) => found.tiles[at] === Tile.Floor))
      for (const at of border) found.tiles[at] = Tile.Wall;
  });
}

/** A mark in the walls' ink can fill the middle of a cell. A solid cell has walls on all its sides. */
function openMarkedCells(found: Tiles): void {
  const { width, height, tiles } = found;
  for (let y = 1; y < height; y += 2) {
    for (let at = y * width + 1; at < (y + 1) * width; at += 2) {
      if (tiles[at] === Tile.Wall && neighboursOf(found, at).some((side) => tiles[side] === Tile.Floor))
        tiles[at] = Tile.Floor;
    }
  }
}

/** A post stands wherever a wall ends, even one that stops short of it. */
function addPosts(found: Tiles, ink: Ink): void {
  const { width, height, tiles, ruling } = found;
  for (let y = 0; y < height; y += 2) {
    for (let x = 0; x < width; x += 2) {
      const isPost =
        neighboursOf(found, y * width + x).some((at) => tiles[at] === Tile.Wall) ||
        inkedShare(ink, ruling.columns[x], ruling.rows[y]) > 0.1;
      if (isPost) tiles[y * width + x] = Tile.Wall;
    }
  }
}

export function addBorderPosts(found: Tiles): void {
  if (!found.ruling.isLined) return;
  for (const border of bordersOf(found))
    for (let at = 0; at < border.length; at += 2) found.tiles[border[at]] = Tile.Wall;
}

export function neighboursOf({ width, tiles }: Tiles, at: number): number[] {
  const neighbours = [];
  if (at >= width) neighbours.push(at - width);
  if (at % width > 0) neighbours.push(at - 1);
  if (at % width < width - 1) neighbours.push(at + 1);
  if (at + width < tiles.length) neighbours.push(at + width);
  return neighbours;
}

export const positionOf = ({ width }: Tiles, at: number): [x: number, y: number] => [
  at % width,
  Math.floor(at / width),
];

/** Open ground has no posts. Where it reaches in from the border, it is no part of the maze. */
function markOutside(found: Tiles): void {
  const { width, height, tiles } = found;
  const isBarePost = (at: number): boolean =>
    tiles[at] === Tile.Floor && positionOf(found, at).every((place) => place % 2 === 0);
  const borders = bordersOf(found);
  const posts = new Set(borders.flat().filter(isBarePost));
  const hasAllCorners = [0, width - 1, tiles.length - width, tiles.length - 1].every((at) => !posts.has(at));
  // These are only wide doors.
  if (hasAllCorners && posts.size <= 2 + (width + height) / 40) return;
  const cells = new Set<number>();
  for (const post of posts) {
    const [x, y] = positionOf(found, post);
    for (let row = Math.max(0, y - 2); row <= Math.min(height - 1, y + 2); row++) {
      for (let column = Math.max(0, x - 2); column <= Math.min(width - 1, x + 2); column++) {
        if (isBarePost(row * width + column)) posts.add(row * width + column);
        if (row % 2 === 1 && column % 2 === 1) cells.add(row * width + column);
      }
    }
  }
  for (const at of [...posts, ...cells]) tiles[at] = Tile.Outside;
  for (const side of [...cells].flatMap((cell) => neighboursOf(found, cell))) {
    if (tiles[side] === Tile.Floor && neighboursOf(found, side).every((at) => tiles[at] !== Tile.Floor))
      tiles[side] = Tile.Outside;
  }
}

export function cellsOf({ width, height, tiles }: Tiles): number[] {
  const cells = [];
  for (let y = 1; y < height; y += 2)
    for (let x = 1; x < width; x += 2) if (tiles[y * width + x] === Tile.Floor) cells.push(y * width + x);
  return cells;
}

export function colourOfTile(found: Tiles, { picture }: Canvas, at: number): Colour {
  const [x, y] = positionOf(found, at);
  return colourAt(picture, middleOf(found.ruling.columns[x]), middleOf(found.ruling.rows[y]));
}

/** In pixels. */
export const areaOf = ({ ruling: { columns, rows } }: Tiles): number =>
  (columns.at(-1)![1] - columns[0][0]) * (rows.at(-1)![1] - rows[0][0]);

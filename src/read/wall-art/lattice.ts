import { faultAt } from '../../core/model/errors';
import { greatestDivisor, largest } from '../arrays';
import { armsAt, LEVEL, UPRIGHT } from './glyphs';
import type { Sketch } from './rows';

/** Where the corners of the cells lie in wall art. */
export interface ArtLattice {
  readonly left: number;
  readonly columnPitch: number;
  readonly rowPitch: number;
  readonly width: number;
  readonly height: number;
}

const WIDEST_CELL = 10;
const WIDEST_USUAL_CELL = 5;
const TALLEST_CELL = 5;
const BOX_POST = /[─━═┌-╋╒-╰╴-╻]/;
/** A post that no wall touches, in box drawing. */
const LONE_POST = '·'.charCodeAt(0);

/** Finds the lattice, or nothing if the art has none. Throws if one row strays from it. */
export function findLattice(sketch: Sketch): ArtLattice | undefined {
  const { strips, style } = sketch;
  const corners = new Int32Array(largest(strips.map(({ text }) => text.length)));
  strips.forEach((_, row) => forEachCorner(sketch, row, (column) => corners[column]++));
  const left = corners.findIndex(Boolean);
  const span = corners.findLastIndex(Boolean) - left;
  const seenPitch = corners.reduce(
    (pitch, count, column) => (count > 0 ? greatestDivisor(pitch, column - left) : pitch),
    0,
  );
  const rowPitch = rowPitchOf(sketch, seenPitch);
  const height = Math.floor((strips.length - 1) / rowPitch);
  // Only posts show every corner. Elsewhere a straight corridor hides some, and a usual pitch stands in.
  const fitsCompactArt = (pitch: number): boolean =>
    pitch === 2 || (height > 1 && span > pitch && hasWholeWalls(sketch, left, pitch));
  const usualPitch = (rowPitch > 1 ? [4] : [4, 3, 2]).find(
    (pitch) => seenPitch % pitch === 0 && (rowPitch > 1 || fitsCompactArt(pitch)),
  );
  const columnPitch = style === 'posts' ? seenPitch : (usualPitch ?? seenPitch);
  if (span <= 0 || rowPitch === 0 || rowPitch > TALLEST_CELL || columnPitch > WIDEST_CELL) return undefined;

  const lattice = { left, columnPitch, rowPitch, width: span / columnPitch, height };
  checkCorners(sketch, corners, columnPitch);
  if (style === 'posts') checkCellRows(sketch, lattice);
  return height === 0 || (columnPitch === 1 && style !== 'box') ? undefined : lattice;
}

/** Whether, at this pitch, no wall stops part of the way along a cell. */
function hasWholeWalls({ strips }: Sketch, left: number, pitch: number): boolean {
  return strips.every(({ text }) => {
    for (let corner = left; corner < text.length; corner += pitch) {
      const side = text.slice(corner + 1, corner + pitch).padEnd(pitch - 1);
      if (side.includes(' ') && /[_─━═]/.test(side)) return false;
    }
    return true;
  });
}

function rowPitchOf(sketch: Sketch, columnPitch: number): number {
  const { strips, style } = sketch;
  const pitch = strips.reduce((all, _, row) => (isWallRow(sketch, row) ? greatestDivisor(all, row) : all), 0);
  // In a few rows of narrow cells, every other one may lack an underscore by chance.
  if (style === 'underscore') return pitch % 2 === 0 && columnPitch > (strips.length > 8 ? 2 : 3) ? 2 : 1;
  return style === 'box' && pitch % 2 === 0 ? 2 : pitch;
}

/** Whether a row runs along the top or bottom of cells. */
function isWallRow({ strips, style, post }: Sketch, row: number): boolean {
  const { text } = strips[row];
  if (style === 'underscore') return text.includes('_');
  if (style === 'box') return BOX_POST.test(text);
  // Among upright walls, the post's character may draw a solution.
  const isInTurn = post === '+' && row % 2 === 0;
  return text.includes(post) && (isInTurn || !text.includes('|') || text.includes(`${post}-`));
}

/** Visits the columns of a row that have a post or an upright wall. */
function forEachCorner(sketch: Sketch, row: number, visit: (column: number) => void): void {
  const { text } = sketch.strips[row];
  if (sketch.style === 'posts') {
    if (isWallRow(sketch, row))
      for (let at = text.indexOf(sketch.post); at >= 0; at = text.indexOf(sketch.post, at + 1)) visit(at);
    return;
  }
  const hasLonePosts = row % 2 === 0;
  for (let column = 0; column < text.length; column++) {
    const arms = armsAt(text, column);
    if (arms === 0 ? hasLonePosts && text.charCodeAt(column) === LONE_POST : arms !== LEVEL) visit(column);
  }
}

/** If a wider pitch fits every row but a few, those rows have slipped, and the narrow pitch is an accident. */
function checkCorners(sketch: Sketch, corners: Int32Array, pitch: number): void {
  const anchor = corners.reduce((best, count, column) => (count > corners[best] ? column : best), 0);
  const countWhere = (holds: (column: number) => boolean): number =>
    corners.reduce((sum, count, column) => (holds(column) ? sum + count : sum), 0);
  const total = countWhere(() => true);
  for (let wider = pitch === 1 ? WIDEST_USUAL_CELL : 2 * pitch; wider > pitch; wider--) {
    const isAstray = (column: number): boolean => (column - anchor) % wider !== 0;
    const astrayByChance = total * (1 - 1 / wider);
    if (wider > WIDEST_USUAL_CELL || 2 * countWhere(isAstray) >= astrayByChance) continue;
    const strays = sketch.strips.flatMap(({ line, column }, row) => {
      const columns: number[] = [];
      forEachCorner(sketch, row, (at) => isAstray(at) && columns.push(at));
      return columns.length > 0 ? [{ line, column: column + columns[0] }] : [];
    });
    const areFew = pitch === 1 || 8 * strays.length <= sketch.strips.length;
    if (strays.length > 0 && areFew)
      throw faultAt(strays[0].line, 'this wall is out of line with the others.', strays[0].column);
  }
}

function checkCellRows(sketch: Sketch, { left, columnPitch, rowPitch }: ArtLattice): void {
  const { strips } = sketch;
  if (rowPitch === 1) {
    const { line } = strips.find((_, row) => row % 2 === 1 && isWallRow(sketch, row)) ?? strips[1];
    throw faultAt(
      line,
      'rows of posts and rows of cells do not take turns. A row is missing, or there twice.',
    );
  }
  const offsetOf = (column: number): number => (column - left) % columnPitch;
  for (const { text, line, column } of strips) {
    // Between two sound outer walls, a line through the middle of a cell is a drawn solution.
    const hasSoundSides = armsAt(text, left) === UPRIGHT && offsetOf(text.lastIndexOf('|')) === 0;
    for (let at = text.indexOf('|'); at >= 0; at = text.indexOf('|', at + 1)) {
      if (offsetOf(at) !== 0 && !(hasSoundSides && 2 * offsetOf(at) === columnPitch))
        throw faultAt(line, 'this wall is out of line with the posts.', column + at);
    }
  }
}

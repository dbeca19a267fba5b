import type { Span } from './boxes';
import type { Ink } from './colours';
import { gapsOf, linesOf, type Profile, type Ruling } from './rulings';
import { middleOf, Tile, type Tiles } from './tiles';

/** A corridor is at least this many times as wide as the space between two. */
const LEAST_RATIO = 1.25;
/** At most this share of the inner walls may show one line alone, as those beside a notch do. */
const MOST_SINGLE = 0.3;

/** The ruling of corridors that are outlined, or walls that are hollow: narrow and wide bands take turns. */
export function outlinedRulingsOf(profiles: readonly Profile[]): Ruling[] {
  const lines = profiles.map(linesOf);
  const gaps = lines.flatMap(gapsOf).sort((one, other) => one - other);
  const narrows = gaps.filter((gap) => gap <= LEAST_RATIO * gaps[0] + 1);
  const wides = gaps
    .slice(narrows.length)
    .filter((gap, _, [least]) => gap < least + Math.max(1.5, gaps[0] / 2));
  if (wides.length === 0) return [];
  const [narrow, wide] = [narrows, wides].map((some) => some.reduce((sum, gap) => sum + gap) / some.length);
  const [columns, rows] = profiles.map((profile, axis) => spansOf(profile, lines[axis], narrow, wide));
  return columns && rows ? [{ columns, rows, isLined: true, isOutlined: true }] : [];
}

/** Each wall's span takes in both of its lines. The outer wall may have just one. */
function spansOf(
  { origin, length, thickness }: Profile,
  lines: readonly number[],
  narrow: number,
  wide: number,
): Span[] | undefined {
  const tolerance = Math.max(1.1, narrow / 3);
  const pitch = narrow + wide;
  const firstBand = gapsOf(lines)
    .map((gap) => gap % pitch)
    .find((band) => Math.min(band, pitch - band) > tolerance);
  if (lines.length === 0) return undefined;
  // Lines that too few walls show are put back: before the first, between any two, and after the last.
  let isWideNext =
    firstBand === undefined
      ? lines[0] % pitch < wide / 2
      : Math.abs(firstBand - wide) < Math.abs(firstBand - narrow);
  const faces = [lines[0]];
  for (let face; (face = faces[0] - (isWideNext ? narrow : wide)) > -1; isWideNext = !isWideNext)
    faces.unshift(face);
  if (isWideNext) faces.unshift(faces[0]);
  const expected = (): number => faces.at(-1)! + (faces.length % 2 === 0 ? wide : narrow);
  for (const line of lines.slice(1)) {
    while (line > expected() + tolerance) faces.push(expected());
    if (line < expected() - tolerance) return undefined;
    faces.push(line);
  }
  while (expected() < length + 1) faces.push(expected());
  if (faces.length % 2 === 1) faces.push(faces.at(-1)!);
  const reach = thickness / 2 + Math.ceil((wide - thickness) / 10);
  const cuts = faces.map(
    (face, at) => origin + Math.max(0, Math.min(length, Math.round(face + (at % 2 === 0 ? -reach : reach)))),
  );
  const spans = cuts.slice(1).map((cut, at): Span => [cuts[at], cut]);
  return spans.every(([from, to]) => to > from) ? spans : undefined;
}

/**
 * What the inner walls of an outlined ruling are like. A tunnel's mouth has one line, the bridge's, with the
 * tunnel's own outline running up to it on either hand.
 */
export function outlineKindOf(found: Tiles, { width: stride, ink }: Ink): 'plain' | 'weave' | undefined {
  const { width, height, tiles, ruling } = found;
  const mouths = new Set<number>();
  let [walls, singles] = [0, 0];
  for (let y = 1; y < height - 1; y++) {
    for (let x = 1 + (y % 2); x < width - 1; x += 2) {
      const at = y * width + x;
      const isUpright = x % 2 === 0;
      const step = isUpright ? 1 : width;
      if (tiles[at] !== Tile.Wall || tiles[at - step] !== Tile.Floor || tiles[at + step] !== Tile.Floor)
        continue;
      const [[from, to], alongs, rank] = isUpright
        ? [ruling.columns[x], ruling.rows, y]
        : [ruling.rows[y], ruling.columns, x];
      const hasInk = (across: Span, along: Span): boolean => {
        const [[left, right], [top, bottom]] = isUpright ? [across, along] : [along, across];
        for (let row = top; row < bottom; row++)
          if (ink.subarray(row * stride + left, row * stride + right).includes(1)) return true;
        return false;
      };
      const middle = middleOf([from, to]);
      const centre: Span = [middleOf(alongs[rank]), middleOf(alongs[rank]) + 1];
      walls++;
      if (hasInk([from, middle], centre) && hasInk([middle, to], centre)) continue;
      const isMouth = [
        [middleOf(alongs[rank - 1]), centre[0]] as const,
        [centre[1], middleOf(alongs[rank + 1])] as const,
      ].every((hand) => hasInk([middle, middle + 1], hand));
      if (isMouth) mouths.add(at);
      else singles++;
    }
  }
  if (singles > MOST_SINGLE * walls || (mouths.size > 0 && singles > mouths.size)) return undefined;
  const isBridged = (at: number): boolean => mouths.has(at + ((at % width) % 2 === 0 ? 2 : 2 * width));
  return [...mouths].some(isBridged) ? 'weave' : mouths.size > 0 ? undefined : 'plain';
}

import type { Box, Span } from './boxes';
import type { Ink } from './colours';

/** What the runs of ink along one axis of a box say of its lattice. Places count from the box's edge. */
export interface Profile {
  readonly origin: number;
  readonly length: number;
  /** How many runs begin or end at each place. */
  readonly edges: Uint32Array;
  /** How many runs about as long as a wall is thick have their middle at each half of a pixel. */
  readonly middles: Uint32Array;
  /** The usual lengths of a run of ink, and of a run of floor. */
  readonly thickness: number;
  readonly corridor: number;
  /** The thickness of the outer wall at each end, where there is one. */
  readonly rims: readonly (number | undefined)[];
}

/** A way through a box's pixels: `lines` lines of `length`, with the steps along a line and to the next. */
interface Axis {
  readonly origin: number;
  readonly length: number;
  readonly step: number;
  readonly lines: number;
  readonly lineStep: number;
}

/** The columns and rows of tiles, each as the pixels that are surely its own. */
export interface Ruling {
  readonly columns: readonly Span[];
  readonly rows: readonly Span[];
  /** Thin walls and wide cells take turns, with a wall first and last. */
  readonly isLined: boolean;
  /** Each wall is two lines with space between them. */
  readonly isOutlined?: true;
  readonly isRounded?: true;
}

/** By how much of a pitch a cell may differ from the others. */
const UNEVENNESS = 0.3;
/** A place with less than this share of the busiest one's runs is noise. */
const NOISE = 0.1;
/** How much of a cell, at each end, a rounded corner may take. */
const CORNER = 0.25;

export function profilesOf(ink: Ink, { left, top, right, bottom }: Box): Profile[] {
  const corner = ink.ink.subarray(top * ink.width + left);
  const axes: Axis[] = [
    { origin: left, length: right - left, step: 1, lines: bottom - top, lineStep: ink.width },
    { origin: top, length: bottom - top, step: ink.width, lines: right - left, lineStep: 1 },
  ];
  const profiles = axes.map((axis) => profileOf(corner, axis));
  // Along a maze one cell across, most runs are whole walls, or marks.
  return profiles.map((own, at) => {
    const { thickness } = profiles[1 - at];
    return own.thickness > 3 * thickness ? profileOf(corner, axes[at], thickness) : own;
  });
}

function profileOf(
  ink: Uint8Array,
  { origin, length, step, lines, lineStep }: Axis,
  knownThickness?: number,
): Profile {
  const eachRun = (visit: (from: number, to: number, isInk: number) => void): void => {
    for (let line = 0; line < lines; line++) {
      let from = 0;
      let value = ink[line * lineStep];
      for (let place = 1, at = line * lineStep + step; place < length; place++, at += step) {
        if (ink[at] === value) continue;
        visit(from, place, value);
        from = place;
        value ^= 1;
      }
      visit(from, length, value);
    }
  };
  const [edges, inks, floors, firsts, lasts] = Array.from({ length: 5 }, () => new Uint32Array(length + 1));
  eachRun((from, to, isInk) => {
    edges[from]++;
    // An outer wall may be thinner or thicker than the rest, and so has less of a say.
    (isInk ? inks : floors)[to - from] += from > 0 && to < length ? 16 : 1;
    if (isInk && from === 0) firsts[to]++;
    if (isInk && to === length) lasts[to - from]++;
  });
  edges[0] = 0;
  const thickness = knownThickness ?? modeOf(inks);
  const middles = new Uint32Array(2 * length + 1);
  eachRun((from, to, isInk) => {
    if (isInk && to - from <= 1.5 * thickness + 1) middles[from + to]++;
  });
  const rims = [firsts, lasts].map((counts) =>
    counts[modeOf(counts)] > lines / 3 ? modeOf(counts) : undefined,
  );
  return { origin, length, edges, middles, thickness, corridor: modeOf(floors), rims };
}

function modeOf(counts: Uint32Array): number {
  return counts.reduce((best, count, at) => (count > counts[best] ? at : best), 0);
}

function peaksOf(counts: Uint32Array): number[] {
  const least = NOISE * counts[modeOf(counts)];
  return Array.from(counts.keys()).filter((at) => counts[at] > least);
}

export const gapsOf = (places: readonly number[]): number[] =>
  places.slice(1).map((place, at) => place - places[at]);

/** The gap that half of the whole length is in gaps no longer than. */
function usualGap(gaps: readonly number[]): number {
  let rest = gaps.reduce((sum, gap) => sum + gap, 0) / 2;
  return gaps.toSorted((one, other) => one - other).find((gap) => (rest -= gap) <= 0) ?? 0;
}

/** Peaks within `reach` of the first of them are one, at their centre of mass. */
function merged(counts: Uint32Array, reach: number): number[] {
  const groups: { first: number; moment: number; mass: number }[] = [];
  for (const at of peaksOf(counts)) {
    if (at - (groups.at(-1)?.first ?? -Infinity) > reach) groups.push({ first: at, moment: 0, mass: 0 });
    groups[groups.length - 1].moment += at * counts[at];
    groups[groups.length - 1].mass += counts[at];
  }
  return groups.map(({ moment, mass }) => moment / mass);
}

/** The places with those that no wall shows put in between, if all are about a whole number of pitches apart. */
function filledIn(places: readonly number[], roughPitch: number, mayCutEnds: boolean): number[] | undefined {
  const gaps = gapsOf(places);
  const singles = gaps.filter((gap) => Math.round(gap / roughPitch) === 1);
  const pitch = singles.length > 0 ? singles.reduce((sum, gap) => sum + gap) / singles.length : roughPitch;
  const filled = [places[0]];
  for (const [at, gap] of gaps.entries()) {
    const steps = Math.max(1, Math.round(gap / pitch));
    const isCut = mayCutEnds && gap < pitch && (at === 0 || at === gaps.length - 1);
    if (!isCut && Math.abs(gap - steps * pitch) > Math.max(0.9, UNEVENNESS * pitch)) return undefined;
    for (let step = 1; step <= steps; step++) filled.push(places[at] + (gap * step) / steps);
  }
  return filled;
}

/** Each way to rule a box that its runs allow, the likeliest first. */
export function rulingsOf(profiles: readonly Profile[]): Ruling[] {
  const [across, down] = profiles;
  const lined = withPitches(profiles.map(linePitches), (axis, pitch) => lineSpans(profiles[axis], pitch)).map(
    (spans) => ({ ...spans, isLined: true }),
  );
  const tiled = withPitches(profiles.map(tilePitches), (axis, pitch) => tileSpans(profiles[axis], pitch)).map(
    (spans) => ({ ...spans, isLined: false }),
  );
  // Walls as wide as the corridors are tiles, and so are blocks with grid lines between them.
  const looksTiled = [across, down].every(
    ({ thickness, corridor }) => Math.abs(thickness - corridor) <= corridor / 4 || thickness > 4 * corridor,
  );
  return looksTiled ? [...tiled, ...lined] : [...lined, ...tiled];
}

function withPitches(
  [across, down]: readonly number[][],
  spansOf: (axis: number, pitch: number) => Span[] | undefined,
): Pick<Ruling, 'columns' | 'rows'>[] {
  // Cells may be oblong, but a pitch of twice the other's means that walls are too few to show it.
  const pairs = across.map((pitch, at) => {
    const least = Math.min(pitch, down[at]);
    return [pitch, down[at]].map((own) => (own > 1.8 * least ? least : own));
  });
  const oblong = Math.max(across[0] / down[0], down[0] / across[0]) < 3.5 ? [[across[0], down[0]]] : [];
  return [...new Map([...pairs, ...oblong].map((pair) => [pair.join(), pair])).values()].flatMap((pair) => {
    const [columns, rows] = pair.map((pitch, axis) =>
      pitch > 0 && pitch < Infinity ? spansOf(axis, pitch) : undefined,
    );
    return columns && rows ? [{ columns, rows }] : [];
  });
}

/** The middles of the lines that cross an axis. */
export function linesOf({ middles, thickness }: Profile): number[] {
  return merged(middles, thickness + 1).map((place) => place / 2);
}

/** A ruling of lines that heeds only the middle of each cell and side, which rounded corners leave alone. */
export function withoutCorners(ruling: Ruling): Ruling[] {
  const [columns, rows] = [ruling.columns, ruling.rows].map((spans) => {
    const trimOf = (cell: number): number =>
      cell in spans ? Math.round(CORNER * (spans[cell][1] - spans[cell][0])) : 0;
    return spans.map(([from, to], at): Span =>
      at % 2 === 1 ? [from + trimOf(at), to - trimOf(at)] : [from - trimOf(at - 1), to + trimOf(at + 1)],
    );
  });
  const isRoomy = [columns, rows].every((spans) => spans.length > 3 && spans[1][1] - spans[1][0] >= 3);
  return ruling.isLined && isRoomy ? [{ ...ruling, columns, rows, isRounded: true }] : [];
}

function linePitches(profile: Profile): number[] {
  const gaps = gapsOf(linesOf(profile));
  return gaps.length > 0
    ? [usualGap(gaps), gaps.reduce((least, gap) => Math.min(least, gap))]
    : [Infinity, Infinity];
}

function tilePitches({ edges, length }: Profile): number[] {
  const inner = gapsOf(peaksOf(edges));
  const gaps = inner.length > 0 ? inner : [length];
  return [usualGap(gaps), gaps.reduce((least, gap) => Math.min(least, gap))];
}

function lineSpans({ origin, length, middles, rims, thickness }: Profile, pitch: number): Span[] | undefined {
  if (pitch < thickness + 1) return undefined;
  const [before = thickness, after = thickness] = rims.map((rim) => (rim === length ? undefined : rim));
  const [first, last] = [before - thickness / 2, length - after + thickness / 2];
  const inner = merged(middles, 2 * UNEVENNESS * pitch)
    .map((place) => place / 2)
    .filter((place) => place > first + pitch / 2 && place < last - pitch / 2);
  // Where solid ground hides the outer wall's thickness, the picture's edge may cut a pixel off it.
  const isHidden = thickness > 1 && rims.every((rim) => rim === undefined || rim === length);
  const lines =
    filledIn([first, ...inner, last], pitch, false) ??
    (isHidden ? filledIn([first - 1, ...inner, last + 1], pitch, false) : undefined);
  if (!lines) return undefined;
  // A wall may stray this far from its line.
  const slack = pitch - thickness < 4 ? 0 : Math.ceil((pitch - thickness) / 10);
  const cuts = lines
    .flatMap((line) => [Math.round(line - thickness / 2) - slack, Math.round(line + thickness / 2) + slack])
    .map((cut) => origin + Math.max(0, Math.min(length, cut)));
  const spans = cuts.slice(1).map((cut, at): Span => [cuts[at], cut]);
  return spans.every(([from, to]) => to > from) ? spans : undefined;
}

function tileSpans({ origin, length, edges }: Profile, pitch: number): Span[] | undefined {
  const inner = merged(edges, UNEVENNESS * pitch).filter(
    (place) => Math.min(place, length - place) > pitch / 5,
  );
  const cuts = filledIn([0, ...inner, length], pitch, true);
  return cuts?.slice(1).map((cut, at) => {
    // Grid lines and soft edges lie in what is left out.
    const inset = Math.floor((cut - cuts[at]) / 4);
    const from = Math.min(length - 1, Math.round(cuts[at]) + inset);
    return [origin + from, origin + Math.max(from + 1, Math.round(cut) - inset)];
  });
}

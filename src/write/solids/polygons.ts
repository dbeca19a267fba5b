import { polygonKit } from '../../bytes/kits/load';
import { pointOnCircle, type Pen } from '../../drawing/surface';

/** Polygons are cut exactly, on whole numbers. A maze unit has so many of them. */
export const STEPS = 10_000;

/** In steps, with y growing upward, as it does on a printer's bed. */
export interface Corner {
  x: number;
  y: number;
}

/** An outline runs counterclockwise, and a hole clockwise. */
export type Ring = Corner[];

type Trace = (pen: Pen) => void;

/** How far, in steps, the chords of an arc may stray from it. */
export const FLATNESS = 60;
/** Rounding leaves kinks of about this size, which would become slivers. */
const KINK = 4;
/** Right angles stay sharp, and sharper ones are cut off. */
export const MITRE_LIMIT = 1.5;

export function cornerAt(x: number, y: number): Corner {
  return { x: Math.round(x * STEPS), y: 0 - Math.round(y * STEPS) };
}

/** What is traced, with chords for its arcs. */
export function linesOf(trace: Trace): Corner[][] {
  const lines: Corner[][] = [];
  const lineTo = (x: number, y: number): void => void lines[lines.length - 1].push(cornerAt(x, y));
  trace({
    moveTo: (x, y) => void lines.push([cornerAt(x, y)]),
    lineTo,
    arc(x, y, radius, from, to) {
      const chords = Math.ceil(Math.abs(to - from) * Math.sqrt((radius * STEPS) / (8 * FLATNESS)));
      for (let at = 1; at <= chords; at++)
        lineTo(...pointOnCircle(x, y, radius, from + ((to - from) * at) / chords));
    },
  });
  return lines.filter((line) => line.length > 1);
}

/** Grown by some maze units, and united. */
export function widened(rings: Ring[], by: number): Ring[] {
  const { Clipper, EndType, JoinType } = polygonKit.loaded;
  return Clipper.inflatePaths(rings, Math.round(by * STEPS), JoinType.Miter, EndType.Polygon, MITRE_LIMIT);
}

export function united(rings: Ring[]): Ring[] {
  const { Clipper, FillRule } = polygonKit.loaded;
  return Clipper.union(rings, FillRule.NonZero);
}

/** In square maze units, and below 0 for a hole. */
export function areaOf(ring: Ring): number {
  return polygonKit.loaded.Clipper.area(ring) / STEPS ** 2;
}

/** Without kinks, and without holes or specks below an area, in square maze units. */
export function tidied(rings: Ring[], leastArea: number): Ring[] {
  const smooth = polygonKit.loaded.Clipper.simplifyPaths(rings, KINK);
  return smooth.filter((ring) => Math.abs(areaOf(ring)) > leastArea);
}

export function boundsOf(rings: Ring[]): { least: Corner; most: Corner } {
  const { left, top, right, bottom } = polygonKit.loaded.Clipper.getBoundsPaths(rings);
  return { least: { x: left, y: top }, most: { x: right, y: bottom } };
}

export function reversed(rings: Ring[]): Ring[] {
  return rings.map((ring) => [...ring].reverse());
}

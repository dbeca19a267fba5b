import { trimmed } from '../arrays';
import type { Strip } from '../found';
import type { ArtLattice } from './lattice';
import type { Sketch } from './rows';

/** The size of a cell in the art that Mazewright writes. */
const [COLUMN_PITCH, ROW_PITCH] = [4, 2];

export function hasOwnPitch({ columnPitch, rowPitch }: ArtLattice): boolean {
  return columnPitch === COLUMN_PITCH && rowPitch === ROW_PITCH;
}

/**
 * Widens art to the whole grid of its mask, so that positions stay as they were written. The empty rows and columns
 * show as a frame of dots, or as spaces that fill every line out to one length.
 */
export function withMargins({ strips, around }: Sketch, drawn: ArtLattice): [readonly Strip[], ArtLattice] {
  if (!hasOwnPitch(drawn)) return [strips, drawn];
  const isFramed = [strips[1], ...around.flat()].some(({ text }) => /^ *: | : *$/.test(text));
  const whole = [...around[0], ...strips, ...around[1]];
  const rows = isFramed ? trimmed(whole, ({ text }) => text.trim() !== '') : whole;
  const [left, right] = isFramed ? framedSides(strips[1].text, drawn) : paddedSides(rows, drawn);
  const steps = [
    rows.indexOf(strips[0]) / ROW_PITCH,
    (rows.length - 1) / ROW_PITCH,
    (drawn.left - left) / COLUMN_PITCH,
    (right - left) / COLUMN_PITCH,
  ];
  const [, height, , width] = steps;
  return steps.every((count) => Number.isInteger(count) && count >= 0) && width >= drawn.width
    ? [rows, { ...drawn, left, width, height }]
    : [strips, drawn];
}

const rightOf = ({ left, width }: ArtLattice): number => left + width * COLUMN_PITCH;

function framedSides(cellRow: string, drawn: ArtLattice): [number, number] {
  return [
    Math.min(drawn.left, /^ *:/.test(cellRow) ? cellRow.indexOf(':') : Infinity),
    Math.max(rightOf(drawn), /: *$/.test(cellRow) ? cellRow.lastIndexOf(':') : 0),
  ];
}

function paddedSides(rows: readonly Strip[], drawn: ArtLattice): [number, number] {
  const right = rows[0].text.length - 1;
  // A gap in the right wall also ends its line with a space, but only in a row of cells.
  const isPadded =
    rows.every(({ text }) => text.length === right + 1) &&
    rows.some(({ text }, y) => y % ROW_PITCH === 0 && text.endsWith(' '));
  if (!isPadded) return [NaN, NaN];
  // Among other text, spaces on the left alone are more likely indentation.
  return [rows[0].line === 0 || right > rightOf(drawn) ? drawn.left % COLUMN_PITCH : drawn.left, right];
}

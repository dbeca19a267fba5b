import type { Position } from '../../../core/grids/grid';

/** The ways that an arrow may point, as vectors of length 1. */
export const HEADINGS = Array.from({ length: 48 }, (_, at): Position => {
  const angle = (2 * Math.PI * at) / 48;
  return [Math.cos(angle), Math.sin(angle)];
});
/** How far a barb may be turned from the shaft, in steps of `HEADINGS`. */
const SPREADS = [3, 4, 5, 6];
/** In corridor widths. */
const SHORTEST_BARB = 0.25;
const LONGEST_BARB = 0.8;
/** In pixels. */
const LEAST_BARB = 6;
/** A wide corridor is sampled at about this many places across. */
const SAMPLES = 24;

/**
 * Whether the tip of an arrowhead lies within `reach` of a place. It may touch walls, since only the
 * tip, the shaft and one free barb are looked for.
 */
export function isArrowheadNear(
  isDrawn: (x: number, y: number) => boolean,
  [middleX, middleY]: Position,
  reach: number,
  corridor: number,
): boolean {
  const step = Math.ceil(corridor / SAMPLES);
  const [shortest, longest] = [Math.max(LEAST_BARB, SHORTEST_BARB * corridor), LONGEST_BARB * corridor];
  const isTip = (x: number, y: number): boolean => {
    const isDrawnBehind = (turn: number, distance: number): boolean => {
      const heading = HEADINGS.at(turn % HEADINGS.length)!;
      return isDrawn(Math.round(x - distance * heading[0]), Math.round(y - distance * heading[1]));
    };
    const lengths = HEADINGS.map((_, turn) => {
      let length = step;
      while (length <= longest && isDrawnBehind(turn, length)) length += step;
      return length;
    });
    const lengthOf = (turn: number): number => lengths.at(turn % HEADINGS.length)!;
    const isBarb = (shaft: number, hand: number, spread: number): boolean => {
      const length = lengthOf(shaft + hand * spread);
      return (
        length >= shortest &&
        length <= longest &&
        Math.min(lengthOf(shaft), lengthOf(shaft - hand * spread)) >= 0.8 * length &&
        lengthOf(shaft + hand * (spread + 3)) < length / 2 &&
        [(spread + 1) >> 1, spread, spread + 2].every(
          (turn) => !isDrawnBehind(shaft + hand * turn, 1.3 * length),
        )
      );
    };
    return lengths.some(
      (length, shaft) =>
        length >= 0.8 * shortest &&
        SPREADS.some((spread) => isBarb(shaft, 1, spread) || isBarb(shaft, -1, spread)),
    );
  };
  const span = Math.round(reach);
  for (let y = middleY - span; y <= middleY + span; y += step)
    for (let x = middleX - span; x <= middleX + span; x += step)
      if (isDrawn(x, y) && isTip(x, y)) return true;
  return false;
}

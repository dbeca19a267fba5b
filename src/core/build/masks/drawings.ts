import type { DrawingName, Silhouette, Polygon } from './outlines';

interface Drawing {
  /** The outer edge and then any holes. `x,y` is a corner, and `x~y` a point that the edge curves toward. */
  readonly edges: string[];
  /** Only the left half is drawn, up to x = 20. */
  readonly isMirrored?: true;
}

/**
 * Drawn for Mazewright, under its licence, on 40 × 40 units with y downward. A limb is 4 units or more, which is
 * two corridors at 20 × 20 cells. Not for tuning: a changed drawing gives a recipe another maze.
 */
// prettier-ignore
const DRAWINGS: Record<DrawingName, Drawing> = {
  cat: { edges: [
    '2,0 4,0 10,6 16,6 22,0 24,0 24,10 25~17 18,20 28~23 28,34 35~35 35~29 31~23 32~16 38~17 41~26 41~40 28,40 2,40 2~36 6,36 4~26 8,20 1~17 2,10',
    '6,10 10,10 10,14 6,14', '16,10 20,10 20,14 16,14'] },
  dog: { edges: [
    '0,7 6,6 8,3 11,3 14,0 16,0 17,8 20,14 32,14 35~12 36,5 39,5 41~13 37,18 38,26 38,36 30,36 30,33 32,32 30,26 18,26 17,36 9,36 9,33 11,32 10,20 8,15 1~15 0,11',
    '9,6 12,6 12,9 9,9'] },
  rabbit: { edges: [
    '8,14 3~7 3~0 8~0 12,10 13,10 15~0 21~0 21~7 17,14 18,19 31~19 33,29 39~27 40~35 34,36 32,40 6,40 6~36 10,35 8,26 0~26 0~19 4,16',
    '7,18 10,18 10,21 7,21'] },
  fish: { edges: [
    '0,15 4~4 12,3 16,0 23,0 22,4 27~7 29,11 36,4 40,4 40,8 37,15 40,22 40,26 36,26 29,19 27~23 22,26 23,30 17,30 13,27 5~26 1,20 6,18',
    '7,9 11,9 11,13 7,13'] },
  butterfly: { isMirrored: true, edges: [
    '20,7 15,0 11,0 17,10 17,14 10~4 0~4 0~18 9,22 2~27 4~38 13~38 17,29 17~36 20,36',
    '5~10 11~11 11~17 5~16', '8~28 12~28 12~32 8~32'] },
  elephant: { edges: [
    '0,26 0,12 0~0 10,0 19~0 21,4 30,4 40~4 40,16 40,34 32,34 32,26 24,26 24,34 16,34 15,20 10,17 6,19 6,26 10,26 10,31 0~32',
    '5,8 8,8 8,11 5,11', '18,6 21,6 22~17 13,16 13,13 18~13'] },
  dinosaur: { edges: [
    '0,9 0~0 6,0 14,0 20~0 20,12 24~19 31,19 36~17 37,10 40,10 41~27 30,31 30,40 22,40 22,36 25,36 24,32 20,32 18,40 9,40 9,36 13,36 13,30 10,24 8,24 8,28 4,28 4,20 10,20 10,16 2,16 2,12 10,12 10,9',
    '12,4 16,4 16,8 12,8'] },
  duck: { edges: [
    '0,8 6,7 7~0 13,0 20~0 20,8 20~12 17,16 30~20 37,12 40,12 41~35 24,35 16,35 4~35 4,25 4~20 9,16 7,13 0,12',
    '10,5 13,5 13,8 10,8', '15,23 28,23 26~29 18~29'] },
  turtle: { isMirrored: true, edges: [
    '20,0 15~0 16,9 12,12 7~6 0~9 0~15 9,17 7~23 10,29 3~33 4~39 9~39 14,33 17,35 19,40 20,40'] },
  whale: { edges: [
    '0,20 0~10 10,10 10,6 5,5 4,1 9,0 12,3 15,0 20,1 19,5 14,6 14,10 22~11 27~21 32~20 32,13 26~11 25,5 31,6 33,8 35,6 40,5 41~11 37,13 38~32 18,32 12,32 0~32 0,25 10,26 10,24 0,22',
    '11,17 14,17 14,20 11,20'] },
  bear: { isMirrored: true, edges: [
    '20,3 16,3 14~0 7~0 7~7 10,8 9~16 15,19 6~17 1~20 3~26 12,25 11,30 4~33 4~40 13~40 17,36 20,36',
    '14,8 18,8 18,12 14,12'] },
  rocket: { isMirrored: true, edges: [
    '20,0 12~6 12,16 12,24 6,30 6,40 8,40 13,34 16,34 16~38 20,40',
    '20,11 16~11 16~18 20,18'] },
  tree: { isMirrored: true, edges: [
    '20,0 10,11 15,11 5,22 11,22 1,33 16,33 16,40 20,40'] },
  flower: { isMirrored: true, edges: [
    '20,0 15,7 10,0 8,0 7~22 17,23 17,33 12~25 2,24 3~38 17,38 17,40 20,40'] },
  house: { edges: [
    '20,0 28,7 28,2 34,2 34,12 40,18 40,20 36,20 36,40 30,40 30,26 22,26 22,40 4,40 4,20 0,20 0,18',
    '10,24 16,24 16,30 10,30', '17~10 23~10 23~16 17~16'] },
  car: { edges: [
    '0,22 0~11 7,11 12,0 27,0 33,11 40~11 40,22 37,22 37~29 25~29 25,22 15,22 15~29 3~29 3,22',
    '11,11 14,4 18,4 18,11', '22,11 22,4 25,4 29,11'] },
  boat: { edges: [
    '16,0 20,0 38,22 38,24 20,24 20,28 40,28 33,38 7,38 0,28 16,28 16,24 2,24 2,22 11,7 12,7 12,20 16,20'] },
};

const CURVE_STEPS = 8;
/** An edge that meets a cell's very centre then falls the same way on the left and on the right. */
const TIE_BREAK = 1.0001;

/** A drawing about its middle. */
export function silhouetteOf(name: DrawingName): Silhouette {
  const { edges, isMirrored } = DRAWINGS[name];
  const polygons = edges.map(traced);
  if (isMirrored) polygons.push(...polygons.map((half): Polygon => half.map(([x, y]) => [40 - x, y])));
  const [[left, right], [top, bottom]] = [0, 1].map((axis) => {
    const all = polygons.flat().map((point) => point[axis]);
    return [Math.min(...all), Math.max(...all)];
  });
  return {
    polygons: polygons.map((corners) =>
      corners.map(([x, y]) => [(x - (left + right) / 2) * TIE_BREAK, y - (top + bottom) / 2]),
    ),
    halfWidth: (right - left) / 2,
    halfHeight: (bottom - top) / 2,
  };
}

/** The curves are quadratic, and two in a row meet half way between their points, as in TrueType. */
function traced(edge: string): Polygon {
  const points = edge
    .split(' ')
    .map((text) => ({ at: text.split(/[,~]/).map(Number), isCorner: text.includes(',') }));
  return points.flatMap(({ at, isCorner }, index): Polygon => {
    if (isCorner) return [[at[0], at[1]]];
    const [from, to] = [points.at(index - 1)!, points[(index + 1) % points.length]].map((other) =>
      other.isCorner ? other.at : other.at.map((value, axis) => (value + at[axis]) / 2),
    );
    return Array.from({ length: CURVE_STEPS + 1 }, (_, step) => {
      const [done, rest] = [step / CURVE_STEPS, 1 - step / CURVE_STEPS];
      const [x, y] = at.map(
        (pull, axis) => rest * rest * from[axis] + 2 * rest * done * pull + done * done * to[axis],
      );
      return [x, y];
    });
  });
}

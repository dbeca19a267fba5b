import { cosine, sine } from '../../model/sine';

/** Corners, with y downward. */
export type Polygon = (readonly [x: number, y: number])[];

/** A picture about 0,0. A point is inside if an odd number of its polygons hold it. */
export interface Silhouette {
  readonly polygons: Polygon[];
  readonly halfWidth: number;
  readonly halfHeight: number;
}

const CURVE_CORNERS = 360;

function curve(pointAt: (turns: number) => [number, number], corners = CURVE_CORNERS): Polygon {
  return Array.from({ length: corners }, (_, corner) => pointAt(corner / corners));
}

function circle(radius: number, corners?: number): Polygon {
  return curve((turns) => [radius * cosine(turns), radius * sine(turns)], corners);
}

function heart(turns: number): [number, number] {
  const side = sine(turns);
  const height = 13 * cosine(turns) - 5 * cosine(2 * turns) - 2 * cosine(3 * turns) - cosine(4 * turns);
  return [side * side * side, (-2.5 - height) / 15];
}

function star(turns: number): [number, number] {
  const radius = Math.round(10 * turns) % 2 === 0 ? 1.05 : 0.52;
  return [radius * sine(turns), 0.1 - radius * cosine(turns)];
}

function cross(): Polygon {
  const arm = 0.38;
  const upper: Polygon = [
    [-1, -arm],
    [-arm, -arm],
    [-arm, -1],
    [arm, -1],
    [arm, -arm],
    [1, -arm],
  ];
  return [...upper, ...upper.map(([x, y]) => [-x, -y] as const)];
}

/** Each lies between -1 and 1. */
export const GEOMETRIC = {
  circle: () => [circle(1)],
  ring: () => [circle(1), circle(0.45)],
  heart: () => [curve(heart)],
  diamond: () => [circle(1.001, 4)],
  star: () => [curve(star, 10)],
  triangle: () => [
    [
      [0, -1],
      [1, 1],
      [-1, 1],
    ],
  ],
  hexagon: () => [circle(1, 6)],
  cross: () => [cross()],
} satisfies Record<string, () => Polygon[]>;

/** The drawings themselves are among the extras. */
const DRAWING_NAMES = [
  'cat',
  'dog',
  'rabbit',
  'fish',
  'butterfly',
  'elephant',
  'dinosaur',
  'duck',
  'turtle',
  'whale',
  'bear',
  'rocket',
  'tree',
  'flower',
  'house',
  'car',
  'boat',
] as const;

export type DrawingName = (typeof DRAWING_NAMES)[number];

export function isDrawing(picture: unknown): picture is DrawingName {
  return DRAWING_NAMES.includes(picture as DrawingName);
}

export const OUTLINES = Object.fromEntries(
  [...Object.keys(GEOMETRIC), ...DRAWING_NAMES].map((name) => [
    name,
    { label: name[0].toUpperCase() + name.slice(1) },
  ]),
);

/** Where a level line enters and leaves the polygons, in order. */
export function crossings(polygons: Polygon[], y: number): number[] {
  const found: number[] = [];
  for (const corners of polygons) {
    let from = corners[corners.length - 1];
    for (const to of corners) {
      if (from[1] <= y !== to[1] <= y)
        found.push(from[0] + ((y - from[1]) * (to[0] - from[0])) / (to[1] - from[1]));
      from = to;
    }
  }
  return found.sort((a, b) => a - b);
}

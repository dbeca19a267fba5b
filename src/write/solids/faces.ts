import type { Corner, Ring } from './polygons';

export type Vector = [x: number, y: number, z: number];

/** Takes a triangle that is counterclockwise from outside, and its normal. Z is up. */
export type FaceVisitor = (normal: Vector, a: Vector, b: Vector, c: Vector) => void;

/** Some of a solid's triangles. X and y are in steps, and z is in the file's unit. */
export interface Faces {
  readonly count: number;
  forEach(visit: FaceVisitor): void;
}

/** A level surface, from the corners that `triangulate` gives. */
export function level(corners: Corner[], z: number, facing: 'up' | 'down'): Faces {
  const normal: Vector = [0, 0, facing === 'up' ? 1 : -1];
  const [second, third] = facing === 'up' ? [1, 2] : [2, 1];
  const pointAt = (at: number): Vector => [corners[at].x, corners[at].y, z];
  return {
    count: corners.length / 3,
    forEach(visit) {
      for (let at = 0; at < corners.length; at += 3)
        visit(normal, pointAt(at), pointAt(at + second), pointAt(at + third));
    },
  };
}

export function sides(rings: Ring[], bottom: number, top: number): Faces {
  return {
    count: rings.reduce((sum, ring) => sum + 2 * ring.length, 0),
    forEach(visit) {
      for (const ring of rings) {
        ring.forEach(({ x, y }, at) => {
          const to = ring[(at + 1) % ring.length];
          const length = Math.hypot(to.x - x, to.y - y);
          const normal: Vector = [(to.y - y) / length, (x - to.x) / length, 0];
          visit(normal, [x, y, bottom], [to.x, to.y, bottom], [to.x, to.y, top]);
          visit(normal, [x, y, bottom], [to.x, to.y, top], [x, y, top]);
        });
      }
    },
  };
}

export function joined(...parts: Faces[]): Faces {
  return {
    count: parts.reduce((sum, { count }) => sum + count, 0),
    forEach: (visit) => parts.forEach((part) => part.forEach(visit)),
  };
}

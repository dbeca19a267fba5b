import { polygonKit } from '../../bytes/kits/load';
import { boundsOf, STEPS, type Corner, type Ring } from './polygons';

/** A half-edge is a place in the list of triangles, three to each. */
const nextEdge = (edge: number): number => (edge % 3 === 2 ? edge - 2 : edge + 1);

/** For the edges that wait to be flipped. The library's own set of bits is scanned whole for every wall. */
class FewEdges extends Set<number> {
  set(edge: number, isIn: boolean): boolean {
    if (isIn) this.add(edge);
    else this.delete(edge);
    return isIn;
  }
}

/** Gives the triangles, as three corners each, between some of the rings and any `holes`, which are others of them. */
type Cover = (outlines: Ring[], holes?: Ring[]) => Corner[];

/**
 * Cuts the plane into counterclockwise triangles that cross no ring and use every corner. They are a constrained
 * Delaunay triangulation: clipping ears takes quadratic time on a long thin wall, and leaves cracks.
 */
export function triangulate(rings: Ring[]): Cover {
  const { Constrainautor, Delaunator } = polygonKit.loaded;
  const corners = [...rings.flat(), ...frameRound(rings)];
  const following = new Int32Array(corners.length).fill(-1);
  const firsts = new Map<Ring, number>();
  let count = 0;
  for (const ring of rings) {
    const first = count;
    firsts.set(ring, first);
    for (let at = 1; at <= ring.length; at++) following[count++] = first + (at % ring.length);
  }
  const mesh = Delaunator.from(
    corners,
    ({ x }) => x,
    ({ y }) => y,
  );
  const constrainer = Object.assign(new Constrainautor(mesh), { flips: new FewEdges() });
  for (let from = 0; from < count; from++) constrainer.constrainOne(from, following[from]);

  return (outlines, holes = []) => {
    const next = new Int32Array(corners.length).fill(-1);
    for (const some of [outlines, holes]) {
      for (const ring of some) {
        for (let from = firsts.get(ring)!, end = from + ring.length; from < end; from++) {
          if (some === holes) next[following[from]] = from;
          else next[from] = following[from];
        }
      }
    }
    return trianglesWithin(mesh, next, corners);
  };
}

/** `next` gives the corner that follows each along a border, which has the inside on its left. */
function trianglesWithin(
  { triangles, halfedges }: { triangles: Uint32Array; halfedges: Int32Array },
  next: Int32Array,
  corners: Corner[],
): Corner[] {
  // The mesh's triangles are clockwise, so one that lies inside a border runs against it.
  const isOnBorder = (edge: number): boolean => next[triangles[nextEdge(edge)]] === triangles[edge];
  const isTaken = new Uint8Array(triangles.length / 3);
  const waiting: number[] = [];
  for (let edge = 0; edge < triangles.length; edge++) if (isOnBorder(edge)) waiting.push(edge);
  const inside: Corner[] = [];
  while (waiting.length > 0) {
    const triangle = Math.floor(waiting.pop()! / 3);
    if (triangle < 0) throw new Error('An outline of the solid is not closed.');
    if (isTaken[triangle]) continue;
    isTaken[triangle] = 1;
    for (let edge = 3 * triangle + 2; edge >= 3 * triangle; edge--) {
      inside.push(corners[triangles[edge]]);
      if (!isOnBorder(edge)) waiting.push(halfedges[edge]);
    }
  }
  return inside;
}

/** It keeps the rings off the mesh's hull, where corners in a line get no triangle. */
function frameRound(rings: Ring[]): Corner[] {
  const { least, most } = boundsOf(rings);
  return [least.x - STEPS, most.x + STEPS].flatMap((x) =>
    [least.y - STEPS, most.y + STEPS].map((y) => ({ x, y })),
  );
}

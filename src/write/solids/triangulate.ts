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

/**
 * Counterclockwise triangles, as three corners each, that cover the rings and use every corner. They are a
 * constrained Delaunay triangulation: clipping ears takes quadratic time on a long thin wall, and leaves cracks.
 */
export function triangulate(rings: Ring[]): Corner[] {
  if (rings.length === 0) return [];
  const { Constrainautor, Delaunator } = polygonKit.loaded;
  const corners = [...rings.flat(), ...frameRound(rings)];
  const following: number[] = [];
  for (const { length } of rings) {
    const first = following.length;
    for (let at = 1; at <= length; at++) following.push(first + (at % length));
  }
  const mesh = Delaunator.from(
    corners,
    ({ x }) => x,
    ({ y }) => y,
  );
  const constrainer = Object.assign(new Constrainautor(mesh), { flips: new FewEdges() });
  following.forEach((to, from) => constrainer.constrainOne(from, to));

  // The mesh's triangles are clockwise, so one that lies inside a ring runs against it.
  const { triangles, halfedges } = mesh;
  const isOnRing = (edge: number): boolean => following[triangles[nextEdge(edge)]] === triangles[edge];
  const isTaken = new Uint8Array(triangles.length / 3);
  const waiting: number[] = [];
  for (let edge = 0; edge < triangles.length; edge++) if (isOnRing(edge)) waiting.push(edge);
  const inside: Corner[] = [];
  while (waiting.length > 0) {
    const triangle = Math.floor(waiting.pop()! / 3);
    if (triangle < 0) throw new Error('An outline of the solid is not closed.');
    if (isTaken[triangle]) continue;
    isTaken[triangle] = 1;
    for (let edge = 3 * triangle + 2; edge >= 3 * triangle; edge--) {
      inside.push(corners[triangles[edge]]);
      if (!isOnRing(edge)) waiting.push(halfedges[edge]);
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

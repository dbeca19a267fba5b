import type { Figure } from '../../core/solve/figure';
import { joined, level, sides, type Vector } from './faces';
import type { SolidOptions } from './measures';
import { planOf } from './plan';
import { boundsOf, reversed, STEPS } from './polygons';
import { triangulate } from './triangulate';

/** It must not begin with "solid", which marks the text form. */
const HEADER = 'Mazewright maze, in millimetres';
const BYTES = { header: 80, count: 4, face: 50 };
/** As a share of the base. A mark is sunk, so that a ball can roll into it. */
const MARK_DEPTH = 0.4;

/** One closed shell, with no face inside it. It lies on the bed, with its corner at the origin. */
export async function writeStl(figure: Figure, options: SolidOptions): Promise<Uint8Array[]> {
  const { base, walls, marks, cellSize, baseThickness, wallHeight } = await planOf('stl', figure, options);
  const top = baseThickness + wallHeight;
  const sunk = (1 - MARK_DEPTH) * baseThickness;
  const cover = triangulate([...base, ...walls, ...marks]);
  const faces = joined(
    level(triangulate(base)(base), 0, 'down'),
    sides(base, 0, baseThickness),
    level(cover(marks), sunk, 'up'),
    sides(reversed(marks), sunk, baseThickness),
    level(cover(base, [...walls, ...marks]), baseThickness, 'up'),
    sides(walls, baseThickness, top),
    level(cover(walls), top, 'up'),
  );
  const bytes = new Uint8Array(BYTES.header + BYTES.count + BYTES.face * faces.count);
  const view = new DataView(bytes.buffer);
  bytes.set(new TextEncoder().encode(HEADER));
  view.setUint32(BYTES.header, faces.count, true);
  let offset = BYTES.header + BYTES.count;
  const put = (x: number, y: number, z: number): void => {
    view.setFloat32(offset, x, true);
    view.setFloat32(offset + 4, y, true);
    view.setFloat32(offset + 8, z, true);
    offset += 12;
  };
  const { least } = boundsOf(base);
  const scale = cellSize / STEPS;
  const putPoint = (point: Vector): void =>
    put((point[0] - least.x) * scale, (point[1] - least.y) * scale, point[2]);
  faces.forEach((normal, a, b, c) => {
    put(normal[0], normal[1], normal[2]);
    putPoint(a);
    putPoint(b);
    putPoint(c);
    // The count of attribute bytes stays 0.
    offset += 2;
  });
  return [bytes];
}

import type { Figure } from '../../core/solve/figure';
import { joined, level, sides } from './faces';
import type { SolidOptions } from './measures';
import { planOf } from './plan';
import { boundsOf, reversed, STEPS } from './polygons';
import { triangulate } from './triangulate';

/** It must not begin with "solid", which marks the text form. */
const HEADER = 'Mazewright maze, in millimetres';
const BYTES = { header: 80, count: 4, face: 50 };

/** One closed shell, with no face inside it. It lies on the bed, with its corner at the origin. */
export async function writeStl(figure: Figure, options: SolidOptions): Promise<Uint8Array[]> {
  const { base, walls, cellSize, baseThickness, wallHeight } = await planOf('stl', figure, options);
  const top = baseThickness + wallHeight;
  const faces = joined(
    level(triangulate(base), 0, 'down'),
    sides(base, 0, baseThickness),
    level(triangulate([...base, ...reversed(walls)]), baseThickness, 'up'),
    sides(walls, baseThickness, top),
    level(triangulate(walls), top, 'up'),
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
  faces.forEach((normal, ...points) => {
    put(...normal);
    for (const [x, y, z] of points) put((x - least.x) * scale, (y - least.y) * scale, z);
    // The count of attribute bytes stays 0.
    offset += 2;
  });
  return [bytes];
}

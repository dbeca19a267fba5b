import type { Document, Mesh } from '@gltf-transform/core';
import { gltfKit } from '../../bytes/kits/load';
import type { Figure } from '../../core/solve/figure';
import { joined, level, sides, type Faces, type Vector } from './faces';
import type { SolidOptions } from './measures';
import { planOf } from './plan';
import { STEPS, type Ring } from './polygons';
import { triangulate } from './triangulate';

/** Linear red, green and blue. */
const COLOURS: Record<'floor' | 'walls', Vector> = { floor: [0.75, 0.72, 0.65], walls: [0.16, 0.27, 0.45] };

/** The maze's top left is the origin, and the floor's surface is at a height of 0. */
export async function writeGlb(figure: Figure, options: SolidOptions): Promise<Uint8Array[]> {
  const [plan, kit] = await Promise.all([planOf('glb', figure, options), gltfKit.load()]);
  const scale = plan.cellSize / STEPS;
  const document = new kit.Document();
  document.getRoot().getAsset().generator = 'Mazewright';
  document.createBuffer();
  const scene = document.createScene('maze');
  document.getRoot().setDefaultScene(scene);
  for (const [name, rings, bottom, top] of [
    ['floor', plan.base, -plan.baseThickness, 0],
    ['walls', plan.walls, 0, plan.wallHeight],
  ] as const) {
    if (rings.length === 0) continue;
    scene.addChild(
      document.createNode(name).setMesh(meshOf(document, name, prism(rings, bottom, top), scale)),
    );
  }
  [plan.start, ...plan.goals].forEach(({ x, y }, at) => {
    const name = ['start', 'goal'][at] ?? `goal${at}`;
    scene.addChild(document.createNode(name).setTranslation(yUp([x, y, 0], scale)));
  });
  return [await new kit.WebIO().writeBinary(document)];
}

function yUp([x, y, z]: Vector, scale: number): Vector {
  return [x * scale, z, 0 - y * scale];
}

function prism(rings: Ring[], bottom: number, top: number): Faces {
  const lid = triangulate(rings)(rings);
  return joined(level(lid, bottom, 'down'), sides(rings, bottom, top), level(lid, top, 'up'));
}

function meshOf(document: Document, name: keyof typeof COLOURS, faces: Faces, scale: number): Mesh {
  const arrays = { POSITION: new Float32Array(9 * faces.count), NORMAL: new Float32Array(9 * faces.count) };
  let offset = 0;
  faces.forEach((normal, ...points) => {
    for (const point of points) {
      arrays.POSITION.set(yUp(point, scale), offset);
      arrays.NORMAL.set(yUp(normal, 1), offset);
      offset += 3;
    }
  });
  const material = document
    .createMaterial(name)
    .setBaseColorFactor([...COLOURS[name], 1])
    .setMetallicFactor(0);
  const primitive = document.createPrimitive().setMaterial(material);
  const [buffer] = document.getRoot().listBuffers();
  for (const [meaning, array] of Object.entries(arrays))
    primitive.setAttribute(meaning, document.createAccessor('', buffer).setType('VEC3').setArray(array));
  return document.createMesh(name).addPrimitive(primitive);
}

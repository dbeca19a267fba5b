import { withCommas } from '../core/model/errors';
import type { Figure } from '../core/solve/figure';
import type { Preview } from '../protocol/preview';
import { SOLIDS, type SolidName, type SolidOptions } from '../write/solids/measures';
import { planOf } from '../write/solids/plan';
import { boundsOf, STEPS, type Ring } from '../write/solids/polygons';

const LONGEST_SIDE = 720;
const ISLANDS_NOTE = 'The maze is in separate parts, which stand on one base.';

/** The very outlines that the solid is raised from, and its size. */
export async function previewSolid(figure: Figure, name: SolidName, options: SolidOptions): Promise<Preview> {
  const { base, walls, cellSize, baseThickness, wallHeight } = await planOf(name, figure, options);
  const { least, most } = boundsOf(base);
  const [width, depth] = [most.x - least.x, most.y - least.y];
  const pixels = (steps: number): number => Math.ceil((steps * LONGEST_SIDE) / Math.max(width, depth));
  const path = (rings: Ring[], colour: string): string => {
    const lines = rings.map(
      (ring) => `M${ring.map(({ x, y }) => `${x - least.x} ${most.y - y}`).join(' ')}Z`,
    );
    return `<path fill="${colour}" d="${lines.join('')}"/>`;
  };
  const size = `width="${pixels(width)}" height="${pixels(depth)}" viewBox="0 0 ${width} ${depth}"`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${path(base, '#e1ddd3')}${path(walls, '#3d5a80')}</svg>`;
  const lengths = [(width * cellSize) / STEPS, (depth * cellSize) / STEPS, baseThickness + wallHeight];
  const [across, along, high] = lengths.map((length) =>
    length < 1000 ? Number(length.toPrecision(4)) : withCommas(Math.round(length)),
  );
  const { unit } = SOLIDS[name];
  return {
    sheets: [
      { kind: 'image', caption: 'From above', type: 'image/svg+xml', content: new TextEncoder().encode(svg) },
    ],
    summary: `${across} × ${along} ${unit}, ${high} ${unit} high`,
    notes: figure.maze.islands ? [ISLANDS_NOTE] : [],
  };
}

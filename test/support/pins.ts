import { createHash } from 'node:crypto';
import { generate } from '../../src';
import { ALGORITHMS } from '../../src/core/build/generators/algorithms';
import { OUTLINES } from '../../src/core/build/masks/outlines';
import { SHAPES } from '../../src/core/grids/shapes';
import { fileOf } from './mazes';

const shapesFor = (algorithm) => (ALGORITHMS[algorithm].needsRows ? ['square'] : Object.keys(SHAPES));

/** Recipes that between them reach every part of generation. The large size takes the paths for large grids. */
export const PINNED_RECIPES = [
  ...Object.keys(ALGORITHMS).flatMap((algorithm) => [
    ...shapesFor(algorithm).map((shape) => ({ algorithm, shape })),
    { algorithm, width: 301, height: 230 },
    ...(ALGORITHMS[algorithm].dial ? [{ algorithm, bias: 0.3 }] : []),
    ...(ALGORITHMS[algorithm].needsRows
      ? []
      : [{ algorithm, mask: ['###.##', '#.#.##', '###..#'], width: 18 }]),
  ]),
  ...Object.keys(SHAPES).flatMap((shape) => [
    ...Object.keys(OUTLINES).map((mask) => ({ shape, mask })),
    { shape, mask: 'text:Zoë F. Юля' },
    { shape, mask: ['##..#', '##...', '...##'], join: true, height: 21 },
    { shape, loops: 0.4 },
    { shape, rooms: 3 },
    { shape, difficulty: 'hard' },
  ]),
  { algorithm: 'wilson', difficulty: 'easy', width: 120 },
  { difficulty: 'medium', seed: '迷路' },
  // Kruskal's shuffles blocks of slots, padding and all: both parities of width, and rings that are padded.
  ...['square', 'triangle', 'hex'].flatMap((shape) =>
    [21, 300].map((width) => ({ algorithm: 'kruskal', shape, width, height: 120 })),
  ),
  { algorithm: 'kruskal', shape: 'polar', height: 200 },
  // A difficulty on large and narrow grids, and with each kind of wall that must not move alone.
  { difficulty: 'medium', width: 400, height: 300 },
  { algorithm: 'wilson', difficulty: 'medium', width: 5, height: 200 },
  { algorithm: 'wilson', difficulty: 'medium', shape: 'polar', height: 70, width: 900 },
  { algorithm: 'aldous-broder', difficulty: 'medium', width: 100, height: 90 },
  { difficulty: 'hard', width: 500, height: 400 },
  { difficulty: 'hard', weave: 0.5, rooms: 2, loops: 0.2 },
  { difficulty: 'hard', symmetry: 'half-turn', floors: 2 },
];

/** Of the passages and the suggested ends, as a maze file holds them. */
export function fingerprint(recipe) {
  const { passages, start, goals } = fileOf(generate({ seed: 'pinned', ...recipe }), { endpoints: true });
  return createHash('sha256')
    .update(JSON.stringify([passages, start, goals]))
    .digest('hex')
    .slice(0, 16);
}

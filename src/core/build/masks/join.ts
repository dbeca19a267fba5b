import type { Grid } from '../../grids/grid';
import { Cell } from '../../model/cell';
import type { Recipe } from '../../model/recipe-keys';
import { DisjointSets } from '../disjoint-sets';
import { findIslands } from '../generators/islands';
import { FLIPS, Mirror } from '../symmetry/mirror';
import { trimMask } from '../symmetry/symmetry';
import { isWords } from './text-mask';

/** Between islands of at least so many cells, a link is wide enough to hold some maze. */
const ROOMY_ISLAND = 36;
/** Bounds the memory for a mask of very many specks. */
const MOST_WAITING = 1 << 16;

/** The shortest links found between two islands, each as the two cells that met. */
interface Meeting {
  readonly length: number;
  readonly links: [number, number][];
}

/** Joins a recipe's mask. A link is repeated on every floor, and in each image of a symmetry. */
export function joinMask(grid: Grid, cells: Uint8Array, recipe: Recipe): void {
  const mirror = recipe.symmetry && new Mirror(grid, FLIPS[recipe.symmetry]);
  if (mirror) trimMask(cells, mirror, recipe);
  // In words, even the dot of an i gets a wide link.
  joinIslands(grid, cells, isWords(recipe.mask) ? 0 : ROOMY_ISLAND);
  if (!mirror && grid.floors === 1) return;
  cells.forEach((byte, cell) => {
    if (byte !== Cell.Fresh) return;
    for (const flip of mirror?.flips ?? []) cells[mirror!.imageOf(cell, flip)] = byte;
  });
  // One pass up and one down give every floor each link.
  for (let y = grid.floorHeight; y < grid.height; y++) mergeRow(y - grid.floorHeight, y);
  for (let y = grid.height - 1; y >= grid.floorHeight; y--) mergeRow(y, y - grid.floorHeight);

  function mergeRow(from: number, to: number): void {
    const row = grid.row(cells, to);
    grid.row(cells, from).forEach((byte, x) => (row[x] |= byte));
  }
}

/**
 * Makes the fresh cells one piece. Every island spreads, and where two first meet a corridor is laid: of several
 * as short, the middle one. It is three cells wide if both islands have `roomy` cells.
 */
export function joinIslands(grid: Grid, cells: Uint8Array, roomy: number): void {
  const islands = findIslands(grid, cells);
  let apart = islands.length;
  if (apart < 2) return;
  const isCell = grid.filled(1);
  const owners = new Int32Array(grid.size).fill(-1);
  const distances = new Int32Array(grid.size);
  const queue = new Int32Array(grid.size);
  const pieces = new DisjointSets(islands.length);
  const waiting = new Map<number, Meeting>();
  let count = 0;
  islands.forEach(({ runs }, island) => {
    for (const [first, end] of runs) {
      owners.fill(island, first, end);
      for (let cell = first; cell < end; cell++) queue[count++] = cell;
    }
  });

  function widen(cell: number, depth: number): void {
    if (!isCell[cell]) return;
    cells[cell] = Cell.Fresh;
    for (let direction = 0; depth > 0 && direction < grid.directionCount; direction++)
      if (grid.levelSides & (1 << direction)) widen(grid.step(cell, direction), depth - 1);
  }

  /** Of the steps toward a cell's island, the nearest to a column, so that a link on hexes does not wander. */
  function stepHome(cell: number, column: number): number {
    const drift = (next: number): number => Math.abs(grid.placeOf(next)[0] - column);
    return Array.from({ length: grid.directionCount }, (_, direction) => grid.step(cell, direction))
      .filter((next) => owners[next] === owners[cell] && distances[next] < distances[cell])
      .sort((a, b) => drift(a) - drift(b))[0];
  }

  function layWaiting(): void {
    for (const { links } of [...waiting.values()].sort((a, b) => a.length - b.length)) {
      const ends = links.sort((a, b) => a[0] - b[0])[links.length >> 1];
      if (!pieces.merge(owners[ends[0]], owners[ends[1]])) continue;
      apart--;
      const isWide = ends.every((end) => islands[owners[end]].size >= roomy);
      // A triangle has no neighbour on one side, so it takes two steps to reach the rows above and below.
      const depth = grid.tiling.patterns === 'alternating' ? 2 : 1;
      const [column] = grid.placeOf(ends[0]);
      for (let end of ends)
        for (; distances[end] > 0; end = stepHome(end, column)) widen(end, isWide ? depth : 0);
    }
    waiting.clear();
  }

  for (let at = 0; at < count && apart > 1;) {
    for (const end = count; at < end && waiting.size < MOST_WAITING; at++) {
      const cell = queue[at];
      for (let direction = 0; direction < grid.directionCount; direction++) {
        const next = grid.step(cell, direction);
        if (!isCell[next] || owners[next] === owners[cell]) continue;
        if (owners[next] < 0) {
          owners[next] = owners[cell];
          distances[next] = distances[cell] + 1;
          queue[count++] = next;
          continue;
        }
        if (distances[next] === distances[cell] && next < cell) continue;
        const pair =
          Math.min(owners[cell], owners[next]) * islands.length + Math.max(owners[cell], owners[next]);
        const length = distances[cell] + distances[next];
        const known = waiting.get(pair);
        if (!known || length < known.length) waiting.set(pair, { length, links: [[cell, next]] });
        else if (length === known.length) known.links.push([cell, next]);
      }
    }
    layWaiting();
  }
}

import { shapeOf } from '../../core/grids/shapes';
import type { Maze } from '../../core/model/maze';
import type { Layout } from '../layouts/layout';
import type { Corridors } from './outlines';
import { Pipes } from './pipes';
import { RingCorridors } from './rings';
import { SquareCorridors } from './square';

export function corridorsOf(layout: Layout, maze: Maze, inset?: number): Corridors {
  const { isRectilinear, isRadial } = shapeOf(maze);
  if (isRectilinear) return new SquareCorridors(layout, maze.cells, inset);
  return new (isRadial ? RingCorridors : Pipes)(layout, maze.cells);
}

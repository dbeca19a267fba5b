import type { MazeSize } from '../core/model/maze';
import { unitOf } from '../core/model/units';
import { styleFor, type MarksName, type StyleName } from './styles';

/** Colours as CSS gives them, and sizes in maze units. */
export interface Style {
  readonly background: string;
  readonly wall: string;
  readonly solution: string;
  readonly start: string;
  readonly goal: string;
  readonly wallWidth: number;
  readonly solutionWidth: number;
  readonly markerRadius: number;
  /** By default, the one that suits the maze. */
  readonly name?: StyleName;
  /** How the ends show. By default, as symbols. */
  readonly marks?: MarksName;
  /** From the side of a square cell to the outline of its corridor. */
  readonly inset?: number;
}

export const PROPORTIONS = { wallWidth: 0.12, solutionWidth: 0.26, markerRadius: 0.3 } as const;

/** The style that a maze is drawn in. A maze of tiles has solid walls in every style. */
export function drawnStyle(maze: MazeSize, { name }: Pick<Style, 'name'>): StyleName {
  return unitOf(maze).hasSolidWalls ? 'lines' : styleFor(maze, name);
}

/** A rounded weave has them too: only outlines show plainly what passes under what. */
export function hasCorridors(maze: MazeSize, style: Pick<Style, 'name'>): boolean {
  const name = drawnStyle(maze, style);
  return name === 'corridors' || (name === 'rounded' && styleFor(maze) === 'corridors');
}

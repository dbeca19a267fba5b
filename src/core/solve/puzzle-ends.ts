import type { Position } from '../grids/grid';
import type { Maze } from '../model/maze';
import { resolveEnds } from './given-ends';
import { puzzlePlaces } from './places';

/** The ends that a maze with a difficulty is made for, where its outline alone decides them. */
export function puzzleEnds(maze: Maze): { start: Position; goals: Position[] } | undefined {
  const { recipe } = maze;
  // A mirror's axis is one straight corridor, which would be the whole solution.
  if (!recipe?.difficulty || (recipe.symmetry && (maze.width | maze.height) & 1)) return undefined;
  const { start, goals } = resolveEnds(maze, puzzlePlaces(maze) ?? {});
  return start && goals && String(start) !== String(goals) ? { start, goals } : undefined;
}

import { isWords } from '../build/masks/text-mask';
import type { Position } from '../grids/grid';
import type { Maze } from '../model/maze';
import { resolveEnds } from './given-ends';
import { puzzlePlaces } from './places';

/** The ends that words, or a maze with a difficulty, are made for, where its outline alone decides them. */
export function puzzleEnds(maze: Maze): { start: Position; goals: Position[] } | undefined {
  const { recipe } = maze;
  if (!recipe?.difficulty && !isWords(recipe?.mask)) return undefined;
  // A mirror's axis is one straight corridor, which would be the whole solution.
  if (recipe.symmetry && (maze.width | maze.height) & 1) return undefined;
  const { start, goals } = resolveEnds(maze, puzzlePlaces(maze) ?? {});
  return start && goals && String(start) !== String(goals) ? { start, goals } : undefined;
}

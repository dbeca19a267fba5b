import { gridOf } from '../../grids/shapes';
import { Cell } from '../../model/cell';
import type { Maze } from '../../model/maze';
import { Action } from '../../replay/trace';
import type { Draft } from '../stage';
import type { Wall } from '../symmetry/mirror';

/** Opens a wall, and closes a passage of the loop that it made. So the maze stays as connected as it was. */
export interface Swap {
  /** Makes the swap, or takes it back. */
  toggle(): void;
  /** Adds it to the trace. */
  record(): void;
}

/** A wall or a passage, as the cells on its two sides. */
export type Between = [cell: number, next: number];

/** Gives nothing if either is of stairs, a crossing or a room. */
export type Swapper = (wall: Between, passage: Between) => Swap | undefined;

/** Only walls between `carved` cells move, which leaves rooms whole. With a symmetry, their images move too. */
export function swapperOf(draft: Draft, maze: Maze, carved: Uint8Array): Swapper {
  const { grid, cells, trace } = draft;
  const plain = gridOf(maze.recipe!);
  for (const bridge of [...(maze.crossings?.level ?? []), ...(maze.crossings?.upright ?? [])])
    carved[bridge] = Cell.Outside;

  const movable = ([cell, next]: Between): Wall[] => {
    const wall: Wall = [cell, plain.directionTo(cell, next)];
    if (wall[1] < 0 || !((grid.levelSides >> wall[1]) & 1)) return [];
    const orbit = draft.orbitOf?.(wall) ?? [wall];
    return orbit.some((image) => carved[image[0]] && carved[grid.step(...image)]) ? orbit : [];
  };

  return (...pair) => {
    const [opened, closed] = pair.map(movable);
    if (opened.length === 0 || opened.length !== closed.length) return undefined;
    return {
      toggle() {
        for (const wall of [...opened, ...closed]) {
          cells[wall[0]] ^= 1 << wall[1];
          cells[grid.step(...wall)] ^= grid.arrival(...wall) & Cell.Passages;
        }
      },
      record() {
        for (const wall of opened) trace?.add(Action.Shortcut, ...wall);
        for (const wall of closed) trace?.add(Action.Divert, ...wall);
      },
    };
  };
}

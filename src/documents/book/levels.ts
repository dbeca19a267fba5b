import type { Choice } from '../../core/model/option';
import type { Difficulty } from '../../core/model/recipe-keys';

/** Whom a book is for. Lengths are in points. */
export interface Level extends Choice {
  /** The cells of the first puzzle and of the last. */
  readonly cells: readonly [first: number, last: number];
  /** Where a page is too small for the cells, the mazes keep to this size of cell and have fewer. */
  readonly smallestCell: number;
  readonly wall: number;
  /** What its mazes are made for, if the book names no difficulty. */
  readonly difficulty?: Difficulty;
  /** The title page has a line for the owner's name. */
  readonly hasOwner?: true;
}

const levels = {
  preschool: {
    label: 'Preschool',
    description: 'Wide paths and bold lines, for a crayon.',
    cells: [20, 80],
    smallestCell: 26,
    wall: 5,
    hasOwner: true,
  },
  kids: {
    label: 'Kids',
    description: 'From a first maze to one that takes some thought.',
    cells: [70, 420],
    smallestCell: 15,
    wall: 3.2,
    hasOwner: true,
  },
  teens: {
    label: 'Teens',
    description: 'Full pages, with room for a pen.',
    cells: [320, 1000],
    smallestCell: 10,
    wall: 2.2,
  },
  adults: {
    label: 'Adults',
    description: 'Fine lines and long routes.',
    cells: [600, 1900],
    smallestCell: 8,
    wall: 1.6,
  },
  expert: {
    label: 'Expert',
    description: 'As dense as a pencil can follow, with deep wrong turns.',
    cells: [1700, 4200],
    smallestCell: 6.5,
    wall: 1.1,
    difficulty: 'hard',
  },
} satisfies Record<string, Level>;

export type LevelName = keyof typeof levels;
export const LEVELS: Record<LevelName, Level> = levels;

/** With no level, a book runs the whole way from easy to hard. */
export const MIXED: Level = { label: 'Mixed', cells: [130, 1800], smallestCell: 8, wall: 2.4 };

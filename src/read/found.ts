import type { Position } from '../core/grids/grid';
import { MazeError } from '../core/model/errors';
import type { Maze } from '../core/model/maze';
import type { Fallback } from '../core/solve/endpoints';
import { sumOf } from './arrays';

/** A place in a text, from 0. */
export interface Spot {
  readonly line: number;
  readonly column: number;
}

/** A piece of a line that may be a row of a maze, without the source code or comment around it. */
export interface Strip extends Spot {
  readonly text: string;
  readonly isQuoted?: true;
  readonly isInComment?: true;
  /** The first string of a list that goes on below, and so the top of a grid. */
  readonly opensList?: true;
  /** The words that pointed at it from the left and from the right. */
  readonly notes?: readonly (string | undefined)[];
  /** What lies between it and the row above, if anything. */
  readonly follows?: 'blank' | 'comment';
}

/** Well above the rows of the tallest maze, and few enough to keep in memory. */
export const MOST_ROWS = 90_000;

export const sizeOf = (strips: readonly Strip[]): number => sumOf(strips, ({ text }) => text.length);
export const spanOf = (strips: readonly Strip[]): [number, number] => [strips[0].line, strips.at(-1)!.line];

export function severalMazes(...spans: [number, number][]): MazeError {
  const [first, second] = spans.sort(([one], [other]) => one - other).map((span) => span.map((at) => at + 1));
  return new MazeError(
    `There is more than one maze here, as on lines ${[...new Set(first)].join(' to ')} and ${[...new Set(second)].join(' to ')}. Choose one by a line of it, such as --line ${first[0]}.`,
  );
}

/** A symbol that may mark a start or a goal. */
export interface Sign {
  readonly symbol: string;
  readonly position: Position;
  readonly line: number;
}

/** What a reader makes of its input. */
export interface Found {
  /** With a start and goals only where the format states them outright. */
  readonly maze: Maze;
  readonly kind: string;
  /** What stands for a wall, where the other reading is possible too. */
  readonly wall?: string;
  readonly signs?: readonly Sign[];
  /** Each opening in the outer wall, as the cells along it. */
  readonly gaps?: readonly Position[][];
  /** Ends that the reader has worked out itself. Its `question` then lapses unless a suggested one is taken. */
  readonly offers?: readonly Fallback[];
  /** The path that the file stores, if it stores one. */
  readonly solution?: readonly unknown[];
  /** Present where a path can be drawn into the text. */
  readonly sheet?: Sheet;
  readonly doubts?: Doubts;
  /** What each symbol or colour was taken for, where the user can say otherwise. */
  readonly legend?: readonly LegendEntry[];
  /** Present where this is only the best of several readings. It names the choices, and the flag that settles it. */
  readonly question?: string;
  /** The ends that the question is about. */
  readonly doubtfulEnds?: readonly End[];
  /** A micromouse maze, which has the contest's ends unless it marks others. */
  readonly isContest?: boolean;
  /** Wall art in the micromouse style, `o---o`. */
  readonly hasRoundPosts?: boolean;
  /** Anything else that the user should know about how it was read. */
  readonly remark?: string;
}

export const ENDS = ['start', 'goal'] as const;
export type End = (typeof ENDS)[number];
export type Meaning = 'wall' | 'floor' | End;

export interface LegendEntry {
  /** A character, word or number of the text, or a colour as `#rrggbb`. */
  readonly symbol: string;
  readonly meaning: Meaning;
  readonly count: number;
}

/** The characters of a maze's floor, in the text that was read. */
export interface Sheet {
  /** The symbol of floor with nothing on it. */
  readonly blank: string;
  readonly rows: readonly string[];
  /** The characters that show what is in a cell. They may lie past the end of a line. */
  spotsOf(position: Position): Spot[];
}

/** What the symbols of a picture of tiles leave open. */
export interface Doubts {
  readonly isWallGuessed: boolean;
  /** The symbol of a tile that was taken for floor, if it may be a wall of another kind. */
  readonly otherWallAt?: (position: Position) => string | undefined;
}

export interface Hints {
  readonly invert: boolean;
  /** What the user says that symbols mean. If any is a wall, no other symbol is. */
  readonly meanings: Readonly<Record<string, Meaning>>;
  /** The user named both ends, so a picture with no border or marks is meant as a maze. */
  readonly isVouchedFor: boolean;
}

export const hasGivenWall = ({ meanings }: Hints): boolean => Object.values(meanings).includes('wall');

/** The maze with those of these ends that there are. */
export function withEnds(maze: Maze, start?: Position, goals: Position[] = []): Maze {
  return { ...maze, ...(start && { start }), ...(goals.length > 0 && { goals }) };
}

/** Adds to the question, so that the answer to one doubt does not just bring up the next. */
export function withDoubt(found: Found, ends: readonly End[], doubt: string): Found {
  if (ends.length === 0) return found;
  return {
    ...found,
    question: found.question ? `${found.question} ${doubt}` : doubt,
    doubtfulEnds: ENDS.filter((end) => ends.includes(end) || found.doubtfulEnds?.includes(end)),
  };
}

export function withRemark(found: Found, remark: string | undefined): Found {
  return remark ? { ...found, remark: found.remark ? `${found.remark} ${remark}` : remark } : found;
}

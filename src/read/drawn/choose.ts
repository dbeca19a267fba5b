import { sumOf } from '../arrays';
import { severalMazes, sizeOf, spanOf } from '../found';
import { byScore, Score, type Proposal } from '../score';
import type { Excerpt } from '../unwrap/excerpt';
import type { Candidate } from './candidates';

/** Headers and legends may look like mazes, but are this many times smaller. */
const MINOR = 3;
/** A broken maze is passed over in a text this many times its size. */
const SMALL_PART = 30;
/** In characters. Long source files have small tables of 0 and 1 by chance. */
export const LARGEST_SCRAP = 60;
/** Source code that calls a grid a maze, so that it is no scrap, however small. */
const NAMED_MAZE = /\bmaze[\w[\]]* *=[^=]*[[{]/i;

export interface Chosen extends Candidate {
  /** Present where the text has another maze of like size. */
  readonly question?: string;
  /** Whether the text has another maze, of any size. */
  readonly hasOthers?: boolean;
}

/** The maze that a text is about: the largest, or the one at the cursor. Failing that, the grid that comes nearest. */
export function choose(
  candidates: readonly Candidate[],
  excerpt: Excerpt,
  isVouchedFor: boolean,
): Chosen | undefined {
  const { text, lines, cursor } = excerpt;
  const mazes = candidates.filter(({ score }) => score >= Score.Maze);
  const isAt = (reach: number) => (each: Candidate) => excerpt.isNear(each.strips, reach);
  const isNamed = (each: Candidate): boolean => !each.fault && isNamedMaze(each, lines);
  const [isMeant, mayBeMeant] =
    cursor === undefined ? [(each: Candidate) => !isScrap(each, text), isNamed] : [isAt(0), isAt(1)];
  const nearMisses = candidates.filter(isAt(1)).filter((each) => isVouchedFor || isNearMiss(each, text));
  return (
    largestOf(mazes.filter(isMeant)) ?? largestOf(mazes.filter(mayBeMeant)) ?? nearMisses.sort(byScore).at(0)
  );
}

export function isNamedMaze({ strips: [{ line }] }: Proposal, lines: readonly string[]): boolean {
  return [line - 1, line].some((at) => NAMED_MAZE.test(lines[at]?.slice(0, 200) ?? ''));
}

export function isSmallPart({ strips }: Proposal, text: string): boolean {
  return MINOR * sizeOf(strips) < text.length - 200;
}

/** Whether a candidate is too slight or too broken to stand for a text that is much longer. */
function isScrap(candidate: Candidate, text: string): boolean {
  const { strips, score, area, evenness, enclosure, custom, fault } = candidate;
  const size = sumOf(strips, (strip) => strip.text.trim().length);
  const isUnusual = custom < 0.1;
  // So few tiles are a scrap, though as many cells of wall art are not.
  const isTiny = size <= LARGEST_SCRAP || (area <= 20 && (isUnusual || evenness > 0.7));
  const isSlight = score < Score.Sure ? isTiny || (isUnusual && enclosure < 0.7) : isTiny && isUnusual;
  return isSmallPart(candidate, text) && (isSlight || (!!fault && SMALL_PART * size < text.length));
}

/** Whether a clean grid that is most of a text falls only a little short of a maze, and is worth a question. */
function isNearMiss(candidate: Candidate, text: string): boolean {
  const { strips, score, area, evenness, enclosure, custom, clutter, labels, fault } = candidate;
  if (isSmallPart(candidate, text)) return false;
  // Crooked wall art with few words in it is no table, and its fault says how to read it.
  if (fault) return area === 0 && strips.length > 8 && labels < 0.15;
  // A banner is a few rows of open letters.
  const isWalled = enclosure > (strips.length > 8 ? 0.35 : 0.7);
  const isField = evenness >= 0.5 && area > LARGEST_SCRAP && score > Score.Maze - 2 * Score.Close;
  return clutter < 0.02 && (isField || (score > Score.Maze - Score.Close && custom > 0.5 && isWalled));
}

function largestOf(candidates: readonly Candidate[]): Chosen | undefined {
  if (candidates.length === 0) return undefined;
  const [first, ...others] = candidates.toSorted((a, b) => sizeOf(b.strips) - sizeOf(a.strips));
  const [top, bottom] = spanOf(first.strips);
  const isSetAside = ({ strips }: Proposal): boolean =>
    !!strips[0].isInComment && !first.strips[0].isInComment;
  const isApart = ([from, to]: [number, number]): boolean => from >= bottom || to <= top;
  const rivals = others
    .filter((other) => !other.fault && other.score > first.score - 2 && !isSetAside(other))
    .filter((other) => isApart(spanOf(other.strips)) && textOf(other) !== textOf(first));
  const second = rivals.find((other) => MINOR * sizeOf(other.strips) >= sizeOf(first.strips));
  if (!second) return { ...first, hasOthers: rivals.length > 0 };
  const several = severalMazes([top, bottom], spanOf(second.strips));
  if (first.fault) throw several;
  return { ...first, hasOthers: true, question: several.message };
}

const textOf = ({ strips }: Proposal): string => strips.map(({ text }) => text.trim()).join('\n');

import { splitLines } from '../bytes/text';
import { MazeError, withCommas } from '../core/model/errors';
import type { GivenEnds } from '../core/solve/given-ends';
import { sumOf } from './blocks';
import {
  askAboutEnds,
  askAboutWalls,
  isNearMiss,
  isRival,
  isScrap,
  largestOf,
  sizeOf,
  spanOf,
  type Candidate,
} from './choose';
import { withRemark, type Found, type Hints, type Strip } from './found';
import { checkNoLinks } from './links';
import { checkNoLostRows } from './lost-rows';
import { Score, scoreOf, type Proposal } from './score';
import { listedOrders, withStatedEnds } from './stated-ends';
import { decodeCharacters, decodeValues } from './tiles/decode';
import { characterRuns, valueRuns } from './tiles/runs';
import { listsIn } from './unwrap/lists';
import { MOST_ROWS } from './unwrap/quotes';
import { stripsOf } from './unwrap/strips';
import { decodeWallArt } from './wall-art/decode';
import { wallArtRuns } from './wall-art/rows';

/** Bounds the work on a text that is full of tables or boxes. */
const MOST_TRIED = 60;
/** Source code that calls a grid a maze, so that it is no scrap, however small. */
const NAMED_MAZE = /\bmaze[\w[\]]* *=[^=]*[[{]/i;

/** Gives each grid in a run of rows, as the ways to read it. */
type Decoder = (run: readonly Strip[], hints: Hints) => Proposal[][];

/** A line of the maze, or with `lastLine` the only lines to look in; and the ends that the user gave. */
export interface Where extends GivenEnds {
  readonly line?: number;
  readonly lastLine?: number;
}

/** Reads wall art, tile art or a matrix in any text: unwrap, decode, score, choose. */
export function readDrawn(text: string, hints: Hints, where: Where): Found | undefined {
  const { line, lastLine } = where;
  const lines = splitLines(text, MOST_ROWS + (line ?? 0) + 1);
  const firstLine = Math.max(0, (line ?? 0) - (lastLine === undefined ? MOST_ROWS / 2 : 0));
  const inView = lines.slice(firstLine, lastLine === undefined ? undefined : lastLine + 1);
  const strips = inView.length > MOST_ROWS && line === undefined ? undefined : stripsOf(inView, firstLine);
  const rows = strips && (strips.length <= MOST_ROWS || line !== undefined) ? strips : [];
  const source = lastLine === undefined ? text : inView.join('\n');
  const cursor = lastLine === undefined ? line : undefined;
  const isNear = (run: readonly Strip[], reach: number): boolean =>
    cursor === undefined || (cursor >= run[0].line - reach && cursor <= run.at(-1)!.line + reach);

  // The stricter a decoder is, the sooner it is asked, as any grid of characters can pass for tiles.
  const decoders: [Strip[][], Decoder][] = [
    [wallArtRuns(rows), decodeWallArt],
    [listsIn(source, lastLine === undefined ? 0 : firstLine), decodeValues],
    [valueRuns(rows), decodeValues],
    [characterRuns(rows), decodeCharacters],
  ];
  const candidates: Candidate[] = [];
  for (const [runs, decode] of decoders) {
    const bySize = runs.filter((run) => isNear(run, 1)).map((run) => ({ run, size: sizeOf(run) }));
    for (const { run } of bySize.sort((one, other) => other.size - one.size).slice(0, MOST_TRIED)) {
      if (isTaken(run, candidates)) continue;
      const grids = decode(run, hints).filter(([first]) => !isTaken(first.strips, candidates));
      candidates.push(...grids.map((proposals) => bestOf(proposals, where, lines)));
    }
  }

  const isVouchedFor = hints.isVouchedFor || Object.keys(hints.meanings).length > 0;
  const mazes = candidates.filter(({ score }) => score >= Score.Maze);
  const within = (among: Candidate[], reach: number): Candidate[] =>
    among.filter(({ best }) => isNear(best.strips, reach));
  const isNamed = ({ best: { strips, fault } }: Candidate): boolean =>
    !fault && [-1, 0].some((by) => NAMED_MAZE.test(lines[strips[0].line + by]?.slice(0, 200) ?? ''));
  const chosen =
    largestOf(
      cursor === undefined ? mazes.filter((each) => !isScrap(each, source.length)) : within(mazes, 0),
    ) ??
    largestOf(cursor === undefined ? mazes.filter(isNamed) : within(mazes, 1)) ??
    within(candidates, 1)
      .filter((each) => isVouchedFor || isNearMiss(each, source.length))
      .sort(byScore)
      .at(0);
  const [top, bottom] = chosen ? spanOf(chosen.best.strips) : [];
  // Where not every line was looked at, a maze must be most of the text, or lie well within the lines that were.
  const isCut =
    rows === strips
      ? (rows.length > MOST_ROWS && bottom === rows.at(-1)!.line) ||
        (cursor !== undefined && firstLine > 0 && top! <= firstLine + 1)
      : !chosen || 2 * sizeOf(chosen.best.strips) < text.length;
  if (isCut)
    throw new MazeError(
      `This has more than ${withCommas(MOST_ROWS)} rows, the limit for reading. If a smaller maze is among them, give a line of it with --line N.`,
    );
  if (chosen || cursor === undefined) checkNoLinks(rows, top, bottom);
  else checkNoLinks(rows, cursor, cursor);
  if (!chosen) return undefined;
  if (chosen.best.fault) throw chosen.best.fault;
  checkNoLostRows(inView, firstLine, chosen.best);
  const isPointedAt = isVouchedFor || hints.invert || line !== undefined;
  const found = { ...chosen.best.build(), ...askAboutWalls(chosen, isPointedAt ? 0 : source.length) };
  const whole = askAboutEnds(withStatedEnds(found, chosen.best.strips, lines, source, where), where);
  const flags = whole.doubtfulEnds?.map((end) => `--${end} X,Y`).join(' and ');
  if (!chosen.question) return flags ? { ...whole, question: `${whole.question!} Give ${flags}.` } : whole;
  const remark = `It is the maze on lines ${top! + 1} to ${bottom! + 1}.`;
  return { ...withRemark(whole, remark), question: chosen.question };
}

const byScore = (one: { score: number }, other: { score: number }): number => other.score - one.score;

function bestOf(proposals: readonly Proposal[], given: GivenEnds, lines: readonly string[]): Candidate {
  const ends = [given, ...(given.start || given.goals ? [] : listedOrders(proposals[0].strips, lines))];
  const [first, ...others] = proposals
    .map((proposal) => ({ best: proposal, ...ends.map((each) => scoreOf(proposal, each)).sort(byScore)[0] }))
    .sort(byScore);
  const rivals = others.filter((other) => isRival(other, first)).map((other) => other.best);
  return { ...first, rivals };
}

/** Whether most of these rows have been read as a maze already. */
function isTaken(run: readonly Strip[], candidates: readonly Candidate[]): boolean {
  const mazes = candidates.filter(({ score }) => score >= Score.Maze).map(({ best }) => best.strips);
  const covers = (strips: readonly Strip[], { line }: Strip): boolean =>
    line >= strips[0].line && line <= strips.at(-1)!.line;
  return sumOf(run, (strip) => mazes.some((strips) => covers(strips, strip))) > 0.6 * run.length;
}

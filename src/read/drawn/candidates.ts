import type { GivenEnds } from '../../core/solve/given-ends';
import { sumOf } from '../arrays';
import { sizeOf, spanOf, type Hints, type Strip } from '../found';
import { byScore, Score, scoreOf, type Proposal, type Scored } from '../score';
import { decodeCharacters } from '../tiles/characters';
import { characterRuns, valueRuns } from '../tiles/runs';
import { decodeValues } from '../tiles/values';
import type { Excerpt } from '../unwrap/excerpt';
import { decodeWallArt } from '../wall-art/decode';
import { wallArtRuns } from '../wall-art/rows';
import { listedOrders } from './stated-ends';

/** Bounds the work on a text that is full of tables or boxes. */
const MOST_TRIED = 60;

/** The best reading of one grid. */
export interface Candidate extends Scored {
  /** Its readings with other walls, the best first. */
  readonly others: readonly Scored[];
}

/** Gives each grid in a run of rows, as the ways to read it. */
type Decoder = (run: readonly Strip[], hints: Hints) => Proposal[][];

/** Decodes and scores each grid of a text. */
export function candidatesIn(excerpt: Excerpt, hints: Hints, given: GivenEnds): Candidate[] {
  const { strips, lists, lines } = excerpt;
  // The stricter a decoder is, the sooner it is asked, as any grid of characters can pass for tiles.
  const decoders: [readonly Strip[][], Decoder][] = [
    [wallArtRuns(strips), decodeWallArt],
    [lists, decodeValues],
    [valueRuns(strips), decodeValues],
    [characterRuns(strips), decodeCharacters],
  ];
  const candidates: Candidate[] = [];
  for (const [runs, decode] of decoders) {
    const near = runs.filter((run) => excerpt.isNear(run, 1)).map((run) => ({ run, size: sizeOf(run) }));
    for (const { run } of near.sort((one, other) => other.size - one.size).slice(0, MOST_TRIED)) {
      if (isTaken(run, candidates)) continue;
      const grids = decode(run, hints).filter(([first]) => !isTaken(first.strips, candidates));
      candidates.push(...grids.map((proposals) => bestOf(proposals, given, lines)));
    }
  }
  return candidates;
}

function bestOf(proposals: readonly Proposal[], given: GivenEnds, lines: readonly string[]): Candidate {
  const ends = [given, ...(given.start || given.goals ? [] : listedOrders(proposals[0].strips, lines))];
  const [best, ...others] = proposals
    .map((proposal) => ends.map((each) => scoreOf(proposal, each)).sort(byScore)[0])
    .sort(byScore);
  return { ...best, others };
}

/** Whether most of these rows have been read as a maze already. */
function isTaken(run: readonly Strip[], candidates: readonly Candidate[]): boolean {
  const spans = candidates.filter(({ score }) => score >= Score.Maze).map(({ strips }) => spanOf(strips));
  const taken = sumOf(run, ({ line }) => spans.some(([top, bottom]) => line >= top && line <= bottom));
  return taken > 0.6 * run.length;
}

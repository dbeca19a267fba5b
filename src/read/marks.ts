import type { Position } from '../core/grids/grid';
import { faultAt } from '../core/model/errors';
import type { Endpoints } from '../core/model/maze';
import { groupBy } from './arrays';
import { withEnds, type Found, type Hints, type Sign } from './found';

interface MarkPair {
  readonly start: string;
  readonly goals: Iterable<string>;
  readonly standsAlone?: true;
}

/** Each start mark with the goal marks that go with it, the likeliest first. */
const MARK_PAIRS: MarkPair[] = [
  { start: 'S', goals: 'GEFXTDZ', standsAlone: true },
  { start: 'A', goals: 'B' },
  { start: 'p', goals: 'g' },
  // Beside a capital P, as in Pacman, a G is more likely a ghost.
  { start: 'P', goals: '.EG', standsAlone: true },
  { start: 'R', goals: 'GEC' },
  { start: 'M', goals: 'ECG' },
  { start: '@', goals: 'GEX>' },
  { start: 'O', goals: 'X*' },
  // Départ and arrivée or fin; inicio and fin, or in and out.
  { start: 'D', goals: 'AF' },
  { start: 'I', goals: 'FO' },
  // Entry and exit.
  { start: 'E', goals: 'X' },
];
const LONE_GOALS = 'GEFD';
/** Alone, these are a door or a piece of wall, and no end. */
const FITTINGS = '-=|_';
/** Puzzles with a choice of ends draw them with these. */
const USUAL_ENDS = 'oOxX*@';
/** These also draw solutions or fill floors, so they are marks only where there is just one. */
const ONLY_WHEN_SINGLE = 'XOTDRMCZI.*@>';
/** With more kinds of letters and digits than this, they are labels. */
const MOST_MARK_KINDS = 6;

const START_NAMES = /start|player|entr|begin|[🐭🐁🐀🤖🚶🏃🧍]/iu;
const GOAL_NAMES = /goal|exit|end|finish|target|[🧀🚪🏁🏆🎯]/iu;

export function isAt({ position }: Sign, place: Position | undefined): boolean {
  return position.join() === place?.join();
}

/** A name or a picture stands for the letter of its end. */
function letterOf({ symbol }: Sign): string {
  return START_NAMES.test(symbol) ? 'S' : GOAL_NAMES.test(symbol) ? 'G' : symbol.normalize('NFKC');
}

/** The start and goals that the signs in a picture stand for. */
export function readMarks(signs: readonly Sign[], isStartGiven: boolean): Partial<Endpoints> {
  const bySymbol = groupBy(possibleMarks(signs), letterOf);
  const signsOf = (symbol: string): Sign[] => {
    const found = bySymbol.get(symbol) ?? bySymbol.get(symbol.toLowerCase()) ?? [];
    return ONLY_WHEN_SINGLE.includes(symbol) && found.length > 1 ? [] : found;
  };
  const goalsAmong = (symbols: Iterable<string>): Position[] | undefined =>
    Array.from(symbols, signsOf)
      .find(({ length }) => length > 0)
      ?.map(({ position }) => position);

  const pairs = [...MARK_PAIRS, ...numberedPair(bySymbol)].filter(({ start }) =>
    start === 'E' ? signsOf(start).length === 1 : signsOf(start).length > 0,
  );
  const pair = pairs.find(({ goals }) => goalsAmong(goals)) ?? pairs.find(({ standsAlone }) => standsAlone);
  if (!pair) return { goals: goalsAmong(LONE_GOALS) };
  const [first, second] = signsOf(pair.start) as [Sign, Sign?];
  if (second && !isStartGiven) {
    throw faultAt(
      second.line,
      `a second start, ${second.symbol} at ${second.position.join()}. The first is at ${first.position.join()}, on line ${first.line + 1}. Remove one, or choose with --start X,Y.`,
    );
  }
  return { start: first.position, goals: goalsAmong(pair.goals) };
}

/** The ends that a maze states, or else marks. */
export function markedEnds({ maze, signs = [] }: Found): Partial<Endpoints> {
  return { ...readMarks(signs, true), ...maze };
}

/** Two lone numbers in a row, such as 2 and 3. Three or more only count things. */
function numberedPair(bySymbol: Map<string, Sign[]>): MarkPair[] {
  const isLone = (number: number): boolean => bySymbol.get(String(number))?.length === 1;
  return [...bySymbol.keys()]
    .map(Number)
    .filter((first) => [-1, 0, 1, 2].map((step) => Number(isLone(first + step))).join('') === '0110')
    .sort((one, other) => one - other)
    .map((first) => ({ start: String(first), goals: [String(first + 1)] }));
}

/** Among labels, such as distances or keys, only capitals stand out, and not those that run through the alphabet. */
function possibleMarks(signs: readonly Sign[]): readonly Sign[] {
  const kinds = [...new Set(signs.map(letterOf))].filter((symbol) => /\w/.test(symbol));
  if (kinds.length <= MOST_MARK_KINDS) return signs;
  const capitals = kinds.filter((symbol) => /^[A-Z]$/.test(symbol));
  const isRunning = !capitals.includes('S') || ['Q', 'R'].every((letter) => capitals.includes(letter));
  const marks = capitals.length <= 2 ? capitals : isRunning ? [] : ['S', 'G', 'E'];
  return signs.filter((sign) => marks.includes(letterOf(sign)));
}

/** The symbols that occur once, or else two usual ones that occur twice each, in reading order. */
export function likelyEnds(signs: readonly Sign[]): Sign[] {
  const groups = [...groupBy(possibleMarks(signs), letterOf).values()];
  const arePaired =
    groups.length === 2 &&
    groups.every((group) => group.length === 2 && USUAL_ENDS.includes(group[0].symbol));
  return groups
    .flatMap((group) =>
      arePaired || (group.length === 1 && !FITTINGS.includes(group[0].symbol)) ? group : [],
    )
    .sort(({ position: [x, y] }, { position }) => y - position[1] || x - position[0]);
}

/** A symbol that the user has explained is that end, or no mark at all. */
export function withMeanings(found: Found, { meanings }: Hints): Found {
  const { maze, signs = [] } = found;
  const [starts, goals] = ['start', 'goal'].map((meaning) =>
    signs.filter(({ symbol }) => meanings[symbol] === meaning).map(({ position }) => position),
  );
  return {
    ...found,
    maze: withEnds(maze, starts.at(0), goals),
    signs: signs.filter(({ symbol }) => !Object.hasOwn(meanings, symbol)),
  };
}

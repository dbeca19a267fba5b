import type { Found, Hints, Meaning } from '../found';

const NAMES: Record<Meaning, string> = {
  wall: 'walls?|obstacles?|blocked|barriers?',
  floor: 'paths?|floor|open|free|empty|passages?|walkable',
  start: 'start|begin|entrance|entry',
  goal: 'goal|end|exit|finish|target|arrival|destination',
};
const SYMBOL = String.raw`(?<=^|[\s,;(])["'\x60]?([^\s"'\x60])["'\x60]?`;
const MEANS = String.raw` ?(?:=>?|:|->|- |is |are |means |for |represents |denotes |indicates ) ?(?:an? |the )?`;

/** What a key beside a grid says of its symbols, as in `0 = wall, 3 = start`. One that it names twice is left out. */
function meaningsIn(text: string): Hints['meanings'] {
  // Compiling the patterns takes longer than reading a small maze.
  if (!/[a-z]/i.test(text)) return {};
  const stated = Object.entries(NAMES).flatMap(([meaning, names]) =>
    Array.from(
      text.matchAll(new RegExp(`${SYMBOL}${MEANS}(?:${names})\\b(?![[(.]\\w)`, 'gimu')),
      ([, symbol]) => [symbol, meaning as Meaning] as const,
    ),
  );
  return Object.fromEntries(
    stated.filter(([symbol, meaning]) =>
      stated.every((other) => other[0] !== symbol || other[1] === meaning),
    ),
  );
}

/**
 * The meanings that a key gives, if they differ from the reading or settle its question.
 * A key may be about another grid, so it does not turn an outer wall into floor.
 */
export function statedMeanings(
  text: string,
  { legend = [], question }: Found,
  isEnclosed: boolean,
): Hints['meanings'] | undefined {
  const meanings = meaningsIn(text);
  const isDoubted = !isEnclosed || question !== undefined;
  const known = legend
    .filter(({ symbol }) => Object.hasOwn(meanings, symbol))
    .filter(({ symbol, count }) => (['start', 'goal'].includes(meanings[symbol]) ? count === 1 : isDoubted));
  const isNews = known.some(({ symbol, meaning }) => question !== undefined || meanings[symbol] !== meaning);
  if (!isNews) return undefined;
  // A key may name only the floor. If that was taken for the wall, the two are the other way round.
  const isSwapped = known.some(({ symbol, meaning }) => meaning === 'wall' && meanings[symbol] === 'floor');
  const floor = legend.find(({ meaning }) => meaning === 'floor');
  return {
    ...(isSwapped && floor && { [floor.symbol]: 'wall' }),
    ...Object.fromEntries(known.map(({ symbol }) => [symbol, meanings[symbol]])),
  };
}

import { choices, quote } from '../../core/model/errors';
import type { DecidedEnds } from '../../core/solve/endpoints';
import type { GivenEnds } from '../../core/solve/given-ends';
import { chooseEnds, missingEnds } from '../ends';
import { ENDS, withDoubt, withEnds, type End, type Found, type Sign } from '../found';
import { isAt, likelyEnds } from '../marks';

/** Adds the last doubts about the ends, and the flags that settle them all. */
export function askAboutEnds(found: Found, given: GivenEnds): Found {
  const asked = found.signs?.length ? withSignDoubts(found, given) : found;
  const flags = asked.doubtfulEnds?.map((end) => `--${end} X,Y`).join(' and ');
  return flags ? { ...asked, question: `${asked.question!} Give ${flags}.` } : asked;
}

const placeOf = ({ symbol, position }: Sign): string => `${quote(symbol)} at ${position.join()}`;

function withSignDoubts(found: Found, given: GivenEnds): Found {
  const ends = chooseEnds(found, given);
  const { start, goals = [], startFrom, goalFrom } = ends;
  const free = likelyEnds(found.signs!).filter((sign) => ![start, ...goals].some((end) => isAt(sign, end)));
  if (free.length > 0 && startFrom === 'gap' && goalFrom === 'gap')
    return withDoubt(
      found,
      ENDS,
      `The ends may be the gaps in the border, or be marked by ${choices(free.map(placeOf))}.`,
    );
  return withLikelyEnds(withRivalMarks(found, ends, free), missingEnds(ends), free);
}

/** Games have a player, gold and ghosts as well as a start and an exit. */
function withRivalMarks(
  found: Found,
  { start, goals = [], startFrom, goalFrom }: DecidedEnds,
  free: readonly Sign[],
): Found {
  const [startMark, goalMark] = [start, goals.at(0)].map(
    (end) => found.signs!.find((sign) => isAt(sign, end))?.symbol ?? '',
  );
  let asked = found;
  const player = free.find(({ symbol }) => symbol === 'P');
  if (player && startFrom === 'mark' && !found.maze.start)
    asked = withDoubt(asked, ['start'], `The start may be at ${start!.join()}, or ${placeOf(player)}.`);
  if (goalFrom !== 'mark' || found.maze.goals) return asked;
  const exits = goals.length > 1 ? 'EXD' : /\d/.test(goalMark) ? 'EGF' : 'E';
  const exit = free.find(({ symbol }) => exits.includes(symbol));
  if (exit) return withDoubt(asked, ['goal'], `The goal may be at ${goals[0].join()}, or ${placeOf(exit)}.`);
  return startMark === 'P' && goals.length > 1
    ? withDoubt(asked, ['goal'], `Each ${quote(goalMark)} may be a goal, or an enemy.`)
    : asked;
}

/** A lone symbol is the likeliest place for an end that nothing else gives, but only the user knows. */
function withLikelyEnds(found: Found, missing: readonly End[], free: readonly Sign[]): Found {
  if (missing.length === 0 || free.length === 0) return found;
  const start = missing.includes('start') ? free[0] : undefined;
  const goal = missing.includes('goal') ? free.findLast((sign) => sign !== start) : undefined;
  const doubt = `The ${missing.join(' and the ')} may be marked by ${choices(free.map(placeOf))}.`;
  return {
    ...withDoubt(found, missing, doubt),
    maze: withEnds(found.maze, start?.position, goal && [goal.position]),
    legend: found.legend?.map((entry) => ({
      ...entry,
      meaning:
        ENDS.find((end) => entry.count === 1 && { start, goal }[end]?.symbol === entry.symbol) ??
        entry.meaning,
    })),
  };
}

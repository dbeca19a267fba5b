import { choices, MazeError, quote } from '../core/model/errors';
import type { GivenEnds } from '../core/solve/given-ends';
import { sumOf } from './blocks';
import { chooseEnds } from './ends';
import { ENDS, withDoubt, type Found, type Sign, type Strip } from './found';
import { likelyEnds } from './marks';
import { Score, type Floor, type Proposal } from './score';

/** Headers and legends may look like mazes, but are this many times smaller. */
const MINOR = 3;
/** A broken maze is passed over in a text this many times its size. */
const SMALL_PART = 30;
/** In characters. Long source files have small tables of 0 and 1 by chance. */
const LARGEST_SCRAP = 60;

/** The best reading of some rows, with the others that score nearly as well. */
export interface Candidate extends Floor {
  readonly best: Proposal;
  readonly score: number;
  readonly rivals: readonly Proposal[];
  /** Present where the text has another maze of like size. */
  readonly question?: string;
}

export const sizeOf = (strips: readonly Strip[]): number => sumOf(strips, ({ text }) => text.length);
export const spanOf = (strips: readonly Strip[]): [number, number] => [strips[0].line, strips.at(-1)!.line];

const isSmallPart = ({ strips }: Proposal, textLength: number): boolean =>
  MINOR * sizeOf(strips) < textLength - 200;

/** Whether a candidate is too slight or too broken to stand for a text that is much longer. */
export function isScrap({ best, score }: Candidate, textLength: number): boolean {
  const size = sumOf(best.strips, ({ text }) => text.trim().length);
  const isUnusual = best.custom < 0.1;
  // So few tiles are a scrap, though as many cells of wall art are not.
  const isTiny = size <= LARGEST_SCRAP || (best.area <= 20 && (isUnusual || best.evenness > 0.7));
  const isSlight = score < Score.Sure ? isTiny || (isUnusual && best.enclosure < 0.7) : isTiny && isUnusual;
  return isSmallPart(best, textLength) && (isSlight || (!!best.fault && SMALL_PART * size < textLength));
}

/** Whether a clean grid that is most of a text falls only a little short of a maze, and is worth a question. */
export function isNearMiss({ best, score }: Candidate, textLength: number): boolean {
  const isClean = !best.fault && best.clutter < 0.02 && !isSmallPart(best, textLength);
  // A banner is a few rows of open letters.
  const isWalled = best.enclosure > (best.strips.length > 8 ? 0.35 : 0.7);
  const isField = best.evenness >= 0.5 && best.area > LARGEST_SCRAP && score > Score.Maze - 2 * Score.Close;
  return isClean && (isField || (score > Score.Maze - Score.Close && best.custom > 0.5 && isWalled));
}

type Scored = Omit<Candidate, 'rivals'>;

/** Another wall is a question if it scores nearly as well, or if little but custom speaks against it. */
export function isRival(other: Scored, { best, score, connectedness, marks }: Scored): boolean {
  if (other.score > score - Score.Close) return true;
  if (best.custom === 1 || marks > 0) return false;
  // Beside another usual wall and nothing else, * is as often the floor, and may run round the maze.
  const { wall, legend } = best.build();
  if (wall === '*' && legend?.length === 2 && other.best.custom > 0.5 && best.lattice < 0.5) return true;
  const isOpen = best.enclosure < 0.9;
  // Programs use 0 and 1 either way round, so with no outer wall only the floor can tell them apart.
  if (isOpen && best.custom < 0 && other.best.custom > 0) return other.connectedness > 0.65;
  if (best.lattice >= 0.5 && (!isOpen || best.area > LARGEST_SCRAP)) return false;
  const joinsAll = other.score >= Score.Maze && other.connectedness > 0.95;
  return isOpen && other.best.custom < 0 && other.best.custom > -0.5
    ? other.connectedness > connectedness + 0.15 || ((joinsAll || !!other.isCrossed) && best.enclosure < 0.75)
    : joinsAll && connectedness < 0.65 && other.best.custom >= 0;
}

export function largestOf(candidates: readonly Candidate[]): Candidate | undefined {
  if (candidates.length === 0) return undefined;
  const [first, ...others] = candidates.toSorted((a, b) => sizeOf(b.best.strips) - sizeOf(a.best.strips));
  const [top, bottom] = spanOf(first.best.strips);
  const isSetAside = ({ strips }: Proposal): boolean =>
    !!strips[0].isInComment && !first.best.strips[0].isInComment;
  const second = others
    .filter(({ best, score }) => !best.fault && score > first.score - 2 && !isSetAside(best))
    .filter(({ best }) => MINOR * sizeOf(best.strips) >= sizeOf(first.best.strips))
    .filter(({ best }) => textOf(best) !== textOf(first.best))
    .map(({ best }) => spanOf(best.strips))
    .find(([from, to]) => from >= bottom || to <= top);
  if (!second) return first;
  const several = severalMazes([top, bottom], second);
  if (first.best.fault) throw several;
  return { ...first, question: several.message };
}

const textOf = ({ strips }: Proposal): string => strips.map(({ text }) => text.trim()).join('\n');

export function severalMazes(...spans: [number, number][]): MazeError {
  const [first, second] = spans.sort(([one], [other]) => one - other).map((span) => span.map((at) => at + 1));
  return new MazeError(
    `There is more than one maze here, as on lines ${first.join(' to ')} and ${second.join(' to ')}. Choose one by a line of it, such as --line ${first[0]}.`,
  );
}

/** Asks where another wall fits as well, or where a grid with no outer wall may be no maze. `textLength` is 0 if it must be one. */
export function askAboutWalls(
  { best, score, rivals, connectedness, marks }: Candidate,
  textLength: number,
): Pick<Found, 'question'> {
  const walls = [best, ...rivals].map((proposal) =>
    quote(
      proposal
        .build()
        .legend?.flatMap(({ symbol, meaning }) => (meaning === 'wall' ? symbol : []))
        .join(',') ?? '',
    ),
  );
  const flags = choices(walls.map((wall) => `--wall ${wall}`));
  if (rivals.length > 0) return { question: `The walls may be ${choices(walls)}. Say which with ${flags}.` };
  if (textLength === 0 || best.enclosure >= 0.7 || walls[0] === '""') return {};
  const isAmongOthers = best.clutter > 0.02 || isSmallPart(best, textLength);
  const isWeak = score < Score.Likely || (marks <= 0 && connectedness < 0.7);
  const { legend = [], doubts } = best.build();
  const isTerrain =
    marks < 0.6 && doubts?.otherWallAt && sumOf(legend, ({ count }) => 10 * count > best.area) > 2;
  if (score >= Score.Maze && !(isAmongOthers && isWeak) && !isTerrain) return {};
  const [top, bottom] = spanOf(best.strips);
  return {
    question: `Lines ${top + 1} to ${bottom + 1} may be a maze, or some other grid. To read them as one, give ${flags}.`,
  };
}

/** A lone symbol is the likeliest place for an end that nothing else gives, but only the user knows. */
export function askAboutEnds(found: Found, given: GivenEnds): Found {
  const lone = likelyEnds(found.signs ?? []);
  if (lone.length === 0) return found;
  const { start, goals = [], startFrom, goalFrom } = chooseEnds(found, given);
  const free = lone.filter(
    ({ position }) => ![start, ...goals].some((end) => end?.join() === position.join()),
  );
  const missing = ENDS.filter((end) => !{ start, goal: goals.at(0) }[end]);
  if (free.length === 0) return found;
  const placeOf = ({ symbol, position }: Sign): string => `${quote(symbol)} at ${position.join()}`;
  const places = choices(free.map(placeOf));
  if (startFrom === 'gap' && goalFrom === 'gap')
    return withDoubt(found, ENDS, `The ends may be the gaps in the border, or be marked by ${places}.`);
  // Games have gold and ghosts as well as an exit.
  const exit = free.find(({ symbol }) => (goals.length > 1 ? 'EXD' : 'E').includes(symbol));
  const player = free.find(({ symbol }) => symbol === 'P');
  let asked = found;
  if (player && startFrom === 'mark' && !found.maze.start)
    asked = withDoubt(asked, ['start'], `The start may be at ${start!.join()}, or ${placeOf(player)}.`);
  if (exit && goalFrom === 'mark' && !found.maze.goals)
    asked = withDoubt(asked, ['goal'], `The goal may be at ${goals[0].join()}, or ${placeOf(exit)}.`);
  if (missing.length === 0) return asked;
  const likely = {
    start: start ? undefined : free.shift(),
    goal: goals.length > 0 ? undefined : free.at(-1),
  };
  return {
    ...withDoubt(asked, missing, `The ${missing.join(' and the ')} may be marked by ${places}.`),
    maze: {
      ...found.maze,
      ...(likely.start && { start: likely.start.position }),
      ...(likely.goal && { goals: [likely.goal.position] }),
    },
    legend: found.legend?.map((entry) => ({
      ...entry,
      meaning: ENDS.find((end) => entry.count === 1 && likely[end]?.symbol === entry.symbol) ?? entry.meaning,
    })),
  };
}

import { choices, quote } from '../../core/model/errors';
import { sumOf } from '../arrays';
import { spanOf } from '../found';
import { Score, type Proposal, type Scored } from '../score';
import type { Excerpt } from '../unwrap/excerpt';
import type { Candidate } from './candidates';
import { isNamedMaze, isSmallPart, LARGEST_SCRAP } from './choose';
import { signOfData } from './data-tables';

/** A question, if another symbol may as well be the wall. */
export function askAboutWalls(best: Candidate): string | undefined {
  const rivals = best.others.filter((other) => isRival(other, best));
  if (rivals.length === 0) return undefined;
  const walls = [best, ...rivals].map(wallsOf);
  return `The walls may be ${choices(walls)}. Say which with ${choices(walls.map((wall) => `--wall ${wall}`))}.`;
}

/** Another wall is a question if it scores nearly as well, or if little but custom speaks against it. */
function isRival(other: Scored, best: Scored): boolean {
  if (other.score > best.score - Score.Close) return true;
  if (best.custom === 1 || best.marks > Math.max(0, other.marks)) return false;
  // Beside another usual wall and nothing else, * is as often the floor, and may run round the maze.
  const { wall, legend } = best.build();
  if (wall === '*' && legend?.length === 2 && other.custom > 0.5 && best.lattice < 0.5) return true;
  const isOpen = best.enclosure < 0.9;
  if (isOpen && best.custom < 0 && other.custom > 0) return other.connectedness > 0.65;
  if (best.lattice >= 0.5 && (!isOpen || best.area > LARGEST_SCRAP)) return false;
  const isZero = other.custom < 0 && other.custom > -0.5;
  if (isOpen && isZero) return isAsWhole(other, best);
  if (best.connectedness < 0.4) return other.connectedness > 0.95;
  return joinsAll(other) && best.connectedness < 0.65 && other.custom >= 0;
}

const joinsAll = ({ score, connectedness }: Scored): boolean => score >= Score.Maze && connectedness > 0.95;

/** Programs use 0 and 1 either way round, so the less outer wall there is, the more the floor must tell them apart. */
function isAsWhole(other: Scored, { connectedness, enclosure }: Scored): boolean {
  if (enclosure < 0.75 && (joinsAll(other) || other.isCrossed)) return true;
  return other.connectedness > connectedness + (enclosure < 0.5 ? 0 : 0.15);
}

/** A question, if a matrix is more likely a table of data. */
export function askWhetherData(best: Candidate, { lines }: Excerpt): string | undefined {
  const sign = isNamedMaze(best, lines) ? undefined : signOfData(best, lines);
  return (
    sign &&
    `${linesOf(best)} look like a table of data, with ${sign}. To read them as a maze, give --wall "1" or --wall "0".`
  );
}

function linesOf({ strips }: Proposal): string {
  const [top, bottom] = spanOf(strips);
  return top === bottom ? `The rows on line ${top + 1}` : `Lines ${top + 1} to ${bottom + 1}`;
}

/** A question, if a grid with no outer wall may be no maze. */
export function askWhetherMaze(best: Candidate, { text }: Excerpt): string | undefined {
  const lines = linesOf(best);
  if (wallsOf(best) !== '""')
    return mayBeOtherGrid(best, text)
      ? `${lines} may be a maze, or some other grid. To read them as one, give --wall ${wallsOf(best)}, or --invert if that is the floor.`
      : undefined;
  const isOpenArt =
    !best.build().legend && best.marks < 0.6 && best.enclosure < (isBroken(best) ? 0.9 : 0.75);
  return isOpenArt
    ? `${lines} may draw the passages of a maze, and not its walls. To read them as walls, give --start X,Y and --goal X,Y.`
    : undefined;
}

const isBroken = ({ marks, connectedness }: Scored): boolean => marks <= 0 && connectedness < 0.7;

function mayBeOtherGrid(best: Candidate, text: string): boolean {
  if (best.enclosure >= 0.7) return false;
  if (best.score < Score.Maze || (isBroken(best) && best.connectedness < 0.3)) return true;
  // Scattered symbols that are no usual walls may be the pieces of a game, or weights.
  const isOdd = best.custom > 0 ? best.custom < 1 && best.clutter > 0.05 : best.marks < 0.6;
  if (best.enclosure < 0.3 && isOdd) return true;
  const isAmongOthers = best.clutter > 0.02 || isSmallPart(best, text);
  if (isAmongOthers && (best.score < Score.Likely || isBroken(best))) return true;
  const { legend = [], doubts } = best.build();
  const terrains = sumOf(legend, ({ count }) => 10 * count > best.area);
  return best.marks < 0.6 && doubts?.otherWallAt !== undefined && terrains > 2;
}

/** As `--wall` takes them. */
function wallsOf(proposal: Proposal): string {
  const { legend = [] } = proposal.build();
  return quote(legend.flatMap(({ symbol, meaning }) => (meaning === 'wall' ? symbol : [])).join(','));
}

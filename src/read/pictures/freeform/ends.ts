import type { Position } from '../../../core/grids/grid';
import type { Fallback, Provenance } from '../../../core/solve/endpoints';
import { emptyPlane, findBlobs, greatest, type Blob } from './blobs';
import { distanceBetween, nearestIn, type Floor } from './floor';
import type { Mark } from './marks';

export interface End {
  readonly at: Position;
  readonly from: Provenance;
  readonly role?: Mark['role'];
}

export interface Ends {
  readonly start: End;
  readonly goals: readonly End[];
  /** What the picture shows, where that settles nothing. Then some end is only `suggested`. */
  readonly doubt?: string;
}

/** What a maze's ends are chosen from. */
export interface Clues {
  readonly floor: Floor;
  /** The largest part of the floor. */
  readonly region: Blob;
  readonly gaps: readonly Position[];
  readonly marks: readonly Mark[];
  /** Ink in the shape of an arrow that lies inside the maze, and was left as wall. */
  readonly strays: readonly Mark[];
  readonly trail?: Blob;
  readonly corridor: number;
  readonly isOnFloor: (position: Position) => boolean;
}

/** In corridor widths: how far from its gap a mark may stand. */
const BESIDE_GAP = 2;
const OUTSIDE_GAP = 5;
const NOTCH = 3;
/** In corridor widths: the radius of a chamber that may as well be the hole of a ring. */
const HOLE = 1.75;
/** The cosine of the widest angle between an arrow and the way through its gap. */
const ALIGNED = 0.7;
const CLEAR_LEAD = 0.2;
/** A chamber is this much roomier than any other place. */
const CHAMBER = 1.2;

/** Marks, else two gaps, else one gap and the open chamber. */
export function findEnds(clues: Clues): Ends {
  const ends = likelyEnds(clues);
  if (ends.doubt) return ends;
  const both = [ends.start, ...ends.goals];
  const isUnread = (mark: Mark): boolean =>
    isThreeWay(mark) && both.some(({ at }) => distanceBetween(at, mark.centre) < BESIDE_GAP * clues.corridor);
  if (both.every(({ role }) => !role) && clues.marks.some((mark) => mark.isInk && isUnread(mark)))
    return inDoubt(ends, 'an arrowhead that may point in or out');
  const isOffTrail = ({ at }: End): boolean =>
    clues.trail !== undefined && distanceBetween(nearestIn(clues.trail, at), at) > clues.corridor;
  if (both.some((end) => end.from === 'chamber' && isOffTrail(end)))
    return inDoubt(ends, 'one gap, and a coloured line that does not lead to its chamber');
  // An arrow that touches a wall is not seen, so where one end has an arrow, a ring's hole may hide the other.
  const isByHole =
    both.some(({ from }) => from === 'chamber') &&
    clues.marks.some(({ isInk }) => isInk) &&
    clues.floor.roomiest(clues.region).radius > HOLE * clues.corridor;
  if (isByHole) return inDoubt(ends, 'one arrow, and a wide space that may be a room or a hole');
  // A small hole or a narrow notch passes for floor, and the arrow in it for a wall.
  const isByStray = ({ at, from }: End): boolean =>
    from !== 'mark' &&
    clues.strays.some(({ centre }) => distanceBetween(centre, at) < NOTCH * clues.corridor);
  return both.some(isByStray) ? inDoubt(ends, 'an arrow that may lie inside it or outside') : ends;
}

function likelyEnds(clues: Clues): Ends {
  const marked = clues.marks
    .flatMap((mark) => placeMark(mark, clues) ?? [])
    .filter((end, rank, all) => all.findIndex(({ at }) => at === end.at) === rank);
  const gaps = clues.gaps
    .filter((gap) => !marked.some(({ at }) => distanceBetween(at, gap) < BESIDE_GAP * clues.corridor))
    .map((at): End => ({ at, from: 'gap' }));
  const starts = marked.filter(({ role }) => role === 'start');
  const goals = marked.filter(({ role }) => role === 'goal');
  // Beside a drawing with no outer wall to speak of, a mark means no one gap.
  const isAdrift = ({ centre, headings }: Mark): boolean =>
    headings.length === 0 &&
    !clues.isOnFloor(centre) &&
    clues.gaps.every((gap) => distanceBetween(gap, centre) > clues.corridor);
  if (clues.gaps.length > 2 && marked.length > 0 && clues.marks.some(isAdrift))
    return guess([], marked, `a mark outside it, and ${clues.gaps.length} gaps in its outer wall`, clues);
  if (marked.length === 2 && shareGap(marked, clues))
    return inDoubt(inOrder(marked[0], marked[1]), 'two marks at one gap, so the way between may lie outside');
  if (starts.length === 1 && goals.length > 0 && goals.length === marked.length - 1)
    return { start: starts[0], goals };
  if (marked.length === 2) return inOrder(marked[0], marked[1]);
  if (marked.length > 2) return guess([], [...starts, ...goals, ...marked], `${marked.length} marks`, clues);

  const known = [...gaps, ...marked];
  if (known.length === 2) return inOrder(known[0], known[1]);
  const chamber = known.length === 1 && findChamber(clues);
  if (chamber && distanceBetween(chamber.at, known[0].at) > 2 * clues.corridor)
    return inOrder(known[0], chamber);
  const count = (number: number, noun: string): string =>
    `${number === 0 ? 'no' : number} ${noun}${number > 1 ? 's' : ''}`;
  const shown = `${count(marked.length, 'mark')} and ${count(clues.gaps.length, 'gap')} in its outer wall`;
  return guess(known.length === 1 ? known : marked, gaps, shown, clues);
}

/** A mark that stands outside the maze, as an arrow does, means the gap beside it. */
function placeMark(mark: Mark, { floor, gaps, corridor, isOnFloor }: Clues): End | undefined {
  const { centre } = mark;
  const isInside = isOnFloor(centre);
  const gap = greatest(gaps, (each) => -distanceBetween(each, centre));
  const isAtGap = gap && distanceBetween(gap, centre) < (isInside ? BESIDE_GAP : OUTSIDE_GAP) * corridor;
  const aim = isAtGap ? roleOfArrow(mark, floor.outwardAt([gap, centre])) : undefined;
  // A small error in the way out turns a bare head round, so its place must tell the same.
  const isSure =
    !aim ||
    isInside ||
    !isThreeWay(mark) ||
    aim === roleOfArrow(mark, [centre[0] - gap![0], centre[1] - gap![1]]);
  const role = (isSure ? aim : undefined) ?? mark.role;
  if (mark.isInk && !role) return undefined;
  if (isInside) return { at: centre, from: 'mark', role };
  return isAtGap ? { at: gap, from: 'mark', role } : undefined;
}

/** Two openings on one narrow notch of the outline show as one gap, and the notch as a corridor. */
function shareGap(ends: readonly End[], { gaps, corridor, isOnFloor }: Clues): boolean {
  const [one, other] = ends.map(({ at }) => greatest(gaps, (gap) => -distanceBetween(gap, at)));
  const reach = NOTCH * corridor;
  if (!one || one !== other || ends.some(({ at }) => distanceBetween(at, one) >= reach)) return false;
  const near = emptyPlane({ width: 2 * reach, height: 2 * reach });
  const [left, top] = [one[0] - reach, one[1] - reach];
  for (let at = 0; at < near.data.length; at++)
    near.data[at] = Number(isOnFloor([left + (at % near.width), top + Math.floor(at / near.width)]));
  return findBlobs(near, 'sides').some((part) => ends.every(({ at: [x, y] }) => part.has(x - left, y - top)));
}

/** An arrow that points in marks the start, and one that points out the goal, whatever their colours. */
function roleOfArrow({ headings }: Mark, [east, south]: Position): Mark['role'] {
  const cosines = headings.map(([x, y]) => (x * east + y * south) / Math.hypot(east, south));
  const [inward, outward] = [-Math.min(0, ...cosines), Math.max(0, ...cosines)];
  // A head with equal sides, set aslant, points in as much as out.
  if (Math.max(inward, outward) < ALIGNED || Math.abs(inward - outward) < CLEAR_LEAD) return undefined;
  return inward > outward ? 'start' : 'goal';
}

function isThreeWay({ headings }: Mark): boolean {
  return headings.some(([x, y]) => x * headings[0][0] + y * headings[0][1] < 0);
}

function inOrder(one: End, other: End): Ends {
  const rank = ({ role }: End): number => (role === 'start' ? -1 : role === 'goal' ? 1 : 0);
  return rank(one) <= rank(other) ? { start: one, goals: [other] } : { start: other, goals: [one] };
}

function findChamber({ floor, region }: Clues): End | undefined {
  const { centre, radius } = floor.roomiest(region);
  const next = floor.roomiest(region, { centre, radius: 2 * radius });
  const middle: Position = [region.left + region.width / 2, region.top + region.height / 2];
  // The very middle of a maze need not stand out as much.
  const isChamber = radius > CHAMBER * next.radius || distanceBetween(centre, middle) < radius;
  return isChamber ? { at: centre, from: 'chamber' } : undefined;
}

/** Keeps an end that is `sure`, and suggests the rest: of the `likely` places, or else two far corners. */
function guess(sure: readonly End[], likely: readonly End[], doubt: string, { region }: Clues): Ends {
  const { left, top, right, bottom } = region;
  const corners = [nearestIn(region, [left, top]), nearestIn(region, [right, bottom])];
  const places = likely.length > 1 ? likely.map(({ at }) => at) : corners;
  const first = sure.at(0) ?? suggest(places[0]);
  const last = greatest(places, (place) => distanceBetween(place, first.at))!;
  return { ...inOrder(first, suggest(last)), doubt };
}

export function inDoubt({ start, goals }: Ends, doubt: string): Ends {
  return { start: suggest(start.at), goals: goals.map(({ at }) => suggest(at)), doubt };
}

function suggest(at: Position): End {
  return { at, from: 'suggested' };
}

/** Offers each end. Where the user has put the start on the picture's goal, or the reverse, the two swap. */
export function offersOf({ start, goals }: Ends): Fallback[] {
  const isNearerStart = (given: Position): boolean =>
    distanceBetween(given, start.at) < distanceBetween(given, goals[0].at) / 4;
  const isNearerGoal = (given: Position): boolean =>
    distanceBetween(given, goals[0].at) < distanceBetween(given, start.at) / 4;
  return [
    (settled) => {
      const { at, from } = settled.goals?.some(isNearerStart) ? goals[0] : start;
      return { start: at, from };
    },
    (settled) => {
      const ends = settled.start && isNearerGoal(settled.start) ? [start] : goals;
      return { goals: ends.map(({ at }) => at), from: ends[0].from };
    },
  ];
}

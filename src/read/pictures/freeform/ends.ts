import type { Position } from '../../../core/grids/grid';
import type { Fallback, Provenance } from '../../../core/solve/endpoints';
import { mayIgnoreSpecks } from '../specks';
import { emptyPlane, findBlobs, greatest, type Blob } from './blobs';
import { distanceBetween, nearestIn, type Floor } from './floor';
import type { Mark } from './marks';
import { hasArrowhead, hasLump, isInTheOpen, openingsBehind } from './notches';

export interface End {
  readonly at: Position;
  readonly from: Provenance;
  readonly role?: Mark['role'];
  readonly isStar?: boolean;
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
/** The share of a maze's side within which two ends may be at one door. */
const SIDE_BY_SIDE = 1 / 6;
/** In corridor widths: the radius of a chamber that may as well be the hole of a ring. */
const HOLE = 1.75;
/** The cosine of the widest angle between an arrow and the way through its gap. */
const ALIGNED = 0.7;
/** The same for a head with equal sides, whose next corner points the other way 60° on. */
const HEAD_ALIGNED = 0.96;
const CLEAR_LEAD = 0.2;
/** A chamber is this much roomier than any other place. */
const CHAMBER = 1.2;

/** Marks, else two gaps, else one gap and the open chamber. */
export function findEnds(all: Clues): Ends {
  const clean = all.marks.filter(({ isSpeck }) => !isSpeck);
  const clues = mayIgnoreSpecks(clean.length, all.gaps.length) ? { ...all, marks: clean } : all;
  const ends = likelyEnds(clues);
  if (clues.marks.some(({ isAstride }) => isAstride)) return inDoubt(ends, 'a mark that lies across a wall');
  if (ends.doubt) return ends;
  const doubt = doubtAbout(ends, clues);
  if (doubt) return inDoubt(ends, doubt);
  const [start, ...goals] = [ends.start, ...ends.goals].map((end) => atOpening(end, clues));
  return { start, goals };
}

/** Moves an end from the mouth of a notch to the opening in it. */
function atOpening(end: End, { floor, gaps, corridor, isOnFloor }: Clues): End {
  if (!gaps.includes(end.at)) return end;
  const openings = openingsBehind(floor, end.at, corridor).filter(isOnFloor);
  const isInNotch = openings.length === 1 && distanceBetween(openings[0], end.at) > corridor / 2;
  return isInNotch ? { ...end, at: openings[0] } : end;
}

function doubtAbout(ends: Ends, clues: Clues): string | undefined {
  const both = [ends.start, ...ends.goals];
  if (clues.marks.some(({ isSpeck, centre }) => isSpeck && clues.isOnFloor(centre)))
    return 'a speck that may be a mark or dirt';
  if (hasUnclearHead(ends, clues)) return 'an arrowhead that may point in or out';
  const isByArrow = ({ at, from }: End): boolean =>
    from === 'gap' && hasLump(clues.floor, at, clues.corridor);
  if (both.every(({ role }) => !role) && both.some(isByArrow))
    return 'a blot on the wall by a gap, which may be an arrow';
  const isOffTrail = ({ at }: End): boolean =>
    clues.trail !== undefined && distanceBetween(nearestIn(clues.trail, at), at) > clues.corridor;
  if (both.some((end) => end.from === 'chamber' && isOffTrail(end)))
    return 'one gap, and a coloured line that does not lead to its chamber';
  if (both.some(({ from }) => from === 'chamber') && mayBeHole(both, clues))
    return 'one arrow, and a wide space that may be a room or a hole';
  // A small hole or a narrow notch passes for floor, and the arrow in it for a wall.
  const isByStray = ({ at, from }: End): boolean =>
    from !== 'mark' &&
    clues.strays.some(({ centre }) => distanceBetween(centre, at) < NOTCH * clues.corridor);
  return both.some(isByStray) ? 'an arrow that may lie inside it or outside' : undefined;
}

/** An arrow that touches a wall is not seen, so where one end has an arrow, a ring's hole may hide the other. */
function mayBeHole(ends: readonly End[], { floor, region, marks, corridor }: Clues): boolean {
  const { centre, radius } = floor.roomiest(region);
  const isWide = radius > HOLE * corridor;
  if (!marks.some(({ isInk }) => isInk))
    return isWide && ends.some(({ at, from }) => from === 'gap' && hasArrowhead(floor, at, corridor));
  return isWide || [hasLump, hasArrowhead].some((has) => has(floor, centre, corridor, radius));
}

/** A bare head with equal sides is easily read backwards, so it must stand in the open, or the other end bear it out. */
function hasUnclearHead({ start, goals: [goal] }: Ends, { marks, strays, corridor, region }: Clues): boolean {
  // Where nothing tells the ends apart, any arrow whose aim was not made out is as unclear.
  const arrows =
    (start.role ?? goal.role) ? [] : marks.filter(({ headings, isInk }) => headings.length > 0 && !isInk);
  const heads = [...marks, ...strays].filter(isThreeWay).concat(arrows);
  const headsBy = ({ at }: End): Mark[] =>
    heads.filter(({ centre }) => distanceBetween(at, centre) < NOTCH * corridor);
  if ([start, goal].flatMap(headsBy).length === 0) return false;
  if (start.role === 'start' && (goal.role === 'goal' || goal.from === 'chamber')) return false;
  const isFirm = (end: End): boolean =>
    end.role !== undefined && headsBy(end).every(({ centre }) => isInTheOpen(centre, region));
  return start.role === goal.role || ![start, goal].some(isFirm);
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
  // Of two red marks, a star is the goal.
  if (marked.length === 2)
    return marked[0].isStar && goals.length === 2
      ? inOrder(marked[1], marked[0])
      : inOrder(marked[0], marked[1]);
  if (marked.length > 2) return guess([], [...starts, ...goals, ...marked], `${marked.length} marks`, clues);

  const known = [...gaps, ...marked];
  if (known.length === 2) {
    const ends = inOrder(known[0], known[1]);
    return shareGap(known, clues)
      ? inDoubt(ends, 'two gaps side by side, so the way between may lie outside')
      : ends;
  }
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
  const isHead = isAtGap === true && isThreeWay(mark);
  // A small error in the way out turns a bare head round, so it must stand in the open, and its place tell the same.
  const isSure =
    !isHead || (!isInside && aim === roleOfArrow(mark, [centre[0] - gap[0], centre[1] - gap[1]]));
  // Arrows are often all red, so that colour says nothing of one.
  const isRedArrow = isAtGap === true && mark.headings.length > 0 && mark.role === 'goal';
  const role = (isSure ? aim : undefined) ?? (isRedArrow ? undefined : mark.role);
  if (mark.isInk && !role) return undefined;
  const at = isInside ? centre : isAtGap ? gap : undefined;
  return at && { at, from: 'mark', role, isStar: mark.isStar };
}

/** Two openings on one narrow notch of the outline show as one gap or two, and the notch as a corridor. */
function shareGap(ends: readonly End[], { gaps, corridor, region, isOnFloor }: Clues): boolean {
  const one = greatest(gaps, (gap) => -distanceBetween(gap, ends[0].at));
  // Lettering at a door parts it in two as well, and makes the corridors seem narrow.
  const reach = Math.max(NOTCH * corridor, Math.round(SIDE_BY_SIDE * region.side));
  if (!one || ends.some(({ at }) => distanceBetween(at, one) >= reach)) return false;
  const near = emptyPlane({ width: 2 * reach, height: 2 * reach });
  const [left, top] = [one[0] - reach, one[1] - reach];
  for (let at = 0; at < near.data.length; at++)
    near.data[at] = Number(isOnFloor([left + (at % near.width), top + Math.floor(at / near.width)]));
  return findBlobs(near, 'sides').some((part) => ends.every(({ at: [x, y] }) => part.has(x - left, y - top)));
}

/** An arrow that points in marks the start, and one that points out the goal, whatever their colours. */
function roleOfArrow(mark: Mark, [east, south]: Position): Mark['role'] {
  const cosines = mark.headings.map(([x, y]) => (x * east + y * south) / Math.hypot(east, south));
  const [inward, outward] = [-Math.min(0, ...cosines), Math.max(0, ...cosines)];
  const least = isThreeWay(mark) ? HEAD_ALIGNED : ALIGNED;
  // A head with equal sides, set aslant, points in as much as out.
  if (Math.max(inward, outward) < least || Math.abs(inward - outward) < CLEAR_LEAD) return undefined;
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

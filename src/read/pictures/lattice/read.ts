import type { Position } from '../../../core/grids/grid';
import { mazeOfTiles } from '../../../core/model/assemble';
import type { Found, Hints, LegendEntry, Meaning, Sign } from '../../found';
import { refuseLink } from '../links';
import { brightnessOf, type Pixels } from '../pixels';
import { mayIgnoreSpecks } from '../specks';
import { headingsAt, holdsArrow } from './arrows';
import { distance, hexOf, SAME_COLOUR, shadedOf, type Colour } from './colours';
import {
  blotQuestionOf,
  hasNeighbour,
  isCollage,
  partedQuestionOf,
  playerQuestionOf,
  rockQuestionOf,
} from './doubts';
import { isByGap } from './doorway';
import { explainsInk } from './explains';
import type { Fit } from './fit';
import { endsOf, isDirt, paintsOf, type Ends, type MeaningOf, type Paint } from './marks';
import { fitsOf } from './schemes';
import { partsOf } from './score';
import { isSlanting } from './slant';
import { addBorderPosts, positionOf, Tile, type Tiles } from './tiles';
import type { Wishes } from './wishes';

/** A second reading that scores this share of the best one's score leaves the wall in doubt. */
const CLOSE = 0.97;
/** With more gaps than this, the outer wall is only ragged, and no arrows are looked for. */
const MOST_DOORS = 12;
const SEVERAL = 'This picture seems to hold more than one maze. Crop it to one, or give --start and --goal.';

/** The maze in a picture as tiles, if it lies on a square lattice. */
export function readLattice(pixels: Pixels, hints: Hints): Omit<Found, 'kind'> | undefined {
  if (isSlanting(pixels)) return undefined;
  const told = Object.entries(hints.meanings).flatMap(([symbol, meaning]) => {
    const levels = /^#(\w\w)(\w\w)(\w\w)$/
      .exec(symbol)
      ?.slice(1)
      .map((digits) => parseInt(digits, 16));
    return levels ? [{ colour: levels as unknown as Colour, meaning }] : [];
  });
  const meaningOf: MeaningOf = (colour) =>
    told.find((entry) => distance(entry.colour, colour) < SAME_COLOUR)?.meaning;
  const walls = told.filter(({ meaning }) => meaning === 'wall').map(({ colour }) => colour);
  const wishes = { ...hints, walls, meaningOf };
  const fits = fitsOf(shadedOf(pixels), wishes);
  if (fits.length === 0) return undefined;
  const [best] = fits;
  if (best.isWeave) refuseLink('weave');
  const { wall, floor } = best.canvas.scheme;
  const rival = fits.find(({ canvas }) => canvas.scheme.wall === floor && canvas.scheme.floor === wall);
  const found = foundOf(best, wishes);
  // A second maze accounts for ink that is left over.
  if (found.question !== SEVERAL && !explainsInk(best.found, best.canvas)) return undefined;
  if (!rival || rival.score < CLOSE * best.score) return found;
  const choices = [wall, floor].map((colour) => `--wall "${hexOf(colour)}"`).join(' or ');
  return { ...found, question: `Either of two colours may be the wall. Give ${choices}.` };
}

/** Arrows at the openings settle the ends, unless colours or marks further in have. */
function withArrows({ found, canvas }: Fit, gaps: readonly Position[][], ends: Ends): Ends {
  const indexOf = ([x, y]: Position): number => y * found.width + x;
  const isInGap = (at: number): boolean => gaps.some((gap) => gap.map(indexOf).includes(at));
  if (gaps.length > MOST_DOORS || (ends.start && ends.goal)) return ends;
  if (!((ends.start ?? ends.goal)?.tiles.every(isInGap) ?? true)) return ends;
  const headings = headingsAt(found, canvas, gaps);
  const [entrances, exits] = ['in', 'out'].map((heading) =>
    gaps.filter((_, at) => headings[at] === heading).map(([first]) => indexOf(first)),
  );
  if (entrances.length > 1 || exits.length > 1 || entrances.length + exits.length === 0) return ends;
  return { startTile: entrances.at(0), goalTiles: exits };
}

/** Arrows in the openings would pass for spots. Where more is painted, they may be spots on a solution. */
function withoutArrows(
  { found, canvas }: Fit,
  gaps: readonly Position[][],
  paints: Paint[],
  meaningOf: MeaningOf,
): Paint[] {
  if (gaps.length > MOST_DOORS || paints.length === 0) return paints;
  const doors = gaps.filter((gap) => holdsArrow(found, canvas, gap)).flat();
  const isByDoor = (at: number): boolean => isByGap(found, at, doors);
  return paints.every(({ colour, tiles }) => !meaningOf(colour) && tiles.every(isByDoor)) ? [] : paints;
}

/** A notch one cell wide in the outline looks like a third door, but leads only into a straight dead end. */
function withoutNotches(found: Tiles, gaps: readonly Position[][]): readonly Position[][] {
  if (gaps.length <= 2 || gaps.length > MOST_DOORS) return gaps;
  const { parts, largest } = partsOf(found);
  const partOf = ([[x, y]]: Position[]): number => parts[y * found.width + x];
  const isNotch = (gap: Position[]): boolean =>
    parts.every(
      (part, at) =>
        part !== partOf(gap) || positionOf(found, at).some((place, axis) => place === gap[0][axis]),
    );
  const doors = gaps.filter((gap) => partOf(gap) === largest || !isNotch(gap));
  return doors.length === 2 && doors.every((door) => partOf(door) === largest) ? doors : gaps;
}

function foundOf(fit: Fit, wishes: Wishes): Omit<Found, 'kind'> {
  const { found, canvas, traits } = fit;
  const { width, height, tiles, misfits } = found;
  const { wall, floor } = canvas.scheme;
  const painted = paintsOf(found, canvas);
  // Two marked ends side by side leave no wall to show the post between their doors.
  if (painted.length >= 2 && !traits.doors) addBorderPosts(found);
  const { maze, gaps: borderGaps = [] } = mazeOfTiles(width, height, (floors, y) => {
    for (let x = 0; x < width; x++) floors[x] = Number(tiles[y * width + x] === Tile.Floor);
  });
  const gaps = traits.doors?.map((door) => [positionOf(found, door)]) ?? withoutNotches(found, borderGaps);
  const paints = withoutArrows(fit, gaps, painted, wishes.meaningOf);
  const clean = paints.filter((paint) => wishes.meaningOf(paint.colour) ?? !isDirt(found, canvas, paint));
  const marks = mayIgnoreSpecks(clean.length, gaps.length) ? clean : paints;
  const ends = withArrows(fit, gaps, endsOf(found, marks, wishes.meaningOf, gaps.length === 2));
  const speck = [ends.start, ends.goal].find((paint) => paint && !clean.includes(paint));
  const speckQuestion =
    speck &&
    `The speck at ${positionOf(found, speck.tiles[0]).join()} may be a mark or dirt. Give --start and --goal.`;
  const hasEnds =
    (gaps.length === 2 && !traits.doors) || (ends.startTile !== undefined && ends.goalTiles.length === 1);
  const isSeveral = !wishes.isVouchedFor && ((!hasEnds && isCollage(fit)) || hasNeighbour(fit, wishes));
  const rockQuestion = wishes.walls.length > 0 ? undefined : rockQuestionOf(fit, paints);
  const endsQuestion = wishes.isVouchedFor
    ? undefined
    : (ends.question ??
      speckQuestion ??
      blotQuestionOf(fit, ends, gaps) ??
      partedQuestionOf(found, ends, wishes.meaningOf) ??
      playerQuestionOf(found, ends, gaps, wishes.meaningOf));
  const signOf = (symbol: string, at: number): Sign => ({ symbol, position: positionOf(found, at), line: 0 });
  const entry = (colour: Colour, meaning: Meaning, count: number): LegendEntry => ({
    symbol: hexOf(colour),
    meaning,
    count,
  });
  const wallCount = tiles.reduce((sum, tile) => sum + Number(tile === Tile.Wall), 0);
  const floorCount = paints.reduce((rest, paint) => rest - paint.tiles.length, tiles.length - wallCount);
  return {
    maze,
    gaps,
    wall: brightnessOf(...wall) < brightnessOf(...floor) ? 'dark' : 'light',
    signs: [
      ...(ends.startTile === undefined ? [] : [signOf('S', ends.startTile)]),
      ...ends.goalTiles.map((at) => signOf('G', at)),
    ],
    legend: [
      entry(wall, 'wall', wallCount),
      entry(floor, 'floor', floorCount),
      ...paints.map((paint) =>
        entry(
          paint.colour,
          paint === ends.start ? 'start' : paint === ends.goal ? 'goal' : 'floor',
          paint.tiles.length,
        ),
      ),
    ],
    question: isSeveral ? SEVERAL : (rockQuestion ?? endsQuestion),
    remark:
      misfits > 0
        ? `${misfits} of the tiles were only partly inked, and went by the larger part.`
        : undefined,
  };
}

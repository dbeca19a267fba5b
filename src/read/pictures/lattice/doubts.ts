import type { Position } from '../../../core/grids/grid';
import { hexOf } from './colours';
import { doorwayOf, isByGap } from './doorway';
import { fitOn, type Fit } from './fit';
import type { Ends, MeaningOf, Paint } from './marks';
import { partsOf } from './score';
import { bordersOf, cellsOf, extentOf, positionOf, Tile, type Tiles } from './tiles';
import type { Wishes } from './wishes';

/** Another maze is a rival if it has this share of the first one's size. */
const RIVAL = 0.4;
/** Fewer tiles than this are a sealed room, or a scrap. */
const LEAST_RIVAL = 40;
/** In pixels. */
const SHORTEST_JUT = 5;

/** Whether the ink that a reading leaves out holds a second maze. */
export function hasNeighbour({ canvas, found }: Fit, wishes: Wishes): boolean {
  const { left, top, right, bottom } = extentOf(found);
  const { width, height, ink } = canvas;
  if ((right - left) * (bottom - top) * (1 + RIVAL) > width * height) return false;
  const rest = ink.slice();
  for (let y = top; y < bottom; y++) rest.fill(0, y * width + left, y * width + right);
  const other = fitOn({ ...canvas, ink: rest }, { ...wishes, isVouchedFor: false });
  const leastTiles = Math.max(LEAST_RIVAL, RIVAL * found.tiles.length);
  return other !== undefined && other.traits.isIntricate && other.found.tiles.length >= leastTiles;
}

/** Whether the tiles are those of several mazes, walled off side by side. */
export function isCollage({ found, traits }: Fit): boolean {
  if (traits.enclosure > 0.8 && hasAisle(found)) return true;
  if (traits.connectedness > 1 / (1 + RIVAL)) return false;
  const { parts } = partsOf(found);
  const extents = new Map<number, { size: number; from: number[]; to: number[] }>();
  parts.forEach((part, at) => {
    if (part === 0) return;
    const position = positionOf(found, at);
    const extent = extents.get(part) ?? { size: 0, from: [...position], to: [...position] };
    extents.set(part, extent);
    extent.size++;
    position.forEach((place, axis) => {
      extent.from[axis] = Math.min(extent.from[axis], place);
      extent.to[axis] = Math.max(extent.to[axis], place);
    });
  });
  const [first, ...others] = [...extents.values()].sort((one, other) => other.size - one.size);
  return others.some(
    ({ size, from, to }) =>
      size >= Math.max(LEAST_RIVAL, RIVAL * first.size) &&
      [0, 1].some((axis) => from[axis] > first.to[axis] || to[axis] < first.from[axis]),
  );
}

/** Whether clear ground runs right across the middle of the tiles, through the outer wall at both ends. */
function hasAisle({ width, height, tiles }: Tiles): boolean {
  const isClear = (first: number, step: number, length: number): boolean => {
    for (let at = 0; at < length; at++) if (tiles[first + at * step] === Tile.Wall) return false;
    return true;
  };
  const middleOf = (length: number): number[] =>
    Array.from({ length: length >> 1 }, (_, at) => at + (length >> 2));
  return (
    tiles.length > 4 * LEAST_RIVAL &&
    (middleOf(width).some((x) => isClear(x, width, height)) ||
      middleOf(height).some((y) => isClear(y * width, 1, width)))
  );
}

/** Where all the walls run through one colour, a wide stretch of another with none may be solid rock. */
export function rockQuestionOf({ found, canvas }: Fit, paints: readonly Paint[]): string | undefined {
  if (!found.ruling.isLined) return undefined;
  const painted = new Set(paints.flatMap(({ tiles }) => tiles));
  const cells = cellsOf(found);
  const { wall, floor } = canvas.scheme;
  const areas = [{ colour: floor, tiles: cells.filter((at) => !painted.has(at)) }, ...paints].filter(
    ({ tiles }) => tiles.length > Math.max(LEAST_RIVAL, cells.length / 6),
  );
  const { width } = found;
  const isBare = (at: number): boolean =>
    [-width, -1, 1, width].every((step) => found.tiles[at + step] !== Tile.Wall);
  const bareShares = areas.map(({ tiles }) => tiles.filter(isBare).length / tiles.length);
  const rock = areas.find((_, at) => bareShares[at] > 0.5);
  if (!rock || bareShares.every((share) => share > 0.25)) return undefined;
  const [lines, solid] = [wall, rock.colour].map(hexOf);
  return `The colour ${solid} may be wall or floor. Give --wall "${lines},${solid}" or --wall "${lines}".`;
}

/** With a mark at one of two doors and none at the other, a mark far inside may be a player on the way. */
export function playerQuestionOf(
  found: Tiles,
  { start, goal }: Ends,
  gaps: readonly Position[][],
  meaningOf: MeaningOf,
): string | undefined {
  if (gaps.length !== 2 || !start || !goal || [start, goal].some(({ colour }) => meaningOf(colour)))
    return undefined;
  const isAt = ({ tiles }: Paint, gap: readonly Position[]): boolean =>
    tiles.some((at) => isByGap(found, at, gap));
  const inner = [start, goal].filter((paint) => !gaps.some((gap) => isAt(paint, gap)));
  const bare = gaps.filter((gap) => !isAt(start, gap) && !isAt(goal, gap));
  if (inner.length !== 1 || bare.length !== 1) return undefined;
  return `One end may be the mark at ${positionOf(found, inner[0].tiles[0]).join()} or the gap at ${bare[0][0].join()}. Give --start and --goal.`;
}

/** An arrow that fills its opening, or touches the posts, is taken for wall. It still juts out of the maze. */
export function blotQuestionOf(
  { found, canvas }: Fit,
  ends: Ends,
  gaps: readonly Position[][],
): string | undefined {
  if (gaps.length >= 2 || (ends.start && ends.goal)) return undefined;
  const juts = (place: Position): boolean => {
    const doorway = doorwayOf(found, canvas, [place]);
    if (!doorway) return false;
    const length = Math.max(SHORTEST_JUT, Math.round(doorway.pitch / 4));
    return Array.from({ length }).every((_, depth) => doorway.isDrawn(depth, 0));
  };
  const blots = bordersOf(found)
    .flatMap((border) => border.filter((at, rank) => rank % 2 === 1 && found.tiles[at] === Tile.Wall))
    .map((at) => positionOf(found, at))
    .filter(juts);
  if (blots.length === 0 || blots.length > 2) return undefined;
  return `The outer wall at ${blots[0].join()} may be an opening with an arrow in it. Give --start and --goal, on the floor inside.`;
}

/** Marks that no path joins are more likely misread than the ends of a maze with no solution. */
export function partedQuestionOf(found: Tiles, ends: Ends, meaningOf: MeaningOf): string | undefined {
  const { start, goal, startTile, goalTiles } = ends;
  const areTold = [start, goal].every((paint) => paint && meaningOf(paint.colour));
  if (areTold || startTile === undefined || goalTiles.length === 0) return undefined;
  const { parts } = partsOf(found);
  if (goalTiles.some((at) => parts[at] === parts[startTile])) return undefined;
  const [from, to] = [startTile, goalTiles[0]].map((at) => positionOf(found, at).join());
  return `No path joins the marks at ${from} and ${to}, so they may not be the ends. Give --start and --goal.`;
}

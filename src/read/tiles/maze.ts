import type { Position } from '../../core/grids/grid';
import { mazeOfTiles } from '../../core/model/assemble';
import { hasGivenWall, type Doubts, type Found, type Hints, type LegendEntry, type Sheet } from '../found';
import { markedEnds, withMeanings } from '../marks';
import type { Proposal } from '../score';
import { SPACE } from './alphabet';
import type { Tiles } from './tiles';

/** What a decoder knows of its tiles. */
export interface Layout extends Pick<Proposal, 'evenness' | 'fault'>, Pick<Found, 'kind'> {
  readonly remarks: readonly string[];
  readonly spotsOf?: Sheet['spotsOf'];
}

/** Beside the wall, these are more likely water, doors and other walls than things to walk over. */
const BARRIERS = '#█▓▒■⬛%XW@|+-=~^T';
/** Those of them that are something else when alone. */
const ENDS_OR_DOORS = '#XW@T^|-=';

/** The maze in which these symbols are wall, and all others floor. */
export function mazeOf(
  tiles: Tiles,
  walls: readonly number[],
  hints: Hints,
  { kind, remarks, spotsOf }: Layout,
): Found {
  const { rows, counts } = tiles;
  const floor = tiles.floorBeside(walls);
  const others = tiles.common.filter((code) => ![...walls, floor, SPACE].includes(code));
  const signs = others.flatMap((code) => tiles.signsOf(code));
  const drawn = mazeOfTiles(tiles.width, rows.length, (floors, y) => tiles.fillFloors(floors, y, walls));
  const found = withMeanings({ ...drawn, signs, kind, remark: remarks.join(' ') || undefined }, hints);
  // Beside spaces, dots are things to eat.
  const blank = counts[SPACE] > 0 ? ' ' : tiles.symbolOf(floor);
  const canDraw = spotsOf && !hints.invert && !walls.includes(SPACE);
  const isSettled = hints.invert || hasGivenWall(hints);
  return {
    ...found,
    legend: legendOf(tiles, walls, found),
    wall: walls.map((code) => (code === SPACE ? 'space' : tiles.symbolOf(code))).join(' and ') || 'nothing',
    sheet: canDraw ? { blank, rows: tiles.strips.map(({ text }) => text), spotsOf } : undefined,
    doubts: isSettled ? undefined : doubtsAbout(tiles, walls, others),
  };
}

function legendOf(tiles: Tiles, walls: readonly number[], found: Found): LegendEntry[] {
  const { start, goals } = markedEnds(found);
  const first = start && tiles.codeAt(start);
  const lasts = new Set(goals?.map((goal) => tiles.codeAt(goal)));
  return tiles.common.map((code) => ({
    symbol: tiles.symbolOf(code),
    meaning: walls.includes(code) ? 'wall' : code === first ? 'start' : lasts.has(code) ? 'goal' : 'floor',
    count: tiles.counts[code],
  }));
}

function doubtsAbout(tiles: Tiles, walls: readonly number[], others: readonly number[]): Doubts {
  const barriers = others.filter((code) =>
    BARRIERS.includes(tiles.symbolOf(code))
      ? tiles.counts[code] > Number(ENDS_OR_DOORS.includes(tiles.symbolOf(code)))
      : tiles.enclosureBy([code]) > 0.2,
  );
  const otherWallAt = (position: Position): string | undefined =>
    barriers.includes(tiles.codeAt(position)) ? tiles.symbolOf(tiles.codeAt(position)) : undefined;
  return {
    isWallGuessed: tiles.enclosureBy(walls) < 0.5 && walls.some((code) => tiles.customs[code] < 1),
    ...(barriers.length > 0 && { otherWallAt }),
  };
}

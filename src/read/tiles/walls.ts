import { faultAt } from '../../core/model/errors';
import { sumOf } from '../arrays';
import { hasGivenWall, type Found, type Hints } from '../found';
import { Score, type Proposal } from '../score';
import { SPACE } from './alphabet';
import { mazeOf, type Layout } from './maze';
import { proposeSideBits } from './side-bits';
import type { Tiles } from './tiles';

/** The side of the sample that stands for a large maze. */
const PROBES = 60;
const PATHS_AND_GOALS = '*+:•GgE';

/** A reading for each symbol, or set of symbols, that could be the wall, unless the symbols are bits of walls. */
export function proposeWalls(tiles: Tiles, hints: Hints, layout: Layout): Proposal[] {
  const asBits = layout.fault || hasGivenWall(hints) ? undefined : proposeSideBits(tiles);
  if (asBits) return [asBits];
  const { counts, customs, area, perimeter } = tiles;
  // An X or two are marks. A # is a wall even alone, and so is a 1 in a field of one other symbol.
  const isField = counts[tiles.common[1]] <= 2;
  // But among other walls, a lone # may be one of the two ends.
  const lone = tiles.common.filter((code) => counts[code] === 1);
  const doubtful = isField || lone.length > 2 ? [] : lone.filter((code) => customs[code] === 1);
  const usual = tiles.common
    .filter((code) => !doubtful.includes(code))
    .filter(
      (code) => customs[code] === 1 || (code === 0x31 && isField) || (customs[code] > 0 && counts[code] > 2),
    )
    .sort((one, other) => customs[other] - customs[one]);
  const sets = wallSets(tiles, usual, hints);
  const propose = (walls: readonly number[]): Proposal => {
    const floor = tiles.floorBeside(walls);
    const enclosure = tiles.enclosureBy(walls);
    const inner = sumOf(walls, (code) => counts[code] - tiles.onBorder[code]);
    const isUsual = walls.some((code) => customs[code] === 1 || (customs[code] > 0 && usual.length === 1));
    // Floor runs round the border of an open field too, but with more than two breaks, or as most of the inside.
    const breaks = usual.length === 0 ? 0 : Math.max(0, 1 - enclosure - 2 / perimeter);
    const trust = isUsual ? 1 : Math.max(0, 1 - 8 * breaks) * (inner > 0.6 * (area - perimeter) ? 0.5 : 1);
    const lattice = trust * latticeFit(tiles, walls);
    const isOutdone = customs[usual[0]] === 1 && !walls.includes(usual[0]);
    const custom =
      Math.max(-1.2, ...walls.map((code) => customs[code])) - 0.1 * walls.slice(1).length - Number(isOutdone);
    let found: Found | undefined;
    return {
      strips: tiles.strips,
      area,
      // Any table is even. In symbols that are no usual walls, that counts in full only for a large and closed one.
      evenness:
        layout.evenness *
        (usual.length > 0 || walls.length === 0 ? 1 : Math.max(0.5, enclosure * Math.min(1, area / 40))),
      lattice,
      enclosure: trust * enclosure,
      // A closed lattice is a maze in any symbol, light on dark too.
      custom: custom < 0 ? custom * (1 - lattice * enclosure) : custom,
      clutter: clutterOf(tiles, [...walls, floor], inner),
      labels: 0,
      fault: layout.fault ?? findEmptyLine(tiles, walls, floor),
      build: () => (found ??= mazeOf(tiles, walls, hints, layout)),
    };
  };
  const proposals = sets.map(propose);
  const main = Math.max(
    0,
    sets.findLastIndex(({ length }) => length > 1),
  );
  const others = sets.length > 1 ? secondWalls(tiles, sets[main], doubtful, hints) : [];
  if (others.length === 0) return proposals;
  // More walls make no grid more of a maze. They are a question if they leave the floor and its ends joined.
  const custom = proposals[main].custom - 0.7 * Score.Close;
  const additions = [others, ...(others.length > 1 ? others.slice(0, 3).map((code) => [code]) : [])];
  return proposals.concat(
    additions.map((added) => {
      const both = propose([...sets[main], ...added]);
      return { ...proposals[main], custom, build: () => both.build() };
    }),
  );
}

function wallSets(tiles: Tiles, usual: readonly number[], hints: Hints): number[][] {
  const { meanings, invert } = hints;
  const { common, counts, customs, onBorder, area, perimeter } = tiles;
  if (hasGivenWall(hints)) return [common.filter((code) => meanings[tiles.symbolOf(code)] === 'wall')];
  const byEnclosure = (one: number, other: number): number =>
    Number(customs[one] === -1) - Number(customs[other] === -1) ||
    onBorder[other] - onBorder[one] ||
    counts[other] - counts[one];
  if (invert) return [[tiles.floorBeside([usual.at(0) ?? common.toSorted(byEnclosure)[0]])]];

  const isFree = (code: number): boolean => code !== SPACE && !Object.hasOwn(meanings, tiles.symbolOf(code));
  const frequent = common.slice(0, 3).filter((code) => counts[code] > 2);
  const singles = [...new Set([...usual.slice(0, 3), ...frequent])].filter(isFree);
  const isField =
    singles.length < 2 && singles.every((code) => customs[code] < (counts[SPACE] > 2 ? -0.5 : 0));
  if (isField) return [[]];
  if (common.length === 1) return [];

  // An outer wall may have several symbols, or ones that the inner walls do not use.
  const floor = tiles.floorBeside(usual);
  const frame = common.filter(
    (code) =>
      isFree(code) &&
      code !== floor &&
      !(usual.length > 0 && /^g$/i.test(tiles.symbolOf(code))) &&
      onBorder[code] >= Math.max(3, perimeter / 12),
  );
  const alone = singles.map((code) => [code]);
  if (frame.length > 4 || tiles.enclosureBy(frame) <= 0.8) return alone;
  const inner = singles.filter(
    (code) => !frame.includes(code) && customs[code] > -1 && 10 * counts[code] > area - perimeter,
  );
  const isHollow = frame.every((code) => counts[code] === onBorder[code]);
  if (isHollow && inner.length > (counts[SPACE] > 2 && frame.length > 1 ? 0 : 1))
    return inner.map((code) => [...frame, code]);
  const others = usual.filter((code) => !frame.includes(code) && (code === usual[0] || inner.includes(code)));
  return frame.length > 1 ? [...alone, [...frame, ...others]] : alone;
}

/** The other symbols that are usual walls, lie in lines or blocks as walls do, or are `doubtful`. */
function secondWalls(
  tiles: Tiles,
  walls: readonly number[],
  doubtful: readonly number[],
  { meanings }: Hints,
): number[] {
  const { common, counts, customs, places, rows, area } = tiles;
  const floor = tiles.floorBeside(walls);
  const isJoined = (code: number): boolean =>
    sumOf(places[code], ([x, y]) => rows[y].codes[x + 1] === code || rows[y + 1]?.codes[x] === code) >
    places[code].length / 3;
  return common.filter(
    (code) =>
      ![...walls, floor].includes(code) &&
      !Object.hasOwn(meanings, tiles.symbolOf(code)) &&
      !PATHS_AND_GOALS.includes(tiles.symbolOf(code)) &&
      customs[code] >= 0 &&
      (doubtful.includes(code) ||
        (customs[code] === 1 && counts[code] > 2) ||
        (counts[code] > Math.max(3, area / 100) && isJoined(code))),
  );
}

/** How much more often the wall is on posts, at even x and y, than in the cells between them. */
function latticeFit({ rows, width }: Tiles, walls: readonly number[]): number {
  const stepOf = (side: number): number => 2 * Math.ceil(side / PROBES);
  let [fit, count] = [0, 0];
  for (let y = 1; y < rows.length - 1; y += stepOf(rows.length))
    for (let x = 1; x < width - 1; x += stepOf(width), count++)
      fit += Number(walls.includes(rows[y + 1].codes[x + 1])) - Number(walls.includes(rows[y].codes[x]));
  // A few tiles fit by chance.
  return Math.max(0, (2 * fit - count) / (count + 1));
}

/** What wall, floor, a drawn path and two marks leave over; and words, against the walls that lie among them. */
function clutterOf(
  { rows, common, counts, area }: Tiles,
  plain: readonly number[],
  innerWalls: number,
): number {
  const others = common.filter((code) => !plain.includes(code));
  const strays = sumOf(others.slice(1), (code) => (code === SPACE ? 0 : counts[code]));
  const letters = sumOf(rows.slice(0, PROBES), ({ codes }) => {
    const text = String.fromCharCode(
      ...codes.slice(0, PROBES).map((code) => (plain.includes(code) ? SPACE : code)),
    );
    return 2 * (text.replace(/S[GE]|[GE]S/, '').match(/([a-z])(?!\1)(?=[a-z])/gi)?.length ?? 0);
  });
  return (
    (Math.max(0, strays - 2) + Math.max(0, common.length - 5)) / area + letters / (letters + innerWalls + 1)
  );
}

/**
 * An empty line may be a stray one, a row of floor whose spaces were stripped, or the space between two mazes.
 * It is surely a stray only between side walls, in a maze that is a whole lattice or has its ends without it.
 */
function findEmptyLine(tiles: Tiles, walls: readonly number[], floor: number): Error | undefined {
  const { rows, counts, common } = tiles;
  const isWalled = (y: number): boolean => [0, -1].some((x) => walls.includes(rows[y].codes.at(x)!));
  const isWhole = rows.length % 2 === 1 || common.filter((code) => counts[code] === 1).length > 1;
  const isStray = (y: number): boolean =>
    floor === SPACE
      ? isWhole && isWalled(y) && isWalled(y - 1)
      : tiles.enclosureBy(walls) >= 0.7 || y < 3 || y > rows.length - 3;
  const doubtful = rows.find(
    ({ strip }, y) => y > 0 && strip.follows === 'blank' && !strip.isQuoted && !isStray(y),
  );
  const advice =
    floor === SPACE
      ? 'be a row of floor that lost its spaces. Fill it with spaces, or remove it.'
      : 'part two mazes. Remove it, or give one at a time.';
  return doubtful && faultAt(doubtful.strip.line - 1, `this empty line may ${advice}`);
}

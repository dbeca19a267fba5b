import { mazeOfWalls } from '../../core/model/assemble';
import { sumOf } from '../arrays';
import { NO_EVIDENCE, type Proposal } from '../score';
import { isWalledIn } from '../wall-bits';
import type { Tiles } from './tiles';

/** With fewer kinds of value, bits could agree by chance. */
const FEWEST_KINDS = 6;
const BITS = [1, 2, 4, 8];
const PAIRS = BITS.flatMap((one) => BITS.flatMap((other) => (one === other ? [] : [[one, other]])));

const numberOf = (symbol: string): number => Number(symbol.trim().replace(/^[a-f]$/i, '0x$&') || NaN);

/**
 * A matrix with a bit for each side of a cell. Programs order the bits as they like, but only in the right order
 * do all neighbours agree, and the border shows whether a bit is a wall or a passage.
 */
export function proposeSideBits(tiles: Tiles): Proposal | undefined {
  const { rows, strips, width, common, area } = tiles;
  const values = Array.from(tiles.counts, (_, code) => numberOf(tiles.symbolOf(code)));
  if (common.length < FEWEST_KINDS || common.some((code) => (values[code] & 255) !== values[code]))
    return undefined;
  const has = (x: number, y: number, bit: number): boolean => (values[rows[y].codes[x]] & bit) !== 0;
  const agreeing = (dx: number, dy: number): number[] | undefined =>
    PAIRS.find(([ahead, back]) =>
      rows.every(
        ({ codes }, y) =>
          y < dy || codes.every((_, x) => x < dx || has(x - dx, y - dy, ahead) === has(x, y, back)),
      ),
    );
  const [east, west] = agreeing(1, 0) ?? [0, 0];
  const [south, north] = agreeing(0, 1) ?? [0, 0];
  if ((north | east | south | west) !== 15) return undefined;
  const areWalls = 2 * sumOf(rows, (_, y) => has(0, y, west)) > rows.length;
  const sides = [north, east, south, west];
  const wallsAt = (x: number, y: number): number =>
    sumOf(sides, (bit, side) => Number(has(x, y, bit) === areWalls) << side);
  if (!isWalledIn(width, rows.length, wallsAt)) return undefined;
  // Higher bits are flags, which may mark the ends.
  const flagged = common.filter((code) => values[code] > 15);
  const areMarks = flagged.every((code) => tiles.counts[code] === 1);
  const found = {
    signs: areMarks ? flagged.flatMap((code) => tiles.signsOf(code)) : [],
    ...mazeOfWalls(width, rows.length, wallsAt),
    kind: `a matrix of ${areWalls ? 'wall' : 'passage'} bits (N ${north}, E ${east}, S ${south}, W ${west})`,
  };
  return { ...NO_EVIDENCE, strips, area, evenness: 1, lattice: 1, enclosure: 1, build: () => found };
}

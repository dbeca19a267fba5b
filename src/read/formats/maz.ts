import { mazeOfWalls } from '../../core/model/assemble';
import { MazeError } from '../../core/model/errors';
import { MAZ_SIDES } from '../../write/micromouse';
import type { Found } from '../found';
import { disagreement, isWalledIn } from '../wall-bits';

/** A micromouse .maz file: a byte of wall bits for each cell, column by column from the bottom left. */
export function readMaz(bytes: Uint8Array): Found | undefined {
  const side = Math.sqrt(bytes.length);
  if (!MAZ_SIDES.includes(side)) return undefined;
  const indexOf = (x: number, y: number): number => side * x + side - 1 - y;
  // The high bits are scratch space for some mice, but text has them set throughout.
  const isText = bytes.filter((byte) => byte >= 0x20 && byte < 0x7f).length > bytes.length / 2;
  const wallsAt = (x: number, y: number): number => bytes[indexOf(x, y)];
  if (isText || !isWalledIn(side, side, wallsAt)) return undefined;
  const found = mazeOfWalls(
    side,
    side,
    wallsAt,
    ([x, y], neighbour) =>
      new MazeError(`Byte ${indexOf(x, y)}: ${disagreement(`the cell ${x},${y}`, neighbour)}`),
  );
  return { ...found, kind: 'a micromouse .maz file', isContest: true };
}

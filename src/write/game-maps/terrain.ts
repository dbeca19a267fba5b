import { ByteSink } from '../../bytes/byte-sink';
import type { Rows } from '../rows';
import type { TileOptions } from '../tiles/layout';
import { tileRows } from '../tiles/tile-rows';

/** A wall tile's neighbours are bits, clockwise from the top as in Tiled. A corner counts only between two sides. */
function withoutLoneCorners(neighbours: number): number {
  const sides = neighbours & 0x55;
  return sides | (neighbours & (sides << 1) & ((sides >> 1) | (sides << 7)));
}

/** The neighbours of each of the 47 kinds of wall tile, in the tileset's order. */
export const BLOBS = /* @__PURE__ */ Array.from({ length: 256 }, (_, bits) => bits).filter(
  (bits) => withoutLoneCorners(bits) === bits,
);

/** They follow the plain floor and wall. */
export const FIRST_BLOB = 2;

/** Tiled lists no tile that has the terrain on none of its sides. */
export function wangTiles(): { tileid: number; wangid: number[] }[] {
  return BLOBS.map((bits, at) => ({
    tileid: FIRST_BLOB + at,
    wangid: Array.from({ length: 8 }, (_, bit) => (bits >> bit) & 1),
  })).slice(1);
}

/** The ids of the autotiled layer, between commas, a row on a line. */
export function* writeTerrain(rows: Rows, options: TileOptions, rowStart: string): Generator<Uint8Array> {
  const ids = Uint8Array.from(
    { length: 256 },
    (_, bits) => 1 + FIRST_BLOB + BLOBS.indexOf(withoutLoneCorners(bits)),
  );
  const sink = new ByteSink();
  let separator = '\n';
  for (const [above, row, below] of inThrees(
    tileRows(rows, { wall: 1, shown: [0], links: { gap: 0 } }, options),
  )) {
    const line = row.subarray(1, -1).map((isWall, left) => {
      const [x, right] = [left + 1, left + 2];
      const upper = above[x] | (above[right] << 1) | (above[left] << 7);
      const lower = (below[right] << 3) | (below[x] << 4) | (below[left] << 5);
      return isWall && ids[upper | lower | (row[right] << 2) | (row[left] << 6)];
    });
    sink.text(separator + rowStart + line.join());
    separator = ',\n';
    if (sink.isFull) yield sink.take();
  }
  sink.text('\n');
  yield sink.take();
}

/** Each line between its neighbours, with a margin of zeros all round. */
function* inThrees(lines: Iterable<Uint8Array>): Generator<Uint8Array[]> {
  let three: Uint8Array[] = [];
  for (const line of lines) {
    const padded = new Uint8Array(line.length + 2);
    padded.set(line, 1);
    three = [...(three.length > 0 ? three.slice(-2) : [new Uint8Array(padded.length)]), padded];
    if (three.length === 3) yield three;
  }
  yield [...three.slice(-2), new Uint8Array(three[0].length)];
}

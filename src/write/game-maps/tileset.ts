import type { Bytes } from '../../bytes/bytes';
import { encodePng } from '../../bytes/kits/png';
import { checkOptions } from '../../core/model/arguments';
import { MazeError, quote } from '../../core/model/errors';
import { BLOBS, FIRST_BLOB } from './terrain';

export const TILE_SIZES = { least: 4, most: 256 };
export const USUAL_TILE_SIZE = 16;
export const TILESET_NAME = 'mazewright';
const TILESET_IMAGE = 'mazewright-tiles.png';
const TERRAIN_IMAGE = 'mazewright-terrain.png';

export interface TilesetOptions {
  /** Pixels along a tile's side. */
  readonly tileSize?: number;
  /** Adds a layer of walls whose tiles suit their neighbours, and the terrain set to paint it with. */
  readonly autotile?: boolean;
}

export interface Tileset {
  readonly tileSize: number;
  readonly count: number;
  readonly columns: number;
  /** The image's usual name, and its size. */
  readonly image: { readonly source: string; readonly width: number; readonly height: number };
}

export function tilesetOf({ tileSize = USUAL_TILE_SIZE, autotile = false }: TilesetOptions): Tileset {
  const { least, most } = TILE_SIZES;
  if (!Number.isInteger(tileSize) || tileSize < least || tileSize > most)
    throw new MazeError(
      `The tile size must be a whole number from ${least} to ${most}, not ${quote(tileSize)}.`,
    );
  if (typeof autotile !== 'boolean')
    throw new MazeError(`The autotile option must be true or false, not ${quote(autotile)}.`);
  const [count, columns, source] = autotile
    ? [FIRST_BLOB + BLOBS.length, 7, TERRAIN_IMAGE]
    : [2, 2, TILESET_IMAGE];
  return {
    tileSize,
    count,
    columns,
    image: { source, width: columns * tileSize, height: (count / columns) * tileSize },
  };
}

/** Floor and its joints, then brick and mortar. */
const PALETTE = [
  [228, 220, 200],
  [214, 204, 181],
  [84, 92, 112],
  [52, 57, 72],
];
/** The top of an autotiled wall, and its rim. */
const TERRAIN_PALETTE = [
  [104, 114, 138],
  [34, 38, 50],
];

/** For each ninth of a tile, row by row, the neighbours that must be walls for it to have no rim. */
const NEEDED = [0x80, 0x01, 0x02, 0x40, 0, 0x04, 0x20, 0x10, 0x08];

function colourAt(tile: number, x: number, y: number, size: number): number {
  if (tile >= FIRST_BLOB) {
    const rim = Math.ceil(size / 6);
    const thirdOf = (at: number): number => Number(at >= rim) + Number(at >= size - rim);
    return PALETTE.length + Number((NEEDED[3 * thirdOf(y) + thirdOf(x)] & ~BLOBS[tile - FIRST_BLOB]) !== 0);
  }
  const [across, down] = [x, y].map((at) => Math.floor((at * USUAL_TILE_SIZE) / size));
  if (tile === 0) return Number(across === 0 || down === 0);
  return 2 + Number(down % 8 === 0 || across === (down < 8 ? 4 : 12));
}

/** The picture of a Tiled map's tiles: floor, then wall, then any autotiled walls. */
export function tilesetImage(options: TilesetOptions = {}): Bytes {
  checkOptions(options, ['tileSize', 'autotile']);
  return drawTileset(options);
}

/** `tilesetImage`, for all the options of a map. */
export function drawTileset(options: TilesetOptions): Bytes {
  const { tileSize, columns, image } = tilesetOf(options);
  const { width, height } = image;
  const data = new Uint8Array(width * height).map((_, at) => {
    const [x, y] = [at % width, Math.floor(at / width)];
    const tile = Math.floor(y / tileSize) * columns + Math.floor(x / tileSize);
    return colourAt(tile, x % tileSize, y % tileSize, tileSize);
  });
  const palette = options.autotile ? [...PALETTE, ...TERRAIN_PALETTE] : PALETTE;
  return encodePng({ width, height, channels: 1, data, palette }).slice();
}

/**
 * Finds a name for the image beside a map: one that is free, or that holds this very image already.
 * `read` gives a file's bytes, or nothing if there is no such file.
 */
export async function placeTileset(
  image: Uint8Array,
  read: (name: string) => Promise<Uint8Array | undefined>,
  options: TilesetOptions,
): Promise<{ name: string; isNew: boolean }> {
  const { source } = tilesetOf(options).image;
  for (let number = 1; ; number++) {
    const name = number === 1 ? source : source.replace('.', `-${number}.`);
    const existing = await read(name);
    if (!existing || (existing.length === image.length && existing.every((byte, at) => byte === image[at])))
      return { name, isNew: !existing };
  }
}

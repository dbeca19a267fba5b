import fs from 'node:fs';
import path from 'node:path';
import { destinationOf } from '../disk/destination';
import { drawTileset, placeTileset, type TilesetOptions } from '../write/game-maps/tileset';
import type { Output } from './output';

/** The name of the image beside a map, and what to write there unless the image is there already. */
export async function tilesetBeside(
  map: string,
  options: TilesetOptions,
): Promise<{ name: string; output?: Output }> {
  const image = drawTileset(options);
  const beside = (name: string): string => path.join(path.dirname(map), name);
  const read = (name: string): Promise<Uint8Array | undefined> =>
    // What cannot be read, such as a folder, counts as another image.
    fs.lstatSync(beside(name), { throwIfNoEntry: false })
      ? fs.promises.readFile(beside(name)).catch(() => new Uint8Array())
      : Promise.resolve(undefined);
  const { name, isNew } = await placeTileset(image, read, options);
  return isNew
    ? { name, output: { destination: await destinationOf(beside(name)), chunks: [image] } }
    : { name };
}

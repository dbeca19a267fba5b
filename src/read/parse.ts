import { includeExtras } from '../core/build/extras/include';
import { checkOptions } from '../core/model/arguments';
import type { Maze } from '../core/model/maze';
import { readData, type NumberMatrix, type ParsedMazeFile } from './data';
import { preparePicture } from './pictures/decode';
import { readSurely, type ParseOptions } from './read';

export type MazeInput = string | Uint8Array | ArrayBuffer | NumberMatrix | ParsedMazeFile;

/** Reads a maze of any known kind, going by its content. */
export function parse(input: MazeInput, options: ParseOptions = {}): Maze {
  checkOptions(options, ['start', 'goals', 'wall', 'invert', 'line']);
  // A picture may need solving on its pixels.
  includeExtras();
  const source = viewOf(input);
  if (typeof source === 'string' || ArrayBuffer.isView(source)) return readSurely(source, options).maze;
  return readData(source, (text) => readSurely(text, options).maze);
}

/** `parse`, after loading the decoder that a JPEG, GIF, BMP, PGM or SVG needs. */
export async function parseAsync(input: MazeInput, options: ParseOptions = {}): Promise<Maze> {
  const source = viewOf(input);
  if (typeof source === 'string' || ArrayBuffer.isView(source)) await preparePicture(source);
  return parse(source, options);
}

function viewOf(input: MazeInput): Exclude<MazeInput, ArrayBuffer> {
  return input instanceof ArrayBuffer ? new Uint8Array(input) : input;
}

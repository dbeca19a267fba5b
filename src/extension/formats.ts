import type { MazeSize } from '../core/model/maze';
import { FORMATS, type FormatName } from '../write/formats';
import { formatsFor } from '../write/serialize';

const GROUPS = ['Pictures', 'Text', 'Data', 'Game maps', 'Solids', 'Source code'];

/** The formats that can hold a maze, by group. A group that is not listed comes last. */
export function formatsOnOffer(size: MazeSize): FormatName[] {
  const names = formatsFor(size);
  const groups = new Set([...GROUPS, ...names.map((name) => FORMATS[name].group)]);
  return [...groups].flatMap((group) => names.filter((name) => FORMATS[name].group === group));
}

export function isPictureFormat(name: FormatName): boolean {
  return FORMATS[name].group === 'Pictures';
}

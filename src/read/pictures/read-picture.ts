import type { Found, Hints } from '../found';
import { decodePicture, nameOfPicture } from './decode';
import { readFreeform } from './freeform/read';
import { readLattice } from './lattice/read';
import { refuseNotedLinks } from './links';

export function readPicture(input: string | Uint8Array, hints: Hints): Found | undefined {
  refuseNotedLinks(input);
  const name = nameOfPicture(input);
  const pixels = decodePicture(input, { isEnlarged: true });
  // Positions in pixels are those of the picture at its own size.
  const found =
    readLattice(pixels, hints) ?? readFreeform(name === 'SVG' ? decodePicture(input) : pixels, hints);
  return found && { ...found, kind: `${name === 'SVG' ? 'an' : 'a'} ${name}` };
}

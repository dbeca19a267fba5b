import { MazeError } from '../../core/model/errors';
import { KINDS } from '../../core/model/kinds';
import { noteOfLink, type LinkName } from '../../write/links';

/** Bytes at each end of a file, where a note stands. */
const NOTE_REACH = 500;

export function refuseNotedLinks(input: string | Uint8Array): void {
  const ends = [input.slice(0, NOTE_REACH), input.slice(-NOTE_REACH)]
    .map((end) => (typeof end === 'string' ? end : String.fromCharCode(...end)))
    .join();
  const link = (['floors', 'weave', 'wrap'] as const).find((each) => ends.includes(noteOfLink(each)));
  if (link) refuseLink(link);
}

export function refuseLink(link: LinkName): never {
  throw new MazeError(
    `This maze has ${KINDS[link].noun}, which cannot be read from a picture. Use its maze file or its recipe.`,
  );
}

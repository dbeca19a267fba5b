import { MAX_DOCUMENT_BYTES, MAX_FILE_BYTES, MAX_INSERT_BYTES } from '../core/model/limits';
import type { FormatName } from '../write/formats';
import type { ByteLimit } from '../write/serialize';

const ADVICE = 'Choose a smaller size, or use the mazewright command line.';

export const DOCUMENT_LIMIT: ByteLimit = {
  bytes: MAX_DOCUMENT_BYTES,
  scope: 'for a maze file that VS Code can open again',
  advice: ADVICE,
};

const EXPORT_LIMIT: ByteLimit = { bytes: MAX_FILE_BYTES, scope: 'for an export', advice: ADVICE };

export const EDITOR_LIMIT: ByteLimit = {
  bytes: MAX_INSERT_BYTES,
  scope: 'in an editor',
  advice: 'Choose a smaller size, or write a file with Export Maze.',
};

export function limitFor(name: FormatName): ByteLimit {
  return name === 'json' ? DOCUMENT_LIMIT : EXPORT_LIMIT;
}

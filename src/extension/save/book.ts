import type * as vscode from 'vscode';
import { plural } from '../../core/model/errors';
import type { BookOptions } from '../../documents/book/options';
import { checkEnding } from '../../write/endings';
import { FORMATS } from '../../write/formats';
import { fileNameOf } from '../files';
import { withProgress } from '../notify';
import type { Services } from '../services';
import { askWhereToSave } from './dialogs';
import { replaceFile } from './replace-file';

/** Asks where, unless that is `given`, and writes the book. */
export async function saveBook(
  services: Services,
  options: BookOptions & { readonly seed: string | number },
  given?: vscode.Uri,
): Promise<{ report: string; notes: string[] } | undefined> {
  const uri = given ?? (await askWhereToSave(services, 'mazes.pdf', 'PDF'));
  if (!uri) return undefined;
  checkEnding(fileNameOf(uri), 'pdf');
  const { bytes, notes } = await withProgress('Making the book', (signal, onShare) =>
    services.jobs.run('makeBook', [options], { isQuick: false, signal, onShare }),
  );
  await replaceFile(services, uri, bytes, FORMATS.pdf);
  return {
    report: `Wrote ${fileNameOf(uri)}: ${plural(options.count, 'puzzle')}, seed ${options.seed}.`,
    notes,
  };
}

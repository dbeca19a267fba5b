import fs from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';
import { MazeError } from '../core/model/errors';
import { isWritable, type FileDestination } from './destination';
import { OWNER_ONLY, Replacement } from './replacement';

type Content = Iterable<Uint8Array> | AsyncIterable<Uint8Array>;

export interface WholeFile {
  readonly destination: FileDestination;
  /** Each chunk is written before the next is asked for. */
  readonly chunks: Content;
}

/** Leaves a file whole or untouched. */
export function writeWhole(destination: FileDestination, chunks: Content): Promise<void> {
  return writeTogether([{ destination, chunks }]);
}

/**
 * Leaves all the files whole, or all untouched: each goes to a draft, and the drafts take the files' places once all
 * are complete. `signal` stops the drafts, and never the step after them.
 */
export async function writeTogether(files: readonly WholeFile[], signal?: AbortSignal): Promise<void> {
  const replacements: Replacement[] = [];
  try {
    for (const { destination, chunks } of files) {
      const replacement = new Replacement(destination, await draftFolderFor(destination));
      replacements.push(replacement);
      const mode = destination.existing && OWNER_ONLY;
      await fs.writeFile(replacement.draft, chunks, { flag: 'wx', mode, signal });
    }
    for (const each of replacements) await each.make(each !== replacements.at(-1));
  } catch (error) {
    const troubles: string[] = [];
    for (const each of replacements) troubles.push((await each.undo()) ?? '');
    if (!troubles.some(Boolean)) throw error;
    throw new MazeError([`${(error as Error).message}.`, ...troubles.filter(Boolean)].join(' '));
  } finally {
    for (const each of replacements) await each.tidy();
  }
}

async function draftFolderFor({ path: file, existing }: FileDestination): Promise<string> {
  const folder = path.dirname(file);
  return !existing || (await isWritable(folder)) ? folder : os.tmpdir();
}

import { createReadStream, type Stats } from 'node:fs';
import fs, { type FileHandle } from 'node:fs/promises';
import path from 'node:path';
import type { FileDestination } from './destination';

export const OWNER_ONLY = 0o600;

/** Puts a finished draft in a file's place, and can put back what was there. */
export class Replacement {
  private readonly file: string;
  private readonly existing: Stats | undefined;
  readonly draft: string;
  /** The old content, while it may be needed. */
  private readonly backup: string;
  private restore?: () => Promise<void>;
  private isStranded = false;

  /** `folder` holds the draft and the backup. Their names tell whose they are, should a crash leave them. */
  constructor(
    { path: file, existing }: FileDestination,
    private readonly folder: string,
  ) {
    const name = Array.from(path.basename(file)).slice(0, 40).join('');
    const stem = path.join(folder, `.mazewright-${crypto.randomUUID()}-${name}`);
    this.file = file;
    this.existing = existing;
    this.draft = `${stem}.new`;
    this.backup = `${stem}.old`;
  }

  /** `mayBeUndone` asks for a way back even after it has succeeded. */
  async make(mayBeUndone: boolean): Promise<void> {
    const { file, draft, existing } = this;
    if (!existing) {
      await fs.rename(draft, file);
      this.restore = () => fs.rm(file, { force: true });
      return;
    }
    // A rename would part a file from its other hard links.
    const mayRename = this.folder === path.dirname(file) && existing.nlink === 1;
    if (!mayRename || !(await this.renameOver(existing, mayBeUndone))) await this.copyOver();
  }

  /** Gives what the user must know, if the file could not be put back. */
  async undo(): Promise<string | undefined> {
    try {
      await this.restore?.();
      return undefined;
    } catch {
      if (!this.existing) return `${this.file} could not be removed again.`;
      this.isStranded = true;
      const rest = (await fs.stat(this.draft).catch(() => false)) ? `, and the new in ${this.draft}` : '';
      return `${this.file} could not be put back as it was. Its old content is in ${this.backup}${rest}.`;
    }
  }

  async tidy(): Promise<void> {
    if (this.isStranded) return;
    await fs.rm(this.draft, { force: true });
    if (this.existing) await fs.rm(this.backup, { force: true });
  }

  /** Fails for a file that is another user's, is mounted on its own, or is held open on Windows. */
  private async renameOver({ uid, gid, mode }: Stats, mayBeUndone: boolean): Promise<boolean> {
    const { file, draft, backup } = this;
    try {
      const made = await fs.stat(draft);
      if (made.uid !== uid || made.gid !== gid) await fs.chown(draft, uid, gid);
      await fs.chmod(draft, mode);
      if (mayBeUndone) await fs.link(file, backup);
      await fs.rename(draft, file);
    } catch {
      await fs.rm(backup, { force: true });
      return false;
    }
    if (mayBeUndone) this.restore = () => fs.rename(backup, file);
    return true;
  }

  /** Both versions are safe on the disk before the first byte changes, and until the last has. */
  private async copyOver(): Promise<void> {
    const { file, draft, backup } = this;
    await withFile(backup, 'wx', (copy) => overwrite(copy, file));
    await withFile(draft, 'r+', (finished) => finished.sync());
    await withFile(file, 'r+', (target) => {
      this.restore = () => withFile(file, 'r+', (again) => overwrite(again, backup));
      return overwrite(target, draft);
    });
  }
}

async function withFile(
  file: string,
  flags: string,
  use: (handle: FileHandle) => Promise<void>,
): Promise<void> {
  const handle = await fs.open(file, flags, OWNER_ONLY);
  try {
    await use(handle);
  } finally {
    await handle.close();
  }
}

/** The part past the old end goes first, so that a full disk shows before any old byte is lost. */
async function overwrite(target: FileHandle, source: string): Promise<void> {
  const [{ size }, { size: oldSize }] = await Promise.all([fs.stat(source), target.stat()]);
  await copyRange(source, target, oldSize, size);
  await copyRange(source, target, 0, Math.min(oldSize, size));
  await target.truncate(size);
  await target.sync();
}

async function copyRange(source: string, target: FileHandle, start: number, end: number): Promise<void> {
  if (start >= end) return;
  let position = start;
  for await (const chunk of createReadStream(source, { start, end: end - 1 }) as AsyncIterable<Buffer>) {
    for (let done = 0; done < chunk.length;)
      done += (await target.write(chunk, done, chunk.length - done, position + done)).bytesWritten;
    position += chunk.length;
  }
}

import * as vscode from 'vscode';
import { MazeError } from '../../core/model/errors';
import { MAX_INSERT_BYTES } from '../../core/model/limits';
import type { Format } from '../../write/format';
import { fileNameOf, statOf } from '../files';
import { warn } from '../notify';
import type { Services } from '../services';
import { hasUnsavedChanges } from '../view/tabs';

export interface NewFile {
  readonly uri: vscode.Uri;
  readonly bytes: Uint8Array;
  readonly format: Pick<Format, 'isBinary'>;
}

/** Writes every file or none: after a failure, those already written get back what they had. */
export async function replaceFiles(services: Services, files: readonly NewFile[]): Promise<void> {
  const written: { file: NewFile; old?: Uint8Array }[] = [];
  const existing: boolean[] = [];
  for (const file of files) existing.push(await checkReplaceable(file));
  try {
    for (const [at, file] of files.entries()) {
      const mayBeUndone = existing[at] && at < files.length - 1;
      const old = mayBeUndone ? await vscode.workspace.fs.readFile(file.uri) : undefined;
      await replaceFile(services, file.uri, file.bytes, file.format);
      written.push({ file, old });
    }
  } catch (error) {
    for (const { file, old } of written)
      await (old ? replaceFile(services, file.uri, old, file.format) : vscode.workspace.fs.delete(file.uri));
    throw error;
  }
}

/** Refuses what cannot be written over, and says whether there is a file. */
async function checkReplaceable({ uri, bytes, format }: NewFile): Promise<boolean> {
  const name = fileNameOf(uri);
  const existing = await statOf(uri);
  if (existing && existing.type & vscode.FileType.Directory) throw new MazeError(`${name} is a folder.`);
  if ((existing?.permissions ?? 0) & vscode.FilePermission.Readonly)
    throw new MazeError(`${name} is read-only.`);
  if (hasUnsavedChanges(uri) && (format.isBinary || bytes.length > MAX_INSERT_BYTES))
    throw new MazeError(`${name} has unsaved changes. Save or close it first, or choose another name.`);
  return existing !== undefined;
}

/** Gives a file new content. After a failure it has the old, as far as its file system can promise that. */
export async function replaceFile(
  { writeLocal }: Services,
  uri: vscode.Uri,
  bytes: Uint8Array,
  format: NewFile['format'],
): Promise<void> {
  await checkReplaceable({ uri, bytes, format });
  if (hasUnsavedChanges(uri)) {
    await replaceDocument(await vscode.workspace.openTextDocument(uri), new TextDecoder().decode(bytes));
  } else if (writeLocal && uri.scheme === 'file') await writeLocal(uri.fsPath, bytes);
  // No draft here: `rename` deletes its target first, and a browser may grant one file and no sibling.
  else await vscode.workspace.fs.writeFile(uri, bytes);
}

/** A write behind an edited document's back would fail its next save. An edit also keeps its text for Undo. */
async function replaceDocument(document: vscode.TextDocument, text: string): Promise<void> {
  const name = fileNameOf(document.uri);
  const unsaved = document.getText();
  if (!((await setText(document, text)) && (await document.save()))) {
    await setText(document, unsaved);
    throw new MazeError(`${name} could not be saved, so it keeps its unsaved changes.`);
  }
  if (document.getText() === unsaved) return;
  warn(`${name} had unsaved changes, and was replaced. Undo in its editor brings them back.`);
}

function setText(document: vscode.TextDocument, text: string): Thenable<boolean> {
  const edit = new vscode.WorkspaceEdit();
  edit.replace(document.uri, new vscode.Range(0, 0, document.lineCount, 0), text);
  return vscode.workspace.applyEdit(edit);
}

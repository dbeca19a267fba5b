import * as vscode from 'vscode';
import { plural } from '../../core/model/errors';
import { suffixed } from '../../documents/batch/files';
import { fileNameOf, folderOf, sibling, statOf } from '../files';
import { asPlainText } from '../notify';
import type { Services } from '../services';

const LAST_SAVE_KEY = 'lastSave';

interface LastSave {
  readonly folder: string;
  /** The folder of the file that the maze came from, if it had one. */
  readonly from?: string;
}

/**
 * Asks where to save, offering a name that is free. The dialog itself asks before a file is replaced.
 * `source` is the file that the maze came from.
 */
export async function askWhereToSave(
  services: Services,
  name: string,
  label: string,
  source?: vscode.Uri,
): Promise<vscode.Uri | undefined> {
  const from = source && source.scheme !== 'untitled' ? folderOf(source) : undefined;
  const folder = (await lastFolder(services, from)) ?? from ?? workspaceFolder(services);
  const uri = await vscode.window.showSaveDialog({
    defaultUri: folder && (await unused(vscode.Uri.joinPath(folder, name))),
    filters: { [label]: [name.slice(name.lastIndexOf('.') + 1)] },
  });
  if (uri) {
    const last: LastSave = { folder: folderOf(uri).toString(), from: from?.toString() };
    void services.workspaceState.update(LAST_SAVE_KEY, last);
  }
  return uri;
}

/** Where the last save went, unless that is gone, or this maze's file is from somewhere else than the last one's. */
async function lastFolder({ workspaceState }: Services, from?: vscode.Uri): Promise<vscode.Uri | undefined> {
  const last = workspaceState.get<LastSave>(LAST_SAVE_KEY);
  if (!last || (from && from.toString() !== last.from)) return undefined;
  const folder = vscode.Uri.parse(last.folder);
  return (await isThere(folder)) ? folder : undefined;
}

function workspaceFolder({ cursor: { place } }: Services): vscode.Uri | undefined {
  const inHand = place && vscode.workspace.getWorkspaceFolder(place.document.uri);
  return (inHand ?? vscode.workspace.workspaceFolders?.[0])?.uri;
}

/** The file, or if there is one already, the first of `name-2`, `name-3` and so on that is free. */
async function unused(wanted: vscode.Uri): Promise<vscode.Uri> {
  let uri = wanted;
  for (let number = 2; await isThere(uri); number++)
    uri = sibling(wanted, suffixed(fileNameOf(wanted), `-${number}`));
  return uri;
}

/** A suggestion must not fail, as where a browser has granted no folder. */
function isThere(uri: vscode.Uri): Promise<boolean> {
  return statOf(uri).then(Boolean, () => false);
}

/** For a file that the save dialog has not asked about. */
export async function mayWrite(uri: vscode.Uri): Promise<boolean> {
  return !(await statOf(uri)) || mayReplace([fileNameOf(uri)]);
}

/** One question for many such files. A file system may ignore case. */
export async function mayWriteAll(folder: vscode.Uri, names: readonly string[]): Promise<boolean> {
  const entries = await vscode.workspace.fs.readDirectory(folder);
  const existing = new Set(entries.map(([name]) => name.toLowerCase()));
  const taken = names.filter((name) => existing.has(name.toLowerCase()));
  return taken.length === 0 || mayReplace(taken);
}

async function mayReplace([first, ...others]: readonly string[]): Promise<boolean> {
  const question =
    others.length === 0
      ? `${first} already exists. Replace it?`
      : `${first} and ${plural(others.length, 'other file')} already exist. Replace them?`;
  return (
    (await vscode.window.showWarningMessage(asPlainText(question), { modal: true }, 'Replace')) !== undefined
  );
}

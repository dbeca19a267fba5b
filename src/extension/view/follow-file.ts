import * as vscode from 'vscode';
import { folderOf } from '../files';

/** Typing, and a program that writes in pieces, are left to finish. */
const QUIET_MS = 250;

/** Calls `onChange` after a file changes, in an editor or on disk. */
export function followFile(uri: vscode.Uri, onChange: () => void): vscode.Disposable {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const notice = (changed: vscode.Uri): void => {
    if (changed.toString() !== uri.toString()) return;
    clearTimeout(timer);
    timer = setTimeout(onChange, QUIET_MS);
  };
  // The whole folder, as a file's name may hold characters that a pattern would take for its own.
  const watcher = vscode.workspace.createFileSystemWatcher(new vscode.RelativePattern(folderOf(uri), '*'));
  return vscode.Disposable.from(
    watcher,
    watcher.onDidChange(notice),
    watcher.onDidCreate(notice),
    watcher.onDidDelete(notice),
    vscode.workspace.onDidChangeTextDocument(({ document }) => notice(document.uri)),
    { dispose: () => clearTimeout(timer) },
  );
}

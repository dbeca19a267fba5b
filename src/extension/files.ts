import * as vscode from 'vscode';
import { MazeError } from '../core/model/errors';
import { checkFileSize } from '../core/model/limits';

export function fileNameOf(uri: vscode.Uri): string {
  return uri.path.slice(uri.path.lastIndexOf('/') + 1);
}

export function folderOf(uri: vscode.Uri): vscode.Uri {
  return vscode.Uri.joinPath(uri, '..');
}

export function sibling(uri: vscode.Uri, name: string): vscode.Uri {
  return vscode.Uri.joinPath(uri, '..', name);
}

export async function statOf(uri: vscode.Uri): Promise<vscode.FileStat | undefined> {
  try {
    return await vscode.workspace.fs.stat(uri);
  } catch (error) {
    if (error instanceof vscode.FileSystemError && error.code === 'FileNotFound') return undefined;
    throw error;
  }
}

export async function readFile(uri: vscode.Uri): Promise<Uint8Array> {
  const stat = await statOf(uri);
  if (!stat || stat.type & vscode.FileType.Directory)
    throw new MazeError(`There is no file ${fileNameOf(uri)}.`);
  checkFileSize(stat.size);
  return vscode.workspace.fs.readFile(uri);
}

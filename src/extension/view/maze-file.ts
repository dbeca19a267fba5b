import type * as vscode from 'vscode';
import { MazeError } from '../../core/model/errors';
import { isShort } from '../../jobs/effort';
import type { View } from '../../protocol/panel';
import type { Services } from '../services';
import { viewOfMarks, type Content } from './maze-view';
import type { SavedFile } from './view-memory';

export interface LoadedFile extends SavedFile {
  readonly content: Content;
}

/**
 * A maze file's maze, and what to show on it. Ends that the file does not state stay where they were: in
 * `current`, the view from before an edit, or else as they were last shown on these same walls.
 */
export async function loadMazeFile(
  { jobs, views }: Services,
  document: vscode.TextDocument,
  signal: AbortSignal,
  current?: View,
): Promise<LoadedFile> {
  const text = document.getText();
  if (text.trim() === '') throw new MazeError('This file is empty.');
  const saved = current ? undefined : views.memory.file(document.uri.toString());
  const { start, goals } = current ?? saved?.view ?? {};
  const { maze, standIns, fingerprint, ...reading } = await jobs.run(
    'openMazeFile',
    [text, { start, goals, fingerprint: saved?.fingerprint }],
    { isQuick: isShort(text), signal },
  );
  const content = { maze, reading };
  const toggles = current ?? (saved?.fingerprint === fingerprint ? saved.view : viewOfMarks(content));
  return { content, view: { ...toggles, ...standIns }, fingerprint };
}

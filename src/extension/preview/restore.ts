import * as vscode from 'vscode';
import { MazeError } from '../../core/model/errors';
import { isCancellation, messageOf } from '../../protocol/connect';
import { warn, withProgress } from '../notify';
import type { Services } from '../services';
import { withMaze } from '../subject/subject';
import { loaderFor } from '../view/sources';
import { BookDraft } from './book-draft';
import { ExportDraft } from './export-draft';
import { fillPanel, type Draft } from './panel';
import type { Basis } from './saved-draft';

/** Brings a preview back after a window reload. One whose maze is gone closes, and says why. */
export async function restoreDraft(services: Services, panel: vscode.WebviewPanel): Promise<void> {
  const { title } = panel;
  const tab = { isClosed: false };
  panel.onDidDispose(() => (tab.isClosed = true));
  try {
    const saved = services.views.memory.draft(title);
    if (!saved) throw new MazeError('What it showed was not kept.');
    const draft = await draftFrom(services, saved.basis);
    if (!tab.isClosed) fillPanel(services, panel, draft, saved.choices);
  } catch (error) {
    if (!tab.isClosed && !isCancellation(error)) warn(`${title} could not be reopened. ${messageOf(error)}`);
    panel.dispose();
  }
}

async function draftFrom(services: Services, basis: Basis): Promise<Draft> {
  if (basis.kind === 'book')
    return new BookDraft(services, basis.start, { isGiven: true, uri: uriOf(basis.uri) });
  const { source, origin, file, shown, given } = basis;
  const { label, load } = loaderFor(services.jobs, source);
  const { maze } = await withProgress(label, load);
  return ExportDraft.open(
    services,
    withMaze({ origin, source, file: uriOf(file), options: shown }, maze),
    maze,
    given,
  );
}

function uriOf(address: string | undefined): vscode.Uri | undefined {
  return address === undefined ? undefined : vscode.Uri.parse(address);
}

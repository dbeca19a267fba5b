import * as vscode from 'vscode';
import { MazeError } from '../../core/model/errors';
import { isShort } from '../../jobs/effort';
import { messageOf } from '../../protocol/connect';
import { carriedOver, type View } from '../../protocol/panel';
import { fileNameOf } from '../files';
import { withProgress } from '../notify';
import type { Services } from '../services';
import { loadMazeFile } from '../view/maze-file';
import { viewOfMarks, type Content, type MazeView } from '../view/maze-view';
import { contentOf, loaderFor } from '../view/sources';
import { activeFile, allTabs, fileOf, isEditorTab, isMazeFileName, isPanelTab } from '../view/tabs';
import { PANEL_KEY, PANEL_ORIGIN } from '../view/view-memory';

/** A maze that the user has open, with what is shown on it. */
export interface Sighting {
  /** Which maze this is, in words. */
  readonly origin: string;
  readonly content: Content;
  readonly view: View;
  /** Absent for a text editor, and for a tab that has stayed hidden since the window was reloaded. */
  readonly mazeView?: MazeView;
}

/** Somewhere that a maze may be. Looking fails if it holds a broken one. */
interface Spot {
  readonly key: string;
  readonly isActive: boolean;
  readonly isVisible: boolean;
  look(): Promise<Sighting | undefined>;
}

/** Text with no code in it, where a maze need not be at the cursor. */
const DATA_LANGUAGES = /^(?:plaintext|json|[ct]sv)$/;

/**
 * The maze that the user is looking at: that of the active tab, else of a tab beside it, else of the covered
 * tab that was used last. `target` is a document that is about to be written to, and so is no source.
 */
export async function mazeInSight(services: Services, target?: vscode.Uri): Promise<Sighting | undefined> {
  const { views } = services;
  const { recent } = views.memory;
  const isTarget = (uri: vscode.Uri | undefined): boolean => uri?.toString() === target?.toString();
  const live = views.all.map(spotOfView);
  const others = allTabs()
    .filter((tab) => isPanelTab(tab) || isEditorTab(tab) || !isTarget(fileOf(tab)))
    .flatMap((tab) => spotOfTab(services, tab) ?? [])
    .filter(({ key, isActive }) => isActive || !live.some((spot) => spot.key === key));
  const rank = ({ key, isActive, isVisible }: Spot): number =>
    (Number(isActive) + Number(isVisible)) * (recent.length + 1) + recent.indexOf(key);
  const spots = [...live, ...others].sort((one, other) => rank(other) - rank(one));

  const file = activeFile();
  if (file && !isTarget(file) && !spots.some(({ isActive }) => isActive)) {
    const sighting = await lookInActiveFile(
      services,
      file,
      spots.find(({ isVisible }) => isVisible),
    );
    if (sighting) return sighting;
  }
  for (const spot of spots) {
    const sighting = await spot.look();
    if (sighting) return sighting;
  }
  return undefined;
}

export async function lookInView(mazeView: MazeView): Promise<Sighting | undefined> {
  const content = await mazeView.settled();
  return content && { origin: mazeView.origin, content, view: mazeView.view, mazeView };
}

function spotOfView(mazeView: MazeView): Spot {
  const { key, panel } = mazeView;
  return { key, isActive: panel.active, isVisible: panel.visible, look: () => lookInView(mazeView) };
}

function spotOfTab(services: Services, tab: vscode.Tab): Spot | undefined {
  const sight = { isActive: tab.isActive && tab.group.isActive, isVisible: tab.isActive };
  if (isPanelTab(tab)) return { ...sight, key: PANEL_KEY, look: () => lookInSavedPanel(services) };
  const uri = fileOf(tab);
  if (!uri || !(isEditorTab(tab) || (tab.isActive && isMazeFileName(uri)))) return undefined;
  return { ...sight, key: uri.toString(), look: () => lookInMazeFile(services, uri) };
}

async function lookInSavedPanel({ views, jobs }: Services): Promise<Sighting | undefined> {
  const saved = views.panel ? undefined : views.memory.panel;
  if (!saved) return undefined;
  const { label, load } = loaderFor(jobs, saved.source);
  const content = await withProgress(label, load);
  return { origin: PANEL_ORIGIN, content, view: carriedOver(saved.view, content.maze) };
}

async function lookInMazeFile(services: Services, uri: vscode.Uri): Promise<Sighting> {
  const document = await vscode.workspace.openTextDocument(uri);
  const { content, view } = await whileReading(uri, (signal) => loadMazeFile(services, document, signal));
  return { ...sightingOf(uri, content), view };
}

/** With a maze view `beside` it, text may be the view's own source, a copy of its maze, or something else. */
async function lookInActiveFile(
  { jobs, views }: Services,
  uri: vscode.Uri,
  beside: Spot | undefined,
): Promise<Sighting | undefined> {
  const editor = vscode.window.activeTextEditor;
  const isData = !editor || DATA_LANGUAGES.test(editor.document.languageId);
  const shown = beside?.key === PANEL_KEY ? views.panel?.content?.source : undefined;
  const isShown = shown && 'uri' in shown && shown.uri === uri.toString();
  if (beside && (isShown || !isData || editor?.document.isUntitled)) return undefined;

  const looking = whileReading(uri, async (signal) => {
    const input = editor?.document.getText() ?? (await contentOf(uri));
    const run = { isQuick: isShort(input), signal };
    const line = editor?.selection.active.line;
    for (const where of [...(editor ? [{ line }] : []), ...(isData ? [{}] : [])]) {
      const opened = await jobs.run('openIfMaze', [input, where], run);
      if (!opened) continue;
      const { maze, ...reading } = opened;
      const origin = editor?.document.isUntitled ? { text: input as string } : { uri: uri.toString() };
      return sightingOf(uri, { maze, reading, source: { ...origin, ...where, invert: false } });
    }
    return undefined;
  });
  // What only looks like a broken maze must not stand in the way of a whole one.
  return beside || !isData ? looking.catch(ignoreMazeError) : looking;
}

function ignoreMazeError(error: unknown): undefined {
  if (error instanceof MazeError) return undefined;
  throw error;
}

function sightingOf(uri: vscode.Uri, content: Content): Sighting {
  const source = content.source ?? { uri: uri.toString(), invert: false };
  return {
    origin: `the maze of ${fileNameOf(uri)}`,
    content: { ...content, source },
    view: viewOfMarks(content),
  };
}

/** Shows progress, and names the file in a complaint. */
async function whileReading<Result>(
  uri: vscode.Uri,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  try {
    return await withProgress(`Reading ${fileNameOf(uri)}`, work);
  } catch (error) {
    throw error instanceof MazeError ? new MazeError(`${fileNameOf(uri)}: ${messageOf(error)}`) : error;
  }
}

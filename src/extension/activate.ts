import * as vscode from 'vscode';
import type { Spawn } from '../jobs/runner';
import { registerAgentTools } from './agent-tools';
import { CursorMemory } from './cursor-memory';
import type { Features } from './features';
import { extendMarkdownIt } from './markdown';
import type { WriteLocal } from './services';
import { COMPARE_TYPE, EDITOR_TYPE, PANEL_TYPE, PREVIEW_TYPE } from './view/tabs';

/** What VS Code's Markdown preview asks of the extension. */
export interface Api {
  readonly extendMarkdownIt: typeof extendMarkdownIt;
}

interface Manifest {
  readonly contributes: { readonly commands: readonly { readonly command: string }[] };
}

/** Only registers names. Any Markdown preview activates the extension, so the rest waits for its first use. */
export function activateWith(
  context: vscode.ExtensionContext,
  spawnWorker: Spawn,
  writeLocal?: WriteLocal,
): Api {
  const cursor = new CursorMemory();
  let loading: Promise<Features> | undefined;
  const features = (): Promise<Features> =>
    (loading ??= import('./features').then(
      ({ Features }) => new Features(context, spawnWorker, { cursor, writeLocal }),
    ));
  const { commands } = (context.extension.packageJSON as Manifest).contributes;
  context.subscriptions.push(
    cursor,
    vscode.window.registerWebviewPanelSerializer(PANEL_TYPE, {
      deserializeWebviewPanel: async (panel) => (await features()).restorePanel(panel),
    }),
    vscode.window.registerWebviewPanelSerializer(PREVIEW_TYPE, {
      deserializeWebviewPanel: async (panel) => (await features()).restorePreview(panel),
    }),
    vscode.window.registerWebviewPanelSerializer(COMPARE_TYPE, {
      deserializeWebviewPanel: async (panel) => (await features()).restoreComparison(panel),
    }),
    vscode.window.registerCustomEditorProvider(EDITOR_TYPE, {
      resolveCustomTextEditor: async (document, panel) => (await features()).openEditor(document, panel),
    }),
    ...registerAgentTools(async () => (await features()).services.jobs),
    ...commands.map(({ command }) =>
      vscode.commands.registerCommand(command, async (...args: unknown[]) =>
        (await features()).runCommand(command, args),
      ),
    ),
  );
  return { extendMarkdownIt };
}

import * as vscode from 'vscode';

export const PANEL_TYPE = 'mazewright.panel';
export const EDITOR_TYPE = 'mazewright.editor';
export const PREVIEW_TYPE = 'mazewright.preview';
export const COMPARE_TYPE = 'mazewright.compare';

const GROUP_ORDINALS = ['First', 'Second', 'Third', 'Fourth', 'Fifth', 'Sixth', 'Seventh', 'Eighth'];

export function allTabs(): vscode.Tab[] {
  return vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs);
}

/** The file of a tab, which may be a picture or a binary file as well as text. */
export function fileOf(tab: vscode.Tab | undefined): vscode.Uri | undefined {
  return (tab?.input as { uri?: vscode.Uri } | undefined)?.uri;
}

export function activeFile(): vscode.Uri | undefined {
  return fileOf(vscode.window.tabGroups.activeTabGroup.activeTab);
}

/** After a reload, a covered tab has its changes but no document yet. */
export function hasUnsavedChanges(uri: vscode.Uri): boolean {
  const isIt = (other: vscode.Uri | undefined): boolean => other?.toString() === uri.toString();
  return (
    vscode.workspace.textDocuments.some((document) => document.isDirty && isIt(document.uri)) ||
    allTabs().some((tab) => tab.isDirty && isIt(fileOf(tab)))
  );
}

export function isWebviewTab({ input }: vscode.Tab, type: string): boolean {
  return input instanceof vscode.TabInputWebview && input.viewType.endsWith(type);
}

export function isPanelTab(tab: vscode.Tab): boolean {
  return isWebviewTab(tab, PANEL_TYPE);
}

export function isEditorTab({ input }: vscode.Tab): boolean {
  return input instanceof vscode.TabInputCustom && input.viewType === EDITOR_TYPE;
}

export function isMazeFileName({ path }: vscode.Uri): boolean {
  return /\.maze\.json$/i.test(path);
}

/** A tab that stayed covered through a reload has no panel to reveal, but holds the page's state. */
export async function wake(tab: vscode.Tab): Promise<void> {
  const { viewColumn, tabs } = tab.group;
  const index = tabs.indexOf(tab);
  const ordinal = GROUP_ORDINALS.at(viewColumn - 1) ?? 'Last';
  await vscode.commands.executeCommand(`workbench.action.focus${ordinal}EditorGroup`);
  await vscode.commands.executeCommand('workbench.action.openEditorAtIndex', index);
}

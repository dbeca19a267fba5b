// For the host suite, so no Node module.
import * as vscode from 'vscode';

export const run = (id, ...args) => vscode.commands.executeCommand(`mazewright.${id}`, ...args);

export const workspaceFile = (name) => vscode.Uri.joinPath(vscode.workspace.workspaceFolders![0].uri, name);

export async function writeFile(name, content) {
  const uri = workspaceFile(name);
  await vscode.workspace.fs.writeFile(
    uri,
    typeof content === 'string' ? new TextEncoder().encode(content) : content,
  );
  return uri;
}

/** Opens a new document with the cursor at a line and column. */
export async function openText(content = '', [line, column] = [0, 0], language = 'plaintext') {
  // An untitled document that is still closing can come back under its name, with its old text.
  let document;
  await until(async () => {
    document = await vscode.workspace.openTextDocument({ content, language });
    return !document.isClosed && document.getText().replaceAll('\r', '') === content.replaceAll('\r', '');
  });
  const editor = await vscode.window.showTextDocument(document);
  editor.selection = new vscode.Selection(line, column, line, column);
  return editor;
}

export async function until(isTrue) {
  for (let tries = 0; !(await isTrue()); tries++) {
    if (tries === 400) throw new Error(`Never true: ${isTrue}`);
    await new Promise((resolve) => setTimeout(resolve, 25));
  }
}

export const tabs = () => vscode.window.tabGroups.all.flatMap((group) => group.tabs);

export async function closeEverything() {
  while (tabs().length > 0)
    await vscode.commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
}

export async function withSettings(settings, work) {
  const update = (name, value) =>
    vscode.workspace.getConfiguration().update(name, value, vscode.ConfigurationTarget.Workspace);
  for (const [name, value] of Object.entries(settings)) await update(name, value);
  try {
    await work();
  } finally {
    for (const name of Object.keys(settings)) await update(name, undefined);
  }
}

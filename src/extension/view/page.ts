import * as vscode from 'vscode';
import type { Channel } from '../../protocol/connect';

/** Loads one of the bundled pages into a webview, and returns the channel to it. */
export function loadPage(
  panel: vscode.WebviewPanel,
  extensionUri: vscode.Uri,
  page: 'panel' | 'compare' | 'preview',
): Channel {
  const { webview } = panel;
  const folder = vscode.Uri.joinPath(extensionUri, 'dist', 'webview');
  const address = (file: string): string =>
    webview.asWebviewUri(vscode.Uri.joinPath(folder, file)).toString().replaceAll('"', '%22');
  const nonce = crypto.randomUUID();
  const policy = [
    "default-src 'none'",
    `script-src 'nonce-${nonce}'`,
    `style-src ${webview.cspSource}`,
    // A preview shows pictures that the extension made. The others fetch a worker's script, and start it from a blob.
    ...(page === 'preview' ? ['img-src blob:'] : [`connect-src ${webview.cspSource}`, 'worker-src blob:']),
    'font-src data:',
  ];
  panel.iconPath = vscode.Uri.joinPath(extensionUri, 'media', 'icon.png');
  webview.options = { enableScripts: true, localResourceRoots: [folder] };
  webview.html = `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Mazewright</title>
    <link rel="stylesheet" href="${address(`${page}.css`)}">
  </head>
  <body data-worker="${address('worker.js')}"><script nonce="${nonce}" src="${address(`${page}.js`)}"></script></body>
</html>`;

  let isOpen = true;
  panel.onDidDispose(() => (isOpen = false));
  return {
    post(message) {
      if (isOpen) void webview.postMessage(message);
    },
    listen(receive) {
      const listener = webview.onDidReceiveMessage(receive);
      panel.onDidDispose(() => void listener.dispose());
    },
  };
}

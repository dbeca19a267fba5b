import * as vscode from 'vscode';
import type { Services } from '../services';
import { isRecipeArgument } from '../settings';
import { viewOfMarks } from '../view/maze-view';
import { showInPanel } from '../view/panel';
import { activeFile } from '../view/tabs';
import { generateMaze } from './generate';

export async function openAsMaze(services: Services, argument?: unknown): Promise<void> {
  if (isRecipeArgument(argument)) return generateMaze(services, argument);
  const uri =
    argument instanceof vscode.Uri
      ? argument
      : (activeFile() ?? (await vscode.window.showOpenDialog({ openLabel: 'Open as Maze' }))?.[0]);
  if (uri) await showInPanel(services, { uri: uri.toString(), invert: false }, viewOfMarks);
}

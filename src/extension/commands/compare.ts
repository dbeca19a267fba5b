import * as vscode from 'vscode';
import type { Recipe } from '../../core/model/recipe-keys';
import type { CompareHostApi, CompareWebviewApi } from '../../protocol/compare';
import { connect, type Connection } from '../../protocol/connect';
import type { Services } from '../services';
import { isRecipeArgument, recipeFor } from '../settings';
import { loadPage } from '../view/page';
import { allTabs, COMPARE_TYPE, isWebviewTab, wake } from '../view/tabs';

let open: { panel: vscode.WebviewPanel; page: Connection<CompareWebviewApi> } | undefined;
/** The command's recipe waits here, as the page may be hidden or yet to load. */
let untaken: Recipe | undefined;

export async function compareAlgorithms(services: Services, argument?: unknown): Promise<void> {
  untaken = isRecipeArgument(argument) ? recipeFor(services, argument) : undefined;
  const dormant = allTabs().find((tab) => isWebviewTab(tab, COMPARE_TYPE));
  if (open) {
    open.panel.reveal();
    if (untaken) void open.page.offerRecipe.asEvent();
  } else if (dormant) {
    await wake(dormant);
  } else {
    showComparison(
      services,
      vscode.window.createWebviewPanel(COMPARE_TYPE, 'Compare Algorithms', vscode.ViewColumn.Active),
    );
  }
}

export function showComparison({ extensionUri }: Services, panel: vscode.WebviewPanel): void {
  const api: CompareHostApi = {
    takeRecipe() {
      const recipe = untaken;
      untaken = undefined;
      return recipe;
    },
  };
  open = { panel, page: connect<CompareWebviewApi>(loadPage(panel, extensionUri, 'compare'), api) };
  panel.onDidDispose(() => {
    if (open?.panel === panel) open = undefined;
  });
}

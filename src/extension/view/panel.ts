import * as vscode from 'vscode';
import { carriedOver, PLAIN_VIEW, type Source } from '../../protocol/panel';
import { reportingErrors, withProgress } from '../notify';
import type { Services } from '../services';
import { recipeFor } from '../settings';
import type { Arrival, MazeView } from './maze-view';
import { loaderFor } from './sources';
import { allTabs, isPanelTab, PANEL_TYPE } from './tabs';
import { Workbench } from './workbench';

const workbenches = new WeakMap<MazeView, Workbench>();

/** Shows a maze in the one panel, which opens beside the editor if it is not open. */
export async function showInPanel(services: Services, source: Source, view: Arrival['view']): Promise<void> {
  const loader = loaderFor(services.jobs, source);
  const arrival = { cause: 'command', view } as const;
  if ('recipe' in source) return reveal(services).show(loader, arrival);
  // Read first: what is not a maze should open no panel.
  const content = await withProgress(loader.label, loader.load);
  await reveal(services).show({ ...loader, load: () => Promise.resolve(content) }, arrival);
}

export function restorePanel(services: Services, panel: vscode.WebviewPanel): void {
  if (services.views.panel) {
    panel.dispose();
    return;
  }
  const workbench = adopt(services, panel);
  void reportingErrors(() => {
    const { source, view } = services.views.memory.panel ?? {
      source: { recipe: recipeFor(services) },
      view: PLAIN_VIEW,
    };
    return workbench.show(loaderFor(services.jobs, source), {
      cause: 'opening',
      view: ({ maze }) => carriedOver(view, maze),
    });
  });
}

function reveal(services: Services): Workbench {
  const { views } = services;
  views.panel?.panel.reveal();
  const hasEditor = vscode.window.tabGroups.activeTabGroup.tabs.length > 0;
  // A dormant tab cannot be revealed, so a new panel takes its place.
  const dormant = views.panel ? undefined : allTabs().find(isPanelTab);
  const column =
    dormant?.group.viewColumn ?? (hasEditor ? vscode.ViewColumn.Beside : vscode.ViewColumn.Active);
  const workbench = views.panel
    ? workbenches.get(views.panel)!
    : adopt(services, vscode.window.createWebviewPanel(PANEL_TYPE, 'Maze', column));
  if (dormant) void Promise.allSettled([vscode.window.tabGroups.close(dormant, true)]);
  views.touch(workbench.mazeView);
  return workbench;
}

function adopt(services: Services, panel: vscode.WebviewPanel): Workbench {
  const workbench = new Workbench(services, panel);
  workbenches.set((services.views.panel = workbench.mazeView), workbench);
  return workbench;
}

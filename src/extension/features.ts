import type * as vscode from 'vscode';
import { lookUp } from '../core/model/errors';
import { HOST_JOBS } from '../jobs/host-jobs';
import { JobRunner, type Spawn } from '../jobs/runner';
import { ACTIONS } from './commands/actions';
import { chooseMask } from './commands/choose-mask';
import { COMMANDS } from './commands/commands';
import { showComparison } from './commands/compare';
import { reportingErrors } from './notify';
import { restoreDraft } from './preview/restore';
import type { Services } from './services';
import { MazeEditor } from './view/editor';
import { OpenViews } from './view/open-views';
import { restorePanel } from './view/panel';
import { ViewMemory } from './view/view-memory';

/** What stands behind the names that activation registers. */
export class Features {
  readonly services: Services;

  constructor(
    context: vscode.ExtensionContext,
    spawnWorker: Spawn,
    given: Pick<Services, 'cursor' | 'writeLocal'>,
  ) {
    this.services = {
      ...given,
      extensionUri: context.extensionUri,
      jobs: new JobRunner(HOST_JOBS, spawnWorker),
      globalState: context.globalState,
      workspaceState: context.workspaceState,
      views: new OpenViews(new ViewMemory(context.workspaceState), context.extensionUri, {
        chooseMask: (origin) => chooseMask(this.services, origin),
        act: async (action, mazeView) => {
          await reportingErrors(() => lookUp(ACTIONS, action, 'action')(this.services, mazeView));
        },
      }),
    };
    context.subscriptions.push(this.services.jobs);
  }

  runCommand(id: string, args: unknown[]): Promise<unknown> {
    return reportingErrors(() => COMMANDS[id.slice('mazewright.'.length)](this.services, ...args));
  }

  restorePanel(panel: vscode.WebviewPanel): void {
    restorePanel(this.services, panel);
  }

  restorePreview(panel: vscode.WebviewPanel): void {
    void restoreDraft(this.services, panel);
  }

  restoreComparison(panel: vscode.WebviewPanel): void {
    showComparison(this.services, panel);
  }

  openEditor(document: vscode.TextDocument, panel: vscode.WebviewPanel): void {
    new MazeEditor(this.services, document, panel);
  }
}

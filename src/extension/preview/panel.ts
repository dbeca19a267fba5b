import * as vscode from 'vscode';
import { connect } from '../../protocol/connect';
import type { Choices, Preview, PreviewHostApi, Section } from '../../protocol/preview';
import type { Services } from '../services';
import { loadPage } from '../view/page';
import { Latest } from './latest';
import { pick, type Remembered } from './remembered';

/** Something that can be seen before it is saved. Each method takes all that the user has chosen. */
export interface Draft {
  /** The tab's title. There is one tab for each. */
  readonly title: string;
  readonly heading: string;
  readonly remembered: Remembered;
  readonly choices: Choices;
  /** The keys that Reset leaves alone. */
  readonly kept: readonly string[];
  form(choices: Choices): Section[];
  preview(choices: Choices, signal: AbortSignal): Promise<Preview>;
  /** Says what was written, unless the user backed out. */
  save(choices: Choices): Promise<string | undefined>;
}

const PREVIEW_TYPE = 'mazewright.preview';

const open = new Map<string, vscode.WebviewPanel>();

/** Whether there was such a tab to bring forward. */
export function revealDraft(title: string): boolean {
  open.get(title)?.reveal();
  return open.has(title);
}

export function showDraft({ extensionUri, jobs }: Services, draft: Draft): void {
  const { title, heading, remembered } = draft;
  const former = open.get(title);
  const panel = vscode.window.createWebviewPanel(
    PREVIEW_TYPE,
    title,
    former?.viewColumn ?? vscode.ViewColumn.Active,
    { retainContextWhenHidden: true },
  );
  open.set(title, panel);
  former?.dispose();

  const previews = new Latest();
  const letCool = jobs.keepWarm();
  // The page loads again when its tab moves to another window.
  let current = draft.choices;
  let saving: Promise<string | undefined> | undefined;
  const api: PreviewHostApi = {
    start: () => ({ heading, choices: current }),
    reset: (choices) => pick(choices, (key) => draft.kept.includes(key)),
    form: (choices) => draft.form((current = choices)),
    async preview(choices) {
      const preview = await previews.run((signal) => draft.preview(choices, signal));
      remembered.keep(choices);
      return preview;
    },
    save: (choices) => (saving ??= draft.save(choices).finally(() => (saving = undefined))),
  };
  connect(loadPage(panel, extensionUri, 'preview'), api);
  panel.onDidDispose(() => {
    previews.cancel();
    letCool();
    if (open.get(title) === panel) open.delete(title);
  });
}

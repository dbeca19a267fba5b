import * as v from 'valibot';
import type * as vscode from 'vscode';
import { sourceSchema, viewSchema, type Source } from '../../protocol/panel';
import { savedDraftSchema, type SavedDraft } from '../preview/saved-draft';

/** Stands for the panel among the addresses of maze files. */
export const PANEL_KEY = 'panel';
export const PANEL_ORIGIN = 'the panel’s maze';

const RECENT_KEY = 'recent';
const HISTORY_KEY = 'history';
/** VS Code's storage is no place for megabytes. */
export const MOST_CHARACTERS = 1_000_000;
const MOST_REMEMBERED = 50;

const savedPanelSchema = v.object({ source: sourceSchema, view: viewSchema });
const savedFileSchema = v.object({ view: viewSchema, fingerprint: v.number() });
const stepSchema = v.object({ source: sourceSchema, ...v.pick(viewSchema, ['start', 'goals']).entries });

export type SavedPanel = v.InferOutput<typeof savedPanelSchema>;

/** What was shown on a maze file, and which walls it had. */
export type SavedFile = v.InferOutput<typeof savedFileSchema>;

/** What Undo goes back to in the panel. */
export type Step = v.InferOutput<typeof stepSchema>;

export function canBeKept(source: Source): boolean {
  return !('text' in source) || source.text.length <= MOST_CHARACTERS;
}

/** Keeps what the panel, the previews and the editors of maze files show, and their order of use, across a window reload. */
export class ViewMemory {
  constructor(private readonly storage: vscode.Memento) {}

  get panel(): SavedPanel | undefined {
    return this.read(PANEL_KEY, savedPanelSchema);
  }

  savePanel(state: SavedPanel): void {
    void this.storage.update(PANEL_KEY, canBeKept(state.source) ? state : undefined);
  }

  get history(): Step[] {
    return this.read(HISTORY_KEY, v.array(stepSchema)) ?? [];
  }

  saveHistory(steps: readonly Step[]): void {
    void this.storage.update(HISTORY_KEY, steps);
  }

  draft(title: string): SavedDraft | undefined {
    return this.read(title, savedDraftSchema);
  }

  saveDraft(title: string, state: SavedDraft): void {
    const { basis } = state;
    void this.storage.update(title, basis.kind === 'book' || canBeKept(basis.source) ? state : undefined);
  }

  file(key: string): SavedFile | undefined {
    return this.read(key, savedFileSchema);
  }

  saveFile(key: string, state: SavedFile): void {
    void this.storage.update(key, state);
  }

  /** The keys of the views, the last used at the end. */
  get recent(): string[] {
    return this.storage.get(RECENT_KEY, []);
  }

  touch(key: string): void {
    if (this.recent.at(-1) === key) return;
    const recent = [...this.recent.filter((each) => each !== key), key];
    for (const forgotten of recent.splice(0, recent.length - MOST_REMEMBERED))
      if (forgotten !== PANEL_KEY) void this.storage.update(forgotten, undefined);
    void this.storage.update(RECENT_KEY, recent);
  }

  /** Another version of the extension may have stored something else. */
  private read<Saved>(key: string, schema: v.GenericSchema<Saved>): Saved | undefined {
    const saved = this.storage.get(key);
    return v.is(schema, saved) ? saved : undefined;
  }
}

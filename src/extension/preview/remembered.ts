import type * as vscode from 'vscode';
import type { Choices } from '../../protocol/preview';

interface Saved {
  readonly choices: Choices;
  /** What the settings said at the time. */
  readonly settings: Choices;
}

/** The last choices in a form. A setting that has changed since is the newer wish, and wins. */
export class Remembered {
  constructor(
    private readonly state: vscode.Memento,
    private readonly key: string,
    private readonly settings: Choices,
    /** Keys that hold for one maze or one book alone. */
    private readonly passing: readonly string[],
  ) {}

  get choices(): Choices {
    const saved = this.state.get<Saved>(this.key);
    return pick(saved?.choices ?? {}, (key) => saved?.settings[key] === this.settings[key]);
  }

  keep(choices: Choices): void {
    const lasting = pick(choices, (key) => !this.passing.includes(key));
    void this.state.update(this.key, { choices: lasting, settings: this.settings } satisfies Saved);
  }
}

export function pick(choices: Choices, isKept: (key: string) => boolean): Choices {
  return Object.fromEntries(Object.entries(choices).filter(([key]) => isKept(key)));
}

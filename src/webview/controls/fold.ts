import { byId, create } from '../dom';
import { remember, vscode } from '../host';

/** A part of a form that folds under its title. It stays as the user left it. */
export function foldingGroup(title: string, body: HTMLElement, isFolded = false): HTMLDetailsElement {
  const key = `folded ${title}`;
  const open = !(vscode.getState()?.[key] ?? isFolded);
  const details = create('details', { open }, create('summary', {}, title), body);
  details.ontoggle = () => remember({ [key]: !details.open });
  return details;
}

/** A section that folds away, with the button `${id}-toggle`. It stays as the user left it. */
export class Fold {
  private readonly section: HTMLElement;
  private readonly button: HTMLElement;

  constructor(
    private readonly id: string,
    private readonly onToggle?: () => void,
  ) {
    this.section = byId(id, HTMLElement);
    this.button = byId(`${id}-toggle`, HTMLElement);
    this.button.setAttribute('aria-controls', id);
    this.button.onclick = () => this.set(!this.isOpen);
    this.render(vscode.getState()?.[id] === true);
  }

  get isOpen(): boolean {
    return !this.section.hidden;
  }

  set(isOpen: boolean): void {
    this.render(isOpen);
    remember({ [this.id]: isOpen });
    this.onToggle?.();
  }

  private render(isOpen: boolean): void {
    this.section.hidden = !isOpen;
    this.button.ariaExpanded = String(isOpen);
  }
}

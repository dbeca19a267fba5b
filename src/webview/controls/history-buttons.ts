import type { HostApi, Travels, Way } from '../../protocol/panel';
import { byId } from '../dom';
import { letterOf } from '../stage/keys';
import { showProblem } from './activity';

const WAYS = ['undo', 'redo'] as const;

/** Undo and Redo, for the panel. A maze file has VS Code's own. */
export class HistoryButtons {
  constructor(host: Pick<HostApi, 'travel'>) {
    for (const way of WAYS) byId(way, HTMLElement).onclick = () => void host.travel(way).catch(showProblem);
    document.addEventListener('keydown', (event) => {
      const way = wayOf(event);
      const isTyping = event.target instanceof HTMLInputElement && event.target.type === 'text';
      if (!way || isTyping || document.body.dataset.role !== 'panel') return;
      // VS Code would answer these keys by undoing the last typing in any field.
      event.preventDefault();
      event.stopPropagation();
      byId(way, HTMLElement).click();
    });
  }

  show({ canUndo, canRedo }: Travels): void {
    byId('undo', HTMLButtonElement).disabled = !canUndo;
    byId('redo', HTMLButtonElement).disabled = !canRedo;
  }
}

function wayOf(event: KeyboardEvent): Way | undefined {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return undefined;
  const letter = letterOf(event);
  if (letter === 'z') return event.shiftKey ? 'redo' : 'undo';
  return letter === 'y' ? 'redo' : undefined;
}

import { Stairs } from '../../core/grids/links';
import type { Point } from '../../drawing/surface';

export const ARROWS: Partial<Record<string, Point>> = {
  ArrowUp: [0, -1],
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
};

export const CLIMBS: Partial<Record<string, Stairs>> = { PageUp: Stairs.Up, PageDown: Stairs.Down };

const TAKES_ALL_KEYS = `
  input:not([type=checkbox], [type=radio], [type=button]), select, textarea, [contenteditable], [role=slider], dialog`;
const TAKES_ARROWS = '[type=radio], [role=radio], [role=tab], [role=option]';
const PRESSABLE = 'button, input, summary, a';

/** The letter or digit that a QWERTY keyboard has in the key's place. */
export function placeOf({ code }: Pick<KeyboardEvent, 'code'>): string {
  return /^(?:Key|Digit)(.)$/.exec(code)?.[1].toLowerCase() ?? '';
}

/** The letter or digit on the key or, on a keyboard of another script, the one in its place. */
export function letterOf(event: Pick<KeyboardEvent, 'key' | 'code'>): string {
  return /^[a-z\d]$/i.test(event.key) ? event.key.toLowerCase() : placeOf(event);
}

/** Offers `use` every key in the page that the focused control has no need of. It returns whether it used the key. */
export function listenForKeys(canvas: HTMLElement, use: (event: KeyboardEvent) => boolean): void {
  /** A click leaves the focus on a control, though the user's mind is back on the maze. */
  let clicked: Element | null = null;

  function belongsToControl({ key }: KeyboardEvent, target: Element): boolean {
    if (target.closest(TAKES_ALL_KEYS) ?? document.querySelector(':popover-open')) return true;
    if (target === clicked) return key === 'Enter';
    if (key === ' ' || key === 'Enter') return target.matches(PRESSABLE);
    return key.startsWith('Arrow') && target.matches(TAKES_ARROWS);
  }

  addEventListener('pointerdown', ({ target }) => {
    const element = target as Element;
    clicked = element.closest('label')?.control ?? element.closest(`${PRESSABLE}, select`);
  });
  addEventListener('change', ({ target }) => {
    if (target === clicked && target instanceof HTMLSelectElement) canvas.focus();
  });
  addEventListener('keydown', (event) => {
    if (event.key === 'Tab') clicked = null;
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!belongsToControl(event, event.target as Element) && use(event)) event.preventDefault();
  });
}

export function byId<Type extends HTMLElement>(id: string, type: new () => Type): Type {
  const found = document.getElementById(id);
  if (found instanceof type) return found;
  throw new Error(`The page has no ${type.name} "${id}".`);
}

export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function onClick(id: string, act: () => void): void {
  byId(id, HTMLElement).addEventListener('click', act);
}

/** Fills a picker from one of the core's tables. */
export function addOptions(
  select: HTMLSelectElement,
  table: Record<string, { label: string; description?: string }>,
): void {
  for (const [value, { label, description }] of Object.entries(table)) {
    select.append(create('option', { value, title: description ?? '' }, label));
  }
}

/** Has a screen reader say something. */
export function announce(text: string): void {
  // A new node each time, so that the same words are said again.
  byId('announcer', HTMLElement).replaceChildren(create('p', {}, text));
}

export function prefersReducedMotion(): boolean {
  return (
    document.body.classList.contains('vscode-reduce-motion') ||
    matchMedia('(prefers-reduced-motion: reduce)').matches
  );
}

/** Text that is no number goes on as it is, for the recipe's own check to name. */
export function numberIn({ value }: Pick<HTMLInputElement, 'value'>): number {
  return (value.trim() === '' || !Number.isFinite(Number(value)) ? value : Number(value)) as number;
}

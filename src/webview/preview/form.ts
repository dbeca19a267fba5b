import type { Section } from '../../protocol/preview';
import { foldingGroup } from '../controls/fold';
import { create } from '../dom';
import { controlFor, type Control } from './controls';

/** Shows the extension's form. Controls that stay are left in place, with their focus and what is typed in them. */
export class Form {
  private readonly controls = new Map<string, Control>();
  private readonly folds = new Map<string, HTMLDetailsElement>();

  constructor(
    private readonly element: HTMLFormElement,
    private readonly onChange: (key: string, value: unknown) => void,
  ) {
    element.addEventListener('submit', (event) => event.preventDefault());
  }

  show(sections: readonly Section[]): void {
    const isFirst = this.folds.size === 0;
    const folds = sections.map((section) => this.foldFor(section));
    arrange(this.element, folds);
    if (isFirst && document.hasFocus()) this.element.querySelector<HTMLElement>('input, select')?.focus();
  }

  private foldFor({ title, fields, isFolded }: Section): HTMLElement {
    const fold = this.folds.get(title) ?? foldingGroup(title, create('div', { className: 'grid' }), isFolded);
    this.folds.set(title, fold);
    const elements = fields.map((field) => {
      const row = JSON.stringify([field.key, field.option]);
      const known = this.controls.get(row);
      const control = known ?? controlFor(field);
      if (!known) {
        this.controls.set(row, control);
        control.element.addEventListener('input', () => this.onChange(field.key, control.read()));
      }
      const value = field.value ?? undefined;
      if (!known || JSON.stringify(value) !== JSON.stringify(control.read())) control.show(value);
      return control.element;
    });
    arrange(fold.lastElementChild!, elements);
    return fold;
  }
}

/** Unlike `replaceChildren`, this moves no child that is already in order, which would blur it. */
function arrange(parent: Element, children: readonly Element[]): void {
  for (const child of [...parent.children]) if (!children.includes(child)) child.remove();
  children.forEach((child, at) => {
    if (parent.children[at] !== child) parent.insertBefore(child, parent.children.item(at));
  });
}

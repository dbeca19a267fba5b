import type { Option } from '../../core/model/option';
import { addOptions, create, numberIn } from '../dom';

export type Shown = string | number | boolean | readonly string[] | undefined;

/** The control for one row of a table of options, with its label. A slider shows its value. */
export class OptionField {
  readonly control: HTMLInputElement | HTMLSelectElement;
  readonly element: HTMLElement;
  private readonly readout = create('span', { className: 'readout', ariaHidden: 'true' });

  constructor(
    key: string,
    readonly option: Option,
  ) {
    this.control = Object.assign(controlFor(option), { id: key, title: option.description });
    const label = create('label', { htmlFor: key }, option.label);
    this.element = create(
      'div',
      { className: `field ${option.values.kind === 'switch' ? 'check' : option.values.kind}` },
      label,
      this.readout,
      this.control,
    );
    this.control.addEventListener('input', () => this.showReadout());
  }

  /** Nothing, for a control that is empty or does not apply. */
  get value(): unknown {
    const { control, option } = this;
    if (control.disabled) return undefined;
    if (option.values.kind === 'switch') return (control as HTMLInputElement).checked || undefined;
    const isNumber = option.values.kind === 'whole' || option.values.kind === 'share';
    // A key with no default is left out while its control is at rest.
    if (
      isNumber &&
      option.usual === undefined &&
      ['', '0', String(leastOf(option) - 1)].includes(control.value.trim())
    )
      return undefined;
    return isNumber ? numberIn(control) : control.value || undefined;
  }

  show(value: Shown): void {
    if (this.option.values.kind === 'switch') (this.control as HTMLInputElement).checked = value === true;
    this.control.value = String(value ?? this.option.usual ?? (this.option.values.kind === 'share' ? 0 : ''));
    this.showReadout();
  }

  private showReadout(): void {
    if (this.option.values.kind === 'share') this.readout.textContent = this.control.value;
  }
}

function leastOf({ values }: Option): number {
  return values.kind === 'whole' ? values.least : 1;
}

function controlFor(option: Option): HTMLInputElement | HTMLSelectElement {
  const { values, usual, unset = 'None' } = option;
  if ('choices' in values) {
    const select = create('select');
    if (usual === undefined) addOptions(select, { '': { label: unset } });
    addOptions(select, values.choices);
    return select;
  }
  if (values.kind === 'switch') return create('input', { type: 'checkbox' });
  if (values.kind === 'share') return slider();
  if (values.kind === 'whole')
    return create('input', {
      inputMode: 'numeric',
      placeholder: usual === undefined ? String(leastOf(option) - 1) : '',
      autocomplete: 'off',
    });
  return create('input', { placeholder: 'random', spellcheck: false, autocomplete: 'off', dir: 'auto' });
}

/** It takes any step, so that it can hold a recipe's exact value. A drag is rounded. */
function slider(): HTMLInputElement {
  const input = create('input', { type: 'range', max: '1', step: 'any' });
  input.addEventListener('input', () => (input.value = input.valueAsNumber.toFixed(2)));
  return input;
}

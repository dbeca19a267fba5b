import { choicesIn, type Choice, type Option } from '../../core/model/option';
import type { Field } from '../../protocol/preview';
import { OptionField, type Shown } from '../controls/option-field';
import { create, numberIn } from '../dom';

/** The control of one field. Its element fires `input` when `read` has something new. */
export interface Control {
  readonly element: HTMLElement;
  read(): unknown;
  show(value: unknown): void;
}

export function controlFor({
  key,
  option,
  headings,
  isJson,
  isList,
  isLong,
  template,
  other,
}: Field): Control {
  if (isList && 'choices' in option.values) return checklist(option, option.values.choices);
  const field = new OptionField(`option-${key}`, option);
  const { control, element } = field;
  const show = (value: unknown): void => field.show(value as Shown);
  if (control instanceof HTMLSelectElement) {
    if (headings) groupOptions(control, headings);
    if (other) return withOther(field, control, other);
    element.classList.toggle('across', headings !== undefined);
    if (!isJson) return { element, show, read: () => field.value };
    return {
      element,
      show: (value) => show(JSON.stringify(value)),
      read: () => (control.value === '' ? undefined : (JSON.parse(control.value) as unknown)),
    };
  }
  if (isLong) return asLines(field, template);
  control.placeholder =
    option.unset ?? String(option.usual ?? (option.values.kind === 'text' ? '' : 'Automatic'));
  const text = (): string | undefined => (control.value.trim() === '' ? undefined : control.value);
  switch (option.values.kind) {
    case 'switch':
      return { element, show, read: () => control.checked };
    case 'share':
      return { element, show, read: () => field.value };
    case 'whole':
      control.inputMode = 'numeric';
      // 1.000 is a thousand to many, so it goes on as text, to be refused.
      return { element, show, read: () => (text()?.includes('.') === false ? numberIn(control) : text()) };
    case 'size':
      control.inputMode = 'decimal';
      return {
        element,
        show,
        read: () => text() && numberIn({ value: control.value.replace(/,(?=\d\d?\s*$)/, '.') }),
      };
    case 'colour':
      return withSwatch(field, () => text()?.trim());
    default:
      return { element, show, read: text };
  }
}

function groupOptions(select: HTMLSelectElement, headings: Readonly<Record<string, string>>): void {
  const options = [...select.options];
  for (const label of new Set(Object.values(headings)))
    select.append(create('optgroup', { label }, ...options.filter(({ value }) => headings[value] === label)));
}

/** A colour is typed, or picked from its swatch. */
function withSwatch(field: OptionField, read: () => string | undefined): Control {
  const { control, element, option } = field;
  const swatch = create('input', { type: 'color', ariaLabel: `${option.label}: pick a colour` });
  const pen = create('canvas').getContext('2d')!;
  const follow = (): void => {
    // A canvas gives any solid colour back as #rrggbb, which is all that a swatch takes.
    pen.fillStyle = read() ?? String(option.usual);
    swatch.value = pen.fillStyle.startsWith('#') ? pen.fillStyle : '#ffffff';
  };
  swatch.addEventListener('input', () => (control.value = swatch.value));
  control.addEventListener('input', follow);
  element.append(create('div', { className: 'inline' }, swatch, control));
  return {
    element,
    read,
    show(value) {
      field.show(value as Shown);
      follow();
    },
  };
}

/** One of the choices, or typed text. What is neither, which only an argument can give, stays on offer. */
function withOther(
  { element, option }: OptionField,
  select: HTMLSelectElement,
  { label, prefix, example }: NonNullable<Field['other']>,
): Control {
  const input = create('input', {
    ariaLabel: `${option.label}: ${label}`,
    placeholder: example,
    dir: 'auto',
  });
  const typed = create('option', { value: 'typed' }, label);
  const given = create('option', { value: 'given' }, 'As given');
  let givenValue: unknown;
  select.append(typed);
  select.addEventListener('input', () => (input.hidden = !typed.selected));
  element.append(input);
  return {
    element,
    read() {
      if (given.selected) return givenValue;
      return (typed.selected ? input.value.trim() && prefix + input.value : select.value) || undefined;
    },
    show(value = option.usual ?? '') {
      if (typeof value !== 'string') {
        givenValue = value;
        select.append(given);
        given.selected = true;
      } else if (value === '' || choicesIn(option.values).includes(value)) select.value = value;
      else [typed.selected, input.value] = [true, value.slice(prefix.length)];
      input.hidden = !typed.selected;
    },
  };
}

/** Items that are not among the choices, which only an argument can give, are kept. */
function checklist({ label, description }: Option, choices: Readonly<Record<string, Choice>>): Control {
  const element = create('fieldset', { title: description }, create('legend', {}, label));
  const boxes = Object.entries(choices).map(([value, choice]) => {
    const box = create('input', { type: 'checkbox', value });
    element.append(create('label', { className: 'check' }, box, choice.label));
    return box;
  });
  let items: unknown[] = [];
  return {
    element,
    read() {
      const others = items.filter((item) => !boxes.some(({ value }) => value === item));
      const all = [...boxes.filter(({ checked }) => checked).map(({ value }) => value), ...others];
      return all.length > 0 ? all : undefined;
    },
    show(value) {
      items = Array.isArray(value) ? value : [];
      for (const box of boxes) box.checked = items.includes(box.value);
    },
  };
}

function asLines({ control, element, option }: OptionField, template?: string): Control {
  const { id, title } = control;
  const area = create('textarea', { id, title, rows: 2, dir: 'auto', placeholder: option.unset ?? '' });
  control.replaceWith(area);
  area.addEventListener('focus', () => {
    if (template) Object.assign(area, { value: area.value || template, rows: 8 });
  });
  return {
    element,
    read: () => area.value || undefined,
    show: (value = '') => (area.value = typeof value === 'string' ? value : JSON.stringify(value)),
  };
}

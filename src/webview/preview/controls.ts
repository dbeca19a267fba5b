import type { Field } from '../../protocol/preview';
import { OptionField, type Shown } from '../controls/option-field';
import { addOptions, create, numberIn } from '../dom';

/** The control of one field. Its element fires `input` when `read` has something new. */
export interface Control {
  readonly element: HTMLElement;
  read(): unknown;
  show(value: unknown): void;
}

const WORDS = 'text:';

export function controlFor({ key, option, headings }: Field): Control {
  const field = new OptionField(`option-${key}`, option);
  const { control, element } = field;
  const show = (value: unknown): void => field.show(value as Shown);
  if (control instanceof HTMLSelectElement) {
    if (headings) groupOptions(control, headings);
    if (option.values.kind === 'picture') return withWords(field, control);
    element.classList.toggle('across', headings !== undefined);
    return { element, show, read: () => field.value };
  }
  control.placeholder = option.unset ?? String(option.usual ?? 'Automatic');
  const text = (): string | undefined => (control.value.trim() === '' ? undefined : control.value);
  switch (option.values.kind) {
    case 'switch':
      return { element, show, read: () => control.checked };
    case 'share':
      return { element, show, read: () => field.value };
    case 'whole':
    case 'size':
      control.inputMode = 'decimal';
      return { element, show, read: () => text() && numberIn(control) };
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

/** A picture is one of the choices, or words. Rows of text, which only an argument can give, stay on offer. */
function withWords({ element, option }: OptionField, select: HTMLSelectElement): Control {
  const words = create('input', { ariaLabel: `${option.label}: words`, dir: 'auto', hidden: true });
  const given = create('option', { value: 'rows' }, 'As given');
  let rows: unknown;
  addOptions(select, { [WORDS]: { label: 'Words…' } });
  select.addEventListener('input', () => (words.hidden = select.value !== WORDS));
  element.append(words);
  return {
    element,
    read() {
      if (given.selected) return rows;
      return (select.value === WORDS ? words.value.trim() && WORDS + words.value : select.value) || undefined;
    },
    show(value = '') {
      if (typeof value !== 'string') {
        rows = value;
        select.append(given);
        given.selected = true;
      } else if (value.startsWith(WORDS)) [select.value, words.value] = [WORDS, value.slice(WORDS.length)];
      else select.value = value;
      words.hidden = select.value !== WORDS;
    },
  };
}

import type { Position } from '../../core/grids/grid';
import type { Choice, Option } from '../../core/model/option';
import type { BookOption } from '../../documents/book/options';
import { PLACE_CHOICES } from '../../protocol/places';
import type { Choices, Field, Section } from '../../protocol/preview';
import { WORDS as PRINTED_WORDS } from '../../write/pages/words';

/** What a form needs to know of some keys, beyond their rows. */
const HINTS: Partial<Record<string, Partial<Field> & { unset?: string }>> = {
  style: { unset: 'Automatic' },
  marks: { unset: 'Automatic' },
  paper: { other: { label: 'Other size…', prefix: '', example: '210x297mm' } },
  copyright: { isLong: true },
  words: { isLong: true, unset: 'Click to translate the printed words' },
};

const WORDS = { label: 'Words…', prefix: 'text:', example: 'EMMA' };

/** The field for a row of a table, showing what was chosen, or else what it starts with. */
export function fieldOf(key: string, row: BookOption, choices: Choices, start: Choices): Field {
  const { unset, ...hints } = { ...HINTS[key], ...(key === 'words' && { template: wordsToEdit(row) }) };
  const { values, isList, among } = row;
  const option = { unset, ...row };
  const field = { key, option, isList, value: key in choices ? choices[key] : start[key], ...hints };
  const picking = (choices: Record<string, Choice>, changes?: Partial<Option>): Field => ({
    ...field,
    isJson: true,
    option: { ...option, ...changes, values: { kind: 'choice', choices } },
  });
  if (among) return picking(Object.fromEntries(among.map((each) => [each, { label: String(each) }])));
  if (values.kind === 'position' || values.kind === 'positions')
    return picking(endsFrom(start[key], values.kind === 'positions'), {
      description: 'A side, a corner or the centre.',
      unset: 'Automatic',
    });
  return values.kind === 'picture' ? { ...field, other: WORDS } : field;
}

/** The words that a worksheet prints, or those of a book, as they are given. */
function wordsToEdit({ group }: Option): string {
  return Object.entries(PRINTED_WORDS)
    .filter(([key]) => ['name', 'date', 'answer'].includes(key) === (group === 'Worksheets'))
    .map(([key, word]) => `${key}=${word}`)
    .join('\n');
}

/** The named places, and the end that the form starts with. */
function endsFrom(first: unknown, isList: boolean): Record<string, Choice> {
  const choices: Record<string, Choice> = {};
  if (first)
    choices[JSON.stringify(first)] = {
      label: `At ${(isList ? (first as Position[]) : [first as Position]).join('; ')}`,
    };
  for (const [name, choice] of Object.entries(PLACE_CHOICES))
    choices[JSON.stringify(isList ? [name] : name)] = choice;
  return choices;
}

/** Fields under the groups of their rows, in the order in which the groups first come. */
export function sectionsOf(fields: readonly Field[], isFolded?: (group: string) => boolean): Section[] {
  return [...new Set(fields.map(({ option }) => option.group))].map((title) => ({
    title,
    isFolded: isFolded?.(title),
    fields: fields
      .filter(({ option }) => option.group === title)
      .map((field) => ({ ...field, option: inWords(field.option) })),
  }));
}

/** A table's choices may carry code and data, of which a form needs none. */
function inWords(option: Option): Option {
  const { values } = option;
  if (!('choices' in values)) return option;
  const choices = Object.entries(values.choices).map(
    ([name, { label, description }]) => [name, { label, description }] as const,
  );
  return { ...option, values: { ...values, choices: Object.fromEntries(choices) } };
}

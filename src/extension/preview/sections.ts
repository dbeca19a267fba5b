import type { Option } from '../../core/model/option';
import type { Field, Section } from '../../protocol/preview';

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

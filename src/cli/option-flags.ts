import type { Command } from 'commander';
import type { Position } from '../core/grids/grid';
import { choices, MazeError, namesOf, quote, unknownName } from '../core/model/errors';
import { choicesIn, flagOf, type Option, type Values } from '../core/model/option';
import { isPlace, PLACES, type PlaceName } from '../core/solve/places';

/** More names than this get a list of their own in the help. */
const MOST_INLINE_CHOICES = 8;

/** Text that is no number goes on as it is, for the library's own check to name. */
function numeric(text: string): number | string {
  return /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text) ? Number(text) : text;
}

/** PowerShell passes `a,b` as one argument with a space for the comma. */
export function listOf(text: string): string[] {
  return text.trim().split(/\s*,\s*|\s+/);
}

function position(text: string): Position | PlaceName {
  const parts = listOf(text);
  if (/^\p{L}[\p{L}\s_-]*$/u.test(text)) {
    const name = parts.join('-').toLowerCase();
    if (isPlace(name)) return name;
    throw new MazeError(unknownName('place', text, [...namesOf(PLACES), 'a position such as 3,4']));
  }
  if (parts.length < 2 || parts.length > 3 || !parts.every((part) => /^-?\d+$/.test(part)))
    throw new MazeError(
      `A position is two whole numbers from 0, such as 3,4, and a third for a floor, not ${quote(text)}.`,
    );
  return parts.map(Number) as Position;
}

interface Argument {
  readonly placeholder: string;
  readonly read?: (text: string, earlier: never) => unknown;
  readonly note?: string;
}

const ARGUMENTS: Record<Values['kind'], Argument> = {
  choice: { placeholder: '<name>' },
  whole: { placeholder: '<number>', read: numeric },
  share: { placeholder: '<0..1>', read: numeric },
  size: { placeholder: '<number>', read: numeric },
  switch: { placeholder: '' },
  text: { placeholder: '<text>' },
  colour: { placeholder: '<colour>' },
  picture: { placeholder: '<name|file>', note: 'Or text:WORDS, a text or picture file, or - for stdin.' },
  position: { placeholder: '<x,y|place>', read: position, note: `A place is ${choices(namesOf(PLACES))}.` },
  positions: {
    placeholder: '<x,y|place>',
    read: (text, earlier: (Position | PlaceName)[] | undefined) => [...(earlier ?? []), position(text)],
  },
};

export function listing(title: string, table: Readonly<Record<string, { description?: string }>>): string {
  const rows = Object.entries(table).map(
    ([name, { description = '' }]) => `  ${name.padEnd(14)} ${description}`,
  );
  return `\n${title}:\n${rows.join('\n')}`;
}

/** Adds a flag for each of `keys` in a table of options, under its group's heading. */
export function addFlags<Key extends string>(
  command: Command,
  table: Record<Key, Option>,
  keys: readonly Key[],
): void {
  for (const key of keys) {
    const option = table[key];
    const { label, description, group, values, usual, letter } = option;
    const { placeholder, read, note } = ARGUMENTS[values.kind];
    const names = choicesIn(values);
    const isListed = values.kind === 'choice' && names.length > MOST_INLINE_CHOICES;
    if (isListed) command.addHelpText('after', listing(`${label}s`, values.choices));
    const help = [
      description,
      isListed ? 'See below.' : names.length > 0 && `One of ${names.join(', ')}.`,
      note,
      usual !== undefined && `(default: ${usual})`,
    ];
    const flags = `${letter ? `-${letter}, ` : ''}${flagOf(key, option)} ${placeholder}`.trim();
    const flag = command.createOption(flags, help.filter(Boolean).join(' ')).helpGroup(`${group}:`);
    command.addOption(read ? flag.argParser(read as (text: string, earlier: unknown) => unknown) : flag);
  }
}

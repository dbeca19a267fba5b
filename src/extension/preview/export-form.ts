import type { Option } from '../../core/model/option';
import { BATCH_KEYS, BATCH_OPTIONS } from '../../documents/batch/options';
import type { Choices, Field, Section } from '../../protocol/preview';
import { FORMATS, type FormatName } from '../../write/formats';
import { OUTPUT_OPTIONS } from '../../write/options';
import { isSolid, SOLIDS } from '../../write/solids/measures';
import { formatsOnOffer, isPictureFormat } from '../formats';
import { settingsFor } from '../output-options';
import { USUAL_FORMAT, type ExportPlan } from './export-plan';
import { fieldOf, sectionsOf } from './fields';

const WITH_ANSWER: Option = {
  label: 'Save the answer beside it',
  description: 'A second file, with -answer in its name, that shows the solution.',
  group: 'File',
  values: { kind: 'switch' },
};

const ON_SECOND_SHEET = { label: 'Add the answer', description: 'On a second sheet of the same file.' };

export function exportForm(plan: ExportPlan): Section[] {
  const { name, choices, start } = plan;
  const defaults: Choices = { ...settingsFor(name, start.settings), ...plan.defaults };
  const fields = plan.keys.map((key) => {
    const choiceKey = plan.choiceKeyOf(key);
    return fieldOf(choiceKey, rowFor(name, OUTPUT_OPTIONS[key]), choices, { [choiceKey]: defaults[key] });
  });
  const isOfSheet = ({ option }: Field): boolean => option.group === 'Worksheets';
  return sectionsOf([
    formatField(plan),
    ...(isPictureFormat(name) ? [answerField(plan)] : []),
    ...fields.filter(isOfSheet),
    ...fields.filter((field) => !isOfSheet(field)),
    ...(start.maze.recipe ? BATCH_KEYS.map((key) => fieldOf(key, BATCH_OPTIONS[key], choices, {})) : []),
  ]);
}

/** A solid shares some options with pictures, but has them in a unit of its own. */
function rowFor(name: FormatName, row: Option): Option {
  if (!isSolid(name) || !['Pictures', 'Solids'].includes(row.group)) return row;
  const label = row.values.kind === 'size' ? `${row.label} (${SOLIDS[name].unit})` : row.label;
  return { ...row, label, group: 'Solids' };
}

function answerField({ isWorksheet, hasAnswer }: ExportPlan): Field {
  return {
    key: 'withAnswer',
    option: { ...WITH_ANSWER, ...(isWorksheet && ON_SECOND_SHEET) },
    value: hasAnswer,
  };
}

function formatField({ name: value, start }: ExportPlan): Field {
  const each = <Item>(itemOf: (name: FormatName) => Item): Record<string, Item> =>
    Object.fromEntries(formatsOnOffer(start.maze).map((name) => [name, itemOf(name)]));
  const choices = each((name) => ({
    ...FORMATS[name],
    label: `${FORMATS[name].label} (.${FORMATS[name].ending})`,
  }));
  return {
    key: 'format',
    value,
    headings: each((name) => FORMATS[name].group),
    option: {
      label: 'Format',
      description: 'The formats that can hold this maze.',
      group: 'File',
      values: { kind: 'choice', choices },
      usual: USUAL_FORMAT,
    },
  };
}

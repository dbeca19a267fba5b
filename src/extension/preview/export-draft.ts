import { plural } from '../../core/model/errors';
import type { Maze } from '../../core/model/maze';
import type { Option } from '../../core/model/option';
import { puzzlePlaces } from '../../core/solve/places';
import { checkBatch } from '../../documents/batch/batch';
import { requestFor } from '../../documents/batch/files';
import {
  BATCH_KEYS,
  BATCH_OPTIONS,
  checkBatchOptions,
  type BatchOptions,
} from '../../documents/batch/options';
import type { Choices, Field } from '../../protocol/preview';
import { FORMATS, type FormatName } from '../../write/formats';
import { optionsIn, OUTPUT_OPTIONS, type OptionName, type SerializeOptions } from '../../write/options';
import { marksToWrite } from '../../write/serialize';
import { formatsOnOffer } from '../formats';
import { limitFor } from '../limits';
import { describeMaze } from '../notify';
import { saveBatch } from '../save/batch';
import { saveExport } from '../save/export';
import type { Services } from '../services';
import { checkedOptions, isIdleWidth, outputOptions, settingsFor } from '../settings';
import type { Subject } from '../subject/subject';
import { fieldOf, sectionsOf } from './fields';
import type { Draft } from './panel';
import { pick, Remembered } from './remembered';
import type { Basis } from './saved-draft';

const USUAL_FORMAT = 'png';

/** A dataset is held in memory here. The command line streams it. */
const MOST = { files: 10_000, lines: 100_000 };

const WITH_ANSWER: Option = {
  label: 'Save the answer beside it',
  description: 'A second file, with -answer in its name, that shows the solution.',
  group: 'File',
  values: { kind: 'switch' },
};

const ON_SECOND_SHEET = { label: 'Add the answer', description: 'On a second sheet of the same file.' };

/** The export of one maze. Its choices are `format`, `withAnswer`, the output options and those of a batch. */
export class ExportDraft implements Draft {
  readonly title = 'Export Maze';
  readonly kept = ['format'];
  readonly heading: string;
  readonly basis: Basis;
  readonly remembered: Remembered;
  readonly choices: Choices;
  private readonly formats: FormatName[];
  private readonly settings: SerializeOptions & Choices;
  /** The options of a picture, before any choice. */
  private readonly puzzle: Choices;

  constructor(
    private readonly services: Services,
    private readonly subject: Subject,
    private readonly maze: Maze,
    private readonly given: SerializeOptions,
  ) {
    this.heading = `Export ${subject.origin}: ${describeMaze(maze)}`;
    const file = subject.file?.toString();
    this.basis = {
      kind: 'export',
      source: subject.source ?? { uri: file!, invert: false },
      origin: subject.origin,
      file,
      shown: { ...subject.options },
      given: { ...given },
    };
    this.formats = formatsOnOffer(maze);
    this.settings = { ...outputOptions(services, maze) };
    const passing = ['endpoints', 'start', 'goals', ...optionsIn('Solution'), ...BATCH_KEYS];
    this.remembered = new Remembered(services.globalState, 'export', this.settings, passing);
    const shown = { ...subject.options, ...given };
    this.choices = pick(this.remembered.choices, (key) => (shown as Choices)[key] === undefined);
    const isPlaced = (shown.start ?? shown.goals) !== undefined;
    this.puzzle = {
      endpoints: true,
      solution: false,
      withAnswer: subject.options.solution,
      ...(!maze.picture && { marks: shown.marks ?? this.settings.marks ?? 'arrows' }),
      ...(!maze.picture && !isPlaced && puzzlePlaces(maze)),
    };
  }

  form(choices: Choices): ReturnType<Draft['form']> {
    const name = this.formatIn(choices);
    const start: Choices = { ...settingsFor(name, this.settings), ...this.startFor(choices) };
    const fields = this.keysOf(choices).map((key) =>
      fieldOf(choiceKeyOf(key, name), OUTPUT_OPTIONS[key], choices, { [choiceKeyOf(key, name)]: start[key] }),
    );
    const withAnswer = {
      key: 'withAnswer',
      option: { ...WITH_ANSWER, ...(this.isWorksheet(choices) && ON_SECOND_SHEET) },
      value: this.hasAnswer(choices),
    };
    const [sheet, rest] = [true, false].map((isSheet) =>
      fields.filter(({ option }) => (option.group === 'Worksheets') === isSheet),
    );
    const batch = this.maze.recipe
      ? BATCH_KEYS.map((key) => fieldOf(key, BATCH_OPTIONS[key], choices, {}))
      : [];
    return sectionsOf([
      this.formatField(name),
      ...(isPicture(name) ? [withAnswer] : []),
      ...sheet,
      ...rest,
      ...batch,
    ]);
  }

  async preview(choices: Choices, signal: AbortSignal): ReturnType<Draft['preview']> {
    const { name, options, answer } = this.filesFor(choices);
    const parts = [
      { caption: options.solution ? 'Solved maze' : 'Puzzle', options },
      ...(answer ? [{ caption: 'Answer', options: answer }] : []),
    ];
    const { jobs } = this.services;
    const run = { isQuick: false, signal };
    const batch = this.batchIn(choices);
    let { maze } = this;
    if (batch) {
      const [recipe, request] = [maze.recipe!, requestFor(name, { ...options, ...batch })];
      checkBatch(recipe, request);
      const [seed] = await jobs.run('planBatch', [recipe, { ...request, count: 1 }], run);
      maze = await jobs.run('mazeOfBatch', [recipe, seed, request], run);
    }
    const preview = await jobs.run('previewExport', [maze, name, parts, limitFor(name)], run);
    const { count = 1 } = batch ?? {};
    return count === 1
      ? preview
      : { ...preview, summary: `${preview.summary} · the first of ${plural(count, 'maze')}` };
  }

  async save(choices: Choices): Promise<string | undefined> {
    const batch = this.batchIn(choices);
    if (batch)
      return saveBatch(this.services, this.maze.recipe!, batch, this.filesFor(choices), this.subject.file);
    const subject = { ...this.subject, making: 0, maze: () => Promise.resolve(this.maze) };
    return (await saveExport(this.services, subject, this.filesFor(choices)))?.report;
  }

  /** What is chosen of a batch, unless that is just this maze. */
  private batchIn(choices: Choices): BatchOptions | undefined {
    const batch: BatchOptions = pick(choices, (key) => key in BATCH_OPTIONS && choices[key] != null);
    checkBatchOptions(batch, this.formatIn(choices) === 'jsonl' ? MOST.lines : MOST.files);
    const { count = 1, minMoves = 0, randomEnds } = batch;
    return this.maze.recipe && (count > 1 || minMoves > 0 || randomEnds) ? batch : undefined;
  }

  private filesFor(choices: Choices): Parameters<typeof saveExport>[2] {
    const name = this.formatIn(choices);
    const chosen: Record<string, unknown> = {
      ...pick(this.startFor(choices), (key) => FORMATS[name].options.includes(key as OptionName)),
    };
    for (const key of this.keysOf(choices).filter((each) => choiceKeyOf(each, name) in choices))
      chosen[key] = choices[choiceKeyOf(key, name)] ?? undefined;
    if (choices.randomEnds) Object.assign(chosen, { start: undefined, goals: undefined, endpoints: true });
    // A maze fills its sheet, whatever sizes in pixels were meant for a picture.
    if (this.isWorksheet(choices)) Object.assign(chosen, { cellSize: undefined, wallThickness: undefined });
    const options = checkedOptions(this.services, name, this.maze, chosen, limitFor(name), this.settings);
    if (this.isWorksheet(choices))
      return { name, options: { ...options, solution: this.hasAnswer(choices) } };
    if (!this.hasAnswer(choices)) return { name, options };
    return { name, options: { ...options, solution: false }, answer: { ...options, solution: true } };
  }

  private formatIn({ format }: Choices): FormatName {
    return this.formats.find((name) => name === format) ?? USUAL_FORMAT;
  }

  private isWorksheet(choices: Choices): boolean {
    const { paper } = { ...this.given, ...choices };
    return FORMATS[this.formatIn(choices)].options.includes('paper') && Boolean(paper);
  }

  private hasAnswer(choices: Choices): boolean {
    return isPicture(this.formatIn(choices)) && (choices.withAnswer ?? this.puzzle.withAnswer) === true;
  }

  /** The options where nothing is chosen. An end that is picked is shown. */
  private startFor(choices: Choices): Choices {
    const name = this.formatIn(choices);
    const shown: Choices = { ...marksToWrite(name, this.subject.options) };
    return {
      endpoints: this.maze.start && true,
      ...pick(shown, (key) => shown[key] !== undefined),
      ...(isPicture(name) && this.puzzle),
      ...this.given,
      ...(Boolean(choices.start ?? choices.goals) && { endpoints: true }),
    };
  }

  /** The format's options that a user can set, and that change this maze's file. */
  private keysOf(choices: Choices): OptionName[] {
    const name = this.formatIn(choices);
    const isWorksheet = this.isWorksheet(choices);
    const idle: Partial<Record<OptionName, boolean>> = {
      endpoints: isWorksheet || FORMATS[name].needsEnds,
      start: choices.randomEnds === true,
      goals: choices.randomEnds === true,
      solution: isWorksheet || this.hasAnswer(choices),
      cellSize: isWorksheet,
      wallThickness: isWorksheet,
      title: !isWorksheet,
      words: !isWorksheet,
      dpi: name !== 'png',
    };
    return FORMATS[name].options.filter(
      (key) => OUTPUT_OPTIONS[key].doors.length > 0 && !idle[key] && !isIdleWidth(key, this.maze),
    );
  }

  private formatField(value: FormatName): Field {
    const each = <Item>(itemOf: (name: FormatName) => Item): Record<string, Item> =>
      Object.fromEntries(this.formats.map((name) => [name, itemOf(name)]));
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
}

/** Each solid has its own unit, so it keeps its own lengths: 24 pixels must not become 24 metres. */
function choiceKeyOf(key: OptionName, name: FormatName): string {
  return FORMATS[name].group === 'Solids' && OUTPUT_OPTIONS[key].values.kind === 'size'
    ? `${key}-${name}`
    : key;
}

function isPicture(name: FormatName): boolean {
  return FORMATS[name].group === 'Pictures';
}

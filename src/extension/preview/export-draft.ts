import type { Maze } from '../../core/model/maze';
import type { Choice, Option } from '../../core/model/option';
import { unitOf } from '../../core/model/units';
import { PLACES, puzzlePlaces } from '../../core/solve/places';
import type { Choices, Field } from '../../protocol/preview';
import { FORMATS, type FormatName } from '../../write/formats';
import { OUTPUT_OPTIONS, optionsIn, type OptionName, type SerializeOptions } from '../../write/options';
import { formatsFor, marksToWrite } from '../../write/serialize';
import { byGroup, limitFor, saveExport } from '../commands/save-export';
import type { Subject } from '../commands/subject';
import { describeMaze } from '../notify';
import type { Services } from '../services';
import { checkedOptions, outputOptions } from '../settings';
import type { Draft } from './panel';
import { pick, Remembered } from './remembered';
import { sectionsOf } from './sections';

const USUAL_FORMAT = 'png';

/** Left out, these do not mean none. */
const BY_THE_MAZE: OptionName[] = ['style', 'marks'];

const WITH_ANSWER: Option = {
  label: 'Save the answer beside it',
  description: 'A second file, with -answer in its name, that shows the solution.',
  group: 'File',
  values: { kind: 'switch' },
};

const PLACE_CHOICES = Object.fromEntries(
  Object.keys(PLACES)
    .filter((name) => name !== 'center')
    .map((name) => [name, { label: name[0].toUpperCase() + name.slice(1).replace('-', ' ') }]),
);

/** The export of one maze. Its choices are `format`, `withAnswer` and the output options. */
export class ExportDraft implements Draft {
  readonly title = 'Export Maze';
  readonly kept = ['format'];
  readonly heading: string;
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
    this.formats = byGroup(formatsFor(maze));
    this.settings = { ...outputOptions(services, maze) };
    const passing = ['endpoints', 'start', 'goals', ...optionsIn('Solution')];
    this.remembered = new Remembered(services.state, 'export', this.settings, passing);
    const shown = { ...subject.options, ...given };
    this.choices = pick(this.remembered.choices, (key) => (shown as Choices)[key] === undefined);
    const isPlaced = (shown.start ?? shown.goals) !== undefined;
    this.puzzle = {
      endpoints: true,
      solution: false,
      withAnswer: subject.options.solution,
      ...(!maze.picture && { marks: this.settings.marks ?? 'arrows' }),
      ...(!maze.picture && !isPlaced && puzzlePlaces(maze)),
    };
  }

  form(choices: Choices): ReturnType<Draft['form']> {
    const name = this.formatIn(choices);
    const start: Choices = { ...this.settings, ...this.startFor(choices) };
    const fields = this.keysOf(choices).map((key): Field => {
      const option = { ...(BY_THE_MAZE.includes(key) && { unset: 'Automatic' }), ...OUTPUT_OPTIONS[key] };
      const value = key in choices ? choices[key] : start[key];
      return isEnd(key) ? endField(key, value, start[key]) : { key, option, value };
    });
    const withAnswer = { key: 'withAnswer', option: WITH_ANSWER, value: this.hasAnswer(choices) };
    return sectionsOf([this.formatField(name), ...(isPicture(name) ? [withAnswer] : []), ...fields]);
  }

  async preview(choices: Choices, signal: AbortSignal): ReturnType<Draft['preview']> {
    const { name, options, answer } = this.filesFor(choices);
    const parts = [
      { caption: options.solution ? 'Solved maze' : 'Puzzle', options },
      ...(answer ? [{ caption: 'Answer', options: answer }] : []),
    ];
    return this.services.jobs.run('previewExport', [this.maze, name, parts, limitFor(name)], {
      isQuick: false,
      signal,
    });
  }

  async save(choices: Choices): Promise<string | undefined> {
    const subject = { ...this.subject, maze: () => Promise.resolve(this.maze) };
    return (await saveExport(this.services, subject, this.filesFor(choices)))?.report;
  }

  private filesFor(choices: Choices): Parameters<typeof saveExport>[2] {
    const name = this.formatIn(choices);
    const chosen: Record<string, unknown> = {
      ...pick(this.startFor(choices), (key) => FORMATS[name].options.includes(key as OptionName)),
    };
    for (const key of this.keysOf(choices).filter((each) => each in choices))
      chosen[key] = isEnd(key) ? readEnd(choices[key]) : (choices[key] ?? undefined);
    const options = checkedOptions(this.services, name, this.maze, chosen, limitFor(name), this.settings);
    if (!this.hasAnswer(choices)) return { name, options };
    return { name, options: { ...options, solution: false }, answer: { ...options, solution: true } };
  }

  private formatIn({ format }: Choices): FormatName {
    return this.formats.find((name) => name === format) ?? USUAL_FORMAT;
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
    const { options, needsEnds } = FORMATS[this.formatIn(choices)];
    return options.filter((key) => {
      const { doors, group } = OUTPUT_OPTIONS[key];
      const isIdle =
        (group === 'Tiles' && unitOf(this.maze).hasSolidWalls) ||
        (key === 'endpoints' && needsEnds === true) ||
        (key === 'solution' && this.hasAnswer(choices));
      return doors.length > 0 && !isIdle;
    });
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

function isPicture(name: FormatName): boolean {
  return FORMATS[name].group === 'Pictures';
}

function isEnd(key: OptionName): boolean {
  return OUTPUT_OPTIONS[key].values.kind.startsWith('position');
}

/** An end is picked from the named places and the one that it started at, each held as JSON. */
function endField(key: OptionName, value: unknown, first: unknown): Field {
  const option = OUTPUT_OPTIONS[key];
  const isList = option.values.kind === 'positions';
  const choices: Record<string, Choice> = {};
  if (first)
    choices[JSON.stringify(first)] = { label: `As placed: ${[first].flat(isList ? 1 : 0).join('; ')}` };
  for (const [name, choice] of Object.entries(PLACE_CHOICES))
    choices[JSON.stringify(isList ? [name] : name)] = choice;
  return {
    key,
    value: value && value === first ? JSON.stringify(first) : value,
    option: {
      ...option,
      description: 'A side, a corner or the centre. For any other cell, place it in the maze’s own view.',
      values: { kind: 'choice', choices },
      unset: 'Automatic',
    },
  };
}

function readEnd(value: unknown): unknown {
  return typeof value === 'string' ? JSON.parse(value) : undefined;
}

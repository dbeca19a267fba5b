import type { Maze } from '../../core/model/maze';
import type { GivenEnds } from '../../core/solve/given-ends';
import { printedEnds } from '../../core/solve/printed-ends';
import { BATCH_OPTIONS, checkBatchOptions, type BatchOptions } from '../../documents/batch/options';
import type { Choices } from '../../protocol/preview';
import { FORMATS, type FormatName } from '../../write/formats';
import { OUTPUT_OPTIONS, type OptionName, type SerializeOptions } from '../../write/options';
import { marksToWrite } from '../../write/serialize';
import { isSolid } from '../../write/solids/measures';
import { formatsOnOffer, isPictureFormat } from '../formats';
import { limitFor } from '../limits';
import { checkedOptions, isIdleWidth } from '../output-options';
import type { Export } from '../save/export';
import type { Services } from '../services';
import { choosesEnds } from '../subject/ends';
import type { Subject } from '../subject/subject';
import { pick } from './remembered';

export const USUAL_FORMAT = 'png';

/** A dataset is held in memory here. The command line streams it. */
const MOST = { files: 10_000, lines: 100_000 };

/** What an export starts from, before any choice in its form. */
export interface ExportStart {
  readonly maze: Maze;
  readonly shown: Subject['options'];
  /** For the formats that would choose their own. */
  readonly ends: GivenEnds;
  /** The options of the command's argument. */
  readonly given: SerializeOptions;
  readonly settings: SerializeOptions;
}

/** What a form's choices come to. They are `format`, `withAnswer`, the output options and those of a batch. */
export class ExportPlan {
  readonly name: FormatName;
  readonly isWorksheet: boolean;
  readonly hasAnswer: boolean;

  constructor(
    readonly start: ExportStart,
    readonly choices: Choices,
  ) {
    const { paper } = { ...start.given, ...choices };
    this.name = formatsOnOffer(start.maze).find((name) => name === choices.format) ?? USUAL_FORMAT;
    this.isWorksheet = FORMATS[this.name].options.includes('paper') && Boolean(paper);
    this.hasAnswer = isPictureFormat(this.name) && (choices.withAnswer ?? start.shown.solution) === true;
  }

  /** The format's options that a user can set, and that change this maze's file. */
  get keys(): OptionName[] {
    const { name, isWorksheet, choices } = this;
    const idle: Partial<Record<OptionName, boolean>> = {
      endpoints: isWorksheet || FORMATS[name].needsEnds,
      start: choices.randomEnds === true,
      goals: choices.randomEnds === true,
      solution: isWorksheet || this.hasAnswer,
      cellSize: isWorksheet,
      wallThickness: isWorksheet,
      title: !isWorksheet,
      words: !isWorksheet,
      dpi: name !== 'png',
    };
    return FORMATS[name].options.filter(
      (key) => OUTPUT_OPTIONS[key].doors.length > 0 && !idle[key] && !isIdleWidth(key, this.start.maze),
    );
  }

  /** The options where nothing is chosen. A picture starts as a puzzle, and an end that is picked is shown. */
  get defaults(): Choices {
    const { name, choices } = this;
    const { maze, shown, given, settings } = this.start;
    const stated: Choices = { ...marksToWrite(name, shown), ...(choosesEnds(name) && this.ends) };
    const marks = shown.marks ?? settings.marks ?? 'arrows';
    return {
      endpoints: maze.start && true,
      ...pick(stated, (key) => stated[key] !== undefined),
      ...(isPictureFormat(name) && { endpoints: true, solution: false, ...(!maze.picture && { marks }) }),
      ...given,
      ...(Boolean(choices.start ?? choices.goals) && { endpoints: true }),
    };
  }

  /** Each solid has its own unit, so it keeps its own lengths: 24 pixels must not become 24 metres. */
  choiceKeyOf(key: OptionName): string {
    const isLength = isSolid(this.name) && OUTPUT_OPTIONS[key].values.kind === 'size';
    return isLength ? `${key}-${this.name}` : key;
  }

  /** What is chosen of a batch, unless that is just this maze. */
  checkedBatch(): BatchOptions | undefined {
    checkBatchOptions(this.batch, this.name === 'jsonl' ? MOST.lines : MOST.files);
    return this.isBatch ? this.batch : undefined;
  }

  checkedExport(services: Services): Export {
    const { name, choices, isWorksheet, hasAnswer } = this;
    const { maze, settings } = this.start;
    const chosen: Record<string, unknown> = {
      ...pick(this.defaults, (key) => FORMATS[name].options.includes(key as OptionName)),
    };
    for (const key of this.keys.filter((each) => this.choiceKeyOf(each) in choices))
      chosen[key] = choices[this.choiceKeyOf(key)] ?? undefined;
    if (choices.randomEnds) Object.assign(chosen, { start: undefined, goals: undefined, endpoints: true });
    // A maze fills its sheet, whatever sizes in pixels were meant for a picture.
    if (isWorksheet) Object.assign(chosen, { cellSize: undefined, wallThickness: undefined });
    const options = checkedOptions(services, name, maze, chosen, limitFor(name), settings);
    if (isWorksheet) return { name, options: { ...options, solution: hasAnswer } };
    if (!hasAnswer) return { name, options };
    return { name, options: { ...options, solution: false }, answer: { ...options, solution: true } };
  }

  private get batch(): BatchOptions {
    return pick(this.choices, (key) => key in BATCH_OPTIONS && this.choices[key] != null);
  }

  private get isBatch(): boolean {
    const { count = 1, minMoves = 0, randomEnds } = this.batch;
    return this.start.maze.recipe !== undefined && (count > 1 || minMoves > 0 || randomEnds === true);
  }

  /** Ends that were suggested for this maze may be a step apart in the others of a batch. */
  private get ends(): GivenEnds {
    const { maze, shown, ends } = this.start;
    return this.isBatch ? printedEnds(maze, shown) : ends;
  }
}

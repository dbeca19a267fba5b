import { plural } from '../../core/model/errors';
import type { Maze } from '../../core/model/maze';
import { checkBatch } from '../../documents/batch/batch';
import { requestFor } from '../../documents/batch/files';
import { BATCH_KEYS } from '../../documents/batch/options';
import type { Choices, Preview, Section } from '../../protocol/preview';
import { optionsIn, type SerializeOptions } from '../../write/options';
import { limitFor } from '../limits';
import { describeMaze } from '../notify';
import { outputOptions } from '../output-options';
import { saveBatch } from '../save/batch';
import { saveExport } from '../save/export';
import type { Services } from '../services';
import { endsToExport } from '../subject/ends';
import { withMaze, type Subject } from '../subject/subject';
import { exportForm } from './export-form';
import { ExportPlan, type ExportStart } from './export-plan';
import type { Draft } from './panel';
import { pick, Remembered } from './remembered';
import type { Basis } from './saved-draft';

/** The choices that hold for one maze alone. */
const PASSING = ['endpoints', 'start', 'goals', ...optionsIn('Solution'), ...BATCH_KEYS];

/** The export of one maze, or of a batch like it. */
export class ExportDraft implements Draft {
  readonly title = 'Export Maze';
  readonly kept = ['format'];
  readonly heading: string;
  readonly basis: Basis;
  readonly remembered: Remembered;
  readonly choices: Choices;

  private constructor(
    private readonly services: Services,
    private readonly subject: Subject,
    private readonly start: ExportStart,
  ) {
    const { maze, shown, given, settings } = start;
    this.heading = `Export ${subject.origin}: ${describeMaze(maze)}`;
    const file = subject.file?.toString();
    this.basis = {
      kind: 'export',
      source: subject.source ?? { uri: file!, invert: false },
      origin: subject.origin,
      file,
      shown: { ...shown },
      given: { ...given },
    };
    this.remembered = new Remembered(services.globalState, 'export', { ...settings }, PASSING);
    const stated: Choices = { ...shown, ...given };
    this.choices = pick(this.remembered.choices, (key) => stated[key] === undefined);
  }

  static async open(
    services: Services,
    subject: Subject,
    maze: Maze,
    given: SerializeOptions,
  ): Promise<ExportDraft> {
    const made = withMaze(subject, maze);
    const settings = outputOptions(services, maze);
    const ends = await endsToExport(services, made, given);
    return new ExportDraft(services, made, { maze, shown: subject.options, ends, given, settings });
  }

  form(choices: Choices): Section[] {
    return exportForm(new ExportPlan(this.start, choices));
  }

  async preview(choices: Choices, signal: AbortSignal): Promise<Preview> {
    const plan = new ExportPlan(this.start, choices);
    const { name, options, answer } = plan.checkedExport(this.services);
    const parts = [
      { caption: options.solution ? 'Solved maze' : 'Puzzle', options },
      ...(answer ? [{ caption: 'Answer', options: answer }] : []),
    ];
    const { jobs } = this.services;
    const run = { isQuick: false, signal };
    const batch = plan.checkedBatch();
    let { maze } = this.start;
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
    const { services, subject, start } = this;
    const plan = new ExportPlan(start, choices);
    const batch = plan.checkedBatch();
    const what = plan.checkedExport(services);
    if (batch) return saveBatch(services, start.maze.recipe!, batch, what, subject.file);
    return (await saveExport(services, subject, what))?.report;
  }
}

import { plural } from '../../core/model/errors';
import type { Travels, Way } from '../../protocol/panel';
import { warn } from '../notify';
import { canBeKept, MOST_CHARACTERS, type Step, type ViewMemory } from './view-memory';

const MOST_STEPS = 500;
/** The part of storage for steps with no edits. It is written out at every change, so it stays small. */
const MOST_UNEDITED_CHARACTERS = 100_000;

/**
 * The panel's steps before and after the present one, stored for a reload. An edited maze that another replaced is
 * precious, as no recipe could bring it back: it is never forgotten, neither for its age nor for a change after Undo.
 */
export class History implements Travels {
  private past: Step[] = [];
  private future: Step[] = [];
  /** Undo makes a new step, but with the same list of edits. */
  private readonly preciousEdits = new WeakSet<object>();
  private unstoredCount = 0;

  constructor(private readonly memory: ViewMemory) {}

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Takes up the stored steps: all of them after a reload, and in a new panel only the precious ones. */
  restore(isReload: boolean): void {
    const stored = this.memory.history.filter((step) => isReload || isEdited(step));
    for (const step of stored) this.treasure(step);
    this.past = stored.flatMap((step) => [...stepsTo(step).filter(isEdited), step]);
  }

  /** Makes a step precious if it has edits, and says whether it has. */
  treasure(step: Step): boolean {
    if (isEdited(step)) this.preciousEdits.add(step.source.edits!);
    return isEdited(step);
  }

  /** Keeps the steps that a change is leaving behind. */
  record(left: readonly Step[]): void {
    const steps = [...this.past, ...this.future.filter(this.isPrecious), ...left];
    this.past = steps.filter((step, at) => at >= steps.length - MOST_STEPS || this.isPrecious(step));
    this.future = [];
    this.store();
  }

  peek(way: Way): Step | undefined {
    return (way === 'undo' ? this.past : this.future).at(-1);
  }

  /** Takes the step that `peek` showed. */
  step(way: Way, left: Step): void {
    const [from, to] = way === 'undo' ? [this.past, this.future] : [this.future, this.past];
    from.pop();
    to.push(left);
    this.store();
  }

  private readonly isPrecious = ({ source: { edits } }: Step): boolean =>
    edits !== undefined && this.preciousEdits.has(edits);

  /** The steps on the way to an edited maze are left out: its own list of edits has them all. */
  private store(): void {
    const steps = [...this.future.filter(this.isPrecious), ...this.past];
    const precious = steps.filter(this.isPrecious);
    const unedited = steps.filter((step) => !isEdited(step));
    const stored = new Set([
      ...newestWithin(precious, MOST_CHARACTERS),
      ...newestWithin(unedited, MOST_UNEDITED_CHARACTERS),
    ]);
    this.memory.saveHistory(steps.filter((step) => stored.has(step)));
    const unstoredCount = precious.filter((step) => !stored.has(step)).length;
    if (unstoredCount > this.unstoredCount)
      warn(
        `A reload would lose ${plural(unstoredCount, 'edited maze')}. To keep one, Undo back to it and Save.`,
      );
    this.unstoredCount = unstoredCount;
  }
}

/** The steps on the way to an edited maze, one for each edit, as far back as Undo goes. */
export function stepsTo(step: Step): Step[] {
  const { source } = step;
  const { edits = [] } = source;
  return [...edits.keys()].slice(-MOST_STEPS).map((count) => ({
    ...step,
    source: { ...source, edits: count > 0 ? edits.slice(0, count) : undefined },
  }));
}

function isEdited({ source }: Step): boolean {
  return Boolean(source.edits?.length);
}

function newestWithin(steps: readonly Step[], characters: number): Step[] {
  const candidates = steps.filter(({ source }) => canBeKept(source));
  let room = characters;
  return candidates.slice(candidates.findLastIndex((step) => (room -= JSON.stringify(step).length) < 0) + 1);
}

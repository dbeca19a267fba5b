import { plural } from '../../core/model/errors';
import { warn } from '../notify';
import { canBeKept, MOST_CHARACTERS, type Step, type ViewMemory } from './view-memory';

/** The edited mazes that others have replaced, which no recipe could bring back. They outlast the panel. */
export class ReplacedMazes {
  private steps: Step[];
  /** The edits of each, even of one that storage has no room for. Undo makes a new step, but with the same edits. */
  private readonly known: WeakSet<object>;

  constructor(private readonly memory: ViewMemory) {
    this.steps = memory.replaced;
    this.known = new WeakSet(this.steps.map(({ source }) => source.edits!));
  }

  /** The oldest first. */
  get all(): readonly Step[] {
    return this.steps;
  }

  has({ source: { edits } }: Step): boolean {
    return edits !== undefined && this.known.has(edits);
  }

  add(step: Step): void {
    this.known.add(step.source.edits!);
    if (!canBeKept(step.source)) return;
    const source = JSON.stringify(step.source);
    const steps = [...this.steps.filter((each) => JSON.stringify(each.source) !== source), step];
    let room = MOST_CHARACTERS;
    const lastDropped = steps.slice(0, -1).findLastIndex((each) => (room -= JSON.stringify(each).length) < 0);
    this.steps = steps.slice(lastDropped + 1);
    this.memory.saveReplaced(this.steps);
    if (lastDropped >= 0)
      warn(
        `A reload would lose the oldest ${plural(lastDropped + 1, 'edited maze')}. To keep one, Undo back to it and Save.`,
      );
  }
}

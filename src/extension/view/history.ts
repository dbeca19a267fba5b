import type { Travels, Way } from '../../protocol/panel';

const MOST_STEPS = 500;

/** The states before and after the present one. */
export class History<State> implements Travels {
  private past: State[] = [];
  private future: State[] = [];

  /** A precious state is never forgotten, neither for its age nor for a change that follows Undo. */
  constructor(private readonly isPrecious: (state: State) => boolean) {}

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Keeps the state that a change is leaving. */
  record(left: State): void {
    const states = [...this.past, ...this.future.filter(this.isPrecious), left];
    this.past = states.filter((state, at) => at >= states.length - MOST_STEPS || this.isPrecious(state));
    this.future = [];
  }

  peek(way: Way): State | undefined {
    return (way === 'undo' ? this.past : this.future).at(-1);
  }

  /** Takes the step that `peek` showed. */
  step(way: Way, left: State): void {
    const [from, to] = way === 'undo' ? [this.past, this.future] : [this.future, this.past];
    from.pop();
    to.push(left);
  }
}

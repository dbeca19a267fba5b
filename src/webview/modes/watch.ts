import { ALGORITHMS } from '../../core/build/generators/algorithms';
import type { RecipeInput } from '../../core/model/recipe-keys';
import { checkWatchable } from '../../core/replay/record';
import { Playhead, type Timeline } from '../../core/replay/timeline';
import type { Endpoints } from '../../core/model/maze';
import type { Figure } from '../../core/solve/figure';
import { SOLVERS, type SolverName } from '../../core/solve/solvers/solvers';
import { clearProblem, track } from '../controls/activity';
import { comfortableSpeed, type Place, type Transport } from '../controls/transport';
import { addOptions, announce, byId } from '../dom';
import { jobs } from '../jobs';
import type { Scene } from '../stage/scene';
import { sceneOf } from '../stage/working-state';
import { endlessLike, EndlessWindow, type EndlessState } from './endless';
import { followFloor, type Desk, type Entry, type Mode } from './mode';

const ROWS_PER_SECOND = 4;
/** Some algorithms change floor at every step. A running replay takes the view along no more often than this. */
const FLOOR_PAUSE_MS = 600;

export interface WatchState {
  readonly subject: string;
  readonly place?: Place;
  readonly endless?: EndlessState;
}

/** The endless maze that the user asked to keep. Watching goes on until it arrives, so a failure loses nothing. */
let awaited: RecipeInput | undefined;

function isAwaited(recipe: RecipeInput | undefined): boolean {
  const keys = ['algorithm', 'width', 'height', 'seed'] as const;
  return awaited !== undefined && keys.every((key) => recipe?.[key] === awaited?.[key]);
}

/** Controls for what a replay does not draw, and those for the maze that an endless one has taken the place of. */
const ABOUT_THE_MARKS = '#endpoints, #solution, #distances, #legend';
const ABOUT_THE_MAZE = '[data-action], [popovertarget], #status';

function setAside(selector: string, isAside: boolean): void {
  for (const element of document.querySelectorAll(selector)) {
    element.toggleAttribute('disabled', isAside && !(element instanceof HTMLParagraphElement));
    element.classList.toggle('aside', isAside);
  }
}

/** Replays the generator or a solver, or lets Eller's run on. */
export class Watch implements Mode {
  readonly keys = 'Space runs and pauses. The left and right arrows step. Escape stops watching.';
  private readonly bar = byId('watch-bar', HTMLElement);
  private readonly subject = byId('subject', HTMLSelectElement);
  private readonly closeButton = byId('close-maze', HTMLElement);
  private readonly keepButton = byId('keep-maze', HTMLElement);
  private work = new AbortController();
  private scene: Scene | undefined;
  /** The floor that the view last went to, and when. */
  private followed: { floor: number; time: number } | undefined;

  constructor(
    private readonly desk: Desk,
    private readonly transport: Transport,
    entry: Entry<unknown>,
  ) {
    const saved = entry.kind === 'restored' ? (entry.state as WatchState | undefined) : undefined;
    const { subject } = this;
    const { recipe } = desk.board.maze;
    const wanted = entry.kind === 'newMaze' ? subject.value : saved?.subject;
    subject.replaceChildren();
    if (recipe)
      addOptions(subject, { generator: { label: `Generating: ${ALGORITHMS[recipe.algorithm].label}` } });
    for (const [name, { label }] of Object.entries(SOLVERS))
      addOptions(subject, { [name]: { label: `Solving: ${label}` } });
    addOptions(subject, { endless: { label: 'Endless Eller' } });
    if (wanted && [...subject.options].some(({ value }) => value === wanted)) subject.value = wanted;
    subject.onchange = () => this.start();
    this.bar.hidden = false;
    setAside(ABOUT_THE_MARKS, true);
    if (entry.kind === 'asked') desk.stage.canvas.focus();
    if (entry.kind !== 'asked' && isAwaited(recipe)) queueMicrotask(() => desk.rest());
    else this.start(saved?.subject === subject.value ? saved : undefined);
    awaited = undefined;
  }

  render(): void {
    const { layout, figure } = this.desk.board;
    this.desk.stage.show(this.scene ?? { layout, figure }, true);
  }

  key({ key }: KeyboardEvent): boolean {
    if (key === ' ') this.transport.toggle();
    else if (key === 'ArrowLeft' || key === 'ArrowRight') this.transport.stepBy(key === 'ArrowLeft' ? -1 : 1);
    else if (key === 'Escape') this.desk.rest();
    else return false;
    return true;
  }

  dispose(): void {
    this.stop();
    this.bar.hidden = true;
    setAside(ABOUT_THE_MARKS, false);
    setAside(ABOUT_THE_MAZE, false);
  }

  private stop(): void {
    this.work.abort();
    this.transport.load(undefined);
    this.closeButton.hidden = this.keepButton.hidden = true;
    clearProblem();
  }

  private start(state: WatchState = { subject: this.subject.value }): void {
    this.stop();
    this.work = new AbortController();
    this.followed = undefined;
    this.present(undefined, '', true);
    this.desk.save(state);
    const { signal } = this.work;
    const isEndless = state.subject === 'endless';
    setAside(ABOUT_THE_MAZE, isEndless);
    if (isEndless) track('Catching up', () => this.desk.rest(), this.runEndless(state, signal));
    else track('Recording', () => this.desk.rest(), this.replay(state, signal));
  }

  private async replay({ subject, place }: WatchState, signal: AbortSignal): Promise<void> {
    const { board } = this.desk;
    const { maze, layout } = board;
    checkWatchable(maze);
    const options = { isQuick: false, signal };
    let figure: Figure = { maze, goals: [] };
    let timeline: Timeline;
    if (subject === 'generator') {
      const making = await jobs.run('recordMaking', [maze], options);
      if (!making) {
        this.subject.querySelector('[value=generator]')?.remove();
        this.start();
        return;
      }
      timeline = making;
    } else {
      const { start, goals } = await board.findMarks({ endpoints: true, solution: false }, signal);
      figure = { maze, start, goals };
      const ends = board.positionsOf(figure) as Endpoints;
      timeline = await jobs.run('recordSolving', [maze, ends, subject as SolverName], options);
    }
    const playhead = new Playhead(timeline);
    const scene = sceneOf(playhead, layout, figure);
    this.transport.load(
      {
        lastStep: playhead.lastStep,
        stepsPerSecond: comfortableSpeed(playhead.lastStep),
        skip: timeline.skipLabel
          ? { label: timeline.skipLabel, target: () => playhead.nextMilestone }
          : undefined,
        seek: (step, isRunning) => {
          if (isRunning && Math.floor(step) === playhead.step) return;
          playhead.seek(Math.floor(step));
          const { focus, caption } = playhead;
          const floor = focus < 0 ? undefined : layout.grid.positionOf(focus)[2];
          this.present(scene, floor === undefined ? caption : `Floor ${floor}: ${caption}`, isRunning);
          if (floor !== undefined) this.follow(focus, floor, isRunning);
        },
        keep: (place) => this.desk.save({ subject, place } satisfies WatchState),
      },
      place,
    );
  }

  private follow(cell: number, floor: number, isRunning: boolean): void {
    const { followed } = this;
    const time = performance.now();
    if (followed && (followed.floor === floor || (isRunning && time - followed.time < FLOOR_PAUSE_MS)))
      return;
    this.followed = { floor, time };
    followFloor(this.desk, cell);
  }

  private async runEndless(state: WatchState, signal: AbortSignal): Promise<void> {
    const { subject, place, endless: saved = endlessLike(this.desk.board.maze) } = state;
    const { clientWidth, clientHeight } = this.desk.stage.canvas;
    const endless = new EndlessWindow(saved.recipe, clientHeight / Math.max(1, clientWidth));
    await endless.catchUp(saved, signal);
    signal.throwIfAborted();
    const keep = (place?: Place): void =>
      this.desk.save({ subject, place, endless: endless.state } satisfies WatchState);
    if (saved.isClosed) {
      this.closeEndless(endless);
      return;
    }
    this.closeButton.hidden = false;
    this.closeButton.onclick = () => {
      this.subject.focus();
      this.closeEndless(endless);
      keep();
    };
    this.transport.load(
      {
        lastStep: Infinity,
        stepsPerSecond: ROWS_PER_SECOND,
        seek: (step, isRunning) => {
          while (endless.rowCount <= step) endless.advance();
          this.present(endless.scene(step % 1), endless.caption, isRunning);
        },
        keep,
      },
      place,
    );
  }

  private closeEndless(endless: EndlessWindow): void {
    this.stop();
    endless.close();
    this.present(endless.scene(0), endless.caption, false);
    this.keepButton.hidden = !this.desk.generate;
    this.keepButton.textContent = endless.keepLabel;
    this.keepButton.onclick = () => this.desk.generate?.((awaited = endless.keptRecipe));
  }

  private present(scene: Scene | undefined, caption: string, isRunning: boolean): void {
    this.scene = scene;
    byId('caption', HTMLElement).textContent = caption;
    if (!isRunning) announce(caption);
    this.render();
  }
}

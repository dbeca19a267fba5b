import * as vscode from 'vscode';
import { MazeError } from '../../core/model/errors';
import { locate } from '../../core/model/maze';
import { isOpenAt, withEdits, type WallEdit } from '../../core/model/walls';
import type { MazeEdit } from '../../maze-file/edit';
import { isCancellation, messageOf } from '../../protocol/connect';
import { carriedOver, type Source, type Way } from '../../protocol/panel';
import { warn } from '../notify';
import type { Services } from '../services';
import { recipeFor } from '../settings';
import { followFile } from './follow-file';
import { History, stepsTo } from './history';
import type { Arrival, Content, Loader, MazeView } from './maze-view';
import { loaderFor } from './sources';
import { canBeKept, PANEL_KEY, PANEL_ORIGIN, type Step } from './view-memory';

/** What the panel does with its maze: remakes it, edits its walls, follows its file, and undoes any of that. */
export class Workbench {
  readonly mazeView: MazeView;
  private readonly history: History;
  private present: Step | undefined;
  private following: { uri: string; listener: vscode.Disposable } | undefined;
  private lastStep: Promise<void> | undefined;

  constructor(
    private readonly services: Services,
    panel: vscode.WebviewPanel,
  ) {
    this.history = new History(services.views.memory);
    this.mazeView = services.views.open(panel, {
      key: PANEL_KEY,
      role: 'panel',
      origin: PANEL_ORIGIN,
      history: this.history,
      onChange: ({ source }, view) => source && services.views.memory.savePanel({ source, view }),
      generate: (recipe) => this.change({ recipe: recipe ?? recipeFor(services) }),
      invert: (invert) =>
        this.change({ ...this.present!.source, invert, meanings: undefined, edits: undefined }),
      redefine: (meanings) =>
        this.change({ ...this.present!.source, meanings, invert: false, edits: undefined }),
      edit: (edit) => this.inTurn(() => this.edit(edit)),
      travel: (way) => this.inTurn(() => this.travel(way)),
    });
    panel.onDidDispose(() => void this.following?.listener.dispose());
  }

  /** Shows a maze as the next step of the history. */
  show(loader: Loader, arrival: Arrival): Promise<void> {
    return this.load(loader, arrival, (left, arrived) =>
      left ? this.record(left, arrived) : this.inherit(arrived, arrival.cause === 'opening'),
    );
  }

  private record(left: Step, arrived: Step): void {
    if (!arrived.source.edits) this.mazeView.replacesEdits = this.history.treasure(left);
    this.history.record([left]);
  }

  /** The first maze of a panel follows on from the last panel, which was closed or ended by a reload. */
  private inherit(arrived: Step, isReload: boolean): void {
    const { history } = this;
    const { source } = arrived;
    const last = this.services.views.memory.panel;
    history.restore(isReload);
    if (source.edits) {
      const onTheWay = stepsTo(arrived);
      const hasUnedited =
        JSON.stringify(history.peek('undo')?.source) === JSON.stringify(onTheWay.at(0)?.source);
      history.record(onTheWay.slice(Number(hasUnedited)));
    } else if (last?.source.edits?.length) {
      this.record({ source: last.source, start: last.view.start, goals: last.view.goals }, arrived);
    } else history.record([]);
  }

  private change(source: Source, known?: Content): Promise<void> {
    return this.show(loaderFor(this.services.jobs, source, known), this.followingOn());
  }

  /** Each edit builds on the last, so one that arrives in a burst of keys must wait for it. */
  private inTurn(step: () => Promise<void>): Promise<void> {
    return (this.lastStep = Promise.allSettled([this.lastStep]).then(step));
  }

  private async edit(edit: MazeEdit): Promise<void> {
    const { mazeView, present } = this;
    if (!present || !mazeView.content) return;
    if ('toggle' in edit)
      return this.toggle(
        { position: edit.toggle, direction: edit.direction, ...edit.suggested },
        mazeView.content,
      );
    this.history.record([present]);
    this.present = { ...present, start: edit.start, goals: edit.goals };
    mazeView.sendHistory();
  }

  private toggle(wall: Omit<WallEdit, 'isOpen'>, content: Content): Promise<void> {
    const { source } = this.present!;
    const edit = { ...wall, isOpen: !isOpenAt(content.maze, wall) };
    const edited = withEdits(content.maze, [edit]);
    const { start, goals = [] } = this.mazeView.view;
    for (const end of [start, edited.start]) if (end) locate(edited, end, 'start');
    for (const end of [...goals, ...(edited.goals ?? [])]) locate(edited, end, 'goal');
    if (!source.edits?.length && !canBeKept(source))
      warn('A reload would lose edits to so large a text. Save keeps them.');
    return this.change({ ...source, edits: [...(source.edits ?? []), edit] }, content);
  }

  private async travel(way: Way): Promise<void> {
    const step = this.history.peek(way);
    if (!step) return;
    try {
      const loader = loaderFor(this.services.jobs, step.source, this.mazeView.content);
      await this.load(loader, this.followingOn(step), (left) => this.history.step(way, left!));
    } catch (error) {
      // A maze whose file is gone must not bar the way to those beyond it.
      if (!isCancellation(error)) this.history.step(way, step);
      this.mazeView.sendHistory();
      throw error;
    }
  }

  private async reread(): Promise<void> {
    try {
      await this.load(
        loaderFor(this.services.jobs, this.present!.source),
        this.followingOn(),
        () => undefined,
      );
    } catch (error) {
      if (isCancellation(error)) return;
      const reason = error instanceof MazeError ? error.message : `It cannot be read. ${messageOf(error)}`;
      this.mazeView.showProblem(`The file has changed, and this is the last maze that it had. ${reason}`);
    }
  }

  /** The next maze keeps the toggles, and the ends of `step` or else those on show. */
  private followingOn(step?: Step): Arrival {
    const { mazeView } = this;
    return {
      cause: 'change',
      view: ({ maze }) =>
        step
          ? carriedOver({ ...mazeView.view, start: step.start, goals: step.goals }, maze)
          : carriedOver(mazeView.view, maze, mazeView.content?.maze),
    };
  }

  /** `account` enters the arrival in the history, and is not called if the maze fails to arrive. */
  private load(
    loader: Loader,
    { cause, view }: Arrival,
    account: (left: Step | undefined, arrived: Step) => void,
  ): Promise<void> {
    return this.mazeView.load(loader, {
      cause,
      view: (content) => {
        const shown = view(content);
        const left = this.present;
        this.present = { source: content.source!, start: shown.start, goals: shown.goals };
        account(left, this.present);
        this.follow(content.source!);
        return shown;
      },
    });
  }

  private follow(source: Source): void {
    const uri = 'uri' in source ? source.uri : undefined;
    if (uri === this.following?.uri) return;
    this.following?.listener.dispose();
    this.following =
      uri === undefined
        ? undefined
        : { uri, listener: followFile(vscode.Uri.parse(uri), () => void this.reread()) };
  }
}

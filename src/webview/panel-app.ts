import { describeSize, gridOf } from '../core/grids/shapes';
import { hasContestEnds } from '../core/model/contest';
import { fingerprintOf } from '../core/model/walls';
import type { HostApi, Notice, PanelAction, Showing, Travels, View, WebviewApi } from '../protocol/panel';
import { Board } from './board';
import { begin, clearProblem, showProblem } from './controls/activity';
import { AnalysisPane } from './controls/analysis-pane';
import { enableCellControls } from './controls/cell-controls';
import { showLegend } from './controls/distance-legend';
import { HistoryButtons } from './controls/history-buttons';
import { enableMenus } from './controls/menus';
import { Notes } from './controls/notes';
import { RecipeForm } from './controls/recipe-form';
import { showStatus } from './controls/status';
import { Toggles } from './controls/toggles';
import { connectToHost } from './host';
import { placeByName } from './modes/end-placing';
import { ModeSwitch, type SharedDesk } from './modes/mode-switch';
import { Stage } from './stage/stage';

/** Ties the controls, the stage and the extension together. */
export class PanelApp implements WebviewApi {
  private readonly host = connectToHost<HostApi>({
    show: this.show.bind(this),
    showNotice: this.showNotice.bind(this),
    showProblem: this.showProblem.bind(this),
    showTravels: this.showTravels.bind(this),
    setBusy: this.setBusy.bind(this),
  });
  private readonly stage = new Stage();
  private readonly toggles = new Toggles((change) => this.toggle(change));
  private readonly analysis = new AnalysisPane((change) => this.changeView(change));
  private readonly form = new RecipeForm(this.host);
  private readonly notes = new Notes(this.host);
  private readonly history = new HistoryButtons(this.host);
  private readonly modes = new ModeSwitch();
  private board: Board | undefined;
  private latest: Showing | undefined;
  private endBusy: (() => void) | undefined;

  constructor() {
    enableMenus();
    for (const button of document.querySelectorAll<HTMLElement>('[data-action]')) {
      button.addEventListener('click', () => void this.host.act(button.dataset.action as PanelAction));
    }
    void this.host.ready();
  }

  setBusy(label: string | null, share?: number | null): void {
    const endOld = this.endBusy;
    this.endBusy = label === null ? undefined : begin({ label, share, cancel: () => this.cancelLoading() });
    endOld?.();
  }

  show(showing: Showing): void {
    const isOnItsWay = showing.id === this.latest?.id;
    this.latest = showing;
    if (showing.id === this.board?.id) {
      if (showing.cause === 'command') this.modes.makeWay();
      this.board.setView(showing.view);
    } else if (!isOnItsWay) {
      this.receive(showing).catch(showProblem);
    }
  }

  showNotice(notice: Notice): void {
    this.latest = undefined;
    this.modes.close();
    this.notes.showNotice(notice);
  }

  showProblem(text: string): void {
    this.notes.showStanding(text);
  }

  showTravels(travels: Travels): void {
    this.history.show(travels);
  }

  private cancelLoading(): void {
    void this.host.cancel();
    this.form.revert();
  }

  private async receive({ id, maze, recipe }: Showing): Promise<void> {
    this.form.showRecipe(recipe);
    const cells = new Uint8Array(gridOf(maze).size);
    // Two seeds can give a tiny maze the same walls, and are still two games.
    let fingerprint = fingerprintOf(new TextEncoder().encode(recipe?.seed?.toString()), maze.width);
    const rgba = new Uint8Array(maze.picture ? 4 * maze.width * maze.height : 0);
    const end = begin({ label: 'Loading the maze', cancel: () => (this.latest = undefined) });
    try {
      for (let offset = 0; offset < cells.length + rgba.length;) {
        const piece = await this.host.cells(id, offset);
        if (!piece || this.latest?.id !== id) return;
        if (offset < cells.length) {
          cells.set(piece, offset);
          fingerprint = fingerprintOf(piece, fingerprint);
        } else rgba.set(piece, offset - cells.length);
        offset += piece.length;
      }
    } finally {
      end();
    }
    // The same layout lets the stage keep its picture until the new one is drawn.
    const layout = this.board?.layout.grid === gridOf(maze) ? this.board.layout : undefined;
    const whole = { ...maze, cells, ...(maze.picture && { picture: { ...maze.picture, rgba } }) };
    this.open(new Board(id, whole, () => this.render(), layout), fingerprint, this.latest!);
  }

  private open(board: Board, fingerprint: number, showing: Showing): void {
    const { cause, role, view } = showing;
    const last = cause === 'change' ? this.board : undefined;
    this.modes.close();
    this.board?.dispose();
    this.board = board;
    clearProblem();
    document.body.dataset.role = role;
    enableCellControls(board.maze);
    this.notes.show(showing);
    this.analysis.rules.expect(
      Boolean(showing.reading?.isContest ?? board.maze.recipe?.rules) || hasContestEnds(board.maze),
    );
    this.stage.canvas.ariaLabel = `${describeSize(board.maze)} maze`;
    // The page's own toggles may be newer than the extension's.
    board.setView(last ? { ...last.view, start: view.start, goals: view.goals } : view);
    this.modes.open(this.deskFor(board, showing), fingerprint, {
      followsOn: last !== undefined,
      isAsked: cause === 'command',
    });
  }

  private deskFor(board: Board, { role, recipe }: Showing): SharedDesk {
    const { host, stage } = this;
    return {
      stage,
      board,
      changeView: (change) => this.changeView(change),
      generate: role === 'panel' ? (asked) => void host.generate(asked).catch(showProblem) : undefined,
      newMaze: recipe && (() => void host.generate({ ...recipe, seed: undefined }).catch(showProblem)),
      edit: role === 'reader' ? undefined : (edit) => void host.edit(edit).catch(showProblem),
      editsAlways: role === 'editor',
    };
  }

  /** In the editor of a maze file, an end that is picked by name goes into the file, as one that is dragged does. */
  private toggle(change: Partial<View>): void {
    const { board, latest } = this;
    if (board && latest?.role === 'editor' && (change.startPlace ?? change.goalPlace))
      placeByName(this.deskFor(board, latest), change);
    else this.changeView(change);
  }

  private changeView(change: Partial<View>): void {
    this.board?.setView({ ...this.board.view, ...change });
  }

  private render(): void {
    const { board } = this;
    if (!board) return;
    void this.host.setView.asEvent(board.id, board.view);
    this.toggles.show(board.view, board.maze);
    this.stage.setStyle(board.view.style);
    this.stage.setMarks(board.view.endpoints ? board.view.marks : undefined);
    this.analysis.show(board);
    showStatus(board);
    showLegend(board.distances?.farthest);
    this.modes.render();
  }
}

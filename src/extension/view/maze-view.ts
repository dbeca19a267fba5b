import type * as vscode from 'vscode';
import { MazeError } from '../../core/model/errors';
import { withoutRgba, type Maze } from '../../core/model/maze';
import { connect, type Connection } from '../../protocol/connect';
import {
  PLAIN_VIEW,
  type Cause,
  type HostApi,
  type Notice,
  type PanelAction,
  type Role,
  type Showing,
  type Source,
  type Travels,
  type View,
  type WebviewApi,
} from '../../protocol/panel';
import { loadPage } from './page';

const PIECE_BYTES = 1 << 21;

/** A piece of the cells, or past their end, of the maze's picture. */
function pieceOf({ cells, picture }: Maze, offset: number): Uint8Array {
  const [bytes, from] =
    picture && offset >= cells.length ? [picture.rgba, offset - cells.length] : [cells, offset];
  return new Uint8Array(bytes.subarray(from, from + PIECE_BYTES));
}

export interface Content extends Pick<Showing, 'reading'> {
  readonly maze: Maze;
  readonly source?: Source;
  /** The maze before its source's edits. */
  readonly unedited?: Maze;
}

/** A file's own marks show at once. */
export function viewOfMarks({ maze, reading }: Content): View {
  // The path is all that there is to add to a picture.
  const solution = (reading?.hasSolution ?? false) || maze.picture !== undefined;
  return { ...PLAIN_VIEW, endpoints: solution || (maze.start ?? maze.goals) !== undefined, solution };
}

export interface Loader {
  /** What the user is waiting for. */
  readonly label: string;
  readonly load: (signal: AbortSignal, onShare?: (share: number) => void) => Promise<Content>;
}

export interface Arrival {
  readonly cause: Cause;
  /** What to show on the maze. */
  readonly view: (content: Content) => View;
}

/** The part of a view's behaviour that its owner, the panel or an editor, decides. */
export interface Owner extends Partial<
  Pick<HostApi, 'generate' | 'invert' | 'redefine' | 'edit' | 'travel' | 'openAsText'>
> {
  /** Names the view in `ViewMemory`. */
  readonly key: string;
  readonly file?: vscode.Uri;
  readonly role: Role;
  /** Names the maze in messages. */
  readonly origin: string;
  readonly history?: Travels;
  onChange?(content: Content, view: View): void;
}

/** What the buttons of every view do. A view knows no command: these are handed to it. */
export interface Buttons extends Pick<HostApi, 'chooseMask'> {
  act(action: PanelAction, mazeView: MazeView): Promise<void>;
}

/** The extension's side of a webview that shows a maze. It holds the truth, as a hidden webview holds nothing. */
export class MazeView {
  view: View = PLAIN_VIEW;
  content: Content | undefined;
  /** Set by the owner while a maze arrives. */
  replacesEdits = false;
  private id = 0;
  /** It stands until the webview has shown the maze, which a hidden one does later. */
  private cause: Cause = 'opening';
  private problem: string | undefined;
  private notice: Notice | undefined;
  private loading: { label: string; controller: AbortController; done: Promise<unknown> } | undefined;
  private readonly webview: Connection<WebviewApi>;

  constructor(
    extensionUri: vscode.Uri,
    buttons: Buttons,
    readonly panel: vscode.WebviewPanel,
    private readonly owner: Owner,
  ) {
    const api: Partial<HostApi> = {
      ...owner,
      ready: () => this.sendAll(),
      cells: (id, offset) =>
        id === this.id && this.content ? pieceOf(this.content.maze, offset) : undefined,
      chooseMask: (origin) => buttons.chooseMask(origin),
      cancel: () => this.loading?.controller.abort(),
      setView: (id, view) => {
        if (id === this.id) this.cause = 'opening';
        if (id !== this.id || JSON.stringify(view) === JSON.stringify(this.view)) return;
        this.view = view;
        if (this.content) owner.onChange?.(this.content, view);
      },
      act: (action) => buttons.act(action, this),
    };
    this.webview = connect<WebviewApi>(loadPage(panel, extensionUri, 'panel'), api);
    panel.onDidDispose(() => {
      this.loading?.controller.abort();
      this.content = undefined;
    });
  }

  get key(): string {
    return this.owner.key;
  }

  get file(): vscode.Uri | undefined {
    return this.owner.file;
  }

  get origin(): string {
    return this.owner.origin;
  }

  /** Shows a new maze. It cancels any still on its way, and the old one stays if this fails. */
  async load({ label, load }: Loader, { cause, view }: Arrival): Promise<void> {
    this.loading?.controller.abort();
    const controller = new AbortController();
    const done = load(controller.signal, (share) => this.sendBusy(share))
      .then((content) => {
        controller.signal.throwIfAborted();
        this.replacesEdits = false;
        this.view = view(content);
        this.content = content;
        this.notice = this.problem = undefined;
        this.cause = cause;
        this.id++;
        this.sendMaze();
      })
      .finally(() => {
        if (this.loading?.controller !== controller) return;
        this.loading = undefined;
        this.sendBusy();
      });
    this.loading = { label, controller, done };
    this.sendBusy();
    await done;
  }

  /** The maze, once any on its way has arrived or failed. A file with no maze to show is an error. */
  async settled(): Promise<Content | undefined> {
    while (this.loading) await Promise.allSettled([this.loading.done]);
    if (this.notice) throw new MazeError(`Cannot take ${this.origin}. ${this.notice.text}`);
    return this.content;
  }

  showNotice(notice: Notice): void {
    this.loading?.controller.abort();
    this.content = undefined;
    this.notice = notice;
    this.sendMaze();
  }

  changeView(change: Partial<View>): void {
    this.view = { ...this.view, ...change };
    this.cause = 'command';
    this.sendMaze();
  }

  showProblem(text: string): void {
    void this.webview.showProblem.asEvent((this.problem = text));
  }

  sendHistory(): void {
    const { canUndo = false, canRedo = false } = this.owner.history ?? {};
    void this.webview.showTravels.asEvent({ canUndo, canRedo });
  }

  private sendAll(): void {
    this.sendMaze();
    this.sendBusy();
  }

  private sendBusy(share?: number): void {
    void this.webview.setBusy.asEvent(this.loading?.label ?? null, share);
  }

  private sendMaze(): void {
    if (this.notice) void this.webview.showNotice.asEvent(this.notice);
    if (!this.content) return;
    this.owner.onChange?.(this.content, this.view);
    const { source } = this.content;
    const maze = { ...withoutRgba(this.content.maze), cells: undefined };
    void this.webview.show.asEvent({
      reading: this.content.reading,
      maze,
      id: this.id,
      view: this.view,
      cause: this.cause,
      recipe: source && 'recipe' in source ? source.recipe : undefined,
      editCount: source?.edits?.length ?? 0,
      problem: this.problem,
      replacesEdits: this.replacesEdits,
      role: this.owner.role,
    });
    this.sendHistory();
  }
}

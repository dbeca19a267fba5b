import { withoutRgba, type Endpoints, type Maze } from '../core/model/maze';
import type { Figure, FigureOptions, Marks } from '../core/solve/figure';
import type { Layout } from '../drawing/layouts/layout';
import { layoutOf } from '../drawing/layouts/layouts';
import { openedFor } from '../drawing/tile-doorways';
import { isSmall } from '../jobs/effort';
import { figureOptionsOf, PLAIN_VIEW, withPlacesOf, type View } from '../protocol/panel';
import { track } from './controls/activity';
import { distanceTints } from './controls/distance-legend';
import { jobs } from './jobs';
import type { Tints } from './stage/scene';

/** One maze in the webview, with what the user has asked to see on it. */
export class Board {
  view: View = PLAIN_VIEW;
  figure: Figure;
  distances: { readonly start: number; readonly farthest: number; readonly tints: Tints } | undefined;
  private work: AbortController | undefined;

  constructor(
    readonly id: number,
    readonly maze: Maze,
    private readonly onChange: () => void,
    readonly layout: Layout = layoutOf(maze),
  ) {
    this.figure = { maze, goals: [] };
  }

  get tints(): Tints | undefined {
    return this.distances?.tints;
  }

  /** Works out the marks of a view. A later call overtakes an earlier one. */
  setView(asked: View): void {
    const view = withPlacesOf(this.maze.picture ? { ...asked, distances: false } : asked, this.maze);
    this.view = view;
    this.work?.abort();
    this.work = new AbortController();
    const { maze, layout } = this;
    // Shown at once, until the marks arrive: a moved end, and nothing that may have gone stale.
    const start = view.start && !view.startPlace ? layout.grid.cellAt(...view.start) : this.figure.start;
    const goals =
      view.goals && !view.goalPlace
        ? view.goals.map((goal) => layout.grid.cellAt(...goal))
        : this.figure.goals;
    const places = {
      startPlace: view.startPlace && this.figure.startPlace,
      goalPlaces: view.goalPlace && this.figure.goalPlaces,
    };
    this.figure = view.endpoints ? { maze, start, goals, ...places } : { maze, goals: [] };
    if (!view.distances || this.distances?.start !== start) this.distances = undefined;
    this.onChange();
    const cancel = (): void => this.setView({ ...view, endpoints: false, solution: false, distances: false });
    if (view.endpoints) track('Solving', cancel, this.workOut(this.work.signal));
  }

  /** The marks of the view, with some of its options changed. */
  findMarks(change: FigureOptions, signal: AbortSignal): Promise<Marks> {
    const options = { ...figureOptionsOf(this.view, this.maze), ...change };
    return jobs.run('findMarks', [withoutRgba(this.maze), options], { isQuick: isSmall(this.maze), signal });
  }

  positionsOf({ start, goals }: Marks): Partial<Endpoints> {
    const { grid } = this.layout;
    return {
      start: start === undefined ? undefined : grid.positionOf(start),
      goals: goals.length > 0 ? goals.map((goal) => grid.positionOf(goal)) : undefined,
    };
  }

  dispose(): void {
    this.work?.abort();
  }

  private async workOut(signal: AbortSignal): Promise<void> {
    const { maze } = this;
    this.figure = openedFor({ maze, ...(await this.findMarks({}, signal)) }, this.view.marks);
    const { start } = this.figure;
    if (this.distances?.start !== start) this.distances = undefined;
    this.onChange();
    if (!this.view.distances || this.distances || start === undefined) return;
    const { bands, farthest } = await jobs.run('mapDistances', [maze, start], {
      isQuick: isSmall(maze),
      signal,
    });
    this.distances = { start, farthest, tints: distanceTints(bands) };
    this.onChange();
  }
}

import type { Position } from '../../core/grids/grid';
import { locate } from '../../core/model/maze';
import { centreOf } from '../../drawing/layouts/layout';
import type { Point } from '../../drawing/surface';
import { namedEndsOf } from '../../maze-file/named-ends';
import type { View } from '../../protocol/panel';
import { clearProblem, track } from '../controls/activity';
import { distanceToCell } from '../geometry';
import { floorUnder } from './choosing';
import type { Desk } from './mode';

export type End = 'start' | 'goal' | 'spare goal';

/** A marker can be picked up from this far, even when its cell is smaller. */
const GRAB_PIXELS = 9;

/** Finds the cell of a named place, and writes the ends to the maze's file. */
export function placeByName(
  desk: Pick<Desk, 'board' | 'changeView' | 'edit'>,
  { startPlace, goalPlace }: Partial<View>,
): void {
  const { board } = desk;
  const work = new AbortController();
  const named = startPlace ? { start: startPlace } : { goals: [goalPlace!] };
  const placing = async (): Promise<void> => {
    const marks = await board.findMarks({ ...named, endpoints: true, solution: false }, work.signal);
    const ends = board.positionsOf(marks);
    desk.changeView({ ...ends, endpoints: true, startPlace: undefined, goalPlace: undefined });
    desk.edit?.({ ...ends, namedEnds: namedEndsOf({ maze: board.maze, ...marks }) });
  };
  track('Finding the place', () => work.abort(), placing());
}

/** Puts the start and the goals where the user wants them. Each method that ends a move makes it one undo step. */
export class EndPlacing {
  private hasDragged = false;

  constructor(private readonly desk: Desk) {}

  markerNear(point: Point): { end: End; cell: number } | undefined {
    const { layout, figure, maze } = this.desk.board;
    const reach = Math.max(
      0.36 * (maze.picture?.corridor ?? 1),
      GRAB_PIXELS / this.desk.stage.camera.projection.scale,
    );
    const isNear = (cell: number): boolean => distanceToCell(layout, cell, point) <= reach;
    if (figure.start !== undefined && isNear(figure.start)) return { end: 'start', cell: figure.start };
    const goal = figure.goals.find(isNear);
    return goal === undefined ? undefined : { end: 'goal', cell: goal };
  }

  grab(point: Point): ((point: Point) => void) | undefined {
    const marker = this.markerNear(point);
    if (!marker) return undefined;
    let last = marker.cell;
    return (next) => {
      const cell = floorUnder(this.desk.board, next);
      if (cell === undefined || cell === last) return;
      this.hasDragged = true;
      // Passing over another goal must not swallow it.
      if (marker.end === 'goal' && this.desk.board.figure.goals.includes(cell)) return;
      this.move(marker.end, cell, last);
      last = cell;
    };
  }

  release(): void {
    if (this.hasDragged) this.save();
    this.hasDragged = false;
  }

  put(end: End, cell: number, from?: number): void {
    this.move(end, cell, from);
    this.save();
  }

  putNearer(cell: number): void {
    const { layout, figure } = this.desk.board;
    const distanceTo = (end: number): number => distanceToCell(layout, end, centreOf(layout, cell));
    const goal = figure.goals.toSorted((one, other) => distanceTo(one) - distanceTo(other)).at(0);
    const { start } = figure;
    if (start === undefined || goal === undefined || distanceTo(start) <= distanceTo(goal))
      this.put('start', cell);
    else this.put('goal', cell, goal);
  }

  reset(): void {
    this.desk.changeView({ start: undefined, goals: undefined, startPlace: undefined, goalPlace: undefined });
    this.save();
  }

  /** A dragged goal replaces the one it was, `from`. A goal that is set replaces them all. A spare one comes or goes. */
  private move(end: End, cell: number, from?: number): void {
    const { board, editsAlways } = this.desk;
    const { maze, layout, figure, view } = board;
    const positionOf = (each: number): Position => layout.grid.positionOf(each);
    locate(maze, positionOf(cell), end === 'start' ? end : 'goal');
    clearProblem();
    const shown =
      view.goals && !view.goalPlace ? view.goals.map((goal) => layout.grid.cellAt(...goal)) : figure.goals;
    const others =
      end === 'goal' && from === undefined ? [] : shown.filter((goal) => goal !== from && goal !== cell);
    const isRemoved = end === 'spare goal' && shown.includes(cell) && others.length > 0;
    const moved =
      end === 'start'
        ? { start: positionOf(cell), startPlace: undefined }
        : { goals: (isRemoved ? others : [...others, cell]).map(positionOf), goalPlace: undefined };
    // A file states both of its ends. In the panel, an end that was never placed goes on being suggested.
    this.desk.changeView({
      endpoints: true,
      ...(editsAlways && view.endpoints && board.positionsOf(figure)),
      ...moved,
    });
  }

  private save(): void {
    const { start, goals } = this.desk.board.view;
    this.desk.edit?.({ start, goals });
  }
}

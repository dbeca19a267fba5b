import type { Position } from '../../core/grids/grid';
import { Stairs } from '../../core/grids/links';
import { directionsOf, SHAPES } from '../../core/grids/shapes';
import { tunnelUnder } from '../../core/grids/tunnels';
import { Cell, Flag } from '../../core/model/cell';
import { locate } from '../../core/model/maze';
import { unitOf } from '../../core/model/units';
import type { Endpoints } from '../../core/solve/endpoints';
import { nearestFloor } from '../../core/solve/pixels/snap';
import { centreOf, traceCell, traceWall } from '../../drawing/layouts/layout';
import { traceCircle, type Point } from '../../drawing/surface';
import { clearProblem, showProblem } from '../controls/activity';
import { announce } from '../dom';
import { CLIMBS, letterOf } from '../stage/keys';
import type { Frame } from '../stage/scene';
import { ARROWS } from '../stage/stage';
import { CellBar } from './cell-bar';
import { describeCell, followFloor, nameOfCell, type Desk, type Entry, type Mode } from './mode';
import { wallUnder, type Wall } from './wall-editing';

type End = 'start' | 'goal' | 'spare goal';

/** A marker can be picked up from this far, even when its cell is smaller. */
const GRAB_PIXELS = 9;

/** The view at rest: pick a cell and put the start or a goal on it, and while editing, toggle walls. */
export class Explore implements Mode {
  readonly keys: string;
  private readonly bar = new CellBar({
    'set-start': () => this.placeOnChosen('start'),
    'set-goal': () => this.placeOnChosen('goal'),
    'add-goal': () => this.placeOnChosen('spare goal'),
    'toggle-tile': () => this.toggleChosen(0),
    'stairs-up': () => this.toggleChosen(Stairs.Up),
    'stairs-down': () => this.toggleChosen(Stairs.Down),
    'reset-ends': () => this.resetEnds(),
  });
  private chosen: number | undefined;
  private aimedAt: Wall | undefined;
  private hasDragged = false;

  constructor(
    private readonly desk: Desk,
    entry: Entry<number>,
    private readonly isEditing: boolean,
  ) {
    const { maze } = desk.board;
    const sides = directionsOf(maze)
      .map((name, direction) => `${direction + 1} ${name}`)
      .join(', ');
    const editing = unitOf(maze).hasSolidWalls
      ? ' 1 toggles the tile.'
      : ` Digits toggle its walls${maze.floors ? ' and stairs' : ''}: ${sides}.`;
    const climbing = maze.floors ? ', and Page Up and Page Down its floor' : '';
    this.keys = `Arrow keys choose a cell${climbing}. S puts the start there, G the goal, and Shift+G one more goal.${isEditing ? editing : ''}`;
    this.chosen = entry.kind === 'restored' ? entry.state : undefined;
    if (isEditing && this.chosen !== undefined) announce(describeCell(maze, this.chosen));
  }

  render(): void {
    const { chosen, isEditing, desk } = this;
    const { layout, figure, tints, maze, view } = desk.board;
    desk.stage.show({ layout, figure, tints, overlay: (frame) => this.drawCursors(frame) });
    this.bar.show({
      name: chosen === undefined ? undefined : nameOfCell(maze, chosen),
      hint: this.hint,
      isSpareGoal: figure.goals.length > 1 && figure.goals.includes(chosen!),
      canToggleTile: isEditing && unitOf(maze).hasSolidWalls,
      stairs: [Stairs.Up, Stairs.Down].map((direction) => this.stairsAtChosen(direction)),
      canReset: !desk.editsAlways && desk.edit !== undefined && (view.start ?? view.goals) !== undefined,
    });
  }

  dispose(): void {
    this.bar.dispose();
  }

  key(event: KeyboardEvent): boolean {
    const { key, shiftKey } = event;
    const letter = letterOf(event);
    const arrow = ARROWS[key];
    const climb = this.desk.board.maze.floors ? CLIMBS[key] : undefined;
    if (arrow) this.moveChoice(arrow);
    else if (climb) this.climb(climb);
    else if (letter === 's') this.placeOnChosen('start');
    else if (letter === 'g') this.placeOnChosen(shiftKey ? 'spare goal' : 'goal');
    else if (/^[1-6]$/.test(letter)) this.toggleChosen(Number(letter) - 1);
    else if (key === 'Escape') this.choose(undefined);
    else return false;
    return true;
  }

  click(point: Point): void {
    if (this.markerNear(point)) return;
    const wall = this.wallUnder(point);
    const cell = this.cellUnder(point);
    if (wall) this.toggle(wall);
    else if (this.desk.board.maze.picture) this.moveNearerEnd(cell);
    else this.choose(cell === this.chosen ? undefined : cell);
  }

  hover(point: Point | undefined): string | undefined {
    const marker = point && this.markerNear(point);
    const wall = point && !marker ? this.wallUnder(point) : undefined;
    if (wall?.cell !== this.aimedAt?.cell || wall?.direction !== this.aimedAt?.direction) {
      this.aimedAt = wall;
      this.render();
    }
    return marker ? 'move' : wall && 'pointer';
  }

  grab(point: Point): ((point: Point) => void) | undefined {
    const marker = this.markerNear(point);
    if (!marker) return undefined;
    let last = marker.cell;
    return (next) => {
      const cell = this.cellUnder(next);
      if (cell === undefined || cell === last) return;
      this.hasDragged = true;
      // Passing over another goal must not swallow it.
      if (marker.end === 'goal' && this.desk.board.figure.goals.includes(cell)) return;
      this.place(marker.end, cell, last);
      last = cell;
    };
  }

  /** A whole drag is one edit, and so one undo step. */
  release(): void {
    if (this.hasDragged) this.saveEnds();
    this.hasDragged = false;
  }

  private get hint(): string {
    if (this.desk.board.maze.picture) return 'Click to move the nearer end there, or drag one.';
    if (!this.isEditing) return 'Click a cell to put the start or a goal there.';
    if (this.desk.board.maze.floors) return 'Click a wall or a gap to toggle it, or a cell for its stairs.';
    if (!unitOf(this.desk.board.maze).hasSolidWalls) return 'Click a wall or a gap to toggle it.';
    return this.desk.editsAlways
      ? 'Click a wall to open it, or floor to choose it.'
      : 'Click a tile to toggle it.';
  }

  /** A picture has no cells to choose from, so a click moves an end at once. */
  private moveNearerEnd(cell: number | undefined): void {
    if (cell === undefined) return;
    const { layout, figure } = this.desk.board;
    const [x, y] = centreOf(layout, cell);
    const distanceTo = (end: number): number => {
      const [endX, endY] = centreOf(layout, end);
      return Math.hypot(endX - x, endY - y);
    };
    const [goal] = [...figure.goals].sort((one, other) => distanceTo(one) - distanceTo(other));
    const { start } = figure;
    if (start === undefined || figure.goals.length === 0 || distanceTo(start) <= distanceTo(goal))
      this.place('start', cell);
    else this.place('goal', cell, goal);
    this.saveEnds();
  }

  private wallUnder(point: Point): Wall | undefined {
    const { board, stage } = this.desk;
    if (!this.isEditing) return undefined;
    const wall = wallUnder(board, point, stage.camera.projection.scale);
    // With no mode to leave, a click on a floor tile is the only way to choose it.
    const isFloorTile =
      wall && unitOf(board.maze).hasSolidWalls && board.maze.cells[wall.cell] !== Cell.Outside;
    return isFloorTile && this.desk.editsAlways ? undefined : wall;
  }

  private stairsAtChosen(direction: Stairs): boolean | undefined {
    const { chosen } = this;
    const { layout, maze } = this.desk.board;
    if (!this.isEditing || !maze.floors || chosen === undefined || maze.cells[chosen] === Cell.Outside)
      return undefined;
    const canHave = layout.grid.neighboursWith(maze.cells, chosen, Flag.Inside) & (1 << direction);
    return canHave ? (maze.cells[chosen] & (1 << direction)) !== 0 : undefined;
  }

  private toggleChosen(direction: number): void {
    const { chosen: cell } = this;
    if (this.isEditing && cell !== undefined)
      this.toggle(tunnelUnder(this.desk.board.layout.grid, cell, direction) ?? { cell, direction });
  }

  private toggle({ cell, direction }: Wall): void {
    const { layout, view } = this.desk.board;
    const { start, goals } = this.endsOnShow();
    const suggested = { start: view.start ? undefined : start, goals: view.goals ? undefined : goals };
    this.desk.edit?.({ toggle: layout.grid.positionOf(cell), direction, suggested });
  }

  private endsOnShow(): Partial<Endpoints> {
    const { layout, figure } = this.desk.board;
    const { start, goals } = figure;
    return {
      start: start === undefined ? undefined : layout.grid.positionOf(start),
      goals: goals.length > 0 ? goals.map((goal) => layout.grid.positionOf(goal)) : undefined,
    };
  }

  private saveEnds(): void {
    const { start, goals } = this.desk.board.view;
    this.desk.edit?.({ start, goals });
  }

  private resetEnds(): void {
    this.desk.changeView({ start: undefined, goals: undefined, startPlace: undefined, goalPlace: undefined });
    this.saveEnds();
  }

  private cellUnder(point: Point): number | undefined {
    const cell = this.desk.board.layout.cellUnder(...point);
    return cell >= 0 ? this.floorAt(cell) : undefined;
  }

  /** The cell, if it is floor. On a picture, the nearest floor within a corridor's width will do. */
  private floorAt(cell: number): number | undefined {
    const { layout, maze } = this.desk.board;
    if (maze.cells[cell] !== Cell.Outside) return cell;
    const near = maze.picture && nearestFloor(maze, layout.grid.positionOf(cell), maze.picture.corridor + 1);
    return near && layout.grid.cellAt(...near);
  }

  private markerNear([x, y]: Point): { end: End; cell: number } | undefined {
    const { layout, figure, maze } = this.desk.board;
    const reach = Math.max(
      0.36 * (maze.picture?.corridor ?? 1),
      GRAB_PIXELS / this.desk.stage.camera.projection.scale,
    );
    const isNear = (cell: number): boolean => {
      const [centreX, centreY] = centreOf(layout, cell);
      return Math.hypot(centreX - x, centreY - y) <= reach;
    };
    if (figure.start !== undefined && isNear(figure.start)) return { end: 'start', cell: figure.start };
    const goal = figure.goals.find(isNear);
    return goal === undefined ? undefined : { end: 'goal', cell: goal };
  }

  private moveChoice(arrow: Point): void {
    const { layout, maze } = this.desk.board;
    const [dx, dy] = arrow.map((way) => way * Math.ceil((maze.picture?.corridor ?? 1) / 2));
    const { grid, joins } = layout;
    const wrap = (value: number, length: number): number => (value + length) % length;
    const clamp = (value: number, length: number): number => Math.max(0, Math.min(length - 1, value));
    let cell = this.firstChoice();
    if (this.chosen !== undefined) {
      const [x, y, floor] = grid.positionOf(this.chosen);
      const nextY = (joins?.wrapsY ? wrap : clamp)(y + dy, grid.floorHeight);
      // Rings differ in length, and have no ends.
      const length = grid.tiling.rowLength(nextY);
      const nextX = Math.floor((x * length) / grid.tiling.rowLength(y)) + dx;
      cell = grid.cellAt(
        (SHAPES[maze.shape].isRadial || joins?.wrapsX ? wrap : clamp)(nextX, length),
        nextY,
        floor,
      );
    }
    this.choose(cell);
    this.desk.stage.camera.follow(centreOf(layout, cell));
  }

  /** Chooses the same place on the next floor, with or without stairs. */
  private climb(direction: Stairs): void {
    const { layout } = this.desk.board;
    const { grid } = layout;
    const [x, y, floor = 0] = grid.positionOf(this.chosen ?? this.firstChoice());
    const next = floor + (direction === Stairs.Up ? 1 : -1);
    const cell = grid.cellAt(x, y, grid.contains(x, y, next) ? next : floor);
    this.choose(cell);
    followFloor(this.desk, cell);
  }

  /** The start if it is in view, and otherwise the cell in the middle of the view. */
  private firstChoice(): number {
    const { board, stage } = this.desk;
    const { layout, figure, maze } = board;
    const { scale, x, y } = stage.camera.projection;
    const { clientWidth, clientHeight } = stage.canvas;
    const usual = figure.start ?? maze.cells.findIndex((byte) => byte !== Cell.Outside);
    const [left, top] = centreOf(layout, usual).map((at, axis) => at * scale + [x, y][axis]);
    if (left >= 0 && left <= clientWidth && top >= 0 && top <= clientHeight) return usual;
    const within = (at: number, length: number): number => Math.max(0.5, Math.min(length - 0.5, at));
    const middle = layout.cellUnder(
      within((clientWidth / 2 - x) / scale, layout.width),
      within((clientHeight / 2 - y) / scale, layout.height),
    );
    return middle < 0 ? usual : middle;
  }

  private choose(cell: number | undefined): void {
    this.desk.save((this.chosen = cell));
    if (cell !== undefined) announce(describeCell(this.desk.board.maze, cell));
    this.render();
  }

  private placeOnChosen(end: End): void {
    if (this.chosen === undefined) return;
    try {
      this.place(end, this.floorAt(this.chosen) ?? this.chosen);
      this.saveEnds();
      announce(end === 'spare goal' ? 'The goals are changed.' : `The ${end} is here.`);
    } catch (error) {
      showProblem(error);
    }
  }

  /** A dragged goal replaces the one it was, `from`. A goal that is set replaces them all. A spare one comes or goes. */
  private place(end: End, cell: number, from?: number): void {
    const { maze, layout, figure, view } = this.desk.board;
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
      ...(this.desk.editsAlways && view.endpoints && this.endsOnShow()),
      ...moved,
    });
  }

  private drawCursors({ surface, style }: Frame): void {
    const { chosen, aimedAt } = this;
    const { layout, maze } = this.desk.board;
    const width = Math.max(1.5 * style.wallWidth, style.markerRadius / 2.5);
    surface.stroke({ colour: style.focus, width, cap: 'round' }, (pen) => {
      if (chosen !== undefined && maze.picture)
        traceCircle(pen, centreOf(layout, chosen), style.markerRadius);
      else if (chosen !== undefined) traceCell(layout, pen, chosen);
      if (aimedAt && unitOf(maze).hasSolidWalls) traceCell(layout, pen, aimedAt.cell);
      else if (aimedAt) traceWall(layout, pen, aimedAt.cell, aimedAt.direction);
    });
  }
}

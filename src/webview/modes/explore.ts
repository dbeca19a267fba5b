import { Stairs } from '../../core/grids/links';
import { directionsOf } from '../../core/grids/shapes';
import { tunnelUnder } from '../../core/grids/tunnels';
import { Cell } from '../../core/model/cell';
import { unitOf } from '../../core/model/units';
import { centreOf, traceCell, traceWall } from '../../drawing/layouts/layout';
import { traceCircle, type Point } from '../../drawing/surface';
import { showProblem } from '../controls/activity';
import { announce } from '../dom';
import { ARROWS, CLIMBS, letterOf } from '../stage/keys';
import type { Frame } from '../stage/scene';
import { CellBar } from './cell-bar';
import { cellBeside, cellOnNextFloor, firstChoice, floorAt, floorUnder } from './choosing';
import { EndPlacing, type End } from './end-placing';
import { describeCell, followFloor, nameOfCell, type Desk, type Entry, type Mode } from './mode';
import { hasStairs, toggling, wallUnder, type Wall } from './wall-editing';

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
    'reset-ends': () => this.ends.reset(),
  });
  private readonly ends: EndPlacing;
  private chosen: number | undefined;
  private aimedAt: Wall | undefined;

  constructor(
    private readonly desk: Desk,
    entry: Entry<number>,
    private readonly isEditing: boolean,
  ) {
    this.ends = new EndPlacing(desk);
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
      stairs: [Stairs.Up, Stairs.Down].map((direction) =>
        isEditing && chosen !== undefined ? hasStairs(desk.board, chosen, direction) : undefined,
      ),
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
    if (this.ends.markerNear(point)) return;
    const wall = this.wallUnder(point);
    const cell = floorUnder(this.desk.board, point);
    if (wall) this.toggle(wall);
    else if (!this.desk.board.maze.picture) this.choose(cell === this.chosen ? undefined : cell);
    // A picture has no cells to choose from, so a click moves an end at once.
    else if (cell !== undefined) this.ends.putNearer(cell);
  }

  hover(point: Point | undefined): string | undefined {
    const marker = point && this.ends.markerNear(point);
    const wall = point && !marker ? this.wallUnder(point) : undefined;
    if (wall?.cell !== this.aimedAt?.cell || wall?.direction !== this.aimedAt?.direction) {
      this.aimedAt = wall;
      this.render();
    }
    return marker ? 'move' : wall && 'pointer';
  }

  grab(point: Point): ((point: Point) => void) | undefined {
    return this.ends.grab(point);
  }

  release(): void {
    this.ends.release();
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

  private wallUnder(point: Point): Wall | undefined {
    const { board, stage } = this.desk;
    if (!this.isEditing) return undefined;
    const wall = wallUnder(board, point, stage.camera.projection.scale);
    // With no mode to leave, a click on a floor tile is the only way to choose it.
    const isFloorTile =
      wall && unitOf(board.maze).hasSolidWalls && board.maze.cells[wall.cell] !== Cell.Outside;
    return isFloorTile && this.desk.editsAlways ? undefined : wall;
  }

  private toggleChosen(direction: number): void {
    const { chosen: cell } = this;
    if (this.isEditing && cell !== undefined)
      this.toggle(tunnelUnder(this.desk.board.layout.grid, cell, direction) ?? { cell, direction });
  }

  private toggle(wall: Wall): void {
    this.desk.edit?.(toggling(this.desk.board, wall));
  }

  private moveChoice(arrow: Point): void {
    const { chosen, desk } = this;
    const cell = chosen === undefined ? firstChoice(desk) : cellBeside(desk.board, chosen, arrow);
    this.choose(cell);
    desk.stage.camera.follow(centreOf(desk.board.layout, cell));
  }

  private climb(direction: Stairs): void {
    const cell = cellOnNextFloor(this.desk.board, this.chosen ?? firstChoice(this.desk), direction);
    this.choose(cell);
    followFloor(this.desk, cell);
  }

  private choose(cell: number | undefined): void {
    this.desk.save((this.chosen = cell));
    if (cell !== undefined) announce(describeCell(this.desk.board.maze, cell));
    this.render();
  }

  private placeOnChosen(end: End): void {
    if (this.chosen === undefined) return;
    try {
      this.ends.put(end, floorAt(this.desk.board, this.chosen) ?? this.chosen);
      announce(end === 'spare goal' ? 'The goals are changed.' : `The ${end} is here.`);
    } catch (error) {
      showProblem(error);
    }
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

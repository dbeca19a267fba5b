import { plural } from '../../core/model/errors';
import type { Marks } from '../../core/solve/figure';
import { drawPaths } from '../../drawing/draw';
import { drawStairsBeside } from '../../drawing/joins';
import { centreOf } from '../../drawing/layouts/layout';
import { drawDisc, markerRadiusIn } from '../../drawing/marks';
import type { Point } from '../../drawing/surface';
import { track } from '../controls/activity';
import { announce } from '../dom';
import { distanceToCell } from '../geometry';
import { throwConfetti } from '../stage/confetti';
import { letterOf, placeOf } from '../stage/keys';
import type { Frame } from '../stage/scene';
import { fitsMaze, newGame, walk, type Game } from './game';
import { describeCell, followFloor, nameOfWay, type Desk, type Entry, type Mode } from './mode';
import { PlayBar } from './play-bar';
import { leapTo, steer, steeringHelp, stepOverEdge, stepToward } from './steering';

const HINT_MOVES = 6;
/** The view zooms in until a cell has this many pixels. */
const PLAYABLE_SCALE = 12;
const GRAB_PIXELS = 28;

/** The user walks the maze. */
export class Play implements Mode {
  readonly keys: string;
  private readonly bar: PlayBar;
  private readonly work = new AbortController();
  private marks: Marks | undefined;
  private game: Game | undefined;
  /** Runs from a move until the game ends or is hidden. */
  private clock: ReturnType<typeof setInterval> | undefined;
  private sweepConfetti: (() => void) | undefined;

  constructor(
    private readonly desk: Desk,
    entry: Entry<unknown>,
  ) {
    const help = steeringHelp(desk.board.maze);
    this.keys = `${help} H gives a hint, R restarts, and Escape stops playing.`;
    this.bar = new PlayBar(
      `${help} Or drag the dot${desk.board.maze.floors ? ', and click it to take stairs' : ''}.`,
      desk.stage.canvas,
      {
        hint: () => this.showHint(),
        restart: () => this.restart(),
        next: desk.newMaze,
      },
    );
    if (entry.kind === 'asked') desk.stage.canvas.focus();
    const { signal } = this.work;
    const finding = desk.board.findMarks({ endpoints: true, solution: true, solver: 'bfs' }, signal);
    track(
      'Getting ready',
      () => desk.rest(),
      finding.then((marks) => {
        if (signal.aborted) return;
        this.marks = marks;
        const saved = entry.kind === 'restored' ? (entry.state as Game | undefined) : undefined;
        if (saved && fitsMaze(saved, desk.board.maze, marks)) this.show(saved);
        else this.restart();
      }),
    );
  }

  render(): void {
    const { board, stage } = this.desk;
    const { maze, layout, figure, tints } = board;
    const { start, goals = [] } = this.marks ?? {};
    stage.show({
      layout,
      tints,
      figure: { maze, start, goals, path: figure.path },
      overlay: (frame) => this.drawPlayer(frame),
    });
  }

  dispose(): void {
    this.work.abort();
    this.endGame();
    this.bar.hide();
  }

  key(event: KeyboardEvent): boolean {
    const { game } = this;
    const { maze, layout } = this.desk.board;
    const way = game && steer(event, layout, maze, { here: game.trail.at(-1)!, left: game.left });
    // Colemak has its R in the place of S, which steers, so a letter's place counts as well.
    const letters = [letterOf(event), placeOf(event)];
    if (game && way !== undefined) this.take(game, way);
    else if (event.key === 'Escape') this.desk.rest();
    else if (letters.includes('h')) this.showHint();
    else if (letters.includes('r')) this.restart();
    else return false;
    return true;
  }

  grab(point: Point): ((point: Point) => void) | undefined {
    if (!this.isOnPlayer(point)) return undefined;
    // Past a joined edge the pointer is across the maze from the player, who would walk back toward it.
    let hasCrossed = false;
    return (next) => {
      hasCrossed ||= this.walkToward(next);
    };
  }

  /** The camera waits for this: moving the maze under a held pointer would walk the player on. */
  release(): void {
    if (this.game) this.desk.stage.camera.followAtEdge(this.pointOf(this.game));
  }

  click(point: Point): void {
    const { game } = this;
    if (!game) return;
    const { layout, maze } = this.desk.board;
    const { moves } = game;
    const leap = leapTo(layout, maze.cells, game.trail.at(-1)!, point);
    if (leap !== undefined) {
      this.take(game, leap);
      return;
    }
    this.walkToward(point);
    if (game.moves !== moves) this.release();
  }

  hover(point: Point | undefined): string | undefined {
    return point && this.isOnPlayer(point) ? 'move' : undefined;
  }

  private get isSolved(): boolean {
    return this.game !== undefined && this.marks!.goals.includes(this.game.trail.at(-1)!);
  }

  private pointOf({ trail }: Game): Point {
    return centreOf(this.desk.board.layout, trail.at(-1)!);
  }

  private isOnPlayer(point: Point): boolean {
    if (!this.game || this.isSolved) return false;
    const reach = Math.max(1, GRAB_PIXELS / this.desk.stage.camera.projection.scale);
    return distanceToCell(this.desk.board.layout, this.game.trail.at(-1)!, point) <= reach;
  }

  /** Walks for as long as a passage leads nearer. Returns whether it went out through a joined edge. */
  private walkToward(point: Point): boolean {
    const { layout, maze } = this.desk.board;
    const { game } = this;
    if (!game) return false;
    const { moves } = game;
    while (!this.isSolved) {
      const next = stepToward(layout, maze.cells, game.trail.at(-1)!, point);
      if (next === undefined) break;
      walk(game, next);
    }
    const beyond = this.isSolved ? undefined : stepOverEdge(layout, maze.cells, game.trail.at(-1)!, point);
    if (beyond !== undefined) walk(game, beyond);
    if (game.moves > moves) this.arrive(game);
    return beyond !== undefined;
  }

  private take(game: Game, way: number | 'wall'): void {
    if (this.isSolved) return;
    const isLeap = way !== 'wall' && this.desk.board.layout.joins?.areApart(game.trail.at(-1)!, way);
    if (way !== 'wall') walk(game, way);
    if (isLeap) followFloor(this.desk, way);
    else this.desk.stage.camera.follow(this.pointOf(game));
    if (way === 'wall') announce(`A wall. ${describeCell(this.desk.board.maze, game.trail.at(-1)!)}`);
    else this.arrive(game);
  }

  private restart(): void {
    if (this.marks?.start === undefined) return;
    this.endGame();
    const game = newGame(this.marks.start);
    this.show(game);
    this.desk.stage.camera.follow(this.pointOf(game), PLAYABLE_SCALE);
  }

  private endGame(): void {
    clearInterval(this.clock);
    this.clock = undefined;
    this.sweepConfetti?.();
  }

  private arrive(game: Game): void {
    this.show(game);
    if (!this.isSolved) {
      this.clock ??= setInterval(() => this.tick(game), 1000);
      return;
    }
    const { canvas, camera } = this.desk.stage;
    this.endGame();
    this.sweepConfetti = throwConfetti(canvas, camera.pixelOf(this.pointOf(game)));
    this.bar.offerNext();
  }

  private tick(game: Game): void {
    if (document.hidden) return;
    game.seconds++;
    this.keepScore(game);
  }

  private show(game: Game): void {
    this.game = game;
    const score = this.keepScore(game);
    announce(this.isSolved ? score : describeCell(this.desk.board.maze, game.trail.at(-1)!));
    this.render();
  }

  private keepScore(game: Game): string {
    this.desk.save(game);
    const [, , floor] = this.desk.board.layout.grid.positionOf(game.trail.at(-1)!);
    return this.bar.show(game, this.marks!.path!.length - 1, this.isSolved, floor);
  }

  private showHint(): void {
    const { board } = this.desk;
    const { game, marks } = this;
    if (!game || !marks || this.isSolved) return;
    const { grid } = board.layout;
    const here = game.trail.at(-1)!;
    const ends = board.positionsOf({ start: here, goals: marks.goals });
    const finding = board.findMarks({ ...ends, solution: true, solver: 'bfs' }, this.work.signal);
    track(
      'Finding a hint',
      () => this.desk.rest(),
      finding.then(({ path }) => {
        if (!path?.length || game !== this.game || game.trail.at(-1) !== here) return;
        game.hint = [...path.subarray(0, HINT_MOVES + 1)];
        this.desk.save(game);
        announce(
          `Go ${nameOfWay(board.maze, here, grid.directionTo(here, path[1]))}. The goal is ${plural(path.length - 1, 'move')} away.`,
        );
        this.render();
      }),
    );
  }

  private drawPlayer({ surface, style, area }: Frame): void {
    const { game } = this;
    if (!game) return;
    const { layout, maze } = this.desk.board;
    const colour = this.isSolved ? style.goal : style.accent;
    const solutionWidth = (this.isSolved ? 1.2 : 0.6) * style.solutionWidth;
    drawPaths(surface, layout, maze, [game.trail], { ...style, solution: colour, solutionWidth }, area);
    if (game.hint) drawPaths(surface, layout, maze, [game.hint], { ...style, solution: style.goal }, area);
    // A winner's dot covers the points of the goal's star.
    const radius = (this.isSolved ? 1.25 : 1) * markerRadiusIn(this.desk.board.maze, style);
    drawDisc(surface, this.pointOf(game), radius, style.accent, style.background);
    drawStairsBeside(surface, layout, maze.cells, game.trail.slice(-1), style);
  }
}

import { Cell } from '../../core/model/cell';
import type { Maze } from '../../core/model/maze';
import { roomForMarks } from '../../drawing/marks';
import type { MarksName, StyleName } from '../../drawing/styles';
import type { Point } from '../../drawing/surface';
import { byId, onClick } from '../dom';
import { Camera, SLIP_PIXELS, type Press } from './camera';
import { ARROWS, listenForKeys } from './keys';
import { Painter } from './painter';
import type { Scene } from './scene';

const ZOOM_STEP = 1.5;
const PAN_PIXELS = 80;

/** What the current mode does with input on the maze. Points are in maze units. */
export interface Input {
  /** Returns whether it used the key. */
  key?(event: KeyboardEvent): boolean;
  /** Returns what to do with the drag that follows, or nothing to let it pan. */
  grab?(point: Point): ((point: Point) => void) | undefined;
  /** Ends a drag. */
  release?(): void;
  click?(point: Point): void;
  /** Returns the CSS cursor for the point. */
  hover?(point: Point | undefined): string | undefined;
}

/** The canvas: it shows a scene, pans and zooms, and hands all other input to the current mode. */
export class Stage {
  readonly canvas = byId('maze', HTMLCanvasElement);
  readonly camera: Camera;
  input: Input = {};
  private readonly painter: Painter;
  private marks: MarksName | undefined;
  private maze: Maze | undefined;
  private drag: ((point: Point) => void) | undefined;
  /** Where the pointer went down, while it is down. */
  private pressed: PointerEvent | undefined;
  /** Whether the latest press has moved too far to be a click. */
  private hasTravelled = false;

  constructor() {
    const { canvas } = this;
    this.painter = new Painter(canvas, () => this.camera.projection);
    const camera = (this.camera = new Camera(
      canvas,
      () => this.press,
      () => this.painter.repaint(),
    ));
    onClick('zoom-in', () => camera.zoomBy(ZOOM_STEP));
    onClick('zoom-out', () => camera.zoomBy(1 / ZOOM_STEP));
    onClick('fit', () => camera.fit());
    listenForKeys(canvas, (event) => this.moveCamera(event) || this.input.key?.(event) === true);
    this.listenToPointer();
  }

  show(scene: Scene | undefined, isAltered = false): void {
    if (scene) this.frame(scene);
    this.painter.show(scene, isAltered);
  }

  setStyle(name: StyleName | undefined): void {
    this.painter.setStyle(name);
  }

  setMarks(name: MarksName | undefined): void {
    this.marks = name;
    this.painter.setMarks(name);
  }

  private get press(): Press | undefined {
    if (!this.pressed) return undefined;
    if (this.drag) return 'grab';
    return this.hasTravelled ? 'pan' : 'click';
  }

  private frame({ layout, figure: { maze } }: Scene): void {
    this.camera.frame(layout, roomForMarks(layout, this.marks));
    if (maze === this.maze) return;
    this.maze = maze;
    this.camera.fitIfBlank((point) => {
      const cell = layout.cellUnder(...point);
      return cell >= 0 && maze.cells[cell] !== Cell.Outside;
    });
  }

  private listenToPointer(): void {
    const { canvas, camera } = this;
    let pressedPoint: Point | undefined;
    canvas.onpointerdown = (event) => {
      canvas.focus();
      // A second finger makes a pinch.
      this.hasTravelled = !event.isPrimary;
      if (!event.isPrimary || event.button === 2) return;
      this.pressed = event;
      pressedPoint = camera.pointAt(event);
      this.drag = event.button === 0 ? this.input.grab?.(pressedPoint) : undefined;
      canvas.setPointerCapture(event.pointerId);
    };
    canvas.onpointermove = (event) => {
      const { pressed } = this;
      if (!pressed) canvas.style.cursor = this.input.hover?.(camera.pointAt(event)) ?? '';
      if (pressed?.pointerId !== event.pointerId) return;
      this.hasTravelled ||=
        Math.hypot(event.clientX - pressed.clientX, event.clientY - pressed.clientY) > SLIP_PIXELS;
      if (this.hasTravelled) this.drag?.(camera.pointAt(event));
    };
    canvas.onpointerleave = () => this.input.hover?.(undefined);
    canvas.onpointerup = canvas.onpointercancel = ({ pointerId }) => {
      if (pointerId !== this.pressed?.pointerId) return;
      if (this.drag && this.hasTravelled) this.input.release?.();
      this.drag = this.pressed = undefined;
    };
    // A click means the place where it began, wherever it slipped to.
    canvas.onclick = () => {
      if (pressedPoint && !this.hasTravelled) this.input.click?.(pressedPoint);
      pressedPoint = undefined;
    };
  }

  private moveCamera({ key, shiftKey }: KeyboardEvent): boolean {
    const arrow = shiftKey ? ARROWS[key] : undefined;
    if (arrow) this.camera.panBy(-PAN_PIXELS * arrow[0], -PAN_PIXELS * arrow[1]);
    else if (key === '+' || key === '=') this.camera.zoomBy(ZOOM_STEP);
    else if (key === '-') this.camera.zoomBy(1 / ZOOM_STEP);
    else if (key === '0') this.camera.fit();
    else return false;
    return true;
  }
}

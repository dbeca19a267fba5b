import { select } from 'd3-selection';
import { zoom, zoomIdentity, zoomTransform, type D3ZoomEvent, type ZoomTransform } from 'd3-zoom';
import type { Floor, Layout } from '../../drawing/layouts/layout';
import type { Point } from '../../drawing/surface';
import { clamp } from '../geometry';
import { remember, vscode } from '../host';
import type { Projection } from './canvas-surface';

const MARGIN = 14;
const LARGEST_FIT = 72;
const LARGEST_SCALE = 200;
/** However far it is panned, the maze spans this share of the stage each way, or shows whole. */
const LEAST_SHARE = 1 / 3;
/** A followed point stays this share of the stage from its edges. */
const COMFORT = 1 / 4;
const EDGE_PIXELS = 40;
const SAMPLES_A_SIDE = 9;
/** A press that moves no farther than this is a click. */
export const SLIP_PIXELS = 8;

interface Size extends Pick<Layout, 'width' | 'height'> {
  /** How far marks reach past each edge. */
  readonly overhang?: number;
}

export function sizeOf({ width, height, joins }: Layout, room = 0): Size {
  return { width, height, overhang: Math.max(room, joins?.overhang ?? 0) };
}

/** Where the user left a maze of some size. */
type Place = Size & Projection;

/** What a press on the stage is, so far. */
export type Press = 'click' | 'pan' | 'grab';

const isSameSize = (one: Size, other: Size): boolean =>
  one.width === other.width && one.height === other.height;
const transformOf = ({ scale, x, y }: Projection): ZoomTransform => zoomIdentity.translate(x, y).scale(scale);

/** Along one axis, the offset nearest to `offset` that leaves enough of a maze of `length` pixels in the room. */
function withinReach(offset: number, length: number, room: number): number {
  const shown = Math.min(length, LEAST_SHARE * room);
  return clamp(offset, shown - length, room - shown);
}

/** Along one axis, the offset that brings pixel `at` of the maze into comfort, and no more blank into view. */
function following(offset: number, at: number, length: number, room: number): number {
  const wanted = clamp(offset, COMFORT * room - at, (1 - COMFORT) * room - at);
  return clamp(wanted, Math.min(offset, room - MARGIN - length), Math.max(offset, MARGIN));
}

/** Along one axis, the offset that shows the pixels `from` to `to`, or else as many of them as fit round `at`. */
function entering(offset: number, from: number, to: number, at: number, room: number): number {
  if (to - from > room - 2 * MARGIN) return clamp(room / 2 - at, room - MARGIN - to, MARGIN - from);
  return offset + from >= MARGIN && offset + to <= room - MARGIN ? offset : (room - from - to) / 2;
}

/** Centres a maze in an element, as large as fits. */
export function fitting(
  { width, height, overhang = 0 }: Size,
  { clientWidth, clientHeight }: HTMLElement,
): Projection {
  const room = Math.min(
    Math.max(1, clientWidth - 2 * MARGIN) / (width + 2 * overhang),
    Math.max(1, clientHeight - 2 * MARGIN) / (height + 2 * overhang),
    LARGEST_FIT,
  );
  // A whole number of pixels a cell keeps corridors even, and is worth a little of the room.
  const pixels = room * devicePixelRatio;
  const scale = pixels >= 5 ? Math.floor(pixels) / devicePixelRatio : room;
  return {
    scale,
    x: Math.round((clientWidth - width * scale) / 2),
    y: Math.round((clientHeight - height * scale) / 2),
  };
}

/** Pan and zoom, by mouse, touch or call. It keeps the maze fitted until the user moves it. */
export class Camera {
  private readonly behaviour = zoom<HTMLElement, unknown>();
  private readonly selection;
  private size: Size = { width: 1, height: 1 };
  /** Absent while the maze is fitted. */
  private chosen: Projection | undefined;
  /** The scale at which the maze last fitted the stage. */
  private fittedScale = Infinity;
  /** From before the webview was hidden, until a maze of its size shows or the user moves on. */
  private saved = vscode.getState()?.camera as Place | undefined;

  constructor(
    private readonly element: HTMLElement,
    press: () => Press | undefined,
    onMove: () => void,
  ) {
    this.selection = select(element);
    this.behaviour
      .clickDistance(SLIP_PIXELS)
      .filter((event: MouseEvent) => event.type === 'wheel' || (press() !== 'grab' && event.button !== 2))
      .constrain(({ k, x, y }) =>
        press() === 'click' ? zoomTransform(element) : transformOf(this.inReach({ scale: k, x, y })),
      )
      .on('zoom', ({ sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
        if (sourceEvent && press() !== 'click') this.chosen = this.projection;
        onMove();
      })
      .on('end', ({ sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
        if (sourceEvent) this.save();
      });
    this.selection.call(this.behaviour).on('dblclick.zoom', null);
    new ResizeObserver(() => this.resize()).observe(element);
  }

  get projection(): Projection {
    const { k, x, y } = zoomTransform(this.element);
    return { scale: k, x, y };
  }

  /** Takes a maze into view. One of the same size stays as the user left it. */
  frame(layout: Layout, room = 0): void {
    const size = sizeOf(layout, room);
    const isSame = isSameSize(size, this.size);
    this.size = size;
    if (!isSame) {
      this.chosen = this.saved && isSameSize(size, this.saved) ? this.saved : undefined;
      if (this.chosen || !this.saved) this.save();
    }
    this.apply();
  }

  fit(): void {
    this.choose(undefined);
  }

  /** Fits the maze if none of it is in view, as in the corner beside a round one. */
  fitIfBlank(isOnMaze: (point: Point) => boolean): void {
    if (!this.chosen) return;
    const { clientWidth, clientHeight } = this.element;
    const shares = Array.from({ length: SAMPLES_A_SIDE }, (_, at) => (at + 0.5) / SAMPLES_A_SIDE);
    const transform = zoomTransform(this.element);
    const samples = shares.flatMap((x) =>
      shares.map((y) => transform.invert([x * clientWidth, y * clientHeight])),
    );
    if (!samples.some(isOnMaze)) this.fit();
  }

  zoomBy(factor: number): void {
    this.behaviour.scaleBy(this.selection, factor);
    this.choose(this.projection);
  }

  panBy(pixelsX: number, pixelsY: number): void {
    const { scale, x, y } = this.projection;
    this.choose(this.inReach({ scale, x: x + pixelsX, y: y + pixelsY }));
  }

  /** Moves as little as keeps a point comfortably in view, at `leastScale` or closer. */
  follow([pointX, pointY]: Point, leastScale = 0): void {
    const { width, height } = this.size;
    const { clientWidth, clientHeight } = this.element;
    const isTooFar = this.projection.scale < leastScale;
    if (!isTooFar && !this.chosen) return;
    // Coming from the middle of the maze puts the most of it in view.
    const { scale, x, y } = isTooFar
      ? {
          scale: leastScale,
          x: (clientWidth - width * leastScale) / 2,
          y: (clientHeight - height * leastScale) / 2,
        }
      : this.projection;
    const next = {
      scale,
      x: following(x, pointX * scale, width * scale, clientWidth),
      y: following(y, pointY * scale, height * scale, clientHeight),
    };
    if (isTooFar || next.x !== x || next.y !== y) this.choose(next);
  }

  /** Takes a whole floor into view if there is room, and then follows a point on it. */
  followOnto({ left, top, right, bottom }: Floor, point: Point): void {
    if (!this.chosen) return;
    const { scale, x, y } = this.projection;
    const { clientWidth, clientHeight } = this.element;
    this.choose({
      scale,
      x: entering(x, left * scale, right * scale, point[0] * scale, clientWidth),
      y: entering(y, top * scale, bottom * scale, point[1] * scale, clientHeight),
    });
  }

  /** Follows a point only once it is at the edge, so that the maze stays still under a pointer. */
  followAtEdge(point: Point): void {
    const [x, y] = this.pixelOf(point);
    const { clientWidth, clientHeight } = this.element;
    if (Math.min(x, y, clientWidth - x, clientHeight - y) < EDGE_PIXELS) this.follow(point);
  }

  /** The point of the maze under the pointer. */
  pointAt({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = this.element.getBoundingClientRect();
    return zoomTransform(this.element).invert([clientX - left, clientY - top]);
  }

  /** Where a point of the maze is on the stage. */
  pixelOf(point: Point): Point {
    return zoomTransform(this.element).apply(point);
  }

  private choose(projection: Projection | undefined): void {
    this.chosen = projection;
    this.apply();
    this.save();
  }

  /** A maze that was zoomed in on is fitted again once the stage has grown to show it whole at that scale. */
  private resize(): void {
    const scale = this.chosen?.scale ?? 0;
    if (scale > this.fittedScale && scale <= fitting(this.size, this.element).scale) this.fit();
    else this.apply();
  }

  private apply(): void {
    const fitted = fitting(this.size, this.element);
    this.fittedScale = fitted.scale;
    this.behaviour.scaleExtent([fitted.scale / 2, LARGEST_SCALE]);
    const next = this.chosen ? this.inReach(this.chosen) : fitted;
    const { scale, x, y } = this.projection;
    if (next.scale !== scale || next.x !== x || next.y !== y) {
      // Within a gesture, d3 reports this move as the user's.
      const { chosen } = this;
      this.behaviour.transform(this.selection, transformOf(next));
      this.chosen = chosen;
    }
  }

  private inReach({ scale, x, y }: Projection): Projection {
    return {
      scale,
      x: withinReach(x, this.size.width * scale, this.element.clientWidth),
      y: withinReach(y, this.size.height * scale, this.element.clientHeight),
    };
  }

  private save(): void {
    this.saved = undefined;
    remember({ camera: this.chosen && { ...this.chosen, ...this.size } });
  }
}

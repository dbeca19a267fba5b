export type Point = [x: number, y: number];

export interface Area {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** Takes lines in maze units: neighbouring cells are about one unit apart, and y grows downward. */
export interface Pen {
  moveTo(x: number, y: number): void;
  lineTo(x: number, y: number): void;
  /** Continues along a circle. Angles are radians clockwise from the x axis, and may run either way. */
  arc(x: number, y: number, radius: number, from: number, to: number): void;
}

export interface Stroke {
  readonly colour: string;
  /** In maze units. */
  readonly width: number;
  /** The shape of ends and corners. */
  readonly cap: 'square' | 'round';
}

/** Anything that a maze can be drawn on. */
export interface Surface {
  stroke(stroke: Stroke, trace: (pen: Pen) => void): void;
  fill(colour: string, trace: (pen: Pen) => void): void;
}

export const TURN = 2 * Math.PI;

/** The colour in which nothing is drawn. */
export const CLEAR = 'transparent';

export function grown({ left, top, right, bottom }: Area, by: number): Area {
  return { left: left - by, top: top - by, right: right + by, bottom: bottom + by };
}

export function pointOnCircle(x: number, y: number, radius: number, angle: number): Point {
  return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
}

export function traceCircle(pen: Pen, [x, y]: Point, radius: number): void {
  pen.moveTo(x + radius, y);
  pen.arc(x, y, radius, 0, TURN);
}

export function tracePolygon(pen: Pen, corners: readonly Point[]): void {
  pen.moveTo(...corners[corners.length - 1]);
  for (const [x, y] of corners) pen.lineTo(x, y);
}

export function traceRectangle(pen: Pen, left: number, top: number, right: number, bottom: number): void {
  pen.moveTo(left, top);
  pen.lineTo(right, top);
  pen.lineTo(right, bottom);
  pen.lineTo(left, bottom);
  pen.lineTo(left, top);
}

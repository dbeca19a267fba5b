import type { PDFPage } from '@cantoo/pdf-lib';
import { ByteSink } from '../../bytes/byte-sink';
import { zlibSync } from '../../bytes/kits/deflate';
import { rgbOf } from '../../drawing/colours';
import { CLEAR, TURN, type Pen, type Stroke, type Surface } from '../../drawing/surface';

/** Where maze units go on a page, in points from its bottom left corner. */
export interface Placement {
  readonly left: number;
  readonly top: number;
  readonly scale: number;
  /** By a quarter, clockwise. */
  readonly isTurned?: boolean;
  /** No line is drawn thinner, in points. */
  readonly thinnestLine?: number;
}

/** Points are written as whole numbers, which are shorter. A maze unit has so many. */
const STEPS = 100;
/** An arc that strays less than this from its chord is drawn as one. Rounding to steps moves a point further. */
const FLAT = 0.002;

const short = (value: number): string => String(Number(value.toFixed(6)));
const colourOperands = (colour: string): string =>
  rgbOf(colour)
    .map((level) => short(level / 255))
    .join(' ');

/** Draws on a page as vectors. */
export function drawOnPage(page: PDFPage, placement: Placement, draw: (surface: Surface) => void): void {
  const { left, top, scale } = placement;
  const surface = new PdfSurface((placement.thinnestLine ?? 0) / scale);
  const step = scale / STEPS;
  const axes = placement.isTurned ? [0, -step, -step, 0] : [step, 0, 0, -step];
  surface.sink.text(`q ${[...axes, left, top].map(short).join(' ')} cm\n`);
  draw(surface);
  surface.sink.text('Q\n');
  const { context } = page.doc;
  // The library's own compression took half of a book's time.
  const content = zlibSync(surface.sink.take(), { level: 1 });
  page.node.addContentStream(context.register(context.stream(content, { Filter: 'FlateDecode' })));
}

/** Writes path operators itself: the library's object for each would take ten times as long. */
class PdfSurface implements Surface, Pen {
  readonly sink = new ByteSink();

  constructor(private readonly thinnest: number) {}

  stroke({ colour, width, cap }: Stroke, trace: (pen: Pen) => void): void {
    if (colour === CLEAR) return;
    const lineWidth = Math.ceil(100 * STEPS * Math.max(width, this.thinnest)) / 100;
    this.paint(
      `${colourOperands(colour)} RG ${lineWidth} w ${cap === 'round' ? '1 J 1 j' : '2 J 0 j'}`,
      trace,
      'S',
    );
  }

  fill(colour: string, trace: (pen: Pen) => void): void {
    if (colour !== CLEAR) this.paint(`${colourOperands(colour)} rg`, trace, 'f');
  }

  moveTo(x: number, y: number): void {
    this.point(x, y);
    this.operator('m');
  }

  lineTo(x: number, y: number): void {
    this.point(x, y);
    this.operator('l');
  }

  /** As Bézier curves: of an eighth of a turn at most, or a third where the circle is too small for that to show. */
  arc(x: number, y: number, radius: number, from: number, to: number): void {
    if ((radius * (to - from) ** 2) / 8 < FLAT && Math.abs(to - from) < 1) {
      this.lineTo(x + radius * Math.cos(to), y + radius * Math.sin(to));
      return;
    }
    const pieces = Math.ceil(((radius < 2 ? 3 : 8) * Math.abs(to - from)) / TURN - 1e-9);
    const sweep = (to - from) / pieces;
    const handle = (4 / 3) * Math.tan(sweep / 4);
    let across = radius * Math.cos(from);
    let down = radius * Math.sin(from);
    for (let piece = 1; piece <= pieces; piece++) {
      this.point(x + across - handle * down, y + down + handle * across);
      across = radius * Math.cos(from + piece * sweep);
      down = radius * Math.sin(from + piece * sweep);
      this.point(x + across + handle * down, y + down - handle * across);
      this.point(x + across, y + down);
      this.operator('c');
    }
  }

  private paint(state: string, trace: (pen: Pen) => void, operator: string): void {
    this.sink.text(`${state}\n`);
    const { length } = this.sink;
    trace(this);
    if (this.sink.length > length) this.sink.text(`${operator}\n`);
  }

  private point(x: number, y: number): void {
    this.sink.reserve(32);
    this.operand(Math.round(STEPS * x));
    this.operand(Math.round(STEPS * y));
  }

  private operand(steps: number): void {
    const { sink } = this;
    if (steps < 0) sink.byte(0x2d);
    sink.integer(Math.abs(steps));
    sink.byte(0x20);
  }

  private operator(letter: string): void {
    this.sink.byte(letter.charCodeAt(0));
    this.sink.byte(0x0a);
  }
}

import { toBase64 } from '@exodus/bytes/base64.js';
import { ByteSink } from '../../bytes/byte-sink';
import { describeSize } from '../../core/grids/shapes';
import type { Figure } from '../../core/solve/figure';
import { pictureOf, type Picture, type PictureOptions } from '../../drawing/picture';
import { CLEAR, pointOnCircle, type Pen, type Stroke, type Surface } from '../../drawing/surface';
import { linksOf, noteOfLink } from '../links';
import { sourceAsPng } from './png';

const rounded = (value: number): number => Number(value.toFixed(4));

/** Text as XML content. XML has no way to hold most control characters. */
export function escapeXml(text: string): string {
  return text
    .replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`)
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '\ufffd');
}

export function writeSvg(figure: Figure, options: PictureOptions): Uint8Array[] {
  return svgOf(figure, pictureOf(figure, options), sourceAsPng(figure.maze));
}

/** `png` lies under the drawing. */
export function svgOf(figure: Figure, picture: Picture, png?: Uint8Array): Uint8Array[] {
  const { width, height, scale, margin } = picture;
  const [left, right, bottom] = [-margin, width, height].map((length) => rounded(length / scale));
  const { background } = picture.style;
  const seed = figure.maze.recipe?.seed;
  const notes = linksOf(figure.maze).map(noteOfLink).join(' ');
  const surface = new SvgSurface();
  surface.sink.text(
    `<svg xmlns="http://www.w3.org/2000/svg" role="img" width="${width}" height="${height}" viewBox="${left} ${left} ${right} ${bottom}">\n` +
      (notes && `<desc>${notes}</desc>\n`) +
      `<title>${escapeXml(`${describeSize(figure.maze)} maze${seed === undefined ? '' : `, seed ${seed}`}`)}</title>\n` +
      (background === CLEAR
        ? ''
        : `<rect x="${left}" y="${left}" width="${right}" height="${bottom}" fill="${background}"/>\n`),
  );
  if (png)
    surface.sink.text(
      `<image width="${width}" height="${height}" href="data:image/png;base64,${toBase64(png)}"/>\n`,
    );
  picture.draw(surface);
  surface.sink.text('</svg>\n');
  return [...surface.chunks, surface.sink.take()];
}

/** Writes relative path commands, which are short, in whole hundredths, so that no error adds up. */
export class SvgSurface implements Surface, Pen {
  readonly sink = new ByteSink();
  readonly chunks: Uint8Array[] = [];
  private x = 0;
  private y = 0;

  stroke({ colour, width, cap }: Stroke, trace: (pen: Pen) => void): void {
    if (colour === CLEAR) return;
    const join = cap === 'round' ? ' stroke-linejoin="round"' : '';
    this.group(
      `fill="none" stroke="${colour}" stroke-width="${rounded(width)}" stroke-linecap="${cap}"${join}`,
      trace,
    );
  }

  fill(colour: string, trace: (pen: Pen) => void): void {
    if (colour !== CLEAR) this.group(`fill="${colour}"`, trace);
  }

  moveTo(x: number, y: number): void {
    const { sink } = this;
    // XML parsers refuse very long attributes.
    if (sink.isFull) {
      sink.text('"/>\n<path d="');
      this.chunks.push(sink.take().slice());
      this.x = this.y = 0;
    }
    sink.reserve(32);
    sink.byte(0x6d);
    this.offsetTo(x, y);
  }

  lineTo(x: number, y: number): void {
    const { sink } = this;
    const dx = Math.round(100 * x) - this.x;
    const dy = Math.round(100 * y) - this.y;
    sink.reserve(32);
    if (dx !== 0 && dy !== 0) {
      sink.byte(0x6c);
      this.offsetTo(x, y);
      return;
    }
    sink.byte(dy === 0 ? 0x68 : 0x76);
    sink.hundredths(dx + dy);
    this.x += dx;
    this.y += dy;
  }

  /** In pieces of a third of a turn at most: near a half turn, rounding the ends would move the centre. */
  arc(x: number, y: number, radius: number, from: number, to: number): void {
    const { sink } = this;
    const pieces = Math.ceil(Math.abs(to - from) / 2.1);
    for (let piece = 1; piece <= pieces; piece++) {
      sink.reserve(64);
      sink.byte(0x61);
      for (const value of [radius, radius, 0, 0, to > from ? 1 : 0]) {
        sink.hundredths(Math.round(100 * value));
        sink.byte(0x20);
      }
      this.offsetTo(...pointOnCircle(x, y, radius, from + ((to - from) * piece) / pieces));
    }
  }

  private group(attributes: string, trace: (pen: Pen) => void): void {
    this.sink.text(`<g ${attributes}>\n<path d="`);
    this.x = this.y = 0;
    trace(this);
    this.sink.text('"/>\n</g>\n');
  }

  private offsetTo(x: number, y: number): void {
    const { sink } = this;
    const nextX = Math.round(100 * x) | 0;
    const nextY = Math.round(100 * y) | 0;
    sink.hundredths(nextX - this.x);
    if (nextY >= this.y) sink.byte(0x20);
    sink.hundredths(nextY - this.y);
    this.x = nextX;
    this.y = nextY;
  }
}

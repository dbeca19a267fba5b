import { toBase64 } from '@exodus/bytes/base64.js';
import { decodeText } from '../../bytes/text';
import { escapeXml, SvgSurface } from '../pictures/svg';
import { THINNEST_LINE, type Drawing, type Line, type Page } from './page';

const short = (value: number): number => Number(value.toFixed(3));

/** A page as the PDF has it, at a pixel a point. */
export function svgOfPage({ width, height, drawings, lines }: Page): string {
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" role="img" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="DejaVu Serif, Georgia, serif">`,
    `<rect width="${width}" height="${height}" fill="#ffffff"/>`,
    ...drawings.map(svgOfDrawing),
    ...lines.map(svgOfLine),
    '</svg>\n',
  ].join('\n');
}

function svgOfDrawing({ left, top, scale, isTurned, draw, image }: Drawing): string {
  const surface = new SvgSurface();
  draw({
    stroke: (stroke, trace) =>
      surface.stroke({ ...stroke, width: Math.max(stroke.width, THINNEST_LINE / scale) }, trace),
    fill: (colour, trace) => surface.fill(colour, trace),
  });
  const under = image
    ? `<image width="${image.width}" height="${image.height}" href="data:image/png;base64,${toBase64(image.png)}"/>`
    : '';
  const paths = [...surface.chunks, surface.sink.take()].map(decodeText).join('');
  return `<g transform="translate(${short(left)} ${short(top)})${isTurned ? ' rotate(90)' : ''} scale(${short(scale)})">${under}\n${paths}</g>`;
}

/** The length holds the text to its place where the font is missing. */
function svgOfLine({ text, left, y, width, size, isBold, colour }: Line): string {
  const weight = isBold ? ' font-weight="bold"' : '';
  return `<text x="${short(left)}" y="${short(y)}" font-size="${short(size)}"${weight} fill="${colour}" textLength="${short(width)}" lengthAdjust="spacingAndGlyphs">${escapeXml(text)}</text>`;
}

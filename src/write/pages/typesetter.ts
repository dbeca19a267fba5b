import { fromBase64 } from '@exodus/bytes/base64.js';
import { pdfKit } from '../../bytes/kits/load';
import { MazeError } from '../../core/model/errors';
import { BLACK, type Page } from './page';

export interface TextStyle {
  readonly size: number;
  readonly isBold?: boolean;
  readonly colour?: string;
  /** Which part of the text stands at x: 0 its left end, 0.5 its middle, 1 its right end. */
  readonly anchor?: number;
  /** Wider text is set smaller. */
  readonly room?: number;
}

interface Font {
  readonly unitsPerEm: number;
  hasGlyphForCodePoint(code: number): boolean;
  glyphForCodePoint(code: number): { advanceWidth: number } | null;
}

/** Scripts that read left to right, a glyph a character. Others need shaping or reordering. */
const SETTABLE =
  /^(?![\p{C}\p{M}\ufffd])[\p{Script=Latin}\p{Script=Greek}\p{Script=Cyrillic}\p{Script=Common}]$/u;
const LEADING = 1.25;

/** Measures and places text in the font that a PDF embeds. */
export class Typesetter {
  private static shared?: Typesetter;

  private constructor(
    private readonly regular: Font,
    private readonly bold: Font,
  ) {}

  static async load(): Promise<Typesetter> {
    const { fontkit, FONTS } = await pdfKit.load();
    const open = (font: string): Font => fontkit.create(fromBase64(font)) as Font;
    return (Typesetter.shared ??= new Typesetter(open(FONTS.regular), open(FONTS.bold)));
  }

  /** Names the first character that would not print right. */
  check(text: string, what: string): void {
    const character = Array.from(text.replaceAll('\n', '')).find(
      (each) =>
        !SETTABLE.test(each) ||
        ![this.regular, this.bold].every((font) => font.hasGlyphForCodePoint(each.codePointAt(0)!)),
    );
    if (character === undefined) return;
    const code = character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0');
    throw new MazeError(
      `The ${what} has "${character}" (U+${code}), which cannot be printed right. Pages take Latin, Greek and Cyrillic text.`,
    );
  }

  widthOf(text: string, { size, isBold }: TextStyle): number {
    const font = isBold ? this.bold : this.regular;
    let units = 0;
    for (const character of text) units += font.glyphForCodePoint(character.codePointAt(0)!)!.advanceWidth;
    return (units * size) / font.unitsPerEm;
  }

  /** Gives the width that the text took. */
  write(page: Page, text: string, x: number, y: number, style: TextStyle): number {
    if (!text) return 0;
    const { isBold = false, colour = BLACK, anchor = 0, room = Infinity } = style;
    const natural = this.widthOf(text, style);
    const width = Math.min(natural, room);
    const size = (style.size * width) / natural;
    page.lines.push({ text, left: x - anchor * width, y, width, size, isBold, colour });
    return width;
  }

  /** Breaks text into lines at the largest size, up to the style's, at which `mostLines` hold it. */
  fit(text: string, style: TextStyle & { room: number }, mostLines: number): Paragraph {
    const paragraphs = text.split('\n');
    for (let { size } = style; ; size *= 0.94) {
      const fits = (line: string): boolean => this.widthOf(line, { ...style, size }) <= style.room;
      const lines = paragraphs.flatMap((paragraph) => breakLines(paragraph, fits));
      if (lines.length <= Math.max(mostLines, paragraphs.length) && lines.every(fits))
        return { lines, style: { ...style, size }, height: text ? LEADING * size * lines.length : 0 };
    }
  }

  writeParagraph(page: Page, { lines, style }: Paragraph, x: number, top: number): void {
    lines.forEach((line, at) => this.write(page, line, x, top + style.size * (0.95 + LEADING * at), style));
  }
}

export interface Paragraph {
  readonly lines: readonly string[];
  readonly style: TextStyle;
  readonly height: number;
}

function breakLines(text: string, fits: (line: string) => boolean): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    if (lines.length > 0 && fits(`${lines.at(-1)!} ${word}`)) lines[lines.length - 1] += ` ${word}`;
    else lines.push(word);
  }
  return lines;
}

import { shapeOf, type ShapeName } from '../../grids/shapes';
import { MazeError } from '../../model/errors';

export interface MaskSize {
  readonly width: number;
  readonly height: number;
}

/** A row with one UTF-16 unit for each character. Accents and emoji selectors take no cell. */
export function plainRow(row: string): string {
  return row.replace(/[\p{M}\r\n\ufeff]/gu, '').replace(/[\u{10000}-\u{10ffff}]/gu, '#');
}

/** Where the runs of inside characters begin and end. */
export function insideRuns(row: string): number[] {
  return [...plainRow(row).matchAll(/[^ .]+/g)].flatMap(({ index, 0: run }) => [index, index + run.length]);
}

export function measureMask(rows: readonly string[]): MaskSize {
  if (rows.some((row) => /\n./.test(row)))
    throw new MazeError('A row of the mask has a line break in it. Give each row as a string of its own.');
  if (!rows.some((row) => /[^ .]/.test(plainRow(row)))) {
    throw new MazeError(
      'The mask is empty. Space and . are outside; draw the inside with any other character.',
    );
  }
  return {
    width: rows.reduce((widest, row) => Math.max(widest, plainRow(row).length), 0),
    height: rows.length,
  };
}

/** A picture sets the size that is not given, keeping its proportions. */
export function sizeForMask(own: MaskSize, given: Partial<MaskSize> & { shape?: ShapeName }): MaskSize {
  if (shapeOf(given).isRadial) {
    return {
      width: given.width ?? own.width,
      height: given.height ?? Math.ceil(Math.sqrt(own.width * own.width + own.height * own.height) / 2),
    };
  }
  const scale = given.width ? given.width / own.width : given.height ? given.height / own.height : 1;
  const scaled = (length: number): number => Math.max(1, Math.round(length * scale));
  return { width: given.width ?? scaled(own.width), height: given.height ?? scaled(own.height) };
}

export const WORDS_PREFIX = 'text:';

export function isWords(picture: unknown): picture is `text:${string}` {
  return typeof picture === 'string' && picture.startsWith(WORDS_PREFIX);
}

/** The size that was given, filled in from a mask of rows if there is one. */
export function sizeForRows(
  given: Partial<MaskSize> & { mask?: string | readonly string[] },
): Partial<MaskSize> {
  return typeof given.mask === 'object' ? sizeForMask(measureMask(given.mask), given) : given;
}

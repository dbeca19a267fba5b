import { MazeError, namesOf, quote, unknownName } from '../../core/model/errors';

/** In points. */
export interface Paper {
  readonly width: number;
  readonly height: number;
}

export const INCH = 72;

export const PAPERS = {
  a4: { label: 'A4', width: 595.28, height: 841.89 },
  a5: { label: 'A5', width: 419.53, height: 595.28 },
  letter: { label: 'US Letter', width: 612, height: 792 },
  legal: { label: 'US Legal', width: 612, height: 1008 },
  '6x9': { label: '6 × 9 in', width: 432, height: 648 },
  '8x10': { label: '8 × 10 in', width: 576, height: 720 },
  '8.5x8.5': { label: '8.5 × 8.5 in', width: 612, height: 612 },
} as const;

/** A name, or a width and a height such as `8.5x11` or `210x297mm`. */
export type PaperName = keyof typeof PAPERS | `${number}x${number}${'' | 'in' | 'mm' | 'cm'}`;

export const ANY_PAPER = 'Or any size, such as 8.5x11 (inches) or 210x297mm.';

const UNITS: Record<string, number> = { in: INCH, mm: INCH / 25.4, cm: INCH / 2.54 };
const SIDE_INCHES = { least: 4, most: 48 };

export function isOfficePaper(paper: Paper): boolean {
  const sidesOf = ({ width, height }: Paper): string =>
    [Math.min(width, height), Math.max(width, height)].join();
  return [PAPERS.a4, PAPERS.a5, PAPERS.letter, PAPERS.legal].map(sidesOf).includes(sidesOf(paper));
}

export function paperOf(name: unknown): Paper {
  const text = typeof name === 'string' ? name.toLowerCase().trim() : '';
  if (Object.hasOwn(PAPERS, text)) return PAPERS[text as keyof typeof PAPERS];
  const size = /^(\d+(?:\.\d+)?) *[x×] *(\d+(?:\.\d+)?) *(in|mm|cm)?$/.exec(text);
  if (!size) throw new MazeError(`${unknownName('paper', name, namesOf(PAPERS))} ${ANY_PAPER}`);
  const [width, height] = [size[1], size[2]].map(
    (side) => Math.round(100 * Number(side) * UNITS[size.at(3) ?? 'in']) / 100,
  );
  const { least, most } = SIDE_INCHES;
  if (Math.min(width, height) >= least * INCH && Math.max(width, height) <= most * INCH)
    return { width, height };
  throw new MazeError(
    `Each side of the paper must be from ${least} to ${most} inches (102 to 1,219 mm), not ${quote(name)}. A size counts inches unless it ends in mm or cm.`,
  );
}

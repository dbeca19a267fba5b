import { spanOf, type Strip } from '../found';

/** What a text says of a grid is this near to it. */
export const LINES_BESIDE = 9;

export function textBeside(strips: readonly Strip[], lines: readonly string[]): string {
  return nearestFirst(linesBeside(strips, lines));
}

/** The lines below and above, each from the grid outward. */
export function linesBeside(strips: readonly Strip[], lines: readonly string[]): string[][] {
  const [top, bottom] = spanOf(strips);
  return [
    lines.slice(bottom + 1, bottom + 1 + LINES_BESIDE),
    lines.slice(Math.max(0, top - LINES_BESIDE), top).reverse(),
  ].map((side) => side.map((line) => line.slice(0, 200)));
}

export const nearestFirst = ([below, above]: string[][]): string =>
  Array.from({ length: LINES_BESIDE }, (_, at) => [below[at], above[at]])
    .flat()
    .join('\n');

/** In corridor widths. */
const LARGEST_SPECK = 1 / 3;
/** How far apart the channels of a colour lie that somebody chose for a mark. A web page's `green` has 128. */
const VIVID = 110;

export const chromaOf = (colour: readonly number[]): number => Math.max(...colour) - Math.min(...colour);

/** Dirt on a photograph is small and dull. A mark may be either, but is seldom both. */
export function isSpeck(side: number, corridor: number, chroma: number): boolean {
  return side < LARGEST_SPECK * corridor && chroma < VIVID;
}

/** Whether the ends are clear without any speck. Beside just one mark, a speck may well be the other. */
export function mayIgnoreSpecks(marks: number, gaps: number): boolean {
  return marks > 1 || (marks === 0 && gaps === 2);
}

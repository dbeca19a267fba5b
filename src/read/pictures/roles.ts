import type { Rgb } from '../../drawing/colours';

/** By custom, green marks a start and red a goal. */
export function roleOfColour([red, green, blue]: Rgb): 'start' | 'goal' | undefined {
  if (green > red + 20 && green > blue) return 'start';
  return red > 1.5 * green && red > 1.5 * blue ? 'goal' : undefined;
}

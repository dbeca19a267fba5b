import { decodeText } from '../../bytes/text';
import { hidesPicture } from '../../core/model/maze';
import type { Figure } from '../../core/solve/figure';

/** Dots are too faint to show a hidden picture, so its solution's cells are filled. Chunks hold whole lines. */
export function* shadeSolution(
  { maze, path }: Figure,
  art: Iterable<Uint8Array>,
  shade: string,
): Generator<Uint8Array> {
  const isShaded = hidesPicture(maze) && path !== undefined;
  for (const chunk of art)
    yield isShaded ? new TextEncoder().encode(decodeText(chunk).replaceAll(' . ', shade.repeat(3))) : chunk;
}

import type { SourcePicture } from '../core/model/maze';
import type { Figure } from '../core/solve/figure';
import { centreOf, type Layout } from './layouts/layout';
import { drawEndpoints } from './marks';
import { PROPORTIONS, type Style } from './style';
import type { Pen, Surface } from './surface';

/** The sizes of the marks on a maze that is solved on its picture, in pixels. */
export function proportionsOn({ corridor }: SourcePicture): Pick<Style, 'solutionWidth' | 'markerRadius'> {
  return {
    solutionWidth: Math.max(1, PROPORTIONS.solutionWidth * corridor),
    markerRadius: Math.max(1.5, PROPORTIONS.markerRadius * corridor),
  };
}

/** The path and the ends. The walls are those of the picture under them. */
export function drawOnPicture(surface: Surface, layout: Layout, figure: Figure, style: Style): void {
  const { path, maze } = figure;
  if (path && path.length > 1) {
    surface.stroke({ colour: style.solution, width: style.solutionWidth, cap: 'round' }, (pen) =>
      traceSmoothly(pen, layout, path, Math.floor(maze.picture!.corridor / 4)),
    );
  }
  drawEndpoints(surface, layout, figure, style);
}

/** A path of pixels is a staircase. The line takes the mean of those up to `reach` moves before and after. */
function traceSmoothly(pen: Pen, layout: Layout, path: Int32Array, reach: number): void {
  const last = path.length - 1;
  const step = Math.max(1, reach);
  pen.moveTo(...centreOf(layout, path[0]));
  for (let at = step; at < last; at += step) {
    const span = Math.min(reach, last - at);
    let sumX = 0;
    let sumY = 0;
    for (let near = at - span; near <= at + span; near++) {
      const [x, y] = centreOf(layout, path[near]);
      sumX += x;
      sumY += y;
    }
    pen.lineTo(sumX / (2 * span + 1), sumY / (2 * span + 1));
  }
  pen.lineTo(...centreOf(layout, path[last]));
}

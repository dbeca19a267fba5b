import { SquareCorridors } from '../../drawing/corridors';
import { drawWalls } from '../../drawing/draw';
import { hasCorridors } from '../../drawing/style';
import type { Pen } from '../../drawing/surface';
import type { Frame, Scene, Tints } from './scene';

/** Draws the tints and walls of the frame's area as lines and shapes. */
export function drawNear({ layout, figure, tints }: Scene, frame: Frame): void {
  if (tints) drawTints({ layout, figure }, tints, frame);
  drawWalls(frame.surface, layout, figure, frame.style, frame.area);
}

function drawTints(
  { layout, figure }: Scene,
  { indexes, palette }: Tints,
  { surface, area, style }: Frame,
): void {
  const colours = palette(style);
  // For each colour, its runs of cells as y, first x and end x.
  const runs = colours.map((): number[] => []);
  layout.forEachSpan(area, (y, firstX, endX) => {
    const rowStart = layout.grid.cellAt(0, y);
    for (let x = firstX; x < endX;) {
      const first = x;
      const index = indexes[rowStart + x];
      while (x < endX && indexes[rowStart + x] === index) x++;
      if (index > 0) runs[index - 1].push(y, first, x);
    }
  });
  // A bridge and the tunnel under it each have their own colour.
  const corridors = hasCorridors(figure.maze, style) && new SquareCorridors(layout, figure.maze.cells);
  const traceSpan = (pen: Pen, y: number, firstX: number, endX: number): void => {
    if (!corridors) layout.traceSpan(pen, y, firstX, endX);
    else for (let x = firstX; x < endX; x++) corridors.traceFloor(pen, layout.grid.cellAt(x, y));
  };
  runs.forEach((spans, index) => {
    if (spans.length === 0) return;
    surface.fill(colours[index], (pen) => {
      for (let at = 0; at < spans.length; at += 3) traceSpan(pen, spans[at], spans[at + 1], spans[at + 2]);
    });
  });
}

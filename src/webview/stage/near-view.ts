import type { Bend } from '../../drawing/bends';
import { corridorsOf } from '../../drawing/corridors/corridors';
import { drawWalls } from '../../drawing/draw';
import { traceRoundedWalls } from '../../drawing/rounded';
import { drawnStyle, hasCorridors } from '../../drawing/style';
import { pointOnCircle, type Pen } from '../../drawing/surface';
import type { Frame, Scene, Tints } from './scene';

/** Draws the tints and walls of the frame's area as lines and shapes. */
export function drawNear({ layout, figure, tints }: Scene, frame: Frame): void {
  if (tints) drawTints({ layout, figure }, tints, frame);
  if (tints && drawnStyle(figure.maze, frame.style) === 'rounded')
    tintBends({ layout, figure }, tints, frame);
  drawWalls(frame.surface, layout, figure, frame.style, frame.area);
}

const NO_PEN: Pen = { moveTo: () => undefined, lineTo: () => undefined, arc: () => undefined };

/** A bend cuts a corner off its cell, which then takes the tint from beyond the wall. */
function tintBends(
  { layout, figure }: Scene,
  { indexes, palette }: Tints,
  { surface, area, style }: Frame,
): void {
  const colours = [style.background, ...palette(style)];
  const byTint = colours.map((): Bend[] => []);
  const tintAt = (x: number, y: number): number => indexes[layout.cellUnder(x, y)] ?? 0;
  traceRoundedWalls(NO_PEN, layout, figure, area, (bend) => {
    const [x, y] = bend.corner;
    const [outX, outY] = [0.1 * (x - bend.x), 0.1 * (y - bend.y)];
    const beyond = tintAt(x + outX, y + outY);
    if (beyond === tintAt(x - outX, y - outY)) return;
    // Tints may be translucent, so the old one is first painted out.
    byTint[0].push(bend);
    if (beyond > 0) byTint[beyond].push(bend);
  });
  byTint.forEach((bends, tint) => {
    if (bends.length === 0) return;
    surface.fill(colours[tint], (pen) => {
      for (const { corner, x, y, radius, from, to } of bends) {
        pen.moveTo(...corner);
        pen.lineTo(...pointOnCircle(x, y, radius, from));
        pen.arc(x, y, radius, from, to);
      }
    });
  });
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
  const corridors = hasCorridors(figure.maze, style) && corridorsOf(layout, figure.maze);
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

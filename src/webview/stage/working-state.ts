import { Tint, type Playhead, type Wall } from '../../core/replay/timeline';
import type { Figure } from '../../core/solve/figure';
import { traceStep } from '../../drawing/bridges';
import { centreOf, traceWall, type Layout } from '../../drawing/layouts/layout';
import { drawDisc, markerRadiusIn } from '../../drawing/marks';
import type { Frame, Scene, Tints } from './scene';
import type { Colours } from './theme';

const GOLDEN_ANGLE = 137.5;
const SET_COLOURS = Array.from(
  { length: Tint.SetCount },
  (_, set) => `hsl(${(200 + set * GOLDEN_ANGLE) % 360} 75% ${[55, 42, 66][set % 3]}% / 55%)`,
);
const SMALLEST_NUMBERED_CELL = 11;
const MARK_WIDTH = 0.2;

const faint = (colour: string, percent: number): string =>
  `color-mix(in srgb, ${colour} ${percent}%, transparent)`;

/** The colours of `Tint`, from `Idle` on. */
function palette(colours: Colours): string[] {
  return [
    colours.muted,
    faint(colours.solution, 35),
    faint(colours.goal, 50),
    faint(colours.accent, 60),
    faint(colours.start, 30),
    ...SET_COLOURS,
  ];
}

export function workingTints(indexes: Uint8Array): Tints {
  return { indexes, palette };
}

/** The picture of a step: its walls, its tints, its trail, and a dot where the algorithm stands. */
export function sceneOf(playhead: Playhead, layout: Layout, figure: Figure): Scene {
  return {
    layout,
    figure: { ...figure, maze: { ...figure.maze, cells: playhead.cells } },
    tints: workingTints(playhead.tints),
    overlay(frame) {
      const { focus, wall, cells, trail, tints, timeline } = playhead;
      const { surface, style } = frame;
      drawTrail(layout, trail, frame);
      if (wall) drawMark(layout, cells, wall, frame);
      if (focus >= 0 && !timeline.numbersSets)
        drawDisc(
          surface,
          centreOf(layout, focus),
          markerRadiusIn(figure.maze, style),
          style.accent,
          style.background,
        );
      if (timeline.numbersSets) drawSetNumbers(layout, tints, frame);
    },
  };
}

/** A ring round a wall, clear inside so that it shows on any tint. An open wall leaves it empty. */
function drawMark(
  layout: Layout,
  cells: Uint8Array,
  { cell, direction }: Wall,
  { surface, style }: Frame,
): void {
  const stroke = (colour: string, width: number): void =>
    surface.stroke({ colour, width, cap: 'round' }, (pen) => traceWall(layout, pen, cell, direction));
  stroke(style.accent, MARK_WIDTH + 2 * style.wallWidth);
  stroke(style.background, MARK_WIDTH + 0.5 * style.wallWidth);
  if (!(cells[cell] & (1 << direction)) && !layout.joins?.isStair(direction))
    stroke(style.wall, style.wallWidth);
}

function drawTrail(layout: Layout, trail: Uint8Array, { surface, style }: Frame): void {
  surface.stroke({ colour: style.solution, width: 0.6 * style.solutionWidth, cap: 'round' }, (pen) => {
    for (let cell = 0; cell < trail.length; cell++) {
      if (trail[cell] === 0) continue;
      pen.moveTo(...centreOf(layout, cell));
      traceStep(pen, layout, cell, layout.grid.step(cell, trail[cell] - 1));
    }
  });
}

/** Numbers tell sets apart where colours do not. */
export function drawSetNumbers(layout: Layout, tints: Uint8Array, { surface, style }: Frame): void {
  if (surface.projection.scale < SMALLEST_NUMBERED_CELL * devicePixelRatio) return;
  tints.forEach((tint, cell) => {
    if (tint >= Tint.FirstSet)
      surface.label(String(tint - Tint.FirstSet + 1), ...centreOf(layout, cell), 0.5, style.wall);
  });
}

import { centreOf, type Layout } from '../drawing/layouts/layout';
import type { Point } from '../drawing/surface';

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

export function distanceToCell(layout: Layout, cell: number, [x, y]: Point): number {
  const [centreX, centreY] = centreOf(layout, cell);
  return Math.hypot(centreX - x, centreY - y);
}

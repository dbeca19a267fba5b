import type { Figure } from '../../core/solve/figure';
import type { Layout } from '../../drawing/layouts/layout';
import { drawEndpoints } from '../../drawing/marks';
import { PRINT_STYLE } from '../../drawing/picture';
import { CLEAR } from '../../drawing/surface';
import { linesOf, tidied, united, type Corner, type Ring } from './polygons';

/** In maze units. Marks in neighbouring cells stay apart, even in triangles. */
const RADIUS = 0.26;
/** A mark reaches at most this share of the way to the nearest wall. */
const MOST_REACH = 0.85;
/** In square maze units. A smaller mark would not print. */
const LEAST_AREA = 0.001;

/** The disc or star of each end that has no opening, on the floor and clear of the walls. */
export function marksOf(layout: Layout, figure: Figure, walls: Ring[]): Ring[] {
  const symbols: Ring[] = [];
  drawEndpoints(
    {
      stroke: () => undefined,
      fill(colour, trace) {
        if (colour !== CLEAR) symbols.push(...united(linesOf(trace)));
      },
    },
    layout,
    figure,
    { ...PRINT_STYLE, marks: 'none', markerRadius: RADIUS, background: CLEAR },
  );
  return tidied(united(symbols.map((symbol) => fitted(symbol, walls))), LEAST_AREA);
}

function fitted(symbol: Ring, walls: Ring[]): Ring {
  const mean = (axis: keyof Corner): number =>
    symbol.reduce((sum, corner) => sum + corner[axis], 0) / symbol.length;
  const middle = { x: mean('x'), y: mean('y') };
  const radius = Math.max(...symbol.map(({ x, y }) => Math.hypot(x - middle.x, y - middle.y)));
  const scale = Math.min(1, (MOST_REACH * roomAround(middle, walls)) / radius);
  return symbol.map(({ x, y }) => ({
    x: Math.round(middle.x + scale * (x - middle.x)),
    y: Math.round(middle.y + scale * (y - middle.y)),
  }));
}

/** The distance to the nearest wall, which is 0 within one. */
function roomAround({ x, y }: Corner, walls: Ring[]): number {
  let [nearest, isWithin] = [Infinity, false];
  for (const ring of walls) {
    let from = ring.at(-1)!;
    for (const to of ring) {
      const [across, up, offX, offY] = [to.x - from.x, to.y - from.y, x - from.x, y - from.y];
      const along = Math.max(0, Math.min(1, (offX * across + offY * up) / (across ** 2 + up ** 2)));
      nearest = Math.min(nearest, (offX - along * across) ** 2 + (offY - along * up) ** 2);
      if (from.y > y !== to.y > y && offX < (offY * across) / up) isWithin = !isWithin;
      from = to;
    }
  }
  return isWithin ? 0 : Math.sqrt(nearest);
}

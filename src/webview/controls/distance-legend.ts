import { interpolateViridis } from 'd3-scale-chromatic';
import { plural } from '../../core/model/errors';
import { DISTANCE_BANDS } from '../../jobs/view-jobs';
import { byId } from '../dom';
import type { Tints } from '../stage/scene';

/** Viridis reads the same with any colour blindness. The background shows through, so that walls stand out. */
const COLOURS = Array.from(
  { length: DISTANCE_BANDS },
  (_, band) => `${interpolateViridis(band / (DISTANCE_BANDS - 1))}b0`,
);

export function distanceTints(bands: Uint8Array): Tints {
  return { indexes: bands, palette: () => COLOURS };
}

/** The key to the distance map, or none. */
export function showLegend(farthest: number | undefined): void {
  byId('legend', HTMLElement).hidden = farthest === undefined;
  if (farthest === undefined) return;
  byId('legend-scale', HTMLElement).style.background = `linear-gradient(to right, ${COLOURS.join()})`;
  byId('legend-farthest', HTMLElement).textContent = `${plural(farthest, 'move')} from the start`;
}

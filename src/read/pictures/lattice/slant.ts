import type { Pixels } from '../pixels';

/** A smaller picture costs too little to search for this test to pay. */
const LEAST_PIXELS = 250_000;
const SAMPLED_LINES = 128;
/** The picture is judged in this many parts each way, since a maze may fill only one of them. */
const PARTS = 4;
/** An edge is straight if it is still there this many pixels further on. */
const REACH = 10;
/** The difference, summed over the channels, that makes an edge. */
const BOLD = 96;
const LEAST_EDGES = 40;

/** Whether a sample shows that in no part of a picture are most edges level or upright, as a lattice's are. */
export function isSlanting({ width, height, data }: Pixels): boolean {
  if (width * height < LEAST_PIXELS) return false;
  const edges = new Uint32Array(PARTS ** 2);
  const straights = new Uint32Array(PARTS ** 2);
  const sample = (length: number, step: number, lines: number, lineStep: number): void => {
    const isEdge = (at: number): boolean => {
      let difference = 0;
      for (let byte = at; byte < at + 4; byte++) difference += Math.abs(data[byte] - data[byte + step]);
      return difference > BOLD;
    };
    for (let line = REACH; line < lines - REACH; line += Math.ceil(lines / SAMPLED_LINES) | 1) {
      for (let place = 0, at = line * lineStep; place < length - 1; place++, at += step) {
        if (!isEdge(at)) continue;
        const along = Math.floor((PARTS * place) / length);
        const across = Math.floor((PARTS * line) / lines);
        const part = step < lineStep ? across * PARTS + along : along * PARTS + across;
        edges[part]++;
        if (isEdge(at - REACH * lineStep) || isEdge(at + REACH * lineStep)) straights[part]++;
      }
    }
  };
  sample(width, 4, height, 4 * width);
  sample(height, 4 * width, width, 4);
  const busy = [...edges.keys()].filter((part) => edges[part] >= LEAST_EDGES);
  return busy.length > PARTS && busy.every((part) => straights[part] < 0.45 * edges[part]);
}

import type { Position } from '../../../core/grids/grid';
import { distanceField, STEP } from '../../../core/solve/pixels/distance-field';
import { emptyPlane, findBlobs, greatest, type Blob, type Plane } from './blobs';
import type { Walls } from './walls';

/** In corridor widths: the radius of a ball that rolls round the maze, and is too large for any way in. */
const BALL = 1.5;
/** In corridor widths. Floor nearer than this to a wall may be only a crack in it. */
export const CRACK = 0.16;

export const enum Ground {
  Wall,
  Floor,
  Outside,
}

/** The floor that is inside a maze. Its planes have a margin round the picture, for the ball to roll in. */
export class Floor {
  private readonly margin: number;
  private readonly ground: Plane;
  /** From each pixel to the nearest wall, in `STEP`s. */
  private readonly clearance: Uint16Array;

  constructor(
    private readonly size: Omit<Plane, 'data'>,
    private readonly walls: Walls,
    /** Whether a hole in the maze is outside it, given how far a place is from it, and the ball's play in it. */
    isOutside: (distanceTo: (place: Position) => number, play: number) => boolean,
  ) {
    const radius = Math.ceil(BALL * Math.min(walls.corridor, Math.max(size.width, size.height) / 8));
    const margin = (this.margin = radius + 3);
    const ground = (this.ground = emptyPlane({
      width: size.width + 2 * margin,
      height: size.height + 2 * margin,
    }));
    ground.data.fill(Ground.Floor);
    for (const blob of walls.blobs) blob.paint(ground, Ground.Wall, margin);
    this.clearance = distanceField(ground.data, ground.width);
    this.rollBall(radius * STEP, (track) =>
      isOutside(
        ([x, y]) => {
          const place: Position = [x + margin, y + margin];
          return distanceBetween(nearestIn(track, place), place) - radius;
        },
        Math.min(track.width, track.height),
      ),
    );
  }

  /** The separate parts of the floor that lies more than `least` pixels from any wall. */
  regions(least: number): Blob[] {
    const { width, height } = this.size;
    const { clearance } = this;
    const ground = this.ground.data;
    const plane = emptyPlane(this.size);
    const { data } = plane;
    const limit = Math.floor(least * STEP);
    for (let y = 0; y < height; y++) {
      for (let at = y * width, end = at + width, from = this.indexOf(0, y); at < end; at++, from++)
        data[at] = ground[from] & ((limit - clearance[from]) >>> 31);
    }
    return findBlobs(plane, 'sides');
  }

  /** The floor that an end may lie on: not the dents in the outer wall, nor flaws in the ink. */
  walkable(): Plane {
    const regions = this.regions(0);
    const main = greatest(regions, ({ area }) => area);
    const cell = this.walls.corridor ** 2;
    const plane = emptyPlane(this.size);
    for (const region of regions) {
      const isKept =
        region === main ||
        region.area > 8 * cell ||
        (region.area > cell / 2 && this.edgeOf(region).length === 0);
      if (isKept) region.paint(plane, 1);
    }
    return plane;
  }

  /** The middle of each way from a region to the outside, in reading order. */
  gapsOf(region: Blob): Position[] {
    const edge = emptyPlane(this.size);
    for (const [x, y] of this.edgeOf(region)) edge.data[y * edge.width + x] = 1;
    const gaps: Position[] = [];
    for (const mouth of findBlobs(edge, 'corners')) {
      const middle = nearestIn(mouth, mouth.centre);
      // An arrow in a gap parts it in two.
      if (!gaps.some((gap) => distanceBetween(gap, middle) < this.walls.corridor)) gaps.push(middle);
    }
    return gaps;
  }

  /** A copy of the square round a place, with the picture's pixel that is its corner. */
  around([x, y]: Position, reach: number): Patch {
    const { margin, size } = this;
    const [left, top] = [x, y].map((place) => Math.max(-margin, place - reach));
    const width = Math.min(size.width + margin, x + reach) - left;
    const height = Math.min(size.height + margin, y + reach) - top;
    const ground = emptyPlane({ width, height });
    const clearance = new Uint16Array(width * height);
    for (let row = 0; row < height; row++) {
      const from = this.indexOf(left, top + row);
      ground.data.set(this.ground.data.subarray(from, from + width), row * width);
      clearance.set(this.clearance.subarray(from, from + width), row * width);
    }
    return { left, top, ground, clearance };
  }

  isWall(x: number, y: number): boolean {
    return x >= 0 && x < this.size.width && this.ground.data[this.indexOf(x, y)] === Ground.Wall;
  }

  reachesOutside(blob: Blob): boolean {
    return blob.hasRun((y, from, to) =>
      this.ground.data.subarray(this.indexOf(from, y), this.indexOf(to, y)).includes(Ground.Outside),
    );
  }

  /** From some places toward the outside, as a vector of any length. */
  outwardAt(places: readonly Position[]): Position {
    const reach = Math.min(this.margin, this.walls.corridor);
    let [east, south] = [0, 0];
    for (const [x, y] of places) {
      for (let down = -reach; down <= reach; down++) {
        for (let across = -reach; across <= reach; across++) {
          if (Math.hypot(across, down) > reach) continue;
          if (this.ground.data[this.indexOf(x + across, y + down)] !== Ground.Outside) continue;
          east += across;
          south += down;
        }
      }
    }
    return [east, south];
  }

  /** The pixel of a region that is farthest from any wall, leaving out a circle. */
  roomiest(region: Blob, except?: Circle): Circle {
    const { clearance } = this;
    let most = 0;
    let centre: Position = [0, 0];
    region.forEachRun((y, from, to) => {
      for (let x = from, at = this.indexOf(x, y); x < to; x++, at++) {
        if (clearance[at] <= most || (except && distanceBetween([x, y], except.centre) < except.radius))
          continue;
        most = clearance[at];
        centre = [x, y];
      }
    });
    return { centre, radius: most / STEP };
  }

  /** The share of a region that lies in the open, farther from any wall than a corridor is wide. */
  openShare(region: Blob): number {
    const { clearance } = this;
    const limit = this.walls.corridor * STEP;
    let open = 0;
    region.forEachRun((y, from, to) => {
      for (let at = this.indexOf(from, y), end = at + to - from; at < end; at++)
        open += (limit - clearance[at]) >>> 31;
    });
    return open / region.area;
  }

  private edgeOf(region: Blob): Position[] {
    const { data, width } = this.ground;
    const edge: Position[] = [];
    region.forEachRun((y, from, to) => {
      for (let x = from, at = this.indexOf(x, y); x < to; x++, at++) {
        if ((data[at - 1] | data[at + 1] | data[at - width] | data[at + width]) & Ground.Outside)
          edge.push([x, y]);
      }
    });
    return edge;
  }

  private indexOf(x: number, y: number): number {
    return (y + this.margin) * this.ground.width + x + this.margin;
  }

  /** Whatever the ball can touch is outside, as is all that lies beyond the picture. */
  private rollBall(radius: number, isOutside: (track: Blob) => boolean): void {
    const { ground, clearance, margin } = this;
    const places = emptyPlane(ground);
    const { data } = places;
    for (let at = 0; at < data.length; at++) data[at] = (radius - clearance[at]) >>> 31;
    const [track, ...holes] = findBlobs(places, 'sides');
    data.fill(1);
    for (const each of [track, ...holes.filter(isOutside)]) each.paint(places, 0);
    const reach = distanceField(data, ground.width);
    markOutside(ground.data, reach, radius + STEP);
    ground.data.fill(Ground.Outside, 0, this.indexOf(0, 0));
    for (let y = 0; y < this.size.height; y++)
      ground.data.fill(Ground.Outside, this.indexOf(this.size.width, y), this.indexOf(0, y + 1));
    ground.data.fill(Ground.Outside, this.indexOf(-margin, this.size.height));
  }
}

function markOutside(ground: Uint8Array, reach: Uint16Array, radius: number): void {
  for (let at = 0; at < ground.length; at++) if (reach[at] <= radius) ground[at] *= Ground.Outside;
}

export interface Patch {
  readonly left: number;
  readonly top: number;
  readonly ground: Plane;
  readonly clearance: Uint16Array;
}

export interface Circle {
  readonly centre: Position;
  readonly radius: number;
}

export function distanceBetween([x, y]: Position, [otherX, otherY]: Position): number {
  return Math.hypot(x - otherX, y - otherY);
}

export function nearestIn(blob: Blob, [x, y]: Position): Position {
  let nearest: Position = [x, y];
  let least = Infinity;
  blob.forEachRun((row, from, to) => {
    const column = Math.max(from, Math.min(to - 1, x));
    const distance = (column - x) ** 2 + (row - y) ** 2;
    if (distance < least) [least, nearest] = [distance, [column, row]];
  });
  return nearest;
}

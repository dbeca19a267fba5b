/** A byte for each pixel, row by row: 1 for those that are meant, and 0 for the rest. */
export interface Plane {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
}

/** Pixels that touch each other. Its box runs up to, and not including, `right` and `bottom`. */
export class Blob {
  area = 0;
  /** The length of its outline, holes included. */
  outline = 0;
  left = Infinity;
  top = Infinity;
  right = 0;
  bottom = 0;
  /** For each run along a row: y, the first x and the end x. */
  private readonly runs: number[] = [];

  get width(): number {
    return this.right - this.left;
  }

  get height(): number {
    return this.bottom - this.top;
  }

  get side(): number {
    return Math.max(this.width, this.height);
  }

  get centre(): [x: number, y: number] {
    let sumX = 0;
    let sumY = 0;
    this.forEachRun((y, from, to) => {
      sumX += ((from + to - 1) / 2) * (to - from);
      sumY += y * (to - from);
    });
    return [Math.round(sumX / this.area), Math.round(sumY / this.area)];
  }

  /** `shared` of the run's pixels have one of the blob right above them. */
  add(y: number, from: number, to: number, shared: number): void {
    this.runs.push(y, from, to);
    this.area += to - from;
    this.outline += 2 + 2 * (to - from - shared);
    this.left = Math.min(this.left, from);
    this.right = Math.max(this.right, to);
    this.top = Math.min(this.top, y);
    this.bottom = y + 1;
  }

  forEachRun(visit: (y: number, from: number, to: number) => void): void {
    const { runs } = this;
    for (let at = 0; at < runs.length; at += 3) visit(runs[at], runs[at + 1], runs[at + 2]);
  }

  has(x: number, y: number): boolean {
    return this.hasRun((row, from, to) => row === y && from <= x && x < to);
  }

  hasRun(test: (y: number, from: number, to: number) => boolean): boolean {
    const { runs } = this;
    for (let at = 0; at < runs.length; at += 3) if (test(runs[at], runs[at + 1], runs[at + 2])) return true;
    return false;
  }

  /** `margin` shifts it right and down. */
  paint({ width, data }: Plane, value: number, margin = 0): void {
    this.forEachRun((y, from, to) => {
      const row = (y + margin) * width + margin;
      data.fill(value, row + from, row + to);
    });
  }
}

export function emptyPlane({ width, height }: Omit<Plane, 'data'>): Plane {
  return { width, height, data: new Uint8Array(width * height) };
}

/** Blobs in reading order. Ink holds together by its corners, so floor must do so by its sides. */
export function findBlobs({ width, height, data }: Plane, touching: 'sides' | 'corners'): Blob[] {
  const slack = touching === 'corners' ? 1 : 0;
  const [rows, starts, ends, shares, parents]: number[][] = [[], [], [], [], []];
  const rootOf = (run: number): number => {
    while (parents[run] !== run) run = parents[run] = parents[parents[run]];
    return run;
  };
  for (let y = 0, firstAbove = 0; y < height; y++) {
    const row = data.subarray(y * width, (y + 1) * width);
    const firstHere = starts.length;
    for (let from = row.indexOf(1); from >= 0;) {
      const end = row.indexOf(0, from);
      const to = end < 0 ? width : end;
      const run = parents.push(parents.length) - 1;
      let shared = 0;
      while (firstAbove < firstHere && ends[firstAbove] + slack <= from) firstAbove++;
      for (let above = firstAbove; above < firstHere && starts[above] < to + slack; above++) {
        shared += Math.min(to, ends[above]) - Math.max(from, starts[above]);
        parents[rootOf(run)] = rootOf(above);
      }
      rows.push(y);
      starts.push(from);
      ends.push(to);
      shares.push(shared);
      from = row.indexOf(1, to);
    }
    firstAbove = firstHere;
  }
  const blobs = new Map<number, Blob>();
  for (let run = 0; run < rows.length; run++) {
    const root = rootOf(run);
    const blob = blobs.get(root) ?? blobs.set(root, new Blob()).get(root)!;
    blob.add(rows[run], starts[run], ends[run], shares[run]);
  }
  return [...blobs.values()];
}

/** Of strokes, in pixels. */
export function thicknessOf(blobs: readonly Blob[]): number {
  return (2 * total(blobs, ({ area }) => area)) / total(blobs, ({ outline }) => outline);
}

export function greatest<Item>(items: readonly Item[], measure: (item: Item) => number): Item | undefined {
  return items.reduce<Item | undefined>(
    (best, item) => (best === undefined || measure(item) > measure(best) ? item : best),
    undefined,
  );
}

export function total<Item>(items: readonly Item[], measure: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + measure(item), 0);
}

/** The value below which `share` of a histogram's counts lie. */
export function quantile(counts: Uint32Array, share: number): number {
  let rest = share * counts.reduce((sum, count) => sum + count, 0);
  return counts.findIndex((count) => (rest -= count) <= 0);
}

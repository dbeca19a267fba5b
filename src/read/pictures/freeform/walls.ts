import {
  emptyPlane,
  findBlobs,
  greatest,
  quantile,
  thicknessOf,
  total,
  type Blob,
  type Plane,
} from './blobs';

/** The ink that belongs to the maze, without frames, captions and dust. */
export interface Walls {
  readonly blobs: readonly Blob[];
  /** The usual width of a corridor, in pixels. */
  readonly corridor: number;
  /** The usual thickness of a wall, in pixels. */
  readonly thickness: number;
  /** Whether something as intricate stands apart from it, which may be another maze. */
  readonly hasRival: boolean;
}

/** The outline of a plain frame, inside and out, is twice that of its box. */
const PLAIN_FRAME = 2.3;

/** How much more outline a blob has than its box, which is what a maze has most of. */
const intricacy = ({ outline, width, height }: Blob): number => outline - 2 * (width + height);
const isPlain = ({ outline, width, height }: Blob): boolean => outline < PLAIN_FRAME * 2 * (width + height);

export function findWalls(ink: Plane, all: readonly Blob[], isVouchedFor: boolean): Walls | undefined {
  const unframed = withoutFrames(ink, all);
  const main = greatest(unframed, intricacy);
  if (!main) return undefined;
  const thickness = thicknessOf([main]);
  const candidates = unframed.filter((blob) => blob.area >= thickness ** 2 / 2);
  const gathered = gather(main, candidates, ink.height, Math.ceil(thickness) + 1);
  // Walls that seldom touch, with no outer wall, leave only a scrap gathered.
  const outlineOf = (blobs: readonly Blob[]): number => total(blobs, ({ outline }) => outline);
  const isScrap = outlineOf(gathered) < outlineOf(candidates) / 4;
  const blobs = isScrap && isVouchedFor ? candidates : gathered;
  const kept = new Set(blobs);
  const corridor = usualGap(ink, blobs);
  const hasRival =
    isScrap ||
    candidates.some((blob) => !kept.has(blob) && !isPlain(blob) && intricacy(blob) > intricacy(main) / 2);
  return corridor > 0 ? { blobs, corridor, thickness, hasRival } : undefined;
}

/** A frame or a screenshot's surround is plain, goes round a maze, and has no way through it. */
function withoutFrames(ink: Plane, blobs: readonly Blob[]): Blob[] {
  const intricate = greatest(
    blobs.filter((blob) => !isPlain(blob)),
    intricacy,
  );
  const main = intricate ?? greatest(blobs, intricacy);
  const isFrame = (blob: Blob): boolean =>
    blob.left < main!.left &&
    blob.top < main!.top &&
    blob.right > main!.right &&
    blob.bottom > main!.bottom &&
    isPlain(blob) &&
    encloses(ink, blob, main!);
  return blobs.filter((blob) => !isFrame(blob));
}

function encloses(size: Plane, frame: Blob, inner: Blob): boolean {
  const rest = emptyPlane(size);
  rest.data.fill(1);
  frame.paint(rest, 0);
  return findBlobs(rest, 'sides').some(
    (hole) =>
      hole.left > frame.left &&
      hole.top > frame.top &&
      hole.width >= inner.width &&
      hole.height >= inner.height &&
      hole.right < frame.right &&
      hole.bottom < frame.bottom,
  );
}

/** Starting from one blob, takes in each that comes within `slack` of the convex hull of those so far. */
function gather(main: Blob, candidates: readonly Blob[], height: number, slack: number): Blob[] {
  const taken = [main];
  const lefts = new Float64Array(height).fill(Infinity);
  // Negated, so that one routine serves both sides.
  const rights = new Float64Array(height).fill(Infinity);
  let rest = candidates.filter((blob) => blob !== main);
  for (let fresh = [main]; fresh.length > 0;) {
    for (const blob of fresh) {
      blob.forEachRun((y, from, to) => {
        for (const row of [Math.max(0, y - slack), Math.min(height - 1, y + slack)]) {
          lefts[row] = Math.min(lefts[row], from - slack);
          rights[row] = Math.min(rights[row], -to - slack);
        }
      });
    }
    makeConvex(lefts);
    makeConvex(rights);
    const joining = new Set(
      rest.filter(
        (blob) => wraps(blob, main) || blob.hasRun((y, from, to) => to > lefts[y] && from < -rights[y]),
      ),
    );
    fresh = [...joining];
    rest = rest.filter((blob) => !joining.has(blob));
    for (const blob of fresh) taken.push(blob);
  }
  return taken;
}

/** An outer ring, or one half of a maze, may touch none of the hull. Its box still covers much of the other's. */
function wraps(blob: Blob, main: Blob): boolean {
  const across = Math.min(blob.right, main.right) - Math.max(blob.left, main.left);
  const down = Math.min(blob.bottom, main.bottom) - Math.max(blob.top, main.top);
  const margin = Math.max(blob.width / main.width, blob.height / main.height);
  return across > main.width / 2 && down > main.height / 2 && (!isPlain(blob) || margin < 2);
}

/** Lowers each finite value, and fills those between, to the lower convex hull of them all. */
function makeConvex(values: Float64Array): void {
  const slope = (from: number, to: number): number => (values[to] - values[from]) / (to - from);
  const corners: number[] = [];
  values.forEach((value, at) => {
    if (value === Infinity) return;
    while (corners.length > 1 && slope(corners.at(-2)!, corners.at(-1)!) >= slope(corners.at(-1)!, at))
      corners.pop();
    corners.push(at);
  });
  for (let corner = 1; corner < corners.length; corner++) {
    const [from, to] = [corners[corner - 1], corners[corner]];
    for (let at = from + 1; at < to; at++) values[at] = values[from] + (at - from) * slope(from, to);
  }
}

/** Rows cross most corridors aslant, so their width is a little below the median stretch between two walls. */
function usualGap(size: Plane, blobs: readonly Blob[]): number {
  const walls = emptyPlane(size);
  for (const blob of blobs) blob.paint(walls, 1);
  const thickness = thicknessOf(blobs);
  const counts = new Uint32Array(size.width);
  for (const blob of blobs) {
    blob.forEachRun((y, _, to) => {
      const gap = walls.data.subarray(y * size.width + to, (y + 1) * size.width).indexOf(1);
      // A much narrower one is a flaw in a wall.
      if (gap > Math.max(1, thickness / 4)) counts[gap]++;
    });
  }
  return quantile(counts, 0.4);
}

import type { Grid } from '../../grids/grid';
import { shapeOf } from '../../grids/shapes';
import { Cell } from '../../model/cell';
import type { Recipe } from '../../model/recipe-keys';
import { REGULAR_CORNERS, stampExact } from './exact';
import { crossings, GEOMETRIC, type Polygon, type Silhouette } from './outlines';
import { cosine, sine } from '../../model/sine';
import { insideRuns, measureMask } from './text-mask';

/** For a height from 0 to 1, where the inside begins and ends, from 0 to 1 across. */
type Stencil = (down: number) => number[];

/** Not for tuning: mazes depend on it. */
const CENTRES_TRIED = 64;

/** How many times as wide as it is high a floor is. */
export function aspectOf(grid: Grid, recipe: Recipe): number {
  const { isRadial, cellAspect } = shapeOf(recipe);
  return isRadial ? 1 : (cellAspect * grid.width) / grid.floorHeight;
}

/** A geometric outline's name, a drawing, or rows. */
export type Picture = string | Silhouette | readonly string[];

/** Makes fresh the cells that a picture covers. */
export function stampPicture(grid: Grid, cells: Uint8Array, recipe: Recipe, picture: Picture): void {
  const { isRadial, isRectilinear, oddRowShift } = shapeOf(recipe);
  const isNamed = typeof picture === 'string';
  if (!isNamed && !('polygons' in picture)) {
    if (isRadial) stampRings(grid, cells, rowsInCircle(picture));
    else stampRows(grid, cells, stretchedRows(picture), 0);
    return;
  }
  const outline = isNamed
    ? { polygons: GEOMETRIC[picture as keyof typeof GEOMETRIC](), halfWidth: 1, halfHeight: 1 }
    : picture;
  const corners = isNamed && !isRectilinear && REGULAR_CORNERS[picture];
  if (isRadial) stampRings(grid, cells, outlineInCircle(outline));
  else if (corners) stampExact(grid, cells, corners, oddRowShift > 0);
  else stampRows(grid, cells, outlineInBox(outline, aspectOf(grid, recipe)), oddRowShift);
}

/** An outline keeps its proportions, in the middle of a grid `aspect` times as wide as it is high. */
function outlineInBox({ polygons, halfWidth, halfHeight }: Silhouette, aspect: number): Stencil {
  return (down) =>
    crossings(polygons, (2 * down - 1) * Math.max(halfHeight, halfWidth / aspect)).map(
      (x) => (1 + x / Math.max(halfWidth, halfHeight * aspect)) / 2,
    );
}

function stretchedRows(rows: readonly string[]): Stencil {
  const { width, height } = measureMask(rows);
  return (down) => insideRuns(rows[Math.floor(down * height)]).map((x) => x / width);
}

function outlineInCircle({ polygons }: Silhouette): Stencil {
  return inCircle(polygons.flat(), (y) => crossings(polygons, y));
}

function rowsInCircle(rows: readonly string[]): Stencil {
  const runs = rows.map(insideRuns);
  const corners = runs.flatMap((edges, y) =>
    [...edges.slice(0, 1), ...edges.slice(-1)].flatMap((x): Polygon => [
      [x, y],
      [x, y + 1],
    ]),
  );
  return inCircle(corners, (y) => runs[Math.floor(y)] ?? []);
}

/** Centres a picture from side to side, and moves it up or down to where it can be largest with every corner inside. */
function inCircle(corners: Polygon, edgesAt: (y: number) => number[]): Stencil {
  const most = (measure: (corner: Polygon[number]) => number): number =>
    corners.reduce((found, corner) => Math.max(found, measure(corner)), -Infinity);
  const middle = (most(([x]) => x) - most(([x]) => -x)) / 2;
  const [top, bottom] = [-most(([, y]) => -y), most(([, y]) => y)];
  let [centre, radius] = [0, Infinity];
  for (let step = 0; step <= CENTRES_TRIED; step++) {
    const level = top + ((bottom - top) * step) / CENTRES_TRIED;
    const needed = Math.sqrt(most(([x, y]) => (x - middle) * (x - middle) + (y - level) * (y - level)));
    if (needed < radius) [centre, radius] = [level, needed];
  }
  return (down) => edgesAt(centre + (2 * down - 1) * radius).map((x) => (1 + (x - middle) / radius) / 2);
}

function stampRows(grid: Grid, cells: Uint8Array, stencil: Stencil, oddRowShift: number): void {
  for (let y = 0; y < grid.height; y++) {
    const edges = stencil(((y % grid.floorHeight) + 0.5) / grid.floorHeight);
    const column = (across: number): number =>
      Math.max(0, Math.ceil(across * (grid.width + oddRowShift) - 0.5 - (y & 1) * oddRowShift));
    const row = grid.row(cells, y);
    for (let at = 0; at < edges.length; at += 2)
      row.fill(Cell.Fresh, column(edges[at]), column(edges[at + 1]));
  }
}

function stampRings(grid: Grid, cells: Uint8Array, stencil: Stencil): void {
  const lineCount = 8 * grid.height + 1;
  const lines = Array.from({ length: lineCount }, (_, line) =>
    Float64Array.from(stencil((line + 0.5) / lineCount)),
  );
  let sines = new Float64Array(0);
  let cosines = sines;
  for (let ring = 0; ring < grid.height; ring++) {
    const row = grid.row(cells, ring);
    if (sines.length !== row.length) {
      sines = Float64Array.from(row, (_, x) => sine((x + 0.5) / row.length));
      cosines = Float64Array.from(row, (_, x) => cosine((x + 0.5) / row.length));
    }
    const radius = ring === 0 ? 0 : (ring + 0.5) / (2 * grid.height);
    for (let x = 0; x < row.length; x++) {
      const edges = lines[((0.5 - radius * cosines[x]) * lineCount) | 0];
      const across = 0.5 + radius * sines[x];
      let passed = 0;
      while (passed < edges.length && edges[passed] <= across) passed++;
      row[x] = (passed & 1) * Cell.Fresh;
    }
  }
}

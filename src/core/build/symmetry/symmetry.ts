import type { Grid } from '../../grids/grid';
import { gridOf } from '../../grids/shapes';
import { Cell, Compass, Flag, lowestBit } from '../../model/cell';
import { MazeError } from '../../model/errors';
import type { Recipe } from '../../model/recipe-keys';
import { Action } from '../../replay/trace';
import { connectedSets } from '../connected-sets';
import type { Random } from '../random';
import type { Draft, Feature, Stage } from '../stage';
import { joinCopies, loosenSeams } from './join';
import { Flip, FLIPS, Mirror, type Wall } from './mirror';

/** Scaling leaves a symmetric mask a little uneven. One that loses more than this share is not symmetric. */
const MOST_TRIMMED = 0.15;

/** One part of the maze, and where it meets its copies. */
interface Part {
  /** For each column, how many rows of a floor it has, from the top. */
  readonly depths: Int32Array;
  /** The cells that are their own image. */
  readonly axis: number[];
  /** The walls from its other cells to the axis or to a copy. */
  readonly seam: Wall[];
}

/** Leaves the algorithm one part to carve, then copies it and joins the copies. */
export const symmetry: Feature = (recipe): Stage | undefined => {
  if (!recipe.symmetry) return undefined;
  const mirror = new Mirror(gridOf(recipe), FLIPS[recipe.symmetry]);
  let part: Part;
  return {
    reserve(draft) {
      if (recipe.mask) trimMask(draft.cells, mirror, recipe);
      part = keepPart(draft.cells, mirror, depthsOf(mirror, draft.random));
      draft.mayHaveIslands = true;
      draft.orbitOf = (wall) => mirror.orbitOf(wall, draft.grid);
    },
    carve({ cells }) {
      // Only now, so that no room or bridge lies on the axis.
      for (const cell of part.axis) cells[cell] = Cell.Fresh;
    },
    repeat: (draft) => repeatPart(draft, mirror, part, recipe),
  };
};

export function trimMask(cells: Uint8Array, mirror: Mirror, { symmetry }: Recipe): void {
  let [all, trimmed] = [0, 0];
  cells.forEach((byte, cell) => {
    if (byte === Cell.Outside) return;
    all++;
    if (mirror.flips.every((flip) => cells[mirror.imageOf(cell, flip)] !== Cell.Outside)) return;
    cells[cell] = Cell.Outside;
    trimmed++;
  });
  if (trimmed > MOST_TRIMMED * all)
    throw new MazeError(
      `At this size, the mask does not have the symmetry ${symmetry}. Change one of the three.`,
    );
}

function depthsOf({ grid, flips }: Mirror, random: Random): Int32Array {
  const { width, floorHeight: height } = grid;
  const half = Math.ceil(height / 2);
  const depths = new Int32Array(width).fill(flips[0] === Flip.X && flips.length === 1 ? height : half);
  if (flips[0] === Flip.X) return depths.fill(0, Math.ceil(width / 2));
  if (flips[0] === Flip.Y) return depths;
  // A half turn can part the maze along any line through its centre, and a ragged one does not show.
  for (let x = (width >> 1) - 1, depth = half; x >= 0; x--) {
    depths[x] = depth = Math.max(1, Math.min(height - 1, depth + random.below(5) - 2));
    depths[width - 1 - x] = height - depth;
  }
  return depths;
}

/** Takes every cell out of the site but those of the part that are off its axis. */
function keepPart(cells: Uint8Array, { grid, flips }: Mirror, depths: Int32Array): Part {
  const { width, floorHeight } = grid;
  const whole = cells.slice();
  const part: Part = { depths, axis: [], seam: [] };
  const offAxis = depths.map((depth, x) => {
    const isMiddle = 2 * x === width - 1;
    if (isMiddle && flips.includes(Flip.X)) return 0;
    return flips.includes(Flip.Y) || (isMiddle && flips.includes(Flip.Both))
      ? Math.min(depth, floorHeight >> 1)
      : depth;
  });
  const clearOfSeam = offAxis.map((depth, x) =>
    Math.min(offAxis[x - 1] ?? 0, depth - 1, offAxis[x + 1] ?? 0),
  );
  const rim: number[] = [];
  for (let row = 0; row < grid.height; row++) {
    const y = row % floorHeight;
    for (let x = 0, cell = grid.cellAt(0, row); x < width; x++, cell++) {
      if (y >= offAxis[x]) {
        if (y < depths[x] && cells[cell] !== Cell.Outside) part.axis.push(cell);
        cells[cell] = Cell.Outside;
      } else if ((y === 0 || y >= clearOfSeam[x]) && cells[cell] !== Cell.Outside) rim.push(cell);
    }
  }
  for (const cell of rim) {
    const lost = grid.neighboursWith(whole, cell, Flag.Fresh) ^ grid.neighboursWith(cells, cell, Flag.Fresh);
    part.seam.push(...wallsOf(cell, lost));
  }
  return part;
}

function wallsOf(cell: number, directions: number): Wall[] {
  const walls: Wall[] = [];
  for (let rest = directions & Cell.Passages; rest !== 0; rest &= rest - 1)
    walls.push([cell, lowestBit(rest)]);
  return walls;
}

function repeatPart(draft: Draft, mirror: Mirror, { depths, axis, seam }: Part, recipe: Recipe): void {
  const { cells, random, trace } = draft;
  const { grid } = mirror;
  const carved = detach(draft, grid, axis);
  const sets = connectedSets(draft.grid, cells);
  mirror.copy(cells, depths, trace);
  for (const [cell] of seam) {
    const root = sets.find(cell);
    for (const flip of mirror.flips) sets.merge(mirror.imageOf(cell, flip), mirror.imageOf(root, flip));
  }

  // Two ways between cells of the axis would make a loop, so the axis is joined to itself first:
  // along each floor, then by stairs, then to its copy.
  const onAxis = new Set(axis.flatMap((cell) => mirror.flips.map((flip) => mirror.imageOf(cell, flip))));
  const spine = axis
    .flatMap((cell) => wallsOf(cell, grid.neighboursWith(cells, cell, Flag.Inside)))
    .filter((wall) => onAxis.has(grid.step(...wall)));
  for (const walls of [spine, carved, seam]) random.shuffle(walls);
  const inPart = new Set(axis);
  const rankOf = (wall: Wall): number =>
    inPart.has(grid.step(...wall)) ? Number(wall[1] > Compass.West) : 2;
  spine.sort((one, other) => rankOf(one) - rankOf(other));
  joinCopies(draft, mirror, sets, [...spine, ...carved, ...seam]);
  draft.loosen = () => loosenSeams(draft, mirror, seam, recipe.loops);
  const { crossings } = draft.additions;
  if (crossings)
    draft.additions.crossings = {
      level: mirror.withImages(crossings.level),
      upright: mirror.withImages(crossings.upright),
    };
  draft.grid = gridOf({ ...recipe, crossings: draft.additions.crossings });
  if (recipe.mask) draft.islands = countIslands(draft.grid, cells);
}

/** Closes the passages of the axis, and returns them. */
function detach({ cells, trace }: Draft, grid: Grid, axis: readonly number[]): Wall[] {
  return axis.flatMap((cell) => {
    const walls = wallsOf(cell, cells[cell]);
    for (const wall of walls) {
      trace?.add(Action.Close, ...wall);
      cells[grid.step(...wall)] &= ~(grid.arrival(...wall) & Cell.Passages);
    }
    cells[cell] = Cell.Inside;
    return walls;
  });
}

function countIslands(grid: Grid, cells: Uint8Array): number {
  const sets = connectedSets(grid, cells);
  return cells.reduce((count, byte, cell) => count + Number(byte !== 0 && sets.find(cell) === cell), 0);
}

import { masking } from '../build/masks/apply';
import { Random } from '../build/random';
import { rooms } from '../build/rooms';
import type { Draft } from '../build/stage';
import { FLIPS, Mirror } from '../build/symmetry/mirror';
import { symmetry } from '../build/symmetry/symmetry';
import type { Grid } from '../grids/grid';
import { describeSize, gridOf } from '../grids/shapes';
import { BIT_COUNT, Cell, Flag } from '../model/cell';
import { MazeError } from '../model/errors';
import type { Maze } from '../model/maze';
import type { Recipe } from '../model/recipe-keys';
import { piecesOf } from './pieces';

/** A recipe that a file kept through changes by hand is its own, if this share of its rooms' inner walls is still open. */
const STILL_OPEN = 0.9;

/**
 * The cells of each room that the maze's recipe lays out, as any edits have left it.
 * Nothing if it has no recipe, or one that is another maze's.
 */
export function plannedRooms(maze: Maze): number[][] | undefined {
  const recipe = maze.recipe ?? maze.editedFrom;
  if (!recipe) return undefined;
  if (recipe.rooms === 0) return [];
  if (recipe.shape !== maze.shape || describeSize(recipe) !== describeSize(maze)) return undefined;
  const grid = gridOf(recipe);
  const plots = reservedCells(grid, recipe);
  if (!plots) return undefined;
  const part = piecesOf(grid, plots);
  const mirror = new Mirror(grid, recipe.symmetry ? FLIPS[recipe.symmetry] : []);
  const planned = part.concat(
    mirror.flips.flatMap((flip) => part.map((room) => room.map((cell) => mirror.imageOf(cell, flip)))),
  );
  const scratch = new Uint8Array(grid.size);
  const whole = { sides: 0, open: 0 };
  const remaining = planned.flatMap((room) => {
    const { sides, open } = innerSidesOf(grid, maze.cells, room, scratch);
    whole.sides += sides;
    whole.open += open;
    if (open === sides) return [room];
    // A wall may cut a room in two. A part with no loop left is a corridor.
    for (const cell of room) scratch[cell] = maze.cells[cell];
    const parts = piecesOf(grid, scratch, room);
    return parts.filter((cells) => innerSidesOf(grid, maze.cells, cells, scratch).open >= 2 * cells.length);
  });
  return !maze.recipe || whole.open >= STILL_OPEN * whole.sides ? remaining : undefined;
}

/** Counts each wall between two cells of a room from both its sides. `scratch` has no cell in it, before or after. */
function innerSidesOf(
  grid: Grid,
  cells: Uint8Array,
  room: readonly number[],
  scratch: Uint8Array,
): { sides: number; open: number } {
  const counts = { sides: 0, open: 0 };
  for (const cell of room) scratch[cell] = Cell.Inside;
  for (const cell of room) {
    const inner = grid.neighboursWith(scratch, cell, Flag.Inside) & grid.levelSides;
    counts.sides += BIT_COUNT[inner];
    counts.open += BIT_COUNT[inner & cells[cell]];
  }
  for (const cell of room) scratch[cell] = Cell.Outside;
  return counts;
}

/** Runs the first steps of making the maze again, which is far less work than carving it. */
function reservedCells(grid: Grid, recipe: Recipe): Uint8Array | undefined {
  const draft: Draft = {
    grid,
    cells: grid.filled(Cell.Fresh),
    random: new Random(recipe.seed),
    bias: 0,
    mayHaveIslands: false,
    trace: undefined,
    islands: 1,
    additions: {},
  };
  try {
    for (const feature of [masking, symmetry]) feature(recipe)?.reserve?.(draft);
    const site = draft.cells.slice();
    rooms(recipe)?.reserve?.(draft);
    return site.map((byte, cell) =>
      byte === draft.cells[cell] ? Cell.Outside : Cell.Inside | Cell.Passages,
    );
  } catch (error) {
    if (error instanceof MazeError) return undefined;
    throw error;
  }
}

import { masking } from '../build/masks/apply';
import { Random } from '../build/random';
import { rooms } from '../build/rooms';
import type { Draft } from '../build/stage';
import { FLIPS, Mirror } from '../build/symmetry/mirror';
import { symmetry } from '../build/symmetry/symmetry';
import type { Grid } from '../grids/grid';
import { describeSize, gridOf } from '../grids/shapes';
import { Cell, Flag, lowestBit } from '../model/cell';
import { MazeError } from '../model/errors';
import type { Maze } from '../model/maze';
import type { Recipe } from '../model/recipe-keys';

/** The cells of each room that the recipe lays out. Nothing if the walls are not the recipe's, as in a file changed by hand. */
export function plannedRooms(maze: Maze, recipe: Recipe): number[][] | undefined {
  if (recipe.shape !== maze.shape || describeSize(recipe) !== describeSize(maze)) return undefined;
  const grid = gridOf(recipe);
  const plots = reservedCells(grid, recipe);
  if (!plots) return undefined;
  const isOpen = (byte: number, cell: number): boolean =>
    byte === Cell.Outside ||
    (grid.neighboursWith(plots, cell, Flag.Inside) & grid.levelSides & ~maze.cells[cell]) === 0;
  if (!plots.every(isOpen)) return undefined;
  const part = piecesOf(grid, plots);
  const mirror = new Mirror(grid, recipe.symmetry ? FLIPS[recipe.symmetry] : []);
  return part.concat(
    mirror.flips.flatMap((flip) => part.map((room) => room.map((cell) => mirror.imageOf(cell, flip)))),
  );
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

/** The groups of cells that passages join on one floor. It empties `cells`. */
export function piecesOf(grid: Grid, cells: Uint8Array): number[][] {
  const pieces: number[][] = [];
  for (let first = 0; first < cells.length; first++) {
    if ((cells[first] & Cell.Inside) === 0) continue;
    const piece = [first];
    cells[first] &= ~Cell.Inside;
    for (const cell of piece) {
      const ways = grid.neighboursWith(cells, cell, Flag.Inside) & grid.levelSides & cells[cell];
      for (let rest = ways; rest !== 0; rest &= rest - 1) {
        const next = grid.step(cell, lowestBit(rest));
        cells[next] &= ~Cell.Inside;
        piece.push(next);
      }
    }
    pieces.push(piece);
  }
  return pieces;
}

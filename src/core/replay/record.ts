import { build } from '../build/generate';
import type { AlgorithmName } from '../build/generators/algorithms';
import { countCells, gridOf, type GridSpec } from '../grids/shapes';
import { Cell, lowestBit } from '../model/cell';
import { checkCellCount, WATCH_LIMIT } from '../model/limits';
import type { Endpoints, Maze } from '../model/maze';
import type { Recipe } from '../model/recipe-keys';
import { findPath } from '../solve/solve';
import type { SolverName } from '../solve/solvers/solvers';
import { narrateBacktracker, narrateGrowingTree, narrateHuntAndKill, narratePrim } from './growing';
import { narrateEller, narrateKruskal } from './merging';
import { narrateRevealing } from './revealing';
import { narrateBinaryTree, narrateDivision, narrateSidewinder } from './ruling';
import { describeOutcome, SOLVER_NARRATORS } from './solving';
import { Tape, type Narrator } from './tape';
import { Tint, type Timeline } from './timeline';
import { Action, Trace } from './trace';
import { narrateAldousBroder, narrateWilson } from './walking';

/** An algorithm with no narrator of its own has its passages shown as they are carved. */
const NARRATORS: Partial<Record<AlgorithmName, Narrator>> = {
  backtracker: narrateBacktracker,
  eller: narrateEller,
  wilson: narrateWilson,
  kruskal: narrateKruskal,
  prim: narratePrim,
  'hunt-and-kill': narrateHuntAndKill,
  'growing-tree': narrateGrowingTree,
  'aldous-broder': narrateAldousBroder,
  sidewinder: narrateSidewinder,
  'binary-tree': narrateBinaryTree,
  division: narrateDivision,
};

const narrateCarving: Narrator = (tape) => {
  tape.endStep(-1, 'Every wall stands.');
  return (action, cell, direction) => {
    if (action === Action.Carve) tape.endStep(tape.open(cell, direction), 'Carve a passage.');
  };
};

/** What follows any algorithm. */
const FINISHING: Partial<Record<Action, string>> = {
  [Action.Cross]: 'Open the marked way over or under a bridge, which was left closed. That makes a loop.',
  [Action.Unloop]: 'Close the marked passage, to break a loop that a crossing made.',
  [Action.Room]: 'Clear a room: open the marked wall inside it.',
  [Action.Door]: 'Open the marked wall, as a door from a room.',
  [Action.Shortcut]: 'Open the marked wall, to suit the difficulty. For now, that makes a loop.',
  [Action.Divert]: 'Close the marked passage of that loop, which moves the solution or a wrong turn.',
  [Action.Loop]: 'Open the marked wall of a dead end, which makes a loop.',
  [Action.Block]: 'Close the marked passage, which cuts the run to the centre.',
  [Action.Reroute]: 'Open the marked wall instead, for a run more like a real contest’s.',
  [Action.Encircle]: 'Open the marked wall, for a loop round the centre. No wall follower can now get there.',
  [Action.Route]: 'Open the marked wall, for another route to the centre.',
  [Action.Start]: 'Open the start cell, to the north alone.',
  [Action.Centre]: 'Open the centre cells to each other.',
  [Action.Entrance]: 'Open the centre’s one entrance.',
  [Action.Mirror]: 'Copy a cell to its mirror image.',
  [Action.Close]: 'Close the marked passage: with its image, it could make a loop through the axis.',
  [Action.Seam]: 'Open the marked wall, to join the copies.',
};

const CLOSING = [Action.Close, Action.Unloop, Action.Block, Action.Divert];

export function checkWatchable(size: GridSpec): void {
  checkCellCount(countCells(size), WATCH_LIMIT);
}

/** Runs the real generator with a trace, and turns that into steps. */
export function recordGenerating(recipe: Recipe): Timeline {
  checkWatchable(recipe);
  const trace = new Trace();
  const maze = build(recipe, trace);
  const grid = gridOf(maze);
  const cells = maze.cells.map((cell) => cell & Cell.Inside);
  // The algorithm never sees the cells of rooms or of copies, so they are out of the picture while it is spoken of.
  trace.forEach((action, cell, direction) => {
    if (action === Action.Room) cells[cell] = cells[grid.step(cell, direction)] = Cell.Outside;
    if ([Action.Mirror, Action.Start, Action.Centre].includes(action)) cells[cell] = Cell.Outside;
  });
  const tape = new Tape(grid, cells);
  tape.forEachCell((cell) => tape.tint(cell, Tint.Idle));
  const narrate = (recipe.reveal ? narrateRevealing : (NARRATORS[recipe.algorithm] ?? narrateCarving))(tape);
  if (recipe.rooms > 0) tape.endStep(-1, 'Space is set aside for each room, to be added afterwards.');
  if (maze.crossings?.level.length || maze.crossings?.upright.length)
    tape.endStep(
      -1,
      'The crossings are placed first. Cells on either side of a bridge are neighbours, by a tunnel.',
    );
  if (recipe.floors)
    tape.endStep(-1, 'Only in a few places, chosen at random, is the next floor a neighbour.');
  if (recipe.rules) tape.endStep(-1, 'The start and the centre are set aside, to be added afterwards.');
  let isFinishing = false;
  trace.forEach((action, cell, detail) => {
    const caption = FINISHING[action];
    if (caption === undefined) {
      narrate(action, cell, detail);
      return;
    }
    if (!isFinishing) tape.clear(Tint.Idle);
    isFinishing = true;
    tape.admit(cell);
    for (let rest = action === Action.Mirror ? detail : 1 << detail; rest !== 0; rest &= rest - 1)
      tape.admit(tape.setPassage(cell, lowestBit(rest), !CLOSING.includes(action)));
    if (action !== Action.Mirror) tape.mark(cell, detail);
    tape.endStep(cell, caption);
  });
  tape.clear();
  tape.endStep(-1, 'The maze is finished.');
  return tape.finish();
}

/** Nothing for a maze that its recipe does not give, as in a file that was edited or saved by an earlier release. */
export function recordMaking({ recipe, cells }: Maze): Timeline | undefined {
  const timeline = recordGenerating(recipe!);
  const made = build(recipe!).cells;
  return made.length === cells.length && made.every((byte, cell) => byte === cells[cell])
    ? timeline
    : undefined;
}

export function recordSolving(maze: Maze, endpoints: Endpoints, solver: SolverName): Timeline {
  checkWatchable(maze);
  const trace = new Trace();
  const outcome = findPath(maze, endpoints, solver, trace);
  const { path } = outcome;
  const tape = new Tape(gridOf(maze), maze.cells);
  trace.forEach(SOLVER_NARRATORS[solver](tape, endpoints.goals.length));
  path.forEach((cell, at) => {
    tape.tint(cell, Tint.Active);
    if (at > 0) tape.trail(path[at - 1], tape.grid.directionTo(path[at - 1], cell));
  });
  tape.endStep(-1, describeOutcome(outcome, findPath(maze, endpoints), solver));
  return tape.finish();
}

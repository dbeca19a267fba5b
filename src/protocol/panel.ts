import * as v from 'valibot';
import type { Position } from '../core/grids/grid';
import { shapeOf } from '../core/grids/shapes';
import { namesOf } from '../core/model/errors';
import { isPosition, type Maze } from '../core/model/maze';
import { readRecipe } from '../core/model/recipe';
import type { RecipeInput } from '../core/model/recipe-keys';
import { endsStillIn } from '../core/solve/endpoints';
import type { FigureOptions } from '../core/solve/figure';
import { isOnJoinedEdge, PLACES, type PlaceName } from '../core/solve/places';
import { printedEnds } from '../core/solve/printed-ends';
import { SOLVERS } from '../core/solve/solvers/solvers';
import { MARKS, STYLES } from '../drawing/styles';
import type { MazeEdit } from '../maze-file/edit';
import type { LegendEntry, Meaning } from '../read/found';

const position = v.custom<Position>(isPosition);

const ends = { start: v.optional(position), goals: v.optional(v.array(position)) };

const place = v.optional(v.picklist(namesOf(PLACES)));

export const viewSchema = v.object({
  endpoints: v.boolean(),
  solution: v.boolean(),
  distances: v.boolean(),
  solver: v.picklist(namesOf(SOLVERS)),
  // Absent, it is the one that suits the maze.
  style: v.optional(v.picklist(namesOf(STYLES))),
  marks: v.optional(v.picklist(namesOf(MARKS))),
  // A name wins over a position, and finds its cell anew on each maze.
  startPlace: place,
  goalPlace: place,
  // Where the user put them. Absent, they are the maze's own or the suggested ones.
  ...ends,
});

/** What is shown on a maze. */
export type View = v.InferOutput<typeof viewSchema>;

export const PLAIN_VIEW: View = { endpoints: false, solution: false, distances: false, solver: 'bfs' };
export const SOLVED_VIEW: View = { ...PLAIN_VIEW, endpoints: true, solution: true };

/** A view on another maze. It keeps the ends whose cells are still there, which on rings and rows are not the same. */
export function carriedOver(view: View, maze: Maze, last: Maze = maze): View {
  const areAlike = shapeOf(maze).isRadial === shapeOf(last).isRadial && maze.unit === last.unit;
  return { ...withPlacesOf(view, maze), ...endsStillIn(maze, areAlike ? view : {}) };
}

/** The view, less a place that is on a joined edge of this maze. */
export function withPlacesOf(view: View, maze: Maze): View {
  const isLost = (name?: PlaceName): boolean => name !== undefined && isOnJoinedEdge(maze, name);
  return {
    ...view,
    ...(isLost(view.startPlace) && { startPlace: undefined }),
    ...(isLost(view.goalPlace) && { goalPlace: undefined }),
  };
}

/**
 * With arrows or bare openings, a generated maze has the ends of a printed puzzle. They are named here, so that
 * the formats and figures which know nothing of marks agree with the picture. A maze that was read may be in pieces.
 */
export function figureOptionsOf(view: View, maze: Maze): FigureOptions {
  const { endpoints, solution, solver, start, goals, startPlace, goalPlace, marks = 'symbols' } = view;
  const given = { start: startPlace ?? start, goals: goalPlace ? [goalPlace] : goals };
  const isPuzzle = marks !== 'symbols' && (maze.recipe ?? maze.editedFrom) !== undefined;
  return { endpoints, solution, solver, ...(isPuzzle ? printedEnds(maze, given) : given) };
}

const howToRead = {
  meanings: v.optional(v.record(v.string(), v.picklist(['wall', 'floor', 'start', 'goal']))),
  invert: v.boolean(),
  line: v.optional(v.number()),
  lastLine: v.optional(v.number()),
};

/** Walls that were edited in the panel. */
const edits = v.optional(
  v.array(
    v.object({
      position,
      direction: v.number(),
      isOpen: v.boolean(),
      ...ends,
      namedEnds: v.optional(v.record(v.string(), v.string())),
    }),
  ),
);

const recipeSchema = v.custom<RecipeInput>((input) => {
  try {
    readRecipe(input);
    return true;
  } catch {
    return false;
  }
});

export const sourceSchema = v.union([
  v.object({ recipe: recipeSchema, edits }),
  v.object({ uri: v.string(), ...howToRead, edits }),
  v.object({ text: v.string(), note: v.optional(v.string()), ...howToRead, edits }),
]);

/** Enough to get a maze back after a window reload. */
export type Source = v.InferOutput<typeof sourceSchema>;

/** Why a maze is sent: a command asked for it, it follows on from the last, or its page has opened or come back. */
export type Cause = 'command' | 'change' | 'opening';

export type Way = 'undo' | 'redo';

export interface Travels {
  readonly canUndo: boolean;
  readonly canRedo: boolean;
}

/** How a file was read. */
export interface Account {
  readonly summary: string;
  readonly canInvert: boolean;
  readonly isInverted?: boolean;
  readonly hasSolution: boolean;
  readonly legend?: readonly LegendEntry[];
  /** Whether this is only the best of several readings. */
  readonly isDoubtful?: boolean;
  /** Whether it is a micromouse file. */
  readonly isContest?: boolean;
}

/** A maze on its way to the webview. The cells follow in pieces, so that no one message blocks either side. */
export interface Showing {
  /** Grows with each new maze. */
  readonly id: number;
  readonly maze: Omit<Maze, 'cells'>;
  readonly view: View;
  readonly cause: Cause;
  /** What the maze was made from, even if its walls were edited since. Absent for one that was read. */
  readonly recipe?: RecipeInput;
  readonly editCount: number;
  readonly problem?: string;
  /** Whether this maze took the place of one with edits. */
  readonly replacesEdits: boolean;
  readonly reading?: Account;
  readonly role: Role;
}

/** The panel makes mazes. The view of a maze file edits it, or only reads it if it cannot be written. */
export type Role = 'panel' | 'editor' | 'reader';

/** Shown in place of a maze. */
export interface Notice {
  readonly text: string;
  readonly offer: 'generate' | 'openAsText';
}

export type MaskOrigin = 'file' | 'selection';

export type PanelAction =
  'insertText' | 'insertJson' | 'copyText' | 'copyJson' | 'insertCode' | 'save' | 'export';

/** What the webview may ask of the extension. */
export interface HostApi {
  ready(): void;
  /** The next piece of the cells, or nothing if a newer maze has replaced that one. */
  cells(id: number, offset: number): Uint8Array | undefined;
  /** With no recipe, that of the settings. */
  generate(recipe?: RecipeInput): Promise<void>;
  travel(way: Way): Promise<void>;
  chooseMask(origin: MaskOrigin): Promise<{ rows: string[]; isImage: boolean } | undefined>;
  invert(invert: boolean): Promise<void>;
  redefine(meanings: Record<string, Meaning>): Promise<void>;
  edit(edit: MazeEdit): Promise<void>;
  openAsText(): Promise<void>;
  cancel(): void;
  setView(id: number, view: View): void;
  act(action: PanelAction): Promise<void>;
}

/** What the extension tells the webview. A hidden webview hears nothing, so none of these has an answer. */
export interface WebviewApi {
  show(showing: Showing): void;
  showNotice(notice: Notice): void;
  /** Something that is wrong until the next maze arrives. */
  showProblem(text: string): void;
  showTravels(travels: Travels): void;
  /** What the extension is working on, or `null` when it is done. */
  setBusy(label: string | null, share?: number): void;
}

import { splitLines } from '../bytes/text';
import { generate } from '../core/build/generate';
import type { Position } from '../core/grids/grid';
import { checkOptions } from '../core/model/arguments';
import { lookUp, MazeError, plural } from '../core/model/errors';
import type { Maze } from '../core/model/maze';
import { checkSize, completeRecipe } from '../core/model/recipe';
import type { Recipe, RecipeInput } from '../core/model/recipe-keys';
import type { Unit } from '../core/model/units';
import { figureOf } from '../core/solve/figure';
import { solve, type Solution } from '../core/solve/solve';
import { isPicture } from '../read/pictures/decode';
import { describeReading, readSurely } from '../read/read';
import { FORMATS } from '../write/formats';
import { partOptions, type SerializeOptions } from '../write/options';
import {
  checkBytes,
  checkFormat,
  chunksOf,
  plainFormatFor,
  textOf,
  type ByteLimit,
  type TextFormatName,
} from '../write/serialize';
import { TileLayout } from '../write/tiles/layout';
import { solveTiles } from '../write/tiles/solve';
import { cellOnTile, readEnds, type RequestedEnds } from './agent-positions';

export type GenerateRequest = RecipeInput &
  RequestedEnds &
  Pick<SerializeOptions, 'endpoints' | 'solution' | 'grid' | 'openings' | 'marks'> & {
    readonly format?: TextFormatName;
  };
export type SolveRequest = RequestedEnds & {
  readonly maze: string;
  readonly wall?: string;
  readonly invert?: boolean;
};

/** What a tool returns, all its parts together, must fit a model's context. */
const ANSWER_LIMIT: ByteLimit = {
  bytes: 100_000,
  scope: 'for a tool’s answer',
  advice: 'Choose a smaller size, or run the mazewright command line.',
};
const CELL_LIMIT = { cells: 40_000, scope: ANSWER_LIMIT.scope, advice: ANSWER_LIMIT.advice };
/** Copilot moves a larger part to a file, so the part with the facts stays under this. */
const MOST_VISIBLE_BYTES = 8000;
const MOST_ECHOED_BYTES = 2000;
const MOST_LISTED_MOVES = 2000;

/** The maze, and then the facts about it, as two texts. */
export async function answerGenerate(request: GenerateRequest): Promise<string[]> {
  const { format, start, goals, mask, reveal, ...rest } = request;
  const [looks, input] = partOptions(rest, 'agent');
  const recipe = completeRecipe({ ...input, mask: rowsIn(mask), reveal: rowsIn(reveal) });
  const name = format ?? plainFormatFor(recipe);
  const { isBinary, holds, group } = lookUp(FORMATS, name, 'format');
  if (isBinary) throw new MazeError(`A tool answers in text, and ${name} is not text. Use svg.`);
  checkSize(recipe, CELL_LIMIT);
  checkFormat(name, recipe, { ...looks, ...readEnds({ start, goals }) }, ANSWER_LIMIT);

  const maze = generate(recipe);
  // Floors that lie side by side share no grid of tiles to count in.
  const isInTiles = holds === 'tiles' && !maze.floors;
  const ends = readEnds(
    { start, goals },
    isInTiles ? (tile, role) => cellOnTile(maze, tile, role) : undefined,
  );
  const found = solve(maze, ends);
  // A fixture names one goal. Of two that are equally near, that must be the one in the facts.
  const namedGoal = group === 'Source code' &&
    (goals?.length ?? 0) > 1 &&
    found.moves !== null && { goals: found.path.slice(-1) };
  const options = { ...looks, ...ends, ...namedGoal };
  const route = isInTiles ? routeInTiles(maze, found) : routeOf(maze, found);
  const parts = [
    textOf(await chunksOf(maze, name, options, ANSWER_LIMIT)),
    `${describeRecipe(recipe)} ${describeRoute(route)} Copy the maze exactly; do not redraw it.`,
  ].map(asPart);
  checkBytes(name, bytesIn(...parts), ANSWER_LIMIT);
  return parts;
}

/** The facts with the path, and then the drawing. A path too long to stand with the facts comes last. */
export async function answerSolve(request: SolveRequest): Promise<string[]> {
  checkOptions(request, ['maze', 'wall', 'invert', 'start', 'goals']);
  if (isPicture(request.maze)) throw new MazeError('This is a picture. Run mazewright solve on its file.');
  const reading = readSurely(request.maze, {
    ...readEnds(request),
    wall: request.wall,
    invert: request.invert,
  });
  const { maze } = reading;
  const found = solve(maze);
  const facts = `${describeReading(reading)} ${describeRoute(routeOf(maze, found))}`;
  if (found.moves === null) return [asPart(facts)];

  const path =
    found.moves > MOST_LISTED_MOVES ? 'The path is too long to list.' : `Path: ${JSON.stringify(found.path)}`;
  const together = asPart(`${facts} ${path}`);
  const [first, ...last] = bytesIn(together) <= MOST_VISIBLE_BYTES ? [together] : [facts, path].map(asPart);
  return [first, await drawWithin(maze, ANSWER_LIMIT.bytes - bytesIn(first, ...last)), ...last];
}

async function drawWithin(maze: Maze, bytes: number): Promise<string> {
  const name = plainFormatFor(maze);
  if (FORMATS[name].leastBytes(maze, {}) <= bytes) {
    const drawing = asPart(textOf(await chunksOf(maze, name, { solution: true })));
    if (bytesIn(drawing) <= bytes) return drawing;
  }
  return asPart('The maze is too large to draw here. The mazewright command line can draw it.');
}

/** Copilot joins the parts with nothing between them. */
function asPart(text: string): string {
  return text.endsWith('\n') ? text : `${text}\n`;
}

function bytesIn(...texts: string[]): number {
  return new TextEncoder().encode(texts.join('')).length;
}

/** A tool's input has no choice between types, so a picture's rows come as one text. */
function rowsIn(picture: Recipe['mask']): Recipe['mask'] {
  const hasRows = typeof picture === 'string' && picture.includes('\n');
  return hasRows ? splitLines(picture.replace(/\r?\n$/, '')) : picture;
}

/** A long mask or seed is not echoed: the model has just sent it. */
function describeRecipe(recipe: Recipe): string {
  const long = Object.entries(recipe).flatMap(([key, value]) =>
    bytesIn(JSON.stringify(value)) > MOST_ECHOED_BYTES ? [key] : [],
  );
  const echo = JSON.stringify(recipe, (key, value: unknown) => (long.includes(key) ? undefined : value));
  return `Recipe: ${echo}${long.length > 0 ? `, with the ${long.join(' and ')} as given` : ''}.`;
}

interface Route {
  readonly from: Position;
  readonly to: Position;
  readonly moves: number;
  readonly unit: Unit;
}

function routeOf({ unit }: Maze, solution: Solution): Route | undefined {
  const { moves } = solution;
  return moves === null ? undefined : { from: solution.path[0], to: solution.path[moves], moves, unit };
}

function routeInTiles(maze: Maze, solution: Solution): Route | undefined {
  const layout = new TileLayout(maze, {});
  const route = routeOf(maze, solution);
  if (!route) return undefined;
  const { from, to } = route;
  // A joined edge has a tile on each side, so crossing it takes a move more.
  const moves = maze.wrap
    ? solveTiles(figureOf(maze, { start: from, goals: [to] }), {}).moves!
    : route.moves * layout.pitch;
  return { from: layout.tileOf(from), to: layout.tileOf(to), moves, unit: 'tiles' };
}

function describeRoute(route: Route | undefined): string {
  if (!route) return 'There is no path from the start to a goal.';
  const { from, to, moves, unit } = route;
  return `The shortest path from [${from.join()}] to [${to.join()}] takes ${plural(moves, 'move')}, counted in ${unit}. Positions are ${from.length > 2 ? '[x,y,floor]' : '[x,y]'} in ${unit} from the top left, from 0.`;
}

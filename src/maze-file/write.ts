import { ByteSink, pieces, type Piece } from '../bytes/byte-sink';
import type { Grid } from '../core/grids/grid';
import { hasLinks } from '../core/grids/links';
import { directionsOf, gridOf, type GridSpec } from '../core/grids/shapes';
import { Cell } from '../core/model/cell';
import type { Maze } from '../core/model/maze';
import type { Recipe } from '../core/model/recipe-keys';
import type { Figure } from '../core/solve/figure';
import { namedEndsOf } from './named-ends';
import { FILE_FORMAT, LINKED_VERSION } from './schema';

/** A file has a space after each comma, and a line of a dataset has none. */
type Spacing = 'spaced' | 'tight';

function textsWith(comma: string): { comma: number; cells: Piece; punctuation: Piece } {
  const cellText = (cell: number): string => (cell < Cell.Inside ? 'null' : String(cell & Cell.Passages));
  return {
    comma: comma.length,
    cells: pieces(Array.from({ length: 128 }, (_, cell) => cellText(cell) + comma)),
    punctuation: pieces(['[', comma, ']']),
  };
}

const [SPACED, TIGHT] = [', ', ','].map(textsWith);

const enum Punctuation {
  Open,
  Comma,
  Close,
}

export function directionBits(spec: GridSpec): Record<string, number> {
  return Object.fromEntries(directionsOf(spec).map((name, direction) => [name, 1 << direction]));
}

/** JSON on one line, spaced as a person would type it. */
export function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(', ')}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  return `{ ${Object.entries(value)
    .map(([key, item]) => `${JSON.stringify(key)}: ${inline(item)}`)
    .join(', ')} }`;
}

/** Whether a recipe says something that the walls do not, and so stays in an edited file as `editedFrom`. */
export function outlivesEdits({ rooms, reveal }: Recipe): boolean {
  return rooms > 0 || reveal !== undefined;
}

/** The keys of a maze file that come before its passages. */
export function headerOf(maze: Maze): Record<string, unknown> {
  const { recipe, editedFrom, shape, width, height, unit, wrap, floors } = maze;
  return {
    format: FILE_FORMAT,
    version: hasLinks(maze) || recipe?.weave ? LINKED_VERSION : 1,
    recipe,
    editedFrom: editedFrom && outlivesEdits(editedFrom) ? editedFrom : undefined,
    shape,
    unit: unit === 'tiles' ? unit : undefined,
    width,
    height,
    wrap,
    floors,
    directions: directionBits(maze),
    ...maze.extras,
  };
}

export function* writeMazeFile(figure: Figure): Generator<Uint8Array> {
  const { maze, start, goals, path } = figure;
  const { height, floors, crossings } = maze;
  const grid = gridOf(maze);
  const sink = new ByteSink();
  sink.text('{\n');
  for (const [key, value] of Object.entries(headerOf(maze)))
    if (value !== undefined) sink.text(`  ${JSON.stringify(key)}: ${inline(value)},\n`);
  sink.text('  "passages": [\n');
  const indent = floors ? '      ' : '    ';
  for (let row = 0; row < grid.height; row++) {
    if (floors && row % height === 0) sink.text('    [\n');
    sink.text(indent);
    writeCells(sink, grid, maze.cells, row, 'spaced');
    if (floors && (row + 1) % height === 0) sink.text('\n    ]');
    sink.text(row < grid.height - 1 ? ',\n' : '\n  ]');
    if (sink.isFull) yield sink.take();
  }
  if (crossings) {
    sink.text(',\n  "crossings": {\n    "eastWest": ');
    yield* writePositions(sink, grid, crossings.level);
    sink.text(',\n    "northSouth": ');
    yield* writePositions(sink, grid, crossings.upright);
    sink.text('\n  }');
  }
  if (start !== undefined) sink.text(`,\n  "start": ${inline(grid.positionOf(start))}`);
  if (goals.length > 0) sink.text(`,\n  "goals": ${inline(goals.map((goal) => grid.positionOf(goal)))}`);
  const namedEnds = namedEndsOf(figure);
  if (namedEnds) sink.text(`,\n  "namedEnds": ${inline(namedEnds)}`);
  if (path?.length) {
    sink.text(',\n  "solution": ');
    yield* writePositions(sink, grid, path);
  }
  sink.text('\n}\n');
  yield sink.take();
}

export function writeCells(
  sink: ByteSink,
  grid: Grid,
  cells: Uint8Array,
  row: number,
  spacing: Spacing,
): void {
  const texts = spacing === 'tight' ? TIGHT : SPACED;
  const first = grid.cellAt(0, row);
  const length = grid.tiling.rowLength(row);
  sink.reserve(6 * length + 2);
  sink.put(texts.punctuation, Punctuation.Open);
  for (let x = 0; x < length; x++) sink.put(texts.cells, cells[first + x]);
  sink.length -= texts.comma;
  sink.put(texts.punctuation, Punctuation.Close);
}

export function writePosition(sink: ByteSink, grid: Grid, cell: number, spacing: Spacing): void {
  const { punctuation } = spacing === 'tight' ? TIGHT : SPACED;
  const position = grid.positionOf(cell);
  sink.reserve(32);
  sink.put(punctuation, Punctuation.Open);
  sink.integer(position[0]);
  sink.put(punctuation, Punctuation.Comma);
  sink.integer(position[1]);
  if (position[2] !== undefined) {
    sink.put(punctuation, Punctuation.Comma);
    sink.integer(position[2]);
  }
  sink.put(punctuation, Punctuation.Close);
}

export function* writePositions(
  sink: ByteSink,
  grid: Grid,
  path: ArrayLike<number>,
  spacing: Spacing = 'spaced',
): Generator<Uint8Array> {
  const { punctuation } = spacing === 'tight' ? TIGHT : SPACED;
  sink.reserve(2);
  sink.put(punctuation, Punctuation.Open);
  for (let at = 0; at < path.length; at++) {
    if (sink.isFull) yield sink.take();
    if (at > 0) sink.put(punctuation, Punctuation.Comma);
    writePosition(sink, grid, path[at], spacing);
  }
  sink.put(punctuation, Punctuation.Close);
}

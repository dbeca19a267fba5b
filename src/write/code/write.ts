import { wrapsY } from '../../core/grids/links';
import { lookUp, MazeError, quote, withCommas } from '../../core/model/errors';
import { MOST_LINKED_CELLS } from '../../core/model/kinds';
import type { MazeSize } from '../../core/model/maze';
import type { Figure } from '../../core/solve/figure';
import { joinedEdges } from '../links';
import { bareRowsOf } from '../rows';
import { TileLayout, type TileOptions } from '../tiles/layout';
import { solveTiles } from '../tiles/solve';
import { DIGITS, textPalette, writeTiles } from '../tiles/write';
import { commandFor } from './command-line';
import { LANGUAGES, ROWS, type LanguageName } from './languages';

export const CONVENTIONS = 'Positions are (x, y) from the top left, from 0.';

export const GRID_STYLES = {
  rows: { label: 'Rows of text', description: 'Strings of # and space' },
  digits: { label: '1 and 0', description: 'Arrays of numbers, where 1 is a wall' },
};

export interface CodeOptions extends TileOptions {
  /** Rows of `#` and space, which is the default, or 1 and 0. */
  readonly grid?: keyof typeof GRID_STYLES;
  /** Spaces a level, or a tab. The default is the language's custom. */
  readonly indent?: number | 'tab';
}

const MOST_TILES = 25_000_000;
/** A Java initialiser may compile to 64 KB, and each element takes up to 8 bytes. */
const MOST_JAVA_ELEMENTS = 8000;

export function checkCode(name: LanguageName, size: MazeSize, options: CodeOptions): void {
  const { grid = 'rows', indent = 1 } = options;
  lookUp(GRID_STYLES, grid, 'grid style');
  if (indent !== 'tab' && !(Number.isInteger(indent) && indent >= 1 && indent <= 16)) {
    throw new MazeError(`The indent must be "tab" or a whole number from 1 to 16, not ${quote(indent)}.`);
  }
  const { width, height } = new TileLayout(size, options);
  const most = wrapsY(size) ? MOST_LINKED_CELLS : MOST_TILES;
  if (width * height > most) {
    throw new MazeError(
      `This grid has ${withCommas(width * height)} tiles, and the limit for source code is ${withCommas(most)}. Use blocks or csv.`,
    );
  }
  if (
    name === 'java' &&
    (width > 0xffff || height * (grid === 'digits' ? width + 1 : 1) > MOST_JAVA_ELEMENTS)
  ) {
    throw new MazeError(
      `Java cannot compile an array of more than ${withCommas(MOST_JAVA_ELEMENTS)} values. Use ${grid === 'digits' ? 'rows of text' : 'the blocks format'}, or a smaller size.`,
    );
  }
}

/** Declarations for a test: the grid, its ends, and the answer that a search of it must find. */
export function writeCode(name: LanguageName, figure: Figure, options: CodeOptions): Iterable<Uint8Array> {
  const language = LANGUAGES[name];
  const { indent = language.indent, corridorWidth, wallWidth } = options;
  const layout = new TileLayout(figure.maze, options);
  const isDigits = options.grid === 'digits';
  const { start, goal, moves, isUnique } = solveTiles(figure, options);
  const unlessUsual = <Value>(value: Value, usual: Value): Value | undefined =>
    value === usual ? undefined : value;
  const command = commandFor(figure, {
    'corridor-width': unlessUsual(corridorWidth, 1),
    'wall-width': unlessUsual(wallWidth, 1),
    openings: unlessUsual(options.openings, false),
    grid: unlessUsual(options.grid, 'rows'),
    indent: unlessUsual(indent, language.indent),
    format: name,
  });

  const [no, yes, none] = language.literals;
  const comments = [
    `A maze of ${layout.width} x ${layout.height} tiles: ${isDigits ? '1 is a wall and 0' : "'#' is a wall and ' '"} is floor. Index it by y, then x.`,
    `${CONVENTIONS} A move is one tile up, down, left or right.`,
    ...(figure.maze.wrap
      ? [`It wraps: a move off ${joinedEdges(figure.maze)} arrives at the opposite one.`]
      : []),
    ...(moves === null ? [`There is no path, so the moves are ${none}.`] : []),
    ...(command
      ? [`Made by: ${command}`, 'That command counts in cells, which have a wall or a gap between them.']
      : []),
  ];
  const declarations = language.lines({
    width: layout.width,
    height: layout.height,
    start: start.join(', '),
    goal: goal.join(', '),
    moves: String(moves ?? none),
    isUnique: isUnique ? yes : no,
    isDigits,
  });
  const level = indent === 'tab' ? '\t' : ' '.repeat(indent);
  const lines = [
    ...comments.map((text) => `${language.comment} ${text}`),
    ...declarations.map((line) => line.replaceAll('\t', level)),
  ];
  const at = comments.length + declarations.findIndex((line) => line.endsWith(ROWS));
  const [open, close] = isDigits ? language.brackets : '""';
  return writeTiles(bareRowsOf(figure, options), options, {
    palette: isDigits ? DIGITS : textPalette('#', ' '),
    header: `${lines.slice(0, at).join('\n')}\n`,
    rowStart: lines[at].replace(ROWS, open),
    separator: isDigits ? ', ' : '',
    rowEnd: `${close},\n`,
    footer: `${close},\n${lines.slice(at + 1).join('\n')}\n`,
  });
}

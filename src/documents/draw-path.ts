import type { Grid } from '../core/grids/grid';
import { gridOf } from '../core/grids/shapes';
import { BIT_COUNT, Cell, Flag } from '../core/model/cell';
import type { Maze } from '../core/model/maze';
import { groupBy } from '../read/arrays';
import type { Sheet, Spot } from '../read/found';

/** The first that a text does not use draws the path. None of them ends a string or a comment. */
const PATH_SYMBOLS = Array.from('.*~o=:·•');
/** The same at full width, which keeps the rows of East Asian text in line. */
const WIDE_PATH_SYMBOLS = Array.from('・＊～ｏ＝：');
const WIDE_SPACE = '\u3000';
/** Each wall that was opened or closed since a path was drawn leaves it two forks or two loose ends. */
const MOST_FLAWS = 6;
/** A shorter row of one symbol may as well be coins. */
const SHORTEST_LIKELY_TRAIL = 6;

/** Characters to write over a line, from a column on. They may run past its end. */
export interface LineEdit {
  readonly line: number;
  readonly column: number;
  readonly text: string;
}

export type Drawing =
  | { readonly symbol: string; readonly edits: LineEdit[]; readonly obstacle?: undefined }
  /** Completes "Your text is unchanged, as". */
  | { readonly obstacle: string };

/**
 * The edits that draw a path on the blank floor of a maze's text, and rub out a path drawn before.
 * `lastSymbol` is what an earlier drawing in this text is known to have used.
 */
export function drawPath(
  lines: readonly string[],
  maze: Maze,
  sheet: Sheet,
  path: Int32Array,
  lastSymbol?: string,
): Drawing {
  const floor = new Floor(lines, maze, sheet);
  const text = lines.join('');
  const symbols = sheet.blank === WIDE_SPACE ? WIDE_PATH_SYMBOLS : PATH_SYMBOLS;
  const unused = symbols.findIndex((each) => !text.includes(each));
  const candidates = symbols.filter((each, at) => at < unused || unused < 0 || each === lastSymbol);
  const trails = candidates.flatMap((each) => floor.trailOf(each, each === lastSymbol) ?? []);
  const old = trails.find(({ symbol, isWhole }) => isWhole || symbol === lastSymbol);
  const doubtful = old ? undefined : trails.find(({ cells }) => cells.length >= SHORTEST_LIKELY_TRAIL);
  if (doubtful) return { obstacle: `its "${doubtful.symbol}" may be an old path or may be items` };
  if (!old && unused < 0) return { obstacle: 'it uses every symbol that could draw a path' };

  const symbol = old?.symbol ?? symbols[unused];
  const blank = symbol === sheet.blank ? ' ' : sheet.blank;
  const free = [...path].filter((cell) => [blank, symbol].includes(floor.symbolAt(cell)));
  if (2 * free.length < path.length - 2) return { obstacle: 'the way has too little blank floor to draw on' };

  const changes = new Map<number, string>(old?.cells.map((cell) => [cell, blank]));
  for (const cell of free) changes.set(cell, symbol);
  const writes = [...changes].flatMap(([cell, character]) =>
    floor.symbolAt(cell) === character ? [] : floor.spotsOf(cell).map((spot) => ({ ...spot, character })),
  );
  return { symbol, edits: editsFor(lines, writes) };
}

/** Cells with one symbol that run in a line, as a path does. It is whole if it runs from the start to a goal. */
interface Trail {
  readonly symbol: string;
  readonly cells: number[];
  readonly isWhole: boolean;
}

/** What the text shows in each cell of its maze. */
class Floor {
  private readonly grid: Grid;

  constructor(
    private readonly lines: readonly string[],
    private readonly maze: Maze,
    private readonly sheet: Sheet,
  ) {
    this.grid = gridOf(maze);
  }

  spotsOf(cell: number): Spot[] {
    return this.sheet.spotsOf(this.grid.positionOf(cell));
  }

  /** Empty for a cell that has no character of its own, or two that differ. */
  symbolAt(cell: number): string {
    const [first = '', second = first] = this.spotsOf(cell).map(
      ({ line, column }) => this.lines[line].charAt(column) || ' ',
    );
    return first === second ? first : '';
  }

  trailOf(symbol: string, isKnown: boolean): Trail | undefined {
    const { grid, maze, sheet } = this;
    if ((symbol === sheet.blank && !isKnown) || !sheet.rows.some((row) => row.includes(symbol)))
      return undefined;
    const cells: number[] = [];
    const drawn = new Uint8Array(grid.size);
    // A path goes round marks and items, so it may go on through them.
    const occupied = new Uint8Array(grid.size);
    maze.cells.forEach((byte, cell) => {
      const shown = byte === Cell.Outside ? sheet.blank : this.symbolAt(cell);
      if (shown !== sheet.blank) occupied[cell] = Cell.Inside;
      if (shown !== symbol || byte === Cell.Outside) return;
      drawn[cell] = Cell.Inside;
      cells.push(cell);
    });
    if (cells.length === 0) return undefined;

    const ends = [maze.start!, ...maze.goals!].map((position) => grid.cellAt(...position));
    const links = (among: Uint8Array, cell: number): number =>
      BIT_COUNT[grid.neighboursWith(among, cell, Flag.Inside) & maze.cells[cell]];
    const looseEnds = cells.filter((cell) => !ends.includes(cell) && links(occupied, cell) < 2).length;
    const forks = cells.filter((cell) => links(drawn, cell) > 2).length;
    const isReached = (end: number): boolean => links(occupied, end) > 0;
    const isLine = looseEnds + forks <= MOST_FLAWS && 3 * looseEnds <= cells.length;
    if (!isKnown && !(isLine && ends.some(isReached))) return undefined;
    // Pellets often make a ring, which no path does.
    const isSingle = looseEnds + forks === 0 && ends.every((end) => links(drawn, end) < 2);
    return { symbol, cells, isWhole: isSingle && isReached(ends[0]) && ends.slice(1).some(isReached) };
  }
}

function editsFor(lines: readonly string[], writes: (Spot & { character: string })[]): LineEdit[] {
  return [...groupBy(writes, ({ line }) => line)].map(([line, onLine]) => {
    onLine.sort((one, other) => one.column - other.column);
    const first = Math.min(onLine[0].column, lines[line].length);
    const end = onLine[onLine.length - 1].column + 1;
    const characters = lines[line]
      .slice(first, end)
      .padEnd(end - first)
      .split('');
    for (const { column, character } of onLine) characters[column - first] = character;
    return { line, column: first, text: characters.join('') };
  });
}

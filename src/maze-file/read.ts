import type { JSONPath } from 'jsonc-parser';
import * as v from 'valibot';
import { includeExtras } from '../core/build/extras/include';
import type { Grid, Position } from '../core/grids/grid';
import { countCells, directionName, gridOf, SHAPES, specOf, type GridSpec } from '../core/grids/shapes';
import { checkReadSize } from '../core/model/assemble';
import { Cell, Flag, lowestBit } from '../core/model/cell';
import { MazeError, placed, quote } from '../core/model/errors';
import { checkLinks, KINDS, kindsIn } from '../core/model/kinds';
import { checkCellCount, MEMORY_LIMIT } from '../core/model/limits';
import { isPosition, locate, passagesAt, type Endpoints, type Maze } from '../core/model/maze';
import { completeRecipe } from '../core/model/recipe';
import type { Recipe } from '../core/model/recipe-keys';
import { unitOf, UNITS } from '../core/model/units';
import { crossingsOf } from './crossings';
import { faultInJson, syntaxFault } from './outline';
import { FILE_FORMAT, LINKED_VERSION, headerEntries, linkEntries, namedEndsSchema } from './schema';
import { directionBits, outlivesEdits } from './write';

type Fault = (path: JSONPath, message: string) => MazeError;

const headerSchema = v.object({ ...headerEntries, ...linkEntries });

const KNOWN_KEYS = [...Object.keys(headerEntries), 'recipe', 'passages', 'solution'];

/** One whose "format" is damaged still counts, so that the error can name it. */
export function isMazeFile(text: string): boolean {
  const hasKey = (key: string): boolean => text.includes(`"${key}":`);
  return (
    /^\s*\{/.test(text) &&
    (new RegExp(`"format"\\s*:\\s*"${FILE_FORMAT}"`).test(text) ||
      ['version', 'directions', 'passages'].every(hasKey))
  );
}

/** `solution` is the path that the file stores, unchecked. */
export function readMazeFile(source: string): { maze: Maze; solution?: readonly unknown[] } {
  // Of the same length, so that places in the text stay true.
  const text = source.replace(/^\ufeff/, ' ');
  const fault: Fault = (path, message) => faultInJson(text, path, message);
  const file = parseJson(text);
  if (typeof file.version === 'number' && file.version > LINKED_VERSION) {
    throw fault(
      ['version'],
      `this file has version ${file.version}, and this Mazewright reads up to version ${LINKED_VERSION}. Update Mazewright to open it.`,
    );
  }
  const known = [...KNOWN_KEYS, ...(file.version === LINKED_VERSION ? Object.keys(linkEntries) : [])];
  const header = v.safeParse(headerSchema, Object.fromEntries(known.map((key) => [key, file[key]])), {
    abortEarly: true,
  });
  if (!header.success) {
    const { path = [], input, expected, message } = header.issues[0];
    const keys = path.map(({ key }) => key as string | number);
    throw fault(
      keys,
      input === undefined
        ? `"${keys.join('.')}" is missing.`
        : `"${keys[0]}" ${expected ? `must be ${expected}, not ${quote(input)}` : `is wrong: ${message}`}.`,
    );
  }
  const { unit = 'cells', directions, start, goals, crossings: bridges, ...sizes } = header.output;
  const spec = specOf(sizes);
  const { shape, width, height, wrap, floors } = spec;
  const at = (path: JSONPath, check: () => unknown): void => placed(check, (message) => fault(path, message));
  at(['width'], () => {
    checkReadSize(SHAPES[shape].isRadial ? 1 : width, height, unit);
    checkLinks(spec);
    checkCellCount(countCells(spec), { ...MEMORY_LIMIT, advice: '' });
  });
  const bits = directionBits(spec);
  if (directions && Object.entries(directions).some(([name, bit]) => bits[name] !== bit)) {
    throw fault(['directions'], `the directions of a ${shape} maze are ${JSON.stringify(bits)}.`);
  }
  if (UNITS[unit].hasSolidWalls && !SHAPES[shape].isRectilinear)
    throw fault(['unit'], 'only a square maze can be of tiles.');
  for (const name of kindsIn({ wrap, floors, weave: bridges && 1 })) {
    if (!KINDS[name].takes(SHAPES[shape]) || UNITS[unit].hasSolidWalls)
      throw fault(['shape'], `a ${shape} maze of ${unit} cannot have ${KINDS[name].noun}.`);
  }

  const grid = gridOf(spec);
  const recipe = recipeIn(file.recipe);
  const notes = notesIn(file);
  const extras = Object.entries(file).filter(([key]) => !known.includes(key) && !Object.hasOwn(notes, key));
  let maze: Maze = {
    ...spec,
    width: grid.width,
    unit,
    cells: readPassages(rowsIn(file.passages, spec, fault), grid, fault),
    ...(recipe && { recipe }),
    ...notes,
    ...(extras.length > 0 && { extras: Object.fromEntries(extras) }),
  };
  if (bridges)
    at(['crossings'], () => (maze = { ...maze, crossings: crossingsOf(bridges, grid, maze.cells) }));
  checkPassages(maze, fault);
  if (start) at(['start'], () => locate(maze, start, 'start'));
  goals?.forEach((goal, index) => at(['goals', index], () => locate(maze, goal, 'goal')));
  const solution = Array.isArray(file.solution) ? file.solution : undefined;
  return {
    maze: { ...maze, ...(start && { start }), ...(goals?.length && { goals }) },
    solution,
  };
}

/** A stored solution says where the ends are, in a file that does not. */
export function endsOfSolution(maze: Maze, solution: readonly unknown[] = []): Partial<Endpoints> {
  const [start, goal] = [solution.at(0), solution.at(-1)];
  const isCell = (end: unknown): end is Position => isPosition(end) && passagesAt(maze, ...end) !== null;
  return isCell(start) && isCell(goal) ? { start, goals: [goal] } : {};
}

function parseJson(text: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(text)) as Record<string, unknown>;
  } catch {
    throw syntaxFault(text);
  }
}

/** Keys that came after version 1 was released. With any other sort of value, they are the author's own. */
function notesIn({ editedFrom, namedEnds }: Record<string, unknown>): Pick<Maze, 'editedFrom' | 'namedEnds'> {
  const recipe = recipeIn(editedFrom);
  const hasNames = v.is(namedEndsSchema, namedEnds) && Object.keys(namedEnds).length > 0;
  return { ...(recipe && outlivesEdits(recipe) && { editedFrom: recipe }), ...(hasNames && { namedEnds }) };
}

/** The passages are the truth, so a recipe that this version cannot use is no reason to refuse them. */
function recipeIn(value: unknown): Recipe | undefined {
  includeExtras();
  try {
    return (value as Partial<Recipe>).seed === undefined ? undefined : completeRecipe(value);
  } catch {
    return undefined;
  }
}

/** Where a cell's value lies in the file. */
export function pathTo([x, y, floor]: Position): JSONPath {
  return ['passages', floor, y, x].filter((step) => step !== undefined);
}

/** The rows of every floor together. */
function rowsIn(passages: unknown, { height, floors }: GridSpec, fault: Fault): unknown[] {
  if (floors && !(Array.isArray(passages) && passages.length === floors))
    throw fault(['passages'], `"passages" must be an array of ${floors} floors, as "floors" says.`);
  return (floors ? (passages as unknown[]) : [passages]).flatMap((rows, floor) => {
    if (Array.isArray(rows) && rows.length === height) return rows as unknown[];
    const name = floors ? `floor ${floor}` : '"passages"';
    throw fault(
      ['passages', ...(floors ? [floor] : [])],
      `${name} must be an array of ${height} rows, as "height" says.`,
    );
  });
}

function readPassages(rows: unknown[], grid: Grid, fault: Fault): Uint8Array {
  rows.forEach((row, y) => {
    const length = grid.tiling.rowLength(y);
    if (Array.isArray(row) && row.length === length) return;
    const position = grid.positionOf(grid.cellAt(0, y));
    throw fault(pathTo(position).slice(0, -1), `row ${position[1]} must be an array of ${length} cells.`);
  });
  const cells = new Uint8Array(grid.size);
  (rows as unknown[][]).forEach((row, y) => {
    const first = grid.cellAt(0, y);
    for (let x = 0; x < row.length; x++) {
      const value = row[x];
      if (value === null) continue;
      if (typeof value !== 'number' || (value & grid.sides(first + x)) !== value) {
        const position = grid.positionOf(first + x);
        throw fault(
          pathTo(position),
          `${quote(value)} is not a sum of the directions that the cell ${position.join()} has.`,
        );
      }
      cells[first + x] = Cell.Inside | value;
    }
  });
  return cells;
}

function checkPassages(maze: Maze, fault: Fault): void {
  const { cells } = maze;
  const { hasSolidWalls } = unitOf(maze);
  const grid = gridOf(maze);
  const refuse = (cell: number, direction: number, problem: string): MazeError => {
    const position = grid.positionOf(cell);
    const way = directionName(maze, position[1], direction);
    return fault(pathTo(position), `to the ${way} of the cell ${position.join()}, ${problem}.`);
  };
  for (let cell = 0; cell < cells.length; cell++) {
    for (let exits = cells[cell] & Cell.Passages; exits !== 0; exits &= exits - 1) {
      const direction = lowestBit(exits);
      if (grid.step(cell, direction) === cell) throw refuse(cell, direction, 'a bridge has no way');
      const back = grid.arrival(cell, direction);
      const other = cells[grid.step(cell, direction)];
      if ((other & back) !== back)
        throw refuse(
          cell,
          direction,
          other === Cell.Outside
            ? 'a passage leads out of the maze'
            : 'the neighbour has a wall where this cell has a passage',
        );
    }
    const walled =
      hasSolidWalls && cells[cell] !== Cell.Outside
        ? grid.neighboursWith(cells, cell, Flag.Inside) & ~cells[cell]
        : 0;
    if (walled !== 0) throw refuse(cell, lowestBit(walled), 'a floor tile touches it with no passage');
  }
}

import type { Position } from '../../core/grids/grid';
import { mazeOfTiles, mazeOfWalls, type Walls } from '../../core/model/assemble';
import { MazeError } from '../../core/model/errors';
import { groupBy, sumOf } from '../arrays';
import { withEnds, type Found } from '../found';
import { disagreement, isWalledIn } from '../wall-bits';

type Fields = Record<string, unknown>;

const FIRST_CELL = /\[\s*\{/;
const WALL = /^(?:is_?)?(?:wall|blocked|obstacle|solid)$/i;
const SIDES = ['n|north|top|up', 'e|east|right', 's|south|bottom|down', 'w|west|left'].map(
  (names) => new RegExp(`^(?:wall_?)?(?:${names})(?:_?wall)?$`, 'i'),
);
const AXES = ['x|col|column', 'y|row'].map((names) => new RegExp(`^(?:pos_?)?(?:${names})$`, 'i'));
const START = /^(?:is_?)?(?:start|entrance)/i;
const GOAL = /^(?:is_?)?(?:goal|end|exit|finish)/i;

const isFields = (value: unknown): value is Fields => typeof value === 'object' && value !== null;
const isGrid = (value: unknown): value is Fields[][] =>
  Array.isArray(value) &&
  value.length > 1 &&
  value.every((row) => Array.isArray(row) && row.length === (value[0] as []).length && row.every(isFields));
const keyLike = (fields: Fields, name: RegExp): string | undefined =>
  Object.keys(fields).find((key) => name.test(key));
const placeOf = (value: unknown): unknown[] =>
  AXES.map((axis) => isFields(value) && value[keyLike(value, axis) ?? '']);

/** JSON with an object for each tile, such as `{"wall": true}`, or for each cell, with a key for each side. */
export function readCellObjects(text: string): Found | undefined {
  if (!/^\s*[[{]/.test(text) || !FIRST_CELL.test(text)) return undefined;
  let root: Fields;
  try {
    root = JSON.parse(text.trimStart()) as Fields;
  } catch {
    return undefined;
  }
  const values = [root, ...Object.values(root)];
  const nested = values.find(isGrid);
  const named = nested ?? values.map(rowsOf).find(isGrid);
  if (!named?.[0][0]) return undefined;
  // Some programs call the row x. Then the outer wall is whole only the other way round.
  const asNamed = cellsOf(named) ?? tilesOf(named);
  const rows = (asNamed ?? nested) ? named : named[0].map((_, x) => named.map((row) => row[x]));
  const walls = asNamed ?? cellsOf(rows);
  if (!walls) return undefined;
  const [starts, goals] = [START, GOAL].map((name): Position[] => {
    const place = placeOf(root[keyLike(root, name) ?? '']);
    const isStated = place.every(Number.isInteger);
    if (isStated && nested) return [place as Position];
    const isEnd = (cell: Fields): boolean =>
      isStated ? placeOf(cell).join() === place.join() : cell[keyLike(cell, name) ?? ''] === true;
    return rows.flatMap((row, y) => row.flatMap((cell, x): Position[] => (isEnd(cell) ? [[x, y]] : [])));
  });
  const maze = withEnds(walls.maze, starts.length === 1 ? starts[0] : undefined, goals);
  return { ...walls, maze, kind: 'a grid of objects' };
}

/** A flat list as rows, if its objects say where they lie and leave no place out. */
function rowsOf(list: unknown): Fields[][] | undefined {
  if (!Array.isArray(list) || !list.every(isFields) || !placeOf(list[0]).every(Number.isInteger))
    return undefined;
  const [x, y] = AXES.map((axis) => keyLike(list[0], axis)!).map(
    (key) => (cell: Fields) => Number(cell[key]),
  );
  const sorted = list.toSorted((one, other) => y(one) - y(other) || x(one) - x(other));
  const rows = [...groupBy(sorted, y).values()];
  const isWhole = rows.every((row, down) =>
    row.every((cell, across) => x(cell) === x(sorted[0]) + across && y(cell) === y(sorted[0]) + down),
  );
  return isWhole ? rows : undefined;
}

function tilesOf(rows: Fields[][]): Walls | undefined {
  const key = keyLike(rows[0][0], WALL);
  if (!key || isFields(rows[0][0][key])) return undefined;
  return mazeOfTiles(rows[0].length, rows.length, (floors, y) =>
    floors.set(rows[y].map((tile) => Number(!tile[key]))),
  );
}

/** The border shows whether a side that is true is a wall or a passage. */
function cellsOf(rows: Fields[][]): Walls | undefined {
  const sidesOf = (cell: Fields): Fields => (isFields(cell.walls) ? cell.walls : cell);
  const keys = SIDES.flatMap((name) => keyLike(sidesOf(rows[0][0]), name) ?? []);
  if (keys.length < 4) return undefined;
  const areWalls = 2 * sumOf(rows[0], (cell) => Boolean(sidesOf(cell)[keys[0]])) > rows[0].length;
  const wallsAt = (x: number, y: number): number =>
    sumOf(keys, (key, side) => Number(Boolean(sidesOf(rows[y][x])[key]) === areWalls) << side);
  if (!isWalledIn(rows[0].length, rows.length, wallsAt)) return undefined;
  return mazeOfWalls(
    rows[0].length,
    rows.length,
    wallsAt,
    (position, side) => new MazeError(disagreement(`The cell ${position.join()}`, side)),
  );
}

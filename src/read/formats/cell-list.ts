import { checkReadSize, mazeOfWalls, type Walls } from '../../core/model/assemble';
import { faultAt, placed } from '../../core/model/errors';
import { IntList } from '../../core/replay/int-list';
import { disagreement } from '../wall-bits';
import { filledLines } from './lines';

/** A line of a file that lists each cell with its walls, as `Side` bits. `x` and `y` count from 0. */
export interface Entry {
  readonly x: number;
  readonly y: number;
  readonly walls: number;
}

export interface ListRules {
  entryOf(text: string): Entry | undefined;
  readonly countsFromBottom: boolean;
  /** A cell as the file would name it. */
  nameOf(x: number, y: number): string;
}

const LISTED = 0x10;

/** Nothing, if too few of the cells are listed for this to be such a file. */
export function readCellList(text: string, rules: ListRules): Walls | undefined {
  const places = new IntList();
  const walls = new IntList();
  let [width, height, lastLine] = [0, 0, 0];
  for (const { text: content, line } of filledLines(text)) {
    const entry = rules.entryOf(content);
    if (!entry) continue;
    if (entry.x >= width || entry.y >= height) {
      [width, height] = [Math.max(width, entry.x + 1), Math.max(height, entry.y + 1)];
      placed(
        () => checkReadSize(width, height, 'cells'),
        (message) => faultAt(line, message),
      );
    }
    places.push((entry.y << 16) | entry.x);
    walls.push(entry.walls);
    lastLine = line;
  }
  /** Lines are found again for a complaint, and not kept. */
  const linesOf = (isIt: (entry: Entry) => boolean): number[] => {
    const found: number[] = [];
    for (const { text: content, line } of filledLines(text)) {
      const entry = rules.entryOf(content);
      if (entry && isIt(entry) && found.push(line) === 2) break;
    }
    return found;
  };
  const at = (x: number, y: number): number[] => linesOf((entry) => entry.x === x && entry.y === y);

  const reach = 2 * places.length + 2;
  if (Math.max(width, height) > reach + 1 && places.length > 3) {
    const [line] = linesOf(({ x, y }) => Math.max(x, y) > reach);
    throw faultAt(line, `this cell lies far beyond the ${places.length} cells of this file.`);
  }
  if (places.length === 0 || 3 * places.length < 2 * width * height) return undefined;

  const byCell = new Uint8Array(width * height);
  for (let index = 0; index < places.length; index++) {
    const [x, y] = [places.at(index) & 0xffff, places.at(index) >> 16];
    if (byCell[y * width + x]) {
      const [earlier, line] = at(x, y);
      throw faultAt(line, `this cell is on line ${earlier + 1} already.`);
    }
    byCell[y * width + x] = LISTED | walls.at(index);
  }
  const missing = byCell.indexOf(0);
  if (missing >= 0)
    throw faultAt(
      lastLine,
      `the file ends with no line for the cell ${rules.nameOf(missing % width, Math.floor(missing / width))}.`,
    );
  const listedY = (y: number): number => (rules.countsFromBottom ? height - 1 - y : y);
  return mazeOfWalls(
    width,
    height,
    (x, y) => byCell[listedY(y) * width + x],
    ([x, y], side) => faultAt(at(x, listedY(y))[0], disagreement('this cell', side)),
  );
}

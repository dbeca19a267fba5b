import { splitLines } from '../bytes/text';
import { countCells } from '../core/grids/shapes';
import { MazeError } from '../core/model/errors';
import { passagesAt, type Maze } from '../core/model/maze';
import { fingerprintOf } from '../core/model/walls';
import { ENDS } from '../read/found';
import { findMaze, read, type Reading } from '../read/read';
import type { Lines } from '../read/unwrap/excerpt';

export interface Meant {
  readonly reading: Reading;
  /** The lines that give this reading. */
  readonly where: Lines;
}

/** The maze at a cursor or in a selection. A selection that has only some rows of a maze means all of it. */
export function readMeant(text: string, where: Lines): Meant {
  const { line = 0, lastLine } = where;
  if (lastLine === undefined) return { reading: read(text, where), where };
  const lines = splitLines(text);
  const hasText = (at: number): boolean => Boolean(lines[at]?.trim());
  const mayCut = (hasText(line) && hasText(line - 1)) || (hasText(lastLine) && hasText(lastLine + 1));
  const selected = attempt(text, where);
  const around = mayCut ? mazeAround(text, line, lastLine, selected) : undefined;
  if (around && (!selected || isPartOf(selected, around.reading))) return around;
  return { reading: selected ?? read(text, where), where };
}

function attempt(text: string, where: Lines): Reading | undefined {
  try {
    return findMaze(text, where);
  } catch (error) {
    if (error instanceof MazeError) return undefined;
    throw error;
  }
}

/** What a cursor in the selection would find, which must not depend on where it is put. */
function mazeAround(text: string, first: number, last: number, selected?: Reading): Meant | undefined {
  const own = selected && !selected.question ? topLineOf(selected) : undefined;
  const cursors = own === undefined ? new Set([(first + last) >> 1, first, last]) : [own];
  const found = [...cursors].flatMap((line) => {
    const reading = attempt(text, { line });
    return reading ? { reading, where: { line } } : [];
  });
  const identities = found.map(({ reading }) =>
    String([topLineOf(reading), fingerprintOf(reading.maze.cells)]),
  );
  if (new Set(identities).size > 1)
    throw new MazeError('The selection has parts of two mazes. Put the cursor in the one to solve.');
  return found.at(0);
}

/** Known only for a maze that can be drawn into. */
function topLineOf({ sheet }: Reading): number | undefined {
  return sheet?.spotsOf([0, 0]).at(0)?.line;
}

/** Two mazes with no line between them also read as one, so a selection that is a maze by itself stands. */
function isPartOf(selected: Reading, around: Reading): boolean {
  // A few rows of wall art can pass for tiles.
  if (selected.maze.unit !== around.maze.unit) return true;
  if (countCells(selected.maze) >= countCells(around.maze)) return false;
  const sources = ENDS.map((end) => selected[`${end}From`]);
  const missesMark = ENDS.some((end, at) => around[`${end}From`] === 'mark' && sources[at] !== 'mark');
  const spareGaps = (selected.maze.gaps?.length ?? 0) - sources.filter((source) => source === 'gap').length;
  return missesMark || spareGaps > 0 || !hasOuterWall(selected.maze) || selected.question !== undefined;
}

/** Whether the first and last rows of tiles are wall, but for a way in and a way out. Wall art has no such rows. */
function hasOuterWall(maze: Maze): boolean {
  if (maze.unit !== 'tiles') return true;
  const floorIn = (y: number): number =>
    Array.from({ length: maze.width }, (_, x) => passagesAt(maze, x, y)).filter((each) => each !== null)
      .length;
  return floorIn(0) + floorIn(maze.height - 1) <= ENDS.length;
}

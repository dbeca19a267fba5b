import { Side } from '../../core/model/cell';
import type { Found } from '../found';
import { readCellList, type Entry } from './cell-list';
import { headOf } from './lines';

/** `X Y N E S W`, where 1 is a wall and y counts from the bottom. */
const LINE = /^\s*(\d+)[\s,;]+(\d+)[\s,;]+([01])[\s,;]+([01])[\s,;]+([01])[\s,;]+([01])[\s,;]*$/;
/** Enough lines to tell a list of cells from a matrix. */
const SAMPLE_LINES = 50;
const FEW_LINES = 9;

export function readMms(text: string): Found | undefined {
  const head = headOf(text);
  const entries = head.flatMap((line) => entryOf(line.text) ?? []);
  // A few such lines among others are the rows of a matrix that have no mark.
  if (entries.length < FEW_LINES && entries.length < 0.75 * head.length) return undefined;
  if (!listsCells(entries.slice(0, SAMPLE_LINES))) return undefined;
  const walls = readCellList(text, { entryOf, countsFromBottom: true, nameOf: (x, y) => `${x} ${y}` });
  return walls && { ...walls, kind: 'an mms file', isContest: true };
}

function entryOf(text: string): Entry | undefined {
  const match = LINE.exec(text);
  if (!match) return undefined;
  return {
    x: +match[1],
    y: +match[2],
    walls: +match[3] | (+match[4] << 1) | (+match[5] << 2) | (+match[6] << 3),
  };
}

/** A matrix six values wide has lines of the same form, but they repeat places, and make no outer wall. */
function listsCells(entries: readonly Entry[]): boolean {
  const places = new Set(entries.map(({ x, y }) => `${x} ${y}`));
  const unwalled = entries.filter(
    ({ x, y, walls }) => (x === 0 && !(walls & Side.West)) || (y === 0 && !(walls & Side.South)),
  );
  return places.size > 0.85 * entries.length && unwalled.length <= entries.length / 6;
}

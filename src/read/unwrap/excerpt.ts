import { splitLines } from '../../bytes/text';
import { MazeError, withCommas } from '../../core/model/errors';
import { MOST_ROWS, sizeOf, spanOf, type Strip } from '../found';
import { listsIn } from './lists';
import { stripsOf } from './strips';

/** A line of the maze, or with `lastLine` the only lines to look in. */
export interface Lines {
  readonly line?: number;
  readonly lastLine?: number;
}

/** The part of a text that is searched for a maze: a selection, what lies round the cursor, or all of it. */
export class Excerpt {
  /** Those outside a selection too, as they may state its ends. */
  readonly lines: readonly string[];
  readonly text: string;
  readonly cursor?: number;
  /** None, if there are too many to keep. */
  readonly strips: readonly Strip[];
  readonly lists: readonly Strip[][];
  private readonly top: number;
  private readonly searched: readonly string[];
  private readonly isTooLong: boolean;

  constructor(whole: string, { line, lastLine }: Lines) {
    const isSelection = lastLine !== undefined;
    this.lines = splitLines(whole, MOST_ROWS + (line ?? 0) + 1);
    this.top = Math.max(0, (line ?? 0) - (isSelection ? 0 : MOST_ROWS / 2));
    this.searched = this.lines.slice(this.top, isSelection ? lastLine + 1 : undefined);
    this.text = isSelection ? this.searched.join('\n') : whole;
    this.cursor = isSelection ? undefined : line;
    const fits = ({ length }: readonly unknown[]): boolean => length <= MOST_ROWS || line !== undefined;
    const strips = fits(this.searched) ? stripsOf(this.searched, this.top) : [];
    this.isTooLong = !fits(this.searched) || !fits(strips);
    this.strips = this.isTooLong ? [] : strips;
    this.lists = listsIn(this.text, isSelection ? this.top : 0);
  }

  /** A line as it was written, or nothing if it is not searched. */
  lineAt(line: number): string {
    return this.searched[line - this.top] ?? '';
  }

  /** Whether these rows are within `reach` lines of the cursor. Without a cursor, all are. */
  isNear(rows: readonly Strip[], reach: number): boolean {
    const [top, bottom] = spanOf(rows);
    return this.cursor === undefined || (this.cursor >= top - reach && this.cursor <= bottom + reach);
  }

  /** Where not every line was looked at, a maze must be most of the text, or lie well within the lines that were. */
  checkHolds(maze: readonly Strip[] | undefined): void {
    if (this.isTooLong ? maze && 2 * sizeOf(maze) >= this.text.length : !maze || !this.touchesCut(maze))
      return;
    throw new MazeError(
      `This has more than ${withCommas(MOST_ROWS)} rows, the limit for reading. If a smaller maze is among them, give a line of it with --line N.`,
    );
  }

  private touchesCut(maze: readonly Strip[]): boolean {
    const [top, bottom] = spanOf(maze);
    return (
      (this.strips.length > MOST_ROWS && bottom === this.strips.at(-1)!.line) ||
      (this.cursor !== undefined && this.top > 0 && top <= this.top + 1)
    );
  }
}

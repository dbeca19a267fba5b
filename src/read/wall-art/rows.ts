import { greatestDivisor, isMostlyPadding, largest, smallest, trimmed } from '../arrays';
import type { Strip } from '../found';
import { isBlank, runsOf } from '../unwrap/strips';

export type ArtStyle = 'posts' | 'box' | 'underscore';

/** Lines that may be wall art. */
export interface Sketch {
  readonly strips: readonly Strip[];
  readonly style: ArtStyle;
  /** The character at the corners, in the `posts` style. */
  readonly post: string;
  /** The rows above and below that have only spaces, or the dots of a frame. */
  readonly around: readonly [above: Strip[], below: Strip[]];
}

const UPRIGHT_OR_BOX = /[|─-╿]/;
const UPRIGHT = /[|│┃║]/;
const POSTS_AND_WALL = /([+oO*#.:]) ?(?:-+|=+) ?\1/;
const POSTS_ALONE = /^\s*([+o·])(?:\s+\1)+\s*$/;
/** The top or bottom of a shape's tip, where a gap takes its only wall. */
const OPEN_TIP = /^[\s:]*(?:([+╷╵]) {3}\1[\s:]*){1,2}$/;
/** The dots that Mazewright's ASCII art has round a mask, in a row with no cell. */
const FRAME_ALONE = /^ *:(?: {3,}:)* *$/;
const WALLS_ALONE = /^\s*-[- ]*$/;
const BOX_CORNER_AND_WALL = /[┌-╋╒-╰╴-╻][-─━═┌-╋╒-╰╴-╻]|[-─━═][┌-╋╒-╰╴-╻]/;
/** Marks, a path or hatching, in a row with no upright wall. */
const OPEN_CORRIDOR = /^(?: *(?:[SGEFABo.*~=:·•⇨→]|:{3,5})(?= |$))+ *$/;
/** With at most one mark or short word in it. */
const UNDERSCORE_ROOF = /^[\s_.]*(?:[^\s_.|]{1,6}[\s_.]*)?$(?<=_.*)/;

/** For each style, a row that can be the top of the art. The first style to have one is taken. */
const RAILS: Record<ArtStyle, RegExp> = {
  box: BOX_CORNER_AND_WALL,
  posts: POSTS_AND_WALL,
  underscore: UNDERSCORE_ROOF,
};

export function wallArtRuns(strips: readonly Strip[]): Strip[][] {
  const isDrawn = (text: string): boolean =>
    [UPRIGHT_OR_BOX, POSTS_AND_WALL, POSTS_ALONE, OPEN_TIP, FRAME_ALONE, WALLS_ALONE, UNDERSCORE_ROOF].some(
      (pattern) => pattern.test(text),
    );
  // The search for one character is many times faster than a pattern, on a large maze of tiles.
  const mayBeDrawn = (text: string): boolean =>
    text.length < 500 ||
    ['|', '-', '_', '=', '+'].some((each) => text.includes(each)) ||
    /[^ -~]/.test(text.trimStart().slice(0, 500));
  const drawn = new Set(strips.filter(({ text }) => mayBeDrawn(text) && isDrawn(text)));
  const widest = largest([...drawn].map(({ text }) => text.length));
  const isRow = (strip: Strip, last?: Strip, next?: Strip): boolean => {
    if (drawn.has(strip)) return true;
    if (!isBlank(strip)) return !!last && drawn.has(last) && OPEN_CORRIDOR.test(strip.text);
    // An empty row of a mask is spaces as wide as the art. Within a frame, an editor may have trimmed them.
    const isInFrame = !!last && last.text === next?.text && /^ *: +: *$/.test(last.text);
    return isInFrame || strip.text.length === widest;
  };
  return runsOf(strips, (strip, last, next) => (isRow(strip, last, next) ? strip : undefined));
}

/** The drawings in a run. An empty line or a comment parts two where it lies between a bottom and a top. */
export function sketchesIn(run: readonly Strip[]): Sketch[] {
  const isEdge = ({ text }: Strip): boolean =>
    !UPRIGHT.test(text) || (text.includes('_') && !/[^\s|_]/.test(text));
  const blocks: Strip[][] = [];
  run.forEach((strip, y) => {
    if (y === 0 || (strip.follows && isEdge(strip) && isEdge(run[y - 1]))) blocks.push([]);
    blocks[blocks.length - 1].push(strip);
  });
  return blocks
    .slice(0, 100)
    .map(withPosts)
    .flatMap((block) => {
      const styles = Object.keys(RAILS) as ArtStyle[];
      const style = styles.find((each) => block.some(({ text }) => RAILS[each].test(text)));
      if (!style) return [];
      const rows =
        style === 'underscore'
          ? underscoreRows(block)
          : trimmed(block, ({ text }) => RAILS[style].test(text) || OPEN_TIP.test(text));
      if (rows.length < 2) return [];
      const post =
        style === 'posts'
          ? POSTS_AND_WALL.exec(rows.find(({ text }) => RAILS.posts.test(text))!.text)![1]
          : '';
      // Tile art with dashes for floor has no upright lines.
      if (post !== '' && post !== '+' && !rows.some(({ text }) => text.includes('|'))) return [];
      return [{ strips: withRails(rows), style, post, around: marginsIn(block, rows) }];
    });
}

function marginsIn(block: readonly Strip[], rows: readonly Strip[]): Sketch['around'] {
  const isInked = (strip: Strip): boolean => !isBlank(strip) && !FRAME_ALONE.test(strip.text);
  const above = block.slice(0, block.indexOf(rows[0]));
  const below = block.slice(above.length + rows.length);
  const end = below.findIndex(isInked);
  return [above.slice(above.findLastIndex(isInked) + 1), end < 0 ? below : below.slice(0, end)];
}

/** Art of `-` and `|` alone has its posts where the upright walls show them to be. They are put in. */
function withPosts(block: Strip[]): Strip[] {
  const isRail = ({ text }: Strip): boolean => WALLS_ALONE.test(text);
  const rows = trimmed(block, isRail);
  if (
    rows.length < 5 ||
    !rows.every(({ text }, y) => (y % 2 === 1 ? text.includes('|') : !/[^-| ]/.test(text)))
  )
    return block;
  const uprights = rows
    .slice(0, 40)
    .flatMap(({ text }, y) => (y % 2 === 1 ? Array.from(text.matchAll(/\|/g), ({ index }) => index) : []));
  const [left, right] = [smallest(uprights), largest(uprights)];
  const pitch = uprights.reduce((all, at) => greatestDivisor(all, at - left), 0);
  const posted = (text: string): string =>
    Array.from(text.padEnd(right + 1), (each, at) =>
      at >= left && (at - left) % pitch === 0 ? '+' : each,
    ).join('');
  return pitch < 2 || isMostlyPadding(rows.map(({ text }) => text.length))
    ? block
    : rows.map((row, y) => (y % 2 === 0 ? { ...row, text: posted(row.text) } : row));
}

/** Art with `:` for an open side has walls only between columns, and no rows of posts. They are put in. */
function withRails(rows: Strip[]): Strip[] {
  const inner = rows.slice(1, -1);
  if (
    !inner.some(({ text }) => text.includes(':')) ||
    !inner.every(({ text }) => /^\s*\|(?:[^|:][|:])+\s*$/.test(text)) ||
    inner.length < 2
  )
    return rows;
  const rail = (row: Strip, side: string): Strip => ({
    ...row,
    text: row.text
      .trimEnd()
      .replace(/[|:].?/g, `+${side}`)
      .slice(0, -1),
  });
  return [...inner.flatMap((row, y) => [rail(row, y === 0 ? '-' : ' '), row]), rail(inner.at(-1)!, '-')];
}

/** The rows with upright walls, and the roof above them. */
function underscoreRows(block: readonly Strip[]): Strip[] {
  const hasUpright = ({ text }: Strip): boolean => text.includes('|');
  const roof = block.findIndex(hasUpright) - 1;
  return roof < 0 ? [] : block.slice(roof, block.findLastIndex(hasUpright) + 1);
}

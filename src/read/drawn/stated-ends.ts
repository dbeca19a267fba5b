import type { Position } from '../../core/grids/grid';
import { passagesAt, type Endpoints } from '../../core/model/maze';
import type { GivenEnds } from '../../core/solve/given-ends';
import { CONVENTIONS } from '../../write/code/write';
import { chooseEnds, missingEnds } from '../ends';
import { ENDS, spanOf, withDoubt, withEnds, withRemark, type Found, type Strip } from '../found';
import { markedEnds } from '../marks';
import { LINES_BESIDE, linesBeside, nearestFirst, textBeside } from '../unwrap/beside';
import type { Excerpt } from '../unwrap/excerpt';

/** A fixture's ends are this near to its grid. */
const LINES_BELOW = 4;

const END_NAMES = ['start|entrance|entry|begin', 'goal|end|exit|finish|target'];
const NAME_ENDING = '(?:[_ ]?(?:pos|position|point|node|cell))?';
/** What follows the name in `Start: 0,0`, `"end": [4, 4]` and `goalPos = new Point(3, 3)`. */
const PAIR = String.raw`${NAME_ENDING}(?:["']?\s{0,9}[:=]\s{0,9}(?:new )?(?:[a-z]+(?:\[\] ?)?(?=[({]))?| )[[({]?\s{0,40}(\d+)(?:\s{0,9},\s{0,40}| )(\d+)\b(?![ ,.]{1,3}\d|\), ?\()`;
/** What follows it in `"start": {"x": 1, "y": 4}` and `goal = { row: 4, col: 1 }`. */
const AXES = String.raw`${NAME_ENDING}["']?\s{0,9}[:=]\s{0,9}\{${['x|col|column', 'y|row'].map((axis) => String.raw`(?=[^{}]{0,120}\b(?:${axis})["']?\s{0,9}[:=]\s{0,9}(\d+)\s{0,40}[,}])`).join('')}`;
const ONLY_NUMBERS = /^\s*(?:\\[a-z]+ )?[\d(][\d\s,()]{0,30}$/;

const positionIn = (text: string, pattern: string): Position | undefined =>
  new RegExp(pattern, 'i').exec(text)?.slice(1).map(Number) as Position | undefined;

/** A variable for each axis, as in `startRow = 5, start_col = 1`. */
function variablesIn(text: string, names: string, axes: readonly string[]): Position | undefined {
  const [x, y] = axes.map(
    (axis) => positionIn(text, `\\b(?:${names})_?(?:${axis}) ?= ?(\\d+)(?= ?[,;]| ?(?:\\n|$))`)?.[0],
  );
  return x === undefined || y === undefined ? undefined : [x, y];
}

/** The ends that a fixture declares under its grid. They are always x and y. */
function withFixtureEnds(found: Found, lines: readonly string[], [top, bottom]: number[]): Found {
  if (!lines.slice(Math.max(0, top - LINES_BESIDE), top).some((line) => line.includes(CONVENTIONS)))
    return found;
  const below = lines.slice(bottom + 1, bottom + 1 + LINES_BELOW).join('\n');
  const [start, goal] = ['start', 'goal'].map((name) =>
    positionIn(below, `\\b${name}\\b[^=\\n]{0,80}=.{0,80}[[({](\\d+), (\\d+)[\\])}]`),
  );
  return start && goal ? { ...found, maze: { start, goals: [goal], ...found.maze } } : found;
}

/** Takes the ends that a text gives beside its grid, for those that the grid does not mark. */
export function withStatedEnds(
  found: Found,
  strips: readonly Strip[],
  { lines, text }: Excerpt,
  given: GivenEnds,
): Found {
  const stated = withNotedEnds(withFixtureEnds(found, lines, spanOf(strips)), strips);
  if (given.start && given.goals) return stated;
  const sides = linesBeside(strips, lines);
  const listed = withListedEnds(stated, /^\s*\{\s*"/.test(text) ? text : nearestFirst(sides), given);
  return askAboutNumbers(listed, sides, given);
}

/** Each order of the ends that are listed beside some rows. They speak for a wall that leaves them on floor. */
export function listedOrders(strips: readonly Strip[], lines: readonly string[]): Endpoints[] {
  return ordersListedIn(textBeside(strips, lines)).flatMap(([start, goal]) =>
    start && goal ? { start, goals: [goal] } : [],
  );
}

/** The start and goal as x and y, and then by row and column, unless they name their axes. */
function ordersListedIn(text: string): (Position | undefined)[][] {
  // Compiling the patterns takes longer than reading a small maze.
  if (!/\d/.test(text)) return [[], []];
  const inForm = (form: string, axes: string[]): (Position | undefined)[] =>
    END_NAMES.map((names) => positionIn(text, `\\b(?:${names})${form}`) ?? variablesIn(text, names, axes));
  // Programs often index their rows by x.
  const [pairs, named] = [inForm(PAIR, ['x', 'y']), inForm(AXES, ['col|column', 'row'])];
  const swapped = pairs.map((pair) => pair && ([pair[1], pair[0]] as Position));
  return [pairs, swapped].map((ends) => ends.map((pair, end) => named[end] ?? pair));
}

function unmarkedEnds(found: Found): boolean[] {
  const { start, goals } = markedEnds(found);
  return [!start, !goals];
}

function withPair(found: Found, [start, goal]: (Position | undefined)[]): Found {
  return { ...found, maze: withEnds(found.maze, start, goal && [goal]) };
}

/** A note such as `START-->` names the opening that it points at. */
function withNotedEnds(found: Found, strips: readonly Strip[]): Found {
  const { maze, gaps = [] } = found;
  const openings = strips.flatMap(({ notes = [] }, at) =>
    notes.flatMap((note, side) => {
      const place = [side * (maze.width - 1), Math.floor((at * maze.height) / strips.length)].join();
      const position = note && gaps.flat().find((cell) => cell.join() === place);
      return position ? { note, position } : [];
    }),
  );
  if (openings.length === 0) return found;
  const ends = unmarkedEnds(found).map((isUnmarked, end) => {
    const name = new RegExp(`\\b(?:${END_NAMES[end]}|${['in', 'out'][end]})\\b`, 'i');
    return openings.find(({ note }) => isUnmarked && name.test(note))?.position;
  });
  return withPair(found, ends);
}

/** Named pairs of numbers are x, y or row, column: whichever lies on floor, and agrees with a given end. */
function withListedEnds(found: Found, text: string, given: GivenEnds): Found {
  const { maze } = found;
  const listed = ordersListedIn(text);
  if (!listed[0].some(Boolean)) return found;
  const unmarked = unmarkedEnds(found);
  const orders = listed.map((ends) => ends.map((position, end) => (unmarked[end] ? position : undefined)));
  if (!orders[0].some(Boolean)) return found;
  const isFloor = ([x, y]: Position): boolean =>
    x < maze.width && y < maze.height && passagesAt(maze, x, y) !== null;
  const fitting = orders.filter((ends) => ends.every((end) => !end || isFloor(end)));
  if (fitting.length === 0)
    return withRemark(found, 'The ends that the file lists are not on its floor, and were left out.');
  const told = [given.start, given.goals];
  const agreeing = fitting.filter((ends) =>
    ends.some((position, end) => position && String(position) === String(told[end])),
  );
  const [ends, other = ends] = agreeing.length > 0 ? agreeing : fitting;
  const isOpen = (_: unknown, end: number): boolean => !told[end] && String(ends[end]) !== String(other[end]);
  const [one, another] = [ends, other].map((each) => each.filter(isOpen).join(' and '));
  const order = ends === orders[0] ? 'x and y' : 'row and column';
  const open = ENDS.filter(isOpen);
  return withDoubt(
    withPair(withRemark(found, `Its ends are listed beside the grid, as ${order}.`), ends),
    open,
    `The listed ${open.length > 1 ? 'ends' : open[0]} may be ${one}, or by row and column ${another}.`,
  );
}

/** Bare numbers that touch the grid may be an end that is missing, but nothing says which, or in what order. */
function askAboutNumbers(found: Found, sides: string[][], given: GivenEnds): Found {
  const { width, height } = found.maze;
  const isPlace = ([x, y]: number[]): boolean =>
    x < width && y < height && (2 * x + 1 !== width || 2 * y + 1 !== height);
  const pairs = sides
    .flatMap((side) => {
      const touching = side.slice(
        0,
        [...side, ''].findIndex((line) => !ONLY_NUMBERS.test(line)),
      );
      const numbers = touching.join(' ').match(/\d+/g)?.map(Number) ?? [];
      return numbers.length % 2 ? [] : numbers.flatMap((x, at) => (at % 2 ? [] : [[x, numbers[at + 1]]]));
    })
    .filter((pair) => isPlace(pair) || isPlace(pair.toReversed()));
  // Contests end their input with 0 0, and a longer list is of things in the maze.
  if (pairs.length > 3 || pairs.flat().every((number) => number === 0)) return found;
  const ends = chooseEnds(found, given);
  const missing = given.start ? [] : missingEnds(ends);
  return withDoubt(
    found,
    missing.slice(0, pairs.length),
    `The numbers beside the grid, ${pairs.join(' and ')}, may be ends.`,
  );
}

import { MazeError, quote } from '../../model/errors';
import { BASELINE, DOTTED, glyphOf, IN_PARTS, markOf, OPEN_BELOW, type Stroke } from './font';
import { WORDS_PREFIX, type MaskSize } from './text-mask';

const MOST_CHARACTERS = 100;

/** In the font's units. At 4 cells a unit, a stroke is 6 cells wide, an accent 4 and a link 3. */
const RADIUS = { letter: 0.75, mark: 0.5, link: 0.375 };
/** A link's lower edge is level with the letters'. */
const LINK_LEVEL = BASELINE + RADIUS.letter - RADIUS.link;
/** Brings two dots in from the corners, where a round letter has nothing for them to stand on. */
const DOT_SPREAD = 0.75;
const LINK_DIP = 1.25;
/** Between the middles of strokes. An accent all but touches its letter, and a dot needs a neck to be seen. */
const GAP = { letter: 2.5, mark: 1.5, dots: 1.75, dot: 2 };

interface Line {
  readonly points: Stroke;
  readonly radius: number;
}

/** Lines from 0,0, in the font's units. The size takes in the pen. */
export interface Lettering extends MaskSize {
  readonly lines: Line[];
}

/** Sets `text:WORDS` on one line, with its letters linked along the baseline and a margin round it. */
export function letter(picture: string, margin: number): Lettering {
  const lines: Line[] = [];
  let left = 0;
  let lastFoot: [x: number, y: number] | undefined;
  for (const character of charactersOf(picture)) {
    const body = glyphOf(character[0])!;
    const feet = body.flatMap(feetOf).map((x) => left + x);
    if (feet.length > 0) {
      const [first, last] = [Math.min(...feet), Math.max(...feet)];
      if (lastFoot) lines.push(link(lastFoot, first));
      if (IN_PARTS.includes(character[0])) lines.push(link([first, LINK_LEVEL], last));
      lastFoot = [last, LINK_LEVEL + (OPEN_BELOW.includes(character[0]) ? LINK_DIP : 0)];
    }
    lines.push(...linesOf(character).map((line) => moved(line, left, 0)));
    left += Math.max(0, ...body.flat().map(([x]) => x)) + GAP.letter;
  }
  const [[x0, x1], [y0, y1]] = [0, 1].map((axis) => {
    const edges = lines.flatMap(({ points, radius }) =>
      points.flatMap((at) => [at[axis] - radius, at[axis] + radius]),
    );
    return [Math.min(...edges) - margin, Math.max(...edges) + margin];
  });
  return { lines: lines.map((line) => moved(line, -x0, -y0)), width: x1 - x0, height: y1 - y0 };
}

/** Each is a letter and then its accents. */
function charactersOf(picture: string): string[] {
  const words = picture
    .slice(WORDS_PREFIX.length)
    .normalize()
    .replaceAll('\ufe0f', '')
    .replace(/\p{Zs}/gu, ' ')
    .trim();
  if (words === '' || words.length > MOST_CHARACTERS)
    throw new MazeError(`Give 1 to ${MOST_CHARACTERS} characters after "text:", as in text:EMMA.`);
  const characters = words.normalize('NFD').match(/.\p{M}*/gsu)!;
  const lacking = characters.filter(([base, ...marks]) => !glyphOf(base) || !marks.every(markOf));
  if (lacking.length === 0) return characters;
  const named = new Set(lacking.map((character) => quote(character.normalize())));
  throw new MazeError(
    `The font has no ${[...named].join(', ')}. It has Latin, Greek and Cyrillic letters, digits, common punctuation and ♥. For others, use a picture.`,
  );
}

function linesOf([base, ...accents]: string): Line[] {
  const marks = accents.map((accent) => markOf(accent)!);
  if (DOTTED.includes(base) && marks.every(({ place }) => place !== 'above')) marks.push(markOf('\u0307')!);
  const strokes = glyphOf(base)!;
  const lines = strokes.map((points) => ({ points, radius: RADIUS.letter }));
  const [xs, ys] = [0, 1].map((axis) => strokes.flat().map((point) => point[axis]));
  const right = Math.max(0, ...xs);
  const [head, foot] = [Math.min(BASELINE, ...ys), Math.max(BASELINE, ...ys)];
  // On a letter with one stem, such as L or j, an accent stands over the stem.
  const crown = strokes
    .flat()
    .filter(([, y]) => y === head)
    .map(([x]) => x);
  const middle = new Set(crown).size === 1 ? crown[0] : right / 2;
  let top = head;
  for (const { strokes: drawn, place } of marks) {
    const height = Math.max(...drawn.flat().map(([, y]) => y));
    const isDot = drawn.every((points) => points.length === 2 && String(points[0]) === String(points[1]));
    const radius = isDot ? RADIUS.letter : RADIUS.mark;
    const spread = isDot ? DOT_SPREAD : 1;
    if (place === 'above') top -= height + GAP[isDot ? (drawn.length > 1 ? 'dots' : 'dot') : 'mark'];
    const [x, y] = { above: [middle, top], below: [right / 2, foot], beside: [right, head - height] }[place];
    lines.push(
      ...drawn.map((points) =>
        moved({ points: points.map(([across, down]) => [spread * across, down]), radius }, x, y),
      ),
    );
  }
  return lines;
}

function link([from, level]: [x: number, y: number], to: number): Line {
  return {
    points: [
      [from, BASELINE],
      [from, level],
      [to, level],
      [to, BASELINE],
    ],
    radius: RADIUS.link,
  };
}

function moved({ points, radius }: Line, right: number, down: number): Line {
  return { points: points.map(([x, y]) => [x + right, y + down]), radius };
}

/** Where a stroke meets the baseline. */
function feetOf(points: Stroke): number[] {
  return points.flatMap(([x, y], at) => {
    if (y === BASELINE) return [x];
    const [nextX, nextY] = points[at + 1] ?? [x, y];
    return (y - BASELINE) * (nextY - BASELINE) < 0 ? [x + ((nextX - x) * (BASELINE - y)) / (nextY - y)] : [];
  });
}

/**
 * The lettering in the middle of a mask's rows, as large as fits them.
 * `aspect` is a cell's width over its height.
 */
export function wordRows(lettering: Lettering, { width, height }: MaskSize, aspect: number): string[] {
  const scale = Math.min((width * aspect) / lettering.width, height / lettering.height);
  const left = (width * aspect - scale * lettering.width) / 2;
  const top = (height - scale * lettering.height) / 2;
  const rows = Array.from({ length: height }, () => Array<string>(width).fill('.'));
  for (const line of lettering.lines) {
    const radius = scale * line.radius;
    const points = line.points.map(([x, y]) => [left + scale * x, top + scale * y]);
    points.slice(1).forEach(([toX, toY], at) => {
      const [fromX, fromY] = points[at];
      const [runX, runY] = [toX - fromX, toY - fromY];
      const endX = Math.min(width, (Math.max(fromX, toX) + radius) / aspect);
      const endY = Math.min(height, Math.max(fromY, toY) + radius);
      for (let y = (Math.min(fromY, toY) - radius) | 0; y < endY; y++) {
        for (let x = ((Math.min(fromX, toX) - radius) / aspect) | 0; x < endX; x++) {
          const [dx, dy] = [(x + 0.5) * aspect - fromX, y + 0.5 - fromY];
          const along = Math.max(0, Math.min(1, (dx * runX + dy * runY) / (runX * runX + runY * runY) || 0));
          const [offX, offY] = [dx - along * runX, dy - along * runY];
          if (offX * offX + offY * offY <= radius * radius) rows[y][x] = '#';
        }
      }
    });
  }
  return rows.map((row) => row.join(''));
}

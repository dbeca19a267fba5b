import { colourAt, distance, SAME_COLOUR, type Colour, type Ink, type Shaded } from './colours';

/** From the first pixel to just past the last. */
export type Span = readonly [from: number, to: number];

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Ink that hangs together. */
interface Piece extends Box {
  /** How often its outline changes from one row to the next. */
  turns: number;
  area: number;
  joinedTo?: Piece;
}

interface Run {
  readonly from: number;
  readonly to: number;
  readonly piece: Piece;
}

/** The picture without the plain bands round it, such as a margin or a desktop, that are not of the wall's colour. */
export function withoutSurround(picture: Shaded, isWall: (colour: Colour) => boolean): Box {
  const box = { left: 0, top: 0, right: picture.width, bottom: picture.height };
  const isBand = (x: number, y: number, stepX: number, length: number): boolean => {
    const colour = colourAt(picture, x, y);
    for (let step = 1; step < length; step++)
      if (distance(colour, colourAt(picture, x + step * stepX, y + step * (1 - stepX))) > SAME_COLOUR / 2)
        return false;
    return !isWall(colour);
  };
  while (box.bottom - box.top > 1 && box.right - box.left > 1) {
    const [width, height] = [box.right - box.left, box.bottom - box.top];
    if (isBand(box.left, box.top, 1, width)) box.top++;
    else if (isBand(box.left, box.bottom - 1, 1, width)) box.bottom--;
    else if (isBand(box.left, box.top, 0, height)) box.left++;
    else if (isBand(box.right - 1, box.top, 0, height)) box.right--;
    else break;
  }
  return box;
}

/** Where the maze may be, the likeliest first. */
export function boxesOf(ink: Ink, within: Box): Box[] {
  const pieces = piecesOf(ink, within);
  if (pieces.length === 0) return [];
  const main = mainOf(pieces);
  // A desktop in the wall's colour can outweigh the maze in its window.
  const inner = pieces.filter((piece) => surrounds(main, piece) && reachOf(piece) > reachOf(main) / 8);
  const isDesktop =
    inner.length > 0 && mainOf(inner).area / reachOf(mainOf(inner)) < main.area / reachOf(main) / 8;
  const boxes = [...boxesRound(main, pieces), ...(isDesktop ? boxesRound(mainOf(inner), inner) : [])];
  return [...new Map(boxes.map((box) => [Object.values(box).join(), box])).values()];
}

function mainOf(pieces: readonly Piece[]): Piece {
  const weightOf = (piece: Piece): number => Math.sqrt(piece.turns) * reachOf(piece);
  return pieces.reduce((best, piece) => (weightOf(piece) > weightOf(best) ? piece : best));
}

/** All the ink inside any frame, then the most winding piece without captions, then all the ink. */
function boxesRound(main: Piece, pieces: readonly Piece[]): Box[] {
  const unframed = pieces.filter((piece) => !surrounds(piece, main));
  const large = unframed.filter((piece) => reachOf(piece) > reachOf(main) / 4);
  const core = large.reduce<Box>((box, piece) => (overlaps(box, piece) ? unionOf([box, piece]) : box), main);
  return [unionOf(unframed), unionOf([core]), unionOf(large), unionOf(pieces)];
}

const reachOf = (box: Box): number => box.right - box.left + box.bottom - box.top;

const overlaps = (one: Box, other: Box): boolean =>
  one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;

const surrounds = (outer: Box, inner: Box): boolean =>
  outer.left < inner.left &&
  outer.top < inner.top &&
  outer.right > inner.right &&
  outer.bottom > inner.bottom;

function unionOf(boxes: readonly Box[]): Box {
  const { left, top, right, bottom } = boxes[0];
  const union = { left, top, right, bottom };
  for (const box of boxes) grow(union, box);
  return union;
}

function grow(box: Box, other: Box): void {
  box.left = Math.min(box.left, other.left);
  box.top = Math.min(box.top, other.top);
  box.right = Math.max(box.right, other.right);
  box.bottom = Math.max(box.bottom, other.bottom);
}

function rootOf(piece: Piece): Piece {
  while (piece.joinedTo) piece = piece.joinedTo;
  return piece;
}

function join(one: Piece, other: Piece): Piece {
  if (one === other) return one;
  const [kept, merged] = one.turns > other.turns ? [one, other] : [other, one];
  merged.joinedTo = kept;
  kept.turns += merged.turns;
  kept.area += merged.area;
  grow(kept, merged);
  return kept;
}

function piecesOf({ width, ink }: Ink, { left, top, right, bottom }: Box): Piece[] {
  const pieces: Piece[] = [];
  let above: Run[] = [];
  for (let y = top; y < bottom; y++) {
    const runs: Run[] = [];
    for (let x = left, first = 0; x < right; x++) {
      if (!ink[y * width + x]) continue;
      const from = x;
      while (x < right && ink[y * width + x]) x++;
      while (first < above.length && above[first].to < from) first++;
      let piece: Piece | undefined;
      for (let at = first; at < above.length && above[at].from <= x; at++)
        piece = join(piece ?? rootOf(above[at].piece), rootOf(above[at].piece));
      if (!piece)
        pieces.push(
          (piece = { left: from, top: y, right: x, bottom: y, turns: 0, area: 0, joinedTo: undefined }),
        );
      piece.left = Math.min(piece.left, from);
      piece.right = Math.max(piece.right, x);
      piece.bottom = y + 1;
      piece.area += x - from;
      if (first === above.length || above[first].from !== from || above[first].to !== x) piece.turns++;
      runs.push({ from, to: x, piece });
    }
    above = runs;
  }
  return pieces.filter(({ joinedTo }) => !joinedTo);
}

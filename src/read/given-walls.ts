import { MazeError, quote } from '../core/model/errors';
import { withRemark, type Found, type Hints } from './found';

/** May be one symbol of several characters: a word, a number or a colour. */
const WORD = /^(?:-?\w[\w.]+|-\d|#[\da-f]{6})$/i;

/** Reads with the walls that the user named. `XW` is a word if the input has that word, and two symbols if not. */
export function withWalls(
  wall: unknown,
  read: (walls: Hints['meanings']) => Found | undefined,
): Found | undefined {
  if (wall === undefined) return read({});
  if (typeof wall !== 'string' || wall === '')
    throw new MazeError(`The wall must be one or more symbols, such as "#", not ${quote(wall)}.`);
  const pieces =
    wall.length === 1
      ? [wall]
      : wall
          .split(/[,\s]+/)
          .filter(Boolean)
          .map((piece) => (piece === 'space' ? ' ' : piece));
  const characters = (piece: string): string[] =>
    Array.from(new Intl.Segmenter().segment(piece), ({ segment }) => segment);
  const withWords = pieces.flatMap((piece) =>
    WORD.test(piece) ? [piece.replace(/^#.*/, (colour) => colour.toLowerCase())] : characters(piece),
  );

  for (const symbols of pieces.some((piece) => WORD.test(piece))
    ? [withWords, pieces.flatMap(characters)]
    : [withWords]) {
    const found = read(Object.fromEntries(symbols.map((symbol) => [symbol, 'wall'])));
    if (found && !found.legend)
      return withRemark(found, 'Its form says where the walls are, so the given wall has no effect.');
    if (found?.legend?.some(({ symbol }) => symbols.includes(symbol))) return found;
  }
  throw new MazeError(`No grid here has the wall ${quote(wall)}.`);
}

import { Side } from '../core/model/cell';

const ALL_WALLS = Side.North | Side.East | Side.South | Side.West;

/** Any digits or bytes can be read as wall bits. A maze's have an outer wall, but for two doors, and a passage. */
export function isWalledIn(
  width: number,
  height: number,
  wallsAt: (x: number, y: number) => number,
): boolean {
  const edges = [
    ...Array.from({ length: width }, (_, x) => [
      wallsAt(x, 0) & Side.North,
      wallsAt(x, height - 1) & Side.South,
    ]),
    ...Array.from({ length: height }, (_, y) => [
      wallsAt(0, y) & Side.West,
      wallsAt(width - 1, y) & Side.East,
    ]),
  ].flat();
  const gaps = edges.filter((wall) => wall === 0).length;
  if (gaps > Math.max(2, edges.length / 10)) return false;
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) if ((wallsAt(x, y) & ALL_WALLS) !== ALL_WALLS) return true;
  return false;
}

export function disagreement(cell: string, side: string): string {
  return `${cell} and its ${side} neighbour disagree about the wall between them.`;
}

import { directionsOf, gridOf } from '../../core/grids/shapes';
import { boxAround } from '../../core/level/open-spaces';
import { deadEndsOf, roomsOf, type Doorway } from '../../core/level/rooms';
import { Compass } from '../../core/model/cell';
import type { Maze } from '../../core/model/maze';
import type { TileLayout } from '../tiles/layout';
import type { Marker, Property } from './markers';

/** More would outweigh the tiles, and stall an editor. */
const MOST_DEAD_ENDS = 50_000;

type Rectangle = [x: number, y: number, width: number, height: number];

/** The layers of rooms, doors and dead ends, some perhaps empty. Ids go on from `lastId`. */
export function levelObjectsOf(
  maze: Maze,
  layout: TileLayout,
  tileSize: number,
  lastId: number,
): Record<string, Marker[]> {
  const grid = gridOf(maze);
  const { corridor, wall } = layout;
  const cornerOf = (cell: number): [number, number] => layout.cornerOf(grid.positionOf(cell));
  let id = lastId;
  const objectAt = (name: string, cell: number, tiles: Rectangle, own: Property[] = []): Marker => {
    const [x, y, width, height] = tiles.map((length) => length * tileSize);
    const floor = grid.positionOf(cell)[2];
    const properties: Property[] =
      floor === undefined ? own : [...own, { name: 'floor', type: 'int', value: floor }];
    return {
      id: ++id,
      name,
      x,
      y,
      ...(width > 0 && { width, height }),
      ...(properties.length > 0 && { properties }),
    };
  };
  /** Two doors side by side have no post between them if no wall touches it, so the first covers its place. */
  const lacksPostAfter = (cell: number, direction: number): boolean => {
    const along = direction & 1 ? Compass.South : Compass.East;
    const isOpen = (from: number, way: number): boolean => (maze.cells[from] & (1 << way)) !== 0;
    return (
      isOpen(cell, along) &&
      isOpen(grid.step(cell, along), direction) &&
      isOpen(grid.step(cell, direction), along)
    );
  };
  /** The gap in the wall, or for stairs their cell. */
  const tilesOfDoor = ({ cell, direction, width }: Doorway): Rectangle => {
    const [x, y] = cornerOf(cell);
    if (direction > Compass.West) return [x, y, corridor, corridor];
    const span = width * corridor + (lacksPostAfter(cell, direction) ? wall : 0);
    const depth = Math.max(1, wall);
    const offset = direction === Compass.North || direction === Compass.West ? -depth : corridor;
    return direction & 1 ? [x + offset, y, depth, span] : [x, y + offset, span, depth];
  };

  const doors: Marker[] = [];
  const rooms = roomsOf(maze).map(({ cells, doors: doorways }) => {
    const { left, top, right, bottom } = boxAround(cells.map(cornerOf));
    const room = objectAt('room', cells[0], [left, top, right - left + corridor, bottom - top + corridor]);
    for (const door of doorways) {
      doors.push(
        objectAt('door', door.cell, tilesOfDoor(door), [
          { name: 'direction', type: 'string', value: directionsOf(maze)[door.direction] },
          { name: 'room', type: 'object', value: room.id },
        ]),
      );
    }
    return room;
  });
  const cells = deadEndsOf(maze, MOST_DEAD_ENDS + 1);
  const deadEnds = (cells.length > MOST_DEAD_ENDS ? [] : cells).map((cell) => {
    const [x, y] = cornerOf(cell);
    return objectAt('deadEnd', cell, [x + corridor / 2, y + corridor / 2, 0, 0]);
  });
  return { rooms, doors, deadEnds };
}

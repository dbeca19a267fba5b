import type { Position } from '../../core/grids/grid';
import { directionsOf, gridOf } from '../../core/grids/shapes';
import { boxAround } from '../../core/level/pieces';
import { deadEndsOf, roomsOf, type Doorway } from '../../core/level/rooms';
import { Compass } from '../../core/model/cell';
import type { Maze } from '../../core/model/maze';
import { countDegrees } from '../../core/solve/analysis';
import type { TileLayout } from '../tiles/layout';
import type { Marker, Property } from './markers';

type Rectangle = [x: number, y: number, width: number, height: number];

/** Objects that may be too many to hold at once. */
export interface Objects extends Iterable<Marker> {
  readonly length: number;
}

/** The layers of rooms, doors and dead ends, some perhaps empty. Ids go on from `lastId`. */
export function levelObjectsOf(
  maze: Maze,
  layout: TileLayout,
  tileSize: number,
  lastId: number,
): Record<string, Objects> {
  const grid = gridOf(maze);
  const { corridor, wall } = layout;
  const cornerOf = (cell: number): [number, number] => layout.cornerOf(grid.positionOf(cell));
  let id = lastId;
  const objectAt = (name: string, cell: number, tiles: Rectangle, own: Property[] = []): Marker => {
    const [x, y, width, height] = tiles.map((length) => length * tileSize);
    return { id: ++id, name, x, y, width, height, properties: [...own, ...floorOf(grid.positionOf(cell))] };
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
  const deadEnds = {
    length: countDegrees(maze).deadEnds,
    *[Symbol.iterator](): Iterator<Marker> {
      let number = id;
      for (const cell of deadEndsOf(maze)) {
        const position = grid.positionOf(cell);
        const [x, y] = layout.centreOf(position);
        yield {
          id: ++number,
          name: 'deadEnd',
          x: x * tileSize,
          y: y * tileSize,
          properties: floorOf(position),
        };
      }
    },
  };
  return { rooms, doors, deadEnds };
}

function floorOf([, , floor]: Position): Property[] {
  return floor === undefined ? [] : [{ name: 'floor', type: 'int', value: floor }];
}

import { shapeOf } from '../../core/grids/shapes';
import { checkMaze, checkOptions } from '../../core/model/arguments';
import { MazeError, withCommas } from '../../core/model/errors';
import type { Maze } from '../../core/model/maze';
import { figureOf } from '../../core/solve/figure';
import type { GivenEnds } from '../../core/solve/given-ends';
import { bareRowsOf } from '../rows';
import { TileLayout, type TileOptions } from './layout';
import { tileRows } from './tile-rows';

const MOST_TILES = 25_000_000;

/** Rows of 1 for a wall and 0 for floor, or with floors a set of rows for each. */
export function tilesOf(maze: Maze, options: TileOptions & GivenEnds = {}): number[][] | number[][][] {
  checkMaze(maze);
  checkOptions(options, ['corridorWidth', 'wallWidth', 'openings', 'start', 'goals']);
  const { isRectilinear, adjective } = shapeOf(maze);
  if (!isRectilinear) throw new MazeError(`Tiles are for square grids, and this maze is ${adjective}.`);
  if (maze.crossings) throw new MazeError('Tiles cannot show a weave.');
  if (maze.picture) throw new MazeError('This picture is on no square lattice, so it has no tiles.');
  const { width, height, pitch, wall, floorPitch } = new TileLayout(maze, options);
  if (width * height > MOST_TILES) {
    throw new MazeError(
      `This maze has ${withCommas(width * height)} tiles, and the limit for arrays is ${withCommas(MOST_TILES)}. Use serializeChunks with csv.`,
    );
  }
  const figure = figureOf(maze, { ...options, endpoints: options.openings });
  const floors = Array.from({ length: maze.floors ?? 1 }, (): number[][] => []);
  for (const line of tileRows(bareRowsOf(figure, options), { wall: 1, shown: [0] }, options)) {
    floors.forEach((rows, floor) => {
      const left = floor * floorPitch;
      rows.push(Array.from(line.subarray(left, left + maze.width * pitch + wall)));
    });
  }
  return maze.floors ? floors : floors[0];
}

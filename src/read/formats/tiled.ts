import type { Position } from '../../core/grids/grid';
import { mazeOfTiles } from '../../core/model/assemble';
import { choices, MazeError } from '../../core/model/errors';
import { passagesAt } from '../../core/model/maze';
import { withEnds, type Found, type Hints, type Meaning } from '../found';
import { HEAD_LENGTH } from './lines';
import { parseTiledMap, type TiledMap } from './tiled-map';

const WALL_LAYER = /wall|colli|obstacle|solid|block/i;
const START = /\b(?:start|spawn|player|entrance)\b/i;
const GOAL = /\b(?:goal|exit|(?<!dead[ -])end|finish)\b/i;
/** The share of the border that shows a tile to be the wall. */
const ENCLOSING = 0.7;
const MOST_WALL = 0.75;
const MOST_NAMED_IDS = 8;
const MOST_GOALS = 64;

interface Walling {
  readonly ids: Uint32Array;
  readonly isWall: (id: number) => boolean;
  readonly isSure: boolean;
}

export function readTiled(text: string, hints: Hints): Found | undefined {
  const head = text.slice(0, HEAD_LENGTH);
  const isXml = /^\s*</.test(head) && /<map\b[^>]*\btilewidth=/.test(head);
  if (!isXml && !(/^\s*\{/.test(head) && text.includes('"tilelayer"'))) return undefined;
  const map = parseTiledMap(text.replace(/^\ufeff/, ''));
  const { width, height } = map;
  const { ids, isWall, isSure } = wallingOf(map, hints);
  const counts = new Map<number, number>();
  for (const id of ids) counts.set(id, (counts.get(id) ?? 0) + 1);
  const meaningOf = (id: number): Meaning =>
    id in hints.meanings ? hints.meanings[id] : isWall(id) === hints.invert ? 'floor' : 'wall';
  const legend = [...counts].map(([id, count]) => ({ symbol: String(id), meaning: meaningOf(id), count }));
  const wallIds = new Set(
    legend.flatMap(({ symbol, meaning }) => (meaning === 'wall' ? [Number(symbol)] : [])),
  );
  const { maze, gaps } = mazeOfTiles(width, height, (floors, y) => {
    for (let x = 0; x < width; x++) floors[x] = wallIds.has(ids[y * width + x]) ? 0 : 1;
  });

  function placesOf(meaning: Meaning, names: RegExp): Position[] {
    const places: Position[] = [];
    if (legend.some((entry) => entry.meaning === meaning)) {
      for (let at = 0; at < ids.length && places.length < MOST_GOALS; at++)
        if (meaningOf(ids[at]) === meaning) places.push([at % width, Math.floor(at / width)]);
      return places;
    }
    return map.objects
      .filter(
        (object) => names.test(object.names.replaceAll('_', ' ')) && Number.isFinite(object.x + object.y),
      )
      .map(({ x, y }): Position => [x, y])
      .filter((place) => passagesAt(maze, ...place) !== null);
  }
  const [starts, goals] = [placesOf('start', START), placesOf('goal', GOAL)];
  const some = (symbols: string[]): string => choices(symbols.slice(0, MOST_NAMED_IDS));
  const wall = `tile ${some([...wallIds].map(String))}`;
  const question = `Nothing in this Tiled map says which tiles block: ${some(legend.map(({ symbol }) => symbol))}. Name them with --wall.`;
  return {
    maze: withEnds(maze, starts.length === 1 ? starts[0] : undefined, goals),
    gaps,
    kind: 'a Tiled map',
    wall,
    legend,
    question: isSure ? undefined : question,
  };
}

/** The walls are the tiles that the user names, else those that the tileset does, else a layer named so. */
function wallingOf(map: TiledMap, { meanings, invert }: Hints): Walling {
  const layers = map.layers.map(({ name, ...layer }) => ({ name, ids: layer.ids() }));
  if (layers.length === 0) throw new MazeError('This Tiled map has no layer of tiles.');
  const named = Object.keys(meanings).flatMap((symbol) =>
    meanings[symbol] === 'wall' ? [Number(symbol)] : [],
  );
  for (const solid of [named, map.solidIds]) {
    const isWall = (id: number): boolean => solid.includes(id);
    if (solid.length > 0 && layers.some(({ ids }) => ids.some(isWall)))
      return { ids: merged(layers, isWall), isWall, isSure: true };
  }
  const walls = layers.filter(
    ({ name, ids }) => WALL_LAYER.test(name) && ids.includes(0) && ids.some(Boolean),
  );
  if (walls.length > 0) return { ids: merged(walls, Boolean), isWall: Boolean, isSure: true };

  const ids = merged(layers, () => false);
  const { width, height } = map;
  const border = ids
    .filter((_, at) => at < width || at >= (height - 1) * width || (at + 1) % width < 2)
    .sort();
  const likely = border[border.length >> 1];
  const isEnclosing = border.filter((id) => id === likely).length >= ENCLOSING * border.length;
  const floor = ids.find((id) => id !== likely);
  const hasTwoKinds = ids.every((id) => id === likely || id === floor);
  // A lone island in a sea of one tile is enclosed too, and no maze.
  const share = ids.reduce((count, id) => count + Number(id === likely), 0) / ids.length;
  const isMaze = isEnclosing && share <= MOST_WALL && likely !== 0;
  return { ids, isWall: (id) => id === likely, isSure: hasTwoKinds && (isMaze || invert) };
}

/** What is seen from above, but that a wall in any layer blocks. */
function merged(
  [first, ...rest]: readonly { ids: Uint32Array }[],
  isWall: (id: number) => boolean,
): Uint32Array {
  return rest.reduce((below, { ids }) => below.map((id, at) => (isWall(id) ? id : ids[at] || id)), first.ids);
}

import { ByteSink, CHUNK_BYTES } from '../../bytes/byte-sink';
import type { Maze } from '../../core/model/maze';
import type { Figure } from '../../core/solve/figure';
import { bareRowsOf } from '../rows';
import { TileLayout, type TileOptions } from '../tiles/layout';
import { textPalette, writeTiles } from '../tiles/write';
import { levelObjectsOf, type Objects } from './level-objects';
import { markersOf, type Marker, type Property } from './markers';
import { writeTerrain } from './terrain';
import { TILESET_NAME, tilesetOf, type Tileset, type TilesetOptions } from './tileset';

export interface TiledOptions extends TileOptions, TilesetOptions {
  /** The file name that the map gives for its tileset's image. */
  readonly tilesetImage?: string;
}

/** Tile ids in a layer count from 1, and 0 is no tile. */
const PALETTE = { ...textPalette('2', '1'), links: { gap: '0'.charCodeAt(0) } };
const WALL_TILE = 1;
export const TERRAIN = { name: 'Walls', type: 'mixed', tile: -1 };
export const TERRAIN_COLOUR = { name: 'Wall', color: '#68728a', tile: -1, probability: 1 };

interface ObjectLayer {
  readonly id: number;
  readonly name: string;
  readonly objects: Objects;
}

/** How a format spells a map. */
interface MapText {
  /** The whole map, with `placeholder` for the content of each tile layer and then of each object layer. */
  readonly text: string;
  readonly placeholder: string;
  readonly rowStart: string;
  readonly objectText: (object: Marker) => string;
  readonly betweenObjects: string;
}

/** What both formats say, under the names that they share. */
export function describeMap(
  figure: Figure,
  options: TiledOptions,
): {
  map: Record<string, string | number>;
  tileset: Record<string, string | number>;
  size: { width: number; height: number };
  image: Tileset['image'];
  wallTiles: number[];
  tileLayers: { id: number; name: string }[];
  objectLayers: ObjectLayer[];
  properties: Property[];
} {
  const layout = new TileLayout(figure.maze, options);
  const { tileSize: side, count, columns, image } = tilesetOf(options);
  const markers = markersOf(figure, layout, side);
  const objectLayers = Object.entries<Objects>({
    markers,
    ...levelObjectsOf(figure.maze, layout, side, markers.length),
  })
    .filter(([, objects]) => objects.length > 0)
    .map(([name, objects], at) => ({ id: 2 + at, name, objects }));
  const tileLayers = [{ id: 1, name: 'maze' }];
  if (options.autotile) tileLayers.push({ id: 2 + objectLayers.length, name: 'walls' });
  const size = { width: layout.width, height: layout.height };
  const tileSize = { tilewidth: side, tileheight: side };
  return {
    map: {
      version: '1.8',
      orientation: 'orthogonal',
      renderorder: 'right-down',
      ...size,
      ...tileSize,
      nextlayerid: 1 + tileLayers.length + objectLayers.length,
      nextobjectid: objectLayers.reduce((next, { objects }) => next + objects.length, 1),
    },
    tileset: {
      firstgid: 1,
      name: TILESET_NAME,
      ...tileSize,
      tilecount: count,
      columns,
      margin: 0,
      spacing: 0,
    },
    size,
    image: { ...image, source: options.tilesetImage ?? image.source },
    wallTiles: Array.from({ length: count - WALL_TILE }, (_, at) => WALL_TILE + at),
    tileLayers,
    objectLayers,
    properties: propertiesOf(figure.maze, layout),
  };
}

function propertiesOf({ recipe, wrap, floors }: Maze, { floorPitch }: TileLayout): Property[] {
  const values = { recipe: recipe && JSON.stringify(recipe), wrap, floors, floorPitch: floors && floorPitch };
  return Object.entries(values).flatMap(([name, value]) =>
    value === undefined ? [] : [{ name, type: typeof value === 'number' ? 'int' : 'string', value }],
  );
}

export function* writeMap(
  figure: Figure,
  options: TiledOptions,
  objectLayers: readonly ObjectLayer[],
  { text, placeholder, rowStart, objectText, betweenObjects }: MapText,
): Generator<Uint8Array> {
  const rows = bareRowsOf(figure, options);
  const [header, ...rest] = text.split(placeholder);
  const between = options.autotile ? rest.shift()! : '';
  yield* writeTiles(rows, options, {
    palette: PALETTE,
    header: `${header}\n`,
    rowStart,
    separator: ',',
    rowEnd: ',\n',
    footer: `\n${between}`,
  });
  if (options.autotile) yield* writeTerrain(rows, options, rowStart);
  const sink = new ByteSink();
  let lines = '';
  for (const { objects } of objectLayers) {
    let lead = `${rest.shift()!}\n`;
    for (const object of objects) {
      lines += lead + objectText(object);
      lead = betweenObjects;
      if (lines.length < CHUNK_BYTES) continue;
      sink.text(lines);
      lines = '';
      yield sink.take();
    }
    lines += '\n';
  }
  // A user's text comes last, and may itself hold the placeholder.
  sink.text(`${lines}${rest.join(placeholder)}\n`);
  yield sink.take();
}

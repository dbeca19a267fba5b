import type { Maze } from '../../core/model/maze';
import type { Figure } from '../../core/solve/figure';
import { escapeXml } from '../pictures/svg';
import { bareRowsOf } from '../rows';
import { TileLayout, type TileOptions } from '../tiles/layout';
import { textPalette, writeTiles } from '../tiles/write';
import { levelObjectsOf } from './level-objects';
import { markersOf, type Marker, type Property } from './markers';
import { wangTiles, writeTerrain } from './terrain';
import { TILESET_NAME, tilesetOf, type Tileset, type TilesetOptions } from './tileset';

export interface TiledOptions extends TileOptions, TilesetOptions {
  /** The file name that the map gives for its tileset's image. */
  readonly tilesetImage?: string;
}

/** Tile ids in a layer count from 1, and 0 is no tile. */
const PALETTE = { ...textPalette('2', '1'), links: { gap: '0'.charCodeAt(0) } };
const WALL_TILE = 1;
const DATA = '@@data@@';
const TERRAIN = { name: 'Walls', type: 'mixed', tile: -1 };
const TERRAIN_COLOUR = { name: 'Wall', color: '#68728a', tile: -1, probability: 1 };

/** What both formats say, under the names that they share. */
function describeMap(
  figure: Figure,
  options: TiledOptions,
): {
  map: Record<string, string | number>;
  tileset: Record<string, string | number>;
  size: { width: number; height: number };
  image: Tileset['image'];
  wallTiles: number[];
  tileLayers: { id: number; name: string }[];
  objectLayers: { id: number; name: string; objects: Marker[] }[];
  properties: Property[];
} {
  const layout = new TileLayout(figure.maze, options);
  const { tileSize: side, count, columns, image } = tilesetOf(options);
  const markers = markersOf(figure, layout, side);
  const objectLayers = Object.entries({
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

/** Writes the text of a map, with each tile layer's rows in the place of a `DATA`. */
function* writeMap(
  figure: Figure,
  options: TiledOptions,
  text: string,
  placeholder: string,
  rowStart: string,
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
  yield new TextEncoder().encode(`${rest.join(placeholder)}\n`);
}

export function writeTmj(figure: Figure, options: TiledOptions): Iterable<Uint8Array> {
  const { map, tileset, size, image, wallTiles, tileLayers, objectLayers, properties } = describeMap(
    figure,
    options,
  );
  // Phaser shows nothing of a layer that lacks these.
  const layer = { x: 0, y: 0, opacity: 1, visible: true };
  const document = {
    type: 'map',
    ...map,
    infinite: false,
    layers: [
      ...tileLayers.map((each) => ({ ...each, type: 'tilelayer', ...size, ...layer, data: [DATA] })),
      ...objectLayers.map(({ objects, ...each }) => ({
        ...each,
        type: 'objectgroup',
        draworder: 'topdown',
        ...layer,
        objects: objects.map((object) => ({
          ...object,
          type: object.name,
          width: object.width ?? 0,
          height: object.height ?? 0,
          rotation: 0,
          visible: true,
          point: (object.polyline ?? object.width) ? undefined : true,
        })),
      })),
    ],
    tilesets: [
      {
        ...tileset,
        image: image.source,
        imagewidth: image.width,
        imageheight: image.height,
        tiles: wallTiles.map((id) => ({ id, properties: [{ name: 'collides', type: 'bool', value: true }] })),
        wangsets: options.autotile
          ? [{ ...TERRAIN, colors: [TERRAIN_COLOUR], wangtiles: wangTiles() }]
          : undefined,
      },
    ],
    properties: properties.length > 0 ? properties : undefined,
  };
  const text = JSON.stringify(document, undefined, 2).replace(/\s*("@@data@@")\n/g, '$1');
  return writeMap(figure, options, text, `"${DATA}"`, ' '.repeat(8));
}

function attributes(values: object): string {
  return Object.entries(values)
    .map(([name, value]) => ` ${name}="${escapeXml(String(value))}"`)
    .join('');
}

function propertiesXml(properties: Property[] = []): string {
  const elements = properties.map(
    ({ name, type, value }) =>
      `<property${attributes({ name, ...(type !== 'string' && { type }), value })}/>`,
  );
  return elements.length > 0 ? `<properties>${elements.join('')}</properties>` : '';
}

function objectXml({ polyline, properties, ...object }: Marker): string {
  const points = polyline?.map(({ x, y }) => `${x},${y}`).join(' ');
  const shape = points ? `<polyline points="${points}"/>` : object.width ? '' : '<point/>';
  return `  <object${attributes({ ...object, type: object.name })}>${propertiesXml(properties)}${shape}</object>`;
}

function terrainXml(): string[] {
  return [
    `  <wangsets><wangset${attributes(TERRAIN)}>`,
    `   <wangcolor${attributes(TERRAIN_COLOUR)}/>`,
    ...wangTiles().map((tile) => `   <wangtile${attributes(tile)}/>`),
    '  </wangset></wangsets>',
  ];
}

export function writeTmx(figure: Figure, options: TiledOptions): Iterable<Uint8Array> {
  const { map, tileset, size, image, wallTiles, tileLayers, objectLayers, properties } = describeMap(
    figure,
    options,
  );
  const lines = [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<map${attributes(map)} infinite="0">`,
    ...(properties.length > 0 ? [` ${propertiesXml(properties)}`] : []),
    ` <tileset${attributes(tileset)}>`,
    `  <image${attributes(image)}/>`,
    ...wallTiles.map(
      (id) =>
        `  <tile id="${id}"><properties><property name="collides" type="bool" value="true"/></properties></tile>`,
    ),
    ...(options.autotile ? terrainXml() : []),
    ' </tileset>',
    ...tileLayers.flatMap((layer) => [
      ` <layer${attributes({ ...layer, ...size, opacity: 1, visible: 1 })}>`,
      `  <data encoding="csv"><${DATA}></data>`,
      ' </layer>',
    ]),
    ...objectLayers.flatMap(({ objects, ...layer }) => [
      ` <objectgroup${attributes({ ...layer, opacity: 1, visible: 1 })}>`,
      ...objects.map(objectXml),
      ' </objectgroup>',
    ]),
    '</map>',
  ];
  // No escaped text can hold an angle bracket.
  return writeMap(figure, options, lines.join('\n'), `<${DATA}>`, '');
}

import type { Maze } from '../../core/model/maze';
import type { Figure } from '../../core/solve/figure';
import { escapeXml } from '../pictures/svg';
import { bareRowsOf } from '../rows';
import { TileLayout, type TileOptions } from '../tiles/layout';
import { textPalette, writeTiles } from '../tiles/write';
import { markersOf, type Marker, type Property } from './markers';
import { TILE_SIZE, TILESET_IMAGE, TILESET_NAME } from './tileset';

export interface TiledOptions extends TileOptions {
  /** The file name that the map gives for its tileset's image. */
  readonly tilesetImage?: string;
}

/** Tile ids in a layer count from 1, and 0 is no tile. */
const PALETTE = { ...textPalette('2', '1'), links: { gap: '0'.charCodeAt(0) } };
const WALL_TILE = 1;
const DATA = '@@data@@';

/** What both formats say, under the names that they share. */
function describeMap(
  figure: Figure,
  options: TiledOptions,
): {
  map: Record<string, string | number>;
  tileset: Record<string, string | number>;
  size: { width: number; height: number };
  objects: Marker[];
  properties: Property[];
} {
  const layout = new TileLayout(figure.maze, options);
  const objects = markersOf(figure, layout);
  const size = { width: layout.width, height: layout.height };
  const tileSize = { tilewidth: TILE_SIZE, tileheight: TILE_SIZE };
  return {
    map: {
      version: '1.8',
      orientation: 'orthogonal',
      renderorder: 'right-down',
      ...size,
      ...tileSize,
      nextlayerid: 3,
      nextobjectid: objects.length + 1,
    },
    tileset: {
      firstgid: 1,
      name: TILESET_NAME,
      ...tileSize,
      tilecount: 2,
      columns: 2,
      margin: 0,
      spacing: 0,
    },
    size,
    objects,
    properties: propertiesOf(figure.maze, layout),
  };
}

function propertiesOf({ recipe, wrap, floors }: Maze, { floorPitch }: TileLayout): Property[] {
  const values = { recipe: recipe && JSON.stringify(recipe), wrap, floors, floorPitch: floors && floorPitch };
  return Object.entries(values).flatMap(([name, value]) =>
    value === undefined ? [] : [{ name, type: typeof value === 'number' ? 'int' : 'string', value }],
  );
}

/** Writes the text of a map, with the tile layer's rows in the place of the first `DATA`. */
function writeMap(
  figure: Figure,
  options: TiledOptions,
  text: string,
  placeholder: string,
  rowStart: string,
): Iterable<Uint8Array> {
  const at = text.indexOf(placeholder);
  const [header, footer] = [text.slice(0, at), text.slice(at + placeholder.length)];
  return writeTiles(bareRowsOf(figure, options), options, {
    palette: PALETTE,
    header: `${header}\n`,
    rowStart,
    separator: ',',
    rowEnd: ',\n',
    footer: `\n${footer}\n`,
  });
}

export function writeTmj(figure: Figure, options: TiledOptions): Iterable<Uint8Array> {
  const { map, tileset, size, objects, properties } = describeMap(figure, options);
  // Phaser shows nothing of a layer that lacks these.
  const layer = { x: 0, y: 0, opacity: 1, visible: true };
  const document = {
    type: 'map',
    ...map,
    infinite: false,
    layers: [
      { id: 1, name: 'maze', type: 'tilelayer', ...size, ...layer, data: [DATA] },
      {
        id: 2,
        name: 'markers',
        type: 'objectgroup',
        draworder: 'topdown',
        ...layer,
        objects: objects.map((object) => ({
          ...object,
          type: object.name,
          width: 0,
          height: 0,
          rotation: 0,
          visible: true,
          point: object.polyline ? undefined : true,
        })),
      },
    ],
    tilesets: [
      {
        ...tileset,
        image: options.tilesetImage ?? TILESET_IMAGE,
        imagewidth: 2 * TILE_SIZE,
        imageheight: TILE_SIZE,
        tiles: [{ id: WALL_TILE, properties: [{ name: 'collides', type: 'bool', value: true }] }],
      },
    ],
    properties: properties.length > 0 ? properties : undefined,
  };
  const text = JSON.stringify(document, undefined, 2).replace(/\s*("@@data@@")\n/, '$1');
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

export function writeTmx(figure: Figure, options: TiledOptions): Iterable<Uint8Array> {
  const { map, tileset, size, objects, properties } = describeMap(figure, options);
  const objectLines = objects.map(({ polyline, properties: own, ...object }) => {
    const body = polyline
      ? `<polyline points="${polyline.map(({ x, y }) => `${x},${y}`).join(' ')}"/>`
      : '<point/>';
    return `  <object${attributes({ ...object, type: object.name })}>${propertiesXml(own)}${body}</object>`;
  });
  const lines = [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<map${attributes(map)} infinite="0">`,
    ...(properties.length > 0 ? [` ${propertiesXml(properties)}`] : []),
    ` <tileset${attributes(tileset)}>`,
    `  <image${attributes({ source: options.tilesetImage ?? TILESET_IMAGE, width: 2 * TILE_SIZE, height: TILE_SIZE })}/>`,
    `  <tile id="${WALL_TILE}"><properties><property name="collides" type="bool" value="true"/></properties></tile>`,
    ' </tileset>',
    ` <layer${attributes({ id: 1, name: 'maze', ...size, opacity: 1, visible: 1 })}>`,
    `  <data encoding="csv"><${DATA}></data>`,
    ' </layer>',
    ' <objectgroup id="2" name="markers" opacity="1" visible="1">',
    ...objectLines,
    ' </objectgroup>',
    '</map>',
  ];
  // No escaped text can hold an angle bracket.
  return writeMap(figure, options, lines.join('\n'), `<${DATA}>`, '');
}

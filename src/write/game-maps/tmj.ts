import type { Figure } from '../../core/solve/figure';
import type { Chunks } from '../format';
import type { Marker } from './markers';
import { wangTiles } from './terrain';
import { describeMap, TERRAIN, TERRAIN_COLOUR, writeMap, type TiledOptions } from './tiled';

const DATA = '@@data@@';
const INDENT = ' '.repeat(8);

export function writeTmj(figure: Figure, options: TiledOptions): Chunks {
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
      ...objectLayers.map(({ id, name }) => ({
        id,
        name,
        type: 'objectgroup',
        draworder: 'topdown',
        ...layer,
        objects: [DATA],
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
  return writeMap(figure, options, objectLayers, {
    text,
    placeholder: `"${DATA}"`,
    rowStart: INDENT,
    objectText: objectJson,
    betweenObjects: ',\n',
  });
}

/** Names are the writer's own, and need no escapes. */
function objectJson({ id, name, x, y, width = 0, height = 0, polyline, properties = [] }: Marker): string {
  const shape = polyline ? `,"polyline":${JSON.stringify(polyline)}` : width > 0 ? '' : ',"point":true';
  const own = properties.length > 0 ? `,"properties":${JSON.stringify(properties)}` : '';
  return `${INDENT}{"id":${id},"name":"${name}","type":"${name}","x":${x},"y":${y},"width":${width},"height":${height},"rotation":0,"visible":true${shape}${own}}`;
}

import type { Figure } from '../../core/solve/figure';
import type { Chunks } from '../format';
import { escapeXml } from '../pictures/svg';
import type { Marker, Property } from './markers';
import { wangTiles } from './terrain';
import { describeMap, TERRAIN, TERRAIN_COLOUR, writeMap, type TiledOptions } from './tiled';

/** No escaped text can hold an angle bracket. */
const DATA = '<@@data@@>';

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

/** Names are the writer's own, and need no escapes. */
function objectXml({ id, name, x, y, width, height, polyline, properties }: Marker): string {
  const points = polyline?.map((point) => `${point.x},${point.y}`).join(' ');
  const size = width ? ` width="${width}" height="${height!}"` : '';
  const shape = points ? `<polyline points="${points}"/>` : width ? '' : '<point/>';
  return `  <object id="${id}" name="${name}" x="${x}" y="${y}"${size} type="${name}">${propertiesXml(properties)}${shape}</object>`;
}

function terrainXml(): string[] {
  return [
    `  <wangsets><wangset${attributes(TERRAIN)}>`,
    `   <wangcolor${attributes(TERRAIN_COLOUR)}/>`,
    ...wangTiles().map((tile) => `   <wangtile${attributes(tile)}/>`),
    '  </wangset></wangsets>',
  ];
}

export function writeTmx(figure: Figure, options: TiledOptions): Chunks {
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
      `  <data encoding="csv">${DATA}</data>`,
      ' </layer>',
    ]),
    ...objectLayers.map(
      ({ id, name }) =>
        ` <objectgroup${attributes({ id, name, opacity: 1, visible: 1 })}>${DATA} </objectgroup>`,
    ),
    '</map>',
  ];
  return writeMap(figure, options, objectLayers, {
    text: lines.join('\n'),
    placeholder: DATA,
    rowStart: '',
    objectText: objectXml,
    betweenObjects: '\n',
  });
}

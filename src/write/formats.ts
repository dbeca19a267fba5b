import { countCells } from '../core/grids/shapes';
import { namesOf } from '../core/model/errors';
import { unitOf } from '../core/model/units';
import { writeMazeFile } from '../maze-file/write';
import { writeMazeLine } from '../maze-file/write-line';
import { LANGUAGES, type LanguageName } from './code/languages';
import { checkCode, writeCode } from './code/write';
import type { Chunks, Format } from './format';
import { tilesetOf } from './game-maps/tileset';
import { writeTmj } from './game-maps/tmj';
import { writeTmx } from './game-maps/tmx';
import { writeGraph } from './graph';
import { checkMaz, writeMaz, writeMicromouse } from './micromouse';
import { writeMms } from './mms';
import { optionsIn } from './options';
import { checkWorksheet, writeWorksheet } from './pages/worksheet';
import { checkPdf, checkPng, checkSvg } from './pictures/limits';
import { writePdf } from './pictures/pdf';
import { writePng } from './pictures/png';
import { writeSvg } from './pictures/svg';
import { rowsOf } from './rows';
import { writeGlb } from './solids/glb';
import { checkSolid } from './solids/measures';
import { writeStl } from './solids/stl';
import { TileLayout } from './tiles/layout';
import { writeBlocks, writeCsv, writeMovingAi } from './tiles/write';
import { shadeSolution } from './wall-art/shade';
import { writeAscii, writeUnicode } from './wall-art/write';

function byRows(stream: NonNullable<Format['stream']>): Pick<Format, 'write' | 'stream'> {
  return { stream, write: (figure, options) => stream(rowsOf(figure, options), options) };
}

function wallArt(write: typeof writeAscii, shade: string): ReturnType<typeof byRows> {
  return {
    ...byRows(write),
    write: (figure, options) => shadeSolution(figure, write(rowsOf(figure, options)), shade),
  };
}

function ofTiles(bytesEach: number): Pick<Format, 'holds' | 'leastBytes'> {
  return {
    holds: 'tiles',
    leastBytes(size, options) {
      const { width, height } = new TileLayout(size, options);
      return bytesEach * width * height;
    },
  };
}

function ofCells(bytesEach: number): Pick<Format, 'holds' | 'leastBytes'> {
  return {
    holds: 'cells',
    leastBytes: (size) => (bytesEach * countCells(size)) / unitOf(size).perCell ** 2,
  };
}

/** For a format that spends nothing on what a mask or wall tiles leave out. */
function ofAnyShape(bytesEach: number): Pick<Format, 'holds' | 'leastBytes'> {
  return {
    holds: 'any',
    leastBytes: (size) =>
      unitOf(size).hasSolidWalls || (size.recipe ?? size).mask ? 0 : bytesEach * countCells(size),
  };
}

function sourceCode(name: LanguageName): Format {
  const { label, ending } = LANGUAGES[name];
  return {
    label,
    description: `A test fixture in ${label}`,
    group: 'Source code',
    ending,
    options: optionsIn('Ends', 'Tiles', 'Source code'),
    needsEnds: true,
    links: ['wrap'],
    ...ofTiles(1),
    check: (size, options) => checkCode(name, size, options),
    write: (figure, options) => writeCode(name, figure, options),
  };
}

const TEXT = {
  group: 'Text',
  ending: 'txt',
  options: [...optionsIn('Ends', 'Solution'), 'openings'],
  links: ['wrap', 'floors'],
} as const;
const PICTURE = {
  group: 'Pictures',
  links: ['weave', 'wrap', 'floors'],
  options: optionsIn('Ends', 'Solution', 'Pictures').filter((name) => name !== 'dpi'),
} as const;
const TILED = {
  group: 'Game maps',
  options: optionsIn('Ends', 'Solution', 'Tiles', 'Maps'),
  needsEnds: true,
  needsTileset: true,
  check: (_, options) => void tilesetOf(options),
  links: ['wrap', 'floors'],
  ...ofTiles(2),
} as const satisfies Partial<Format>;
const SOLID = {
  group: 'Solids',
  options: [...optionsIn('Ends'), 'style', 'cellSize', 'wallThickness', ...optionsIn('Solids')],
  isBinary: true,
  needsEnds: true,
  links: ['wrap'],
  ...ofAnyShape(0),
} as const;

const formats = {
  ascii: {
    label: 'ASCII',
    description: 'Walls of +---+ and |',
    ...TEXT,
    ...ofCells(8),
    ...wallArt(writeAscii, '#'),
  },
  blocks: {
    label: 'Blocks',
    description: 'Tiles of # and space',
    ...TEXT,
    options: optionsIn('Ends', 'Solution', 'Tiles'),
    ...ofTiles(1),
    ...byRows(writeBlocks),
  },
  unicode: {
    label: 'Unicode',
    description: 'Box-drawing characters',
    ...TEXT,
    ...ofCells(8),
    ...wallArt(writeUnicode, '█'),
  },
  json: {
    label: 'Maze file',
    description: 'JSON with the passages of each cell',
    group: 'Data',
    ending: 'maze.json',
    options: optionsIn('Ends', 'Solution'),
    holds: 'any',
    leastBytes: (size) => 3 * countCells(size),
    links: ['weave', 'wrap', 'floors'],
    write: writeMazeFile,
  },
  jsonl: {
    label: 'JSON Lines',
    description: 'A maze file on one line, with its ends and solution',
    group: 'Data',
    ending: 'jsonl',
    options: [...optionsIn('Ends'), 'solver'],
    needsEnds: true,
    holds: 'any',
    leastBytes: (size) => 2 * countCells(size),
    links: ['weave', 'wrap', 'floors'],
    write: writeMazeLine,
  },
  graph: {
    label: 'Graph',
    description: 'JSON with nodes and edges',
    group: 'Data',
    ending: 'graph.json',
    options: optionsIn('Ends', 'Solution'),
    ...ofAnyShape(80),
    links: ['weave', 'wrap', 'floors'],
    write: writeGraph,
  },
  csv: {
    label: 'CSV',
    description: 'Tiles as 1 (wall) and 0',
    group: 'Data',
    ending: 'csv',
    options: optionsIn('Tiles'),
    links: ['wrap'],
    ...ofTiles(2),
    ...byRows(writeCsv),
  },
  svg: {
    label: 'SVG',
    description: 'A picture that scales to any size',
    ...PICTURE,
    ending: 'svg',
    ...ofAnyShape(2),
    check: checkSvg,
    write: writeSvg,
  },
  png: {
    label: 'PNG',
    description: 'A picture in pixels',
    ...PICTURE,
    options: optionsIn('Ends', 'Solution', 'Pictures'),
    ending: 'png',
    isBinary: true,
    ...ofAnyShape(0),
    check: checkPng,
    write: writePng,
  },
  pdf: {
    label: 'PDF',
    description: 'A page to print',
    ...PICTURE,
    ending: 'pdf',
    isBinary: true,
    ...ofAnyShape(0),
    options: [...PICTURE.options, ...optionsIn('Worksheets')],
    check: (size, options) => (options.paper === undefined ? checkPdf : checkWorksheet)(size, options),
    write: (figure, options): Promise<Chunks> =>
      (options.paper === undefined ? writePdf : writeWorksheet)(figure, options),
  },
  tmj: {
    label: 'Tiled JSON',
    description: 'A Tiled map, as Phaser loads it',
    ending: 'tmj',
    ...TILED,
    write: writeTmj,
  },
  tmx: {
    label: 'Tiled XML',
    description: 'A Tiled map in its own format',
    ending: 'tmx',
    ...TILED,
    write: writeTmx,
  },
  movingai: {
    label: 'MovingAI',
    description: 'A path-finding benchmark map',
    group: 'Game maps',
    ending: 'map',
    options: optionsIn('Tiles'),
    links: ['wrap'],
    ...ofTiles(1),
    ...byRows(writeMovingAi),
  },
  mms: {
    label: 'mms',
    description: 'For the micromouse simulator',
    group: 'Game maps',
    ending: 'num',
    options: [],
    ...ofCells(12),
    write: writeMms,
  },
  micromouse: {
    label: 'Micromouse text',
    description: 'Walls of o---o, with the contest’s start and goals',
    group: 'Game maps',
    ending: 'txt',
    options: optionsIn('Ends', 'Solution'),
    ...ofCells(8),
    write: writeMicromouse,
  },
  maz: {
    label: 'Micromouse .maz',
    description: 'A byte for each cell, 16 × 16 or 32 × 32',
    group: 'Game maps',
    ending: 'maz',
    options: [],
    isBinary: true,
    ...ofCells(1),
    check: checkMaz,
    write: writeMaz,
  },
  stl: {
    label: 'STL',
    description: 'One piece for a 3D printer, in millimetres',
    ending: 'stl',
    ...SOLID,
    check: (size, options) => checkSolid('stl', size, options),
    write: writeStl,
  },
  glb: {
    label: 'glTF',
    description: 'A 3D level for a game engine or Blender, in metres',
    ending: 'glb',
    ...SOLID,
    check: (size, options) => checkSolid('glb', size, options),
    write: writeGlb,
  },
  ...(Object.fromEntries(namesOf(LANGUAGES).map((name) => [name, sourceCode(name)])) as Record<
    LanguageName,
    Format
  >),
} satisfies Record<string, Format>;

export type FormatName = keyof typeof formats;
export const FORMATS: Record<FormatName, Format> = formats;

export const TEXT_STYLES = ['ascii', 'blocks', 'unicode'] as const satisfies FormatName[];
export type TextStyle = (typeof TEXT_STYLES)[number];

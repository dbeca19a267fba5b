import { choices, MazeError, namesOf, quote } from '../core/model/errors';
import { FORMATS, type FormatName } from './formats';

const NAMES = namesOf(FORMATS);

/** Endings that stand for a format, besides its usual one. */
const OTHER_ENDINGS: Partial<Record<FormatName, string[]>> = {
  json: ['json'],
  jsonl: ['ndjson'],
  c: ['h'],
  cpp: ['cc', 'cxx', 'hpp', 'hh', 'hxx'],
  javascript: ['mjs', 'cjs', 'jsx'],
  typescript: ['mts', 'cts', 'tsx'],
};

/** Endings that are also true of formats which they do not stand for. */
const ALSO_FITS: Partial<Record<string, readonly FormatName[]>> = {
  txt: NAMES.filter((name) => !FORMATS[name].isBinary),
  json: ['graph', 'tmj'],
  h: ['cpp'],
  xml: ['tmx', 'svg'],
  html: ['svg'],
  htm: ['svg'],
};

/** Well-known formats that Mazewright does not write. An ending that promises nothing, as `.dat`, takes any. */
const FOREIGN_ENDINGS = [
  'jpg jpeg jfif gif webp bmp tif tiff avif heic jxl ico apng tga psd pbm pgm ppm pnm mp4 webm',
  'svgz dxf dwg eps ps ai emf wmf cdr',
  'obj gltf 3mf ply fbx dae step stp scad gcode blend vox schem',
  'doc docx odt rtf epub tex xls xlsx ods ppt pptx odp',
  'zip gz bz2 xz zst 7z rar tar',
  'yaml yml toml tsv geojson npy npz mat pkl parquet sqlite gv dot graphml gexf gml ldtk tscn',
  'rb php lua kt swift scala dart gd hs jl sql ipynb',
].flatMap((kind) => kind.split(' '));

const endingsOf = (name: FormatName): string[] => [FORMATS[name].ending, ...(OTHER_ENDINGS[name] ?? [])];

/** The longest known ending of a file name, so `graph.json` before `json`. */
function knownEnding(file: string): string | undefined {
  const name = file.toLowerCase();
  return [...NAMES.flatMap(endingsOf), ...namesOf(ALSO_FITS), ...FOREIGN_ENDINGS]
    .filter((ending) => name.endsWith(`.${ending}`))
    .sort((one, other) => other.length - one.length)[0];
}

/** The format that a file's name stands for, if it stands for one. */
export function formatOfEnding(file: string): FormatName | undefined {
  const ending = knownEnding(file);
  return ending === undefined ? undefined : NAMES.find((name) => endingsOf(name).includes(ending));
}

/** Refuses a name that promises another format. */
export function checkEnding(file: string, format: FormatName): void {
  const ending = knownEnding(file);
  if (ending === undefined) return;
  const fitting = NAMES.filter(
    (name) => endingsOf(name).includes(ending) || ALSO_FITS[ending]?.includes(name),
  );
  if (fitting.includes(format)) return;
  const promise =
    fitting.length === 0
      ? `No format writes .${ending} files, such as ${quote(file)}.`
      : `The ending of ${quote(file)} is for ${ending === 'txt' ? 'text' : choices(fitting)}, not ${format}.`;
  const other = fitting.length === 0 ? ' For a picture, use .png, .svg or .pdf.' : '';
  const choose = fitting.length > 0 && ending !== 'txt' ? ', or choose that format' : '';
  throw new MazeError(
    `${promise} For ${format}, end the name in .${FORMATS[format].ending}${choose}.${other}`,
  );
}

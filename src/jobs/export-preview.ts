import { generate } from '../core/build/generate';
import { countCells } from '../core/grids/shapes';
import { plural, withCommas } from '../core/model/errors';
import { describeBytes } from '../core/model/limits';
import type { Maze } from '../core/model/maze';
import { figureOf, type Figure } from '../core/solve/figure';
import { puzzlePlaces } from '../core/solve/places';
import { describeIslands } from '../documents/report';
import { pictureOf } from '../drawing/picture';
import { styleFor } from '../drawing/styles';
import type { Preview, Sheet } from '../protocol/preview';
import type { Chunks, FormatGroup } from '../write/format';
import { FORMATS, type FormatName } from '../write/formats';
import { lacksWay, NO_WAY } from '../write/no-way';
import type { SerializeOptions } from '../write/options';
import { previewWorksheet } from '../write/pages/worksheet';
import { bytesOf, checkedFigure, writeFigure, type ByteLimit } from '../write/serialize';
import type { SolidName } from '../write/solids/measures';
import { previewSolid } from './solid-preview';

/** A page parses and paints vectors on its own thread, but decodes a PNG off it. */
const MOST_VECTOR_CELLS = 15_000;
const MOST_DRAWN_CELLS = 250_000;
const MOST_DRAWN_PIXELS = 20_000_000;
const SAMPLE_SIDE = 15;
const SAMPLE_NOTE =
  'This picture is too large to preview, so a small maze shows its look. Your own maze is saved.';
const SVG_TYPE = 'image/svg+xml';
const MOST_READ_BYTES = 1 << 20;
const SHOWN = { lines: 80, columns: 240, bytes: 1024, bytesALine: 16 };

/** One file of an export. */
export interface Part {
  readonly caption: string;
  readonly options: SerializeOptions;
}

const SHOW_GROUP: Partial<Record<FormatGroup, typeof showContent>> = {
  Pictures: showPicture,
  Solids: showSolid,
};

/** What an export would write, from the writers that would write it. */
export async function previewExport(
  maze: Maze,
  name: FormatName,
  parts: readonly Part[],
  limit: ByteLimit,
): Promise<Preview> {
  const format = FORMATS[name];
  const isPicture = format.group === 'Pictures';
  const previews: Preview[] = [];
  for (const part of parts) {
    const figure = checkedFigure(maze, name, part.options, limit);
    const isWorksheet = format.options.includes('paper') && part.options.paper !== undefined;
    const show = isWorksheet ? showWorksheet : (SHOW_GROUP[format.group] ?? showContent);
    const preview = await show(figure, name, part);
    previews.push(
      lacksWay(figure, format, part.options) ? { ...preview, notes: [NO_WAY, ...preview.notes] } : preview,
    );
  }
  const notes = new Set(previews.flatMap((preview) => preview.notes));
  if (maze.islands && isPicture) notes.add(describeIslands(maze.islands));
  return {
    sheets: previews.flatMap(({ sheets }) => sheets),
    summary: `${format.label} · ${previews[0].summary}${parts.length > 1 ? ` · ${parts.length} files` : ''}`,
    notes: [...notes],
  };
}

async function showPicture(figure: Figure, name: FormatName, { caption, options }: Part): Promise<Preview> {
  const { maze } = figure;
  const { width, height } = pictureOf(figure, options);
  const summary = `${withCommas(width)} × ${withCommas(height)} ${name === 'pdf' ? 'points' : 'pixels'}`;
  const cells = countCells(maze);
  const isVector = name !== 'png' && cells <= MOST_VECTOR_CELLS;
  const fits = width * height <= MOST_DRAWN_PIXELS && cells <= MOST_DRAWN_CELLS;
  if (isVector || fits || maze.picture)
    return {
      sheets: [await imageOf(figure, isVector ? 'svg' : 'png', { caption, options })],
      summary,
      notes: [],
    };
  const sample = sampleFor(maze, options);
  const sheet = await imageOf(sample.figure, 'svg', {
    caption: `${caption}: a sample`,
    options: sample.options,
  });
  return { sheets: [sheet], summary, notes: [SAMPLE_NOTE] };
}

async function showWorksheet(figure: Figure, _: FormatName, { options }: Part): Promise<Preview> {
  const isSample = !figure.maze.picture && countCells(figure.maze) > MOST_VECTOR_CELLS;
  const shown = isSample ? sampleFor(figure.maze, options) : { figure, options };
  const pages = await previewWorksheet(shown.figure, shown.options);
  return {
    sheets: pages.map((page, at) => sheetOfPage(page, at === 0 ? 'Worksheet' : 'Answer')),
    summary: plural(pages.length, 'sheet'),
    notes: isSample ? [SAMPLE_NOTE] : [],
  };
}

async function showSolid(figure: Figure, name: FormatName, { options }: Part): Promise<Preview> {
  const preview = await previewSolid(figure, name as SolidName, options);
  if (countCells(figure.maze) <= MOST_VECTOR_CELLS) return preview;
  const sample = sampleFor(figure.maze, options);
  const { sheets } = await previewSolid(sample.figure, name as SolidName, sample.options);
  return { ...preview, sheets, notes: [...preview.notes, SAMPLE_NOTE] };
}

export function sheetOfPage(content: string, caption: string): Sheet {
  return { kind: 'page', caption, type: SVG_TYPE, content };
}

/** A small maze with the same look. */
function sampleFor(maze: Maze, given: SerializeOptions): { figure: Figure; options: SerializeOptions } {
  const sample = generate({ shape: maze.shape, width: SAMPLE_SIDE, height: SAMPLE_SIDE, seed: 'sample' });
  const options = { ...given, ...puzzlePlaces(sample), style: styleFor(maze, given.style) };
  return { figure: figureOf(sample, options), options };
}

async function imageOf(figure: Figure, name: 'svg' | 'png', { caption, options }: Part): Promise<Sheet> {
  const content = bytesOf(await writeFigure(figure, name, options));
  return { kind: 'image', caption, type: name === 'svg' ? SVG_TYPE : 'image/png', content };
}

async function showContent(figure: Figure, name: FormatName, { options }: Part): Promise<Preview> {
  const head = bytesOf(firstOf(await writeFigure(figure, name, options)));
  const isWhole = head.length < MOST_READ_BYTES;
  const { isBinary, needsTileset } = FORMATS[name];
  return {
    sheets: [isBinary ? hexOf(head) : linesOf(head.subarray(0, MOST_READ_BYTES), isWhole)],
    summary: isWhole ? describeBytes(head.length) : `over ${describeBytes(MOST_READ_BYTES)}`,
    notes: needsTileset ? ['The image of its tiles is saved beside it.'] : [],
  };
}

function* firstOf(chunks: Chunks): Chunks {
  let count = 0;
  for (const chunk of chunks) {
    yield chunk;
    count += chunk.length;
    if (count >= MOST_READ_BYTES) return;
  }
}

function linesOf(bytes: Uint8Array, isWhole: boolean): Sheet {
  const lines = new TextDecoder().decode(bytes).replace(/\n$/, '').split('\n');
  const shown = lines
    .slice(0, SHOWN.lines)
    .map((line) => (line.length > SHOWN.columns ? `${line.slice(0, SHOWN.columns)}…` : line));
  const count = plural(shown.length, 'line');
  const caption = isWhole && shown.length === lines.length ? count : `The first ${count}`;
  return { kind: 'text', caption, text: shown.join('\n') };
}

function hexOf(bytes: Uint8Array): Sheet {
  const pairs = Array.from(bytes.subarray(0, SHOWN.bytes), (byte) => byte.toString(16).padStart(2, '0'));
  const text = pairs.map((pair, at) => pair + ((at + 1) % SHOWN.bytesALine ? ' ' : '\n')).join('');
  const which = pairs.length < bytes.length ? 'The first bytes' : 'The bytes';
  return { kind: 'text', caption: `${which}, in hexadecimal`, text: text.trimEnd() };
}

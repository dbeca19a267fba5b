import { isWords } from '../../core/build/masks/text-mask';
import { describeSize } from '../../core/grids/shapes';
import { MazeError } from '../../core/model/errors';
import type { MazeSize } from '../../core/model/maze';
import type { Recipe } from '../../core/model/recipe-keys';
import { figureOf, type Figure, type FigureOptions } from '../../core/solve/figure';
import { printedEnds } from '../../core/solve/printed-ends';
import { pictureOf, type PictureOptions } from '../../drawing/picture';
import { traceRectangle } from '../../drawing/surface';
import { openedFor } from '../../drawing/tile-doorways';
import { checkSvg } from '../pictures/limits';
import { createPdf } from '../pictures/pdf';
import { addRule, blankPage, trimmed, type Box, type Page } from './page';
import { INCH, paperOf, type Paper, type PaperName } from './paper';
import { pageAdderFor } from './pdf-pages';
import { boldnessOf, fitMaze, placeMaze, type Ink } from './place-maze';
import { svgOfPage } from './svg-page';
import { Typesetter } from './typesetter';
import { checkWords, helpFor, lineOf, MARKS_HELP, worksheetWordsOf, type GivenWords } from './words';

export interface WorksheetOptions {
  /** Makes a PDF a worksheet on this paper. */
  readonly paper?: PaperName;
  readonly title?: string;
  readonly words?: GivenWords;
  /** With `solution`, writes the answer's sheet alone. */
  readonly answerOnly?: boolean;
}

type Options = WorksheetOptions & PictureOptions & FigureOptions;

interface Sheet {
  paper: Paper;
  area: Box;
  heading: typeof HEADINGS.tall;
  /** The size of a cell. */
  scale: number;
}

/** In points. */
const MARGIN = 0.5 * INCH;
/** The title stands over the name line, or on a wide sheet beside it. `blanks` is where that line begins. */
const HEADINGS = {
  tall: { height: 82, title: { anchor: 0.5, share: 1 }, blanks: 0, y: 62 },
  wide: { height: 46, title: { anchor: 0, share: 0.38 }, blanks: 0.41, y: 22 },
};
const HELP = 26;
const SMALLEST_CELL = 2;

export function checkWorksheet(
  size: MazeSize & Pick<Recipe, 'mask' | 'reveal'> & { recipe?: Recipe },
  options: Options,
): void {
  checkSvg(size, options);
  titleOf(options);
  worksheetWordsOf(options.words);
  const { scale } = sheetFor(size, options);
  if (size.unit === 'pixels' || scale >= SMALLEST_CELL) return;
  const shrunk = (side: number): number => Math.max(1, Math.floor((0.98 * side * scale) / SMALLEST_CELL));
  const fitting = describeSize({ ...size, width: shrunk(size.width), height: shrunk(size.height) });
  // Words may be unreadable at the size that would fit.
  const { mask, reveal } = size.recipe ?? size;
  const where = isWords(reveal ?? mask) ? '' : `, where ${fitting} would fit`;
  throw new MazeError(
    `A ${describeSize(size)} maze is too fine to print on this paper${where}. Choose larger paper, or leave the paper out.`,
  );
}

/** One sheet, and with `solution` its answer on a second. */
export async function writeWorksheet(figure: Figure, options: Options): Promise<Uint8Array[]> {
  const pages = await layOutWorksheet(figure, options);
  const document = await createPdf(titleOf(options));
  const seed = figure.maze.recipe?.seed;
  document.setSubject(`${describeSize(figure.maze)} maze${seed === undefined ? '' : `, seed ${seed}`}`);
  const addPage = await pageAdderFor(document);
  for (const page of options.answerOnly ? pages.slice(-1) : pages) await addPage(page);
  return [await document.save()];
}

/** The sheets as SVG. The ends are those of the options, or the maze's own, or those of a printed puzzle. */
export async function previewWorksheet(figure: Figure, options: Options): Promise<string[]> {
  checkWorksheet(figure.maze, options);
  return (await layOutWorksheet(figure, options)).map(svgOfPage);
}

function titleOf({ title = '', words }: Options): string {
  return lineOf(title, 'title') || worksheetWordsOf(words).maze;
}

function sheetFor(size: MazeSize, options: Options): Sheet {
  const given = paperOf(options.paper ?? 'a4');
  const [upright, turned] = [given, { width: given.height, height: given.width }].map((paper) => {
    const area = {
      left: MARGIN,
      top: MARGIN,
      width: paper.width - 2 * MARGIN,
      height: paper.height - 2 * MARGIN,
    };
    const heading = paper.width > paper.height ? HEADINGS.wide : HEADINGS.tall;
    const { scale } = fitMaze(trimmed(area, heading.height), size, options.marks ?? 'arrows');
    return { paper, area, heading, scale };
  });
  return turned.scale > upright.scale ? turned : upright;
}

function solvedFigure({ maze }: Figure, { start, goals, solver }: Options): Figure {
  const printed = figureOf(maze, { ...printedEnds(maze, { start, goals }), solution: true, solver });
  // A maze that was read may be in pieces, with no way from its top to its bottom.
  return printed.path!.length > 1 ? printed : figureOf(maze, { start, goals, solution: true, solver });
}

async function layOutWorksheet(figure: Figure, options: Options): Promise<Page[]> {
  const type = await Typesetter.load();
  const [title, words] = [titleOf(options), worksheetWordsOf(options.words)];
  checkWords(type, words);
  type.check(title, 'title');
  const { paper, area, heading } = sheetFor(figure.maze, options);
  const { marks = 'arrows' } = options;
  const solved = openedFor(solvedFigure(figure, options), marks);
  const { style } = pictureOf(solved, { ...options, marks });
  const colour = style.wall;
  const ink: Ink = {
    style: { ...style, inset: undefined },
    wallAt: (cell) =>
      Math.min(options.wallThickness ?? boldnessOf(style.name) * Math.min(0.1 * cell, 4), 0.5 * cell),
    largestCell: options.cellSize,
    floor: words.floor,
  };
  const middle = area.left + area.width / 2;
  const help = `${words[MARKS_HELP[marks]]} ${helpFor(figure.maze, words)}`.trim();

  function sheet(shown: Figure): Page {
    const page = blankPage(paper);
    if (options.backgroundColor !== undefined) addGround(page, style.background);
    const room = area.width;
    const { anchor, share } = heading.title;
    type.write(page, title, area.left + anchor * room, area.top + 22, {
      size: 24,
      isBold: true,
      anchor,
      colour,
      room: share * room,
    });
    type.write(page, help, middle, area.top + area.height - 3, { size: 10, anchor: 0.5, colour, room });
    placeMaze(page, type, trimmed(area, heading.height, help ? HELP : 0), shown, ink);
    return page;
  }

  const y = area.top + heading.y;
  const along = (share: number): number =>
    area.left + area.width * (heading.blanks + share * (1 - heading.blanks));
  const puzzle = sheet({ ...solved, path: undefined });
  for (const [word, from, to] of [
    [words.name, 0, words.date ? 0.62 : 1],
    [words.date, 0.66, 1],
  ] as const) {
    const [left, right] = [along(from), along(to)];
    const taken = type.write(puzzle, word, left, y, { size: 12, colour, room: (right - left) / 2 });
    if (word) addRule(puzzle, left + taken + 6, right, y + 2, colour);
  }
  if (!(options.solution ?? figure.path)) return [puzzle];
  const answer = sheet(solved);
  const anchor = heading.blanks > 0 ? 1 : 0.5;
  type.write(answer, words.answer, along(anchor), y, { size: 16, anchor, colour, room: area.width / 2 });
  return [puzzle, answer];
}

function addGround(page: Page, colour: string): void {
  page.drawings.push({
    left: 0,
    top: 0,
    scale: 1,
    draw: (surface) => surface.fill(colour, (pen) => traceRectangle(pen, 0, 0, page.width, page.height)),
  });
}

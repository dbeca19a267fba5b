import { build } from '../../core/build/generate';
import { countCells, sidesOf } from '../../core/grids/shapes';
import { MazeError, withCommas } from '../../core/model/errors';
import { checkCellCount } from '../../core/model/limits';
import { checkSize } from '../../core/model/recipe';
import type { Recipe } from '../../core/model/recipe-keys';
import { figureOf, type Figure, type FigureOptions } from '../../core/solve/figure';
import { pictureOf, type PictureOptions } from '../../drawing/picture';
import { readSurely } from '../../read/read';
import { svgOf } from '../../write/pictures/svg';
import { textOf } from '../../write/serialize';
import { fitPicture } from '../fit-picture';
import { isInBraces, readBraces } from './braces';
import { readLines } from './lines';
import { settingsOf, withSettings } from './settings';

/** The preview is drawn again at each keystroke, on the extension host's own thread. */
const LIMIT = {
  cells: 2500,
  scope: 'in a Markdown block',
  advice: 'Choose a size up to 50 × 50, or export a picture.',
};
const DIFFICULTY_LIMIT = {
  cells: 400,
  scope: 'for a difficulty in a Markdown block',
  advice: 'Choose a size up to 20 × 20.',
};
const LONGEST_SIDE = 100;
const LONGEST_TEXT = 30_000;

const THEME = {
  background: 'var(--maze-background)',
  wall: 'var(--maze-wall)',
  solution: 'var(--maze-solution)',
  start: 'var(--maze-start)',
  goal: 'var(--maze-goal)',
};

type Looks = Pick<PictureOptions, 'style' | 'marks'>;

/** The picture of a fenced block that holds a recipe or maze art. `words` follow its language name. */
export function renderBlock(text: string, words: readonly string[]): string {
  if (text.length > LONGEST_TEXT) {
    throw new MazeError(
      `This block has ${withCommas(text.length)} characters, and the limit is ${withCommas(LONGEST_TEXT)}. Use "Open as Maze".`,
    );
  }
  const shown = {
    solution: words.includes('solution') || undefined,
    endpoints: words.includes('endpoints') || undefined,
  };
  return drawingOf(text, shown);
}

function draw(figure: Figure, looks: Looks = {}): string {
  const cellSize = figure.maze.unit === 'tiles' ? 12 : 20;
  return textOf(svgOf(figure, pictureOf(figure, { cellSize, ...looks }, THEME)));
}

/** An empty block is the default recipe. */
function drawingOf(text: string, shown: FigureOptions): string {
  const written = isInBraces(text) ? readBraces(text) : readLines(text);
  if (!written) {
    const { maze, solution } = readSurely(text);
    return draw(figureOf(maze, { ...shown, solution: shown.solution ?? solution !== undefined }));
  }
  const settings = settingsOf(written.entries);
  const maze = withSettings(
    settings.filter(({ key }) => !key.isMark),
    (given) => build(fitPicture({ seed: written.seed, ...given }, checkQuick)),
  );
  return withSettings(
    settings.filter(({ key }) => key.isMark),
    (given) => {
      const { style, marks, ...options }: FigureOptions & Looks = { ...shown, ...given };
      const figure = figureOf(maze, { ...options, marks, endpoints: options.endpoints ?? (marks && true) });
      // A path brings its ends with it, unless the block says no to them.
      return draw(options.endpoints === false ? { maze, goals: [], path: figure.path } : figure, {
        style,
        marks,
      });
    },
  );
}

function checkQuick(recipe: Recipe): void {
  checkSize(recipe, LIMIT);
  if (recipe.difficulty) checkCellCount(countCells(recipe), DIFFICULTY_LIMIT);
  if (sidesOf(recipe).some((side) => recipe[side] > LONGEST_SIDE)) {
    throw new MazeError(`The limit in a Markdown block is ${LONGEST_SIDE} cells a side.`);
  }
}

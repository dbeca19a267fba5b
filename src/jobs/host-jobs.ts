import { buildWatched } from '../core/build/watch';
import { gridOf } from '../core/grids/shapes';
import type { Maze } from '../core/model/maze';
import { checkSize, completeRecipe } from '../core/model/recipe';
import type { RecipeInput } from '../core/model/recipe-keys';
import { findMarks } from '../core/solve/figure';
import type { GivenEnds } from '../core/solve/given-ends';
import { faultInTitle, makeBook } from '../documents/book/book';
import type { BookOptions } from '../documents/book/options';
import { layOut, placeAt, type Content, type Cursor } from '../documents/inserting/lay-out';
import { editMazeFile } from '../maze-file/edit';
import { readMask } from '../read/mask';
import { FORMATS, type FormatName } from '../write/formats';
import { drawTileset } from '../write/game-maps/tileset';
import { lacksWay } from '../write/no-way';
import type { SerializeOptions } from '../write/options';
import {
  bytesOf,
  checkBytes,
  checkedFigure,
  chunksOf,
  textOf,
  writeFigure,
  type ByteLimit,
} from '../write/serialize';
import { answerGenerate, answerSolve } from './agent-answers';
import { BATCH_JOBS } from './batch-jobs';
import { showBook } from './book-preview';
import { previewExport } from './export-preview';
import { READING_JOBS } from './reading-jobs';
import { reportingBytes, shareReporter } from './share';

function generate(input: RecipeInput): Maze {
  const recipe = completeRecipe(input);
  checkSize(recipe);
  return buildWatched(recipe, shareReporter());
}

/** The ends that a figure has with these options, by name where they have one. The maze's own go unsaid. */
function nameEnds(maze: Maze, options: GivenEnds & Pick<SerializeOptions, 'marks'>): GivenEnds {
  const grid = gridOf(maze);
  const { start, goals, startPlace, goalPlaces } = findMarks(maze, { ...options, endpoints: true });
  return {
    start: maze.start ? options.start : (startPlace ?? grid.positionOf(start!)),
    goals: maze.goals ? options.goals : goals.map((goal, at) => goalPlaces?.[at] ?? grid.positionOf(goal)),
  };
}

/** What to insert, and where, so that `lines` fit the text around a cursor. */
function fitInsertion(
  lines: string,
  content: Content,
  cursor: Cursor,
  format: FormatName,
  limit: ByteLimit,
): { offset: number; text: string; isInComment: boolean } {
  const placement = placeAt(cursor, content);
  // A deep margin on many lines can outgrow the maze itself.
  checkBytes(format, lines.length + lines.split('\n').length * placement.margin.length, limit);
  return {
    offset: placement.offset,
    text: layOut(lines, placement),
    isInComment: placement.hazards !== undefined,
  };
}

type Writing = [maze: Maze, format: FormatName, options: SerializeOptions, limit: ByteLimit];

function expectedBytes(...[maze, name, options]: Writing): number {
  return FORMATS[name].leastBytes(maze, options);
}

async function exportFile(...writing: Writing): Promise<{ bytes: Uint8Array; lacksWay: boolean }> {
  const [, name, options, limit] = writing;
  const figure = checkedFigure(...writing);
  return {
    bytes: bytesOf(
      reportingBytes(await writeFigure(figure, name, options, limit), expectedBytes(...writing)),
    ),
    lacksWay: lacksWay(figure, FORMATS[name], options),
  };
}

/** The work that the extension may hand to a worker. */
export const HOST_JOBS = {
  generate,
  nameEnds,
  readMask,
  ...READING_JOBS,
  editMazeFile,
  fitInsertion,
  text: async (...writing: Writing): Promise<string> =>
    textOf(reportingBytes(await chunksOf(...writing), expectedBytes(...writing))),
  exportFile,
  ...BATCH_JOBS,
  previewExport,
  tilesetImage: drawTileset,
  makeBook: (options: BookOptions) => makeBook(options, shareReporter()),
  showBook,
  faultInTitle,
  answerGenerate,
  answerSolve,
};

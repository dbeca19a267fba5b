import { ByteSink } from '../../bytes/byte-sink';
import type { GeneratedMaze } from '../../core/build/generate';
import { choices, MazeError, namesOf } from '../../core/model/errors';
import { figureOf, type Figure } from '../../core/solve/figure';
import { headerOf } from '../../maze-file/write';
import { putMazeLine } from '../../maze-file/write-line';
import { FORMATS, type FormatName } from '../../write/formats';
import type { SerializeOptions } from '../../write/options';
import type { BatchRequest } from './batch';

export const NUMBER = '{n}';

/** Large chunks spare waiting for the disk. Progress and Ctrl-C come between chunks, so slow mazes go sooner. */
const CHUNK = { bytes: 1 << 20, ms: 100 };

/** Numbers have one width, so that the names sort. */
export function numbered(pattern: string, number: number, count: number): string {
  return pattern.replaceAll(NUMBER, String(number).padStart(Math.max(2, String(count).length), '0'));
}

/** A file's name with a suffix before its ending, which may have two parts. */
export function suffixed(file: string, suffix: string): string {
  return file.replace(/(?<=[^\\/])(\.(maze|graph)\.json|\.[^.\\/{}]*)?$/i, `${suffix}$&`);
}

export function answerName(file: string): string {
  return suffixed(file, '-answer');
}

/** A batch's request, without the options that will not move the ends in this format. */
export function requestFor(name: FormatName, request: BatchRequest): BatchRequest {
  const { group, needsEnds, options } = FORMATS[name];
  const marks = needsEnds && !options.includes('marks') ? undefined : request.marks;
  return {
    ...request,
    marks: group === 'Solids' ? 'none' : marks,
    paper: options.includes('paper') ? request.paper : undefined,
  };
}

/** The options of a puzzle and of its answer, which have the same ends. */
export function puzzleAndAnswer(name: FormatName, options: SerializeOptions): SerializeOptions[] {
  const showsAnswer = (each: FormatName): boolean => FORMATS[each].options.includes('solution');
  if (name === 'jsonl') throw new MazeError('Each line of jsonl has its solution, so it needs no answers.');
  if (!showsAnswer(name)) {
    const able = choices(namesOf(FORMATS).filter(showsAnswer));
    throw new MazeError(`The ${name} format cannot show a solution, so it has no answers. Use ${able}.`);
  }
  return [
    { ...options, endpoints: true, solution: false },
    { ...options, solution: true, answerOnly: true },
  ];
}

/** The mazes of one batch as `jsonl`, many to a chunk. */
export function* writeDataset(
  mazes: Iterable<GeneratedMaze>,
  { start, goals, solver }: SerializeOptions,
  onFigure?: (figure: Figure) => void,
): Generator<Uint8Array> {
  const [line, gathered] = [new ByteSink(), new ByteSink()];
  let due = performance.now() + CHUNK.ms;
  const options = { start, goals, solver, solution: true };
  let header: ((seed: string) => string) | undefined;
  for (const maze of mazes) {
    header ??= headersLike(maze);
    const figure = figureOf(maze, options);
    onFigure?.(figure);
    for (const part of putMazeLine(line, figure, header(maze.recipe.seed))) {
      gathered.append(part);
      if (gathered.length >= CHUNK.bytes) yield gathered.take();
    }
    if (performance.now() < due) continue;
    gathered.append(line.take());
    yield gathered.take();
    due = performance.now() + CHUNK.ms;
  }
  gathered.append(line.take());
  yield gathered.take();
}

/** The headers of a batch differ only in the seed. No text of the user's comes before that. */
function headersLike(maze: GeneratedMaze): (seed: string) => string {
  const text = JSON.stringify(headerOf(maze));
  const at = text.indexOf('"seed":') + '"seed":'.length;
  const [before, after] = [text.slice(0, at), text.slice(at + JSON.stringify(maze.recipe.seed).length)];
  return (seed) => before + JSON.stringify(seed) + after;
}

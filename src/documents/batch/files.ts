import { ByteSink } from '../../bytes/byte-sink';
import { choices, MazeError, namesOf } from '../../core/model/errors';
import type { Maze } from '../../core/model/maze';
import type { Figure } from '../../core/solve/figure';
import { putMazeLine } from '../../maze-file/write-line';
import { FORMATS, type FormatName } from '../../write/formats';
import type { SerializeOptions } from '../../write/options';
import { figureFor } from '../../write/serialize';

export const NUMBER = '{n}';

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

/** Mazes as `jsonl`, many to a chunk. */
export function* writeDataset(
  mazes: Iterable<Maze>,
  { start, goals, solver, marks }: SerializeOptions,
  onFigure?: (figure: Figure) => void,
): Generator<Uint8Array> {
  const sink = new ByteSink();
  const options = { start, goals, solver, marks, solution: true };
  for (const maze of mazes) {
    const figure = figureFor(maze, FORMATS.jsonl, options);
    onFigure?.(figure);
    yield* putMazeLine(sink, figure);
  }
  yield sink.take();
}

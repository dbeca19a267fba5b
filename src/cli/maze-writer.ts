import path from 'node:path';
import { shareOfExpected } from '../core/build/shares';
import { doubtAboutRooms } from '../core/level/rooms';
import { lookUp } from '../core/model/errors';
import type { Maze, MazeSize } from '../core/model/maze';
import type { Figure } from '../core/solve/figure';
import { printedEnds } from '../core/solve/printed-ends';
import type { Destination } from '../disk/destination';
import { checkEnding, formatOfEnding } from '../write/endings';
import type { Chunks, Format } from '../write/format';
import { FORMATS, type FormatName } from '../write/formats';
import { tilesetOf } from '../write/game-maps/tileset';
import { lacksWay, NO_WAY } from '../write/no-way';
import type { SerializeOptions } from '../write/options';
import { checkFormat, figureFor, writeFigure } from '../write/serialize';
import { noteOnEnds } from './end-notes';
import { reportNoPath, tell } from './exit';
import { serializeOptionsOf, type OutputFlags } from './flags';
import { idleFlags } from './idle-flags';
import { destinationFor, writeOutputs, type Output } from './output';
import { Progress } from './progress';
import { tilesetBeside } from './tileset-file';

/** One of the files that show a maze. */
interface Target {
  readonly flags: OutputFlags;
  readonly destination: Destination;
}

/** Writes a maze in the format and to the place that the flags name. */
export class MazeWriter {
  readonly format: Format;
  readonly progress: Progress;
  /** The last target, which is the answer if there is one. Notes are about this. */
  private readonly main: Target;

  private constructor(
    readonly name: FormatName,
    /** They are written all or none. */
    private readonly targets: readonly Target[],
    /** Keeps back the notes on flags, which another maze of its batch gives. */
    private readonly isQuiet = false,
  ) {
    this.format = FORMATS[name];
    this.main = targets.at(-1)!;
    this.progress = new Progress(this.main.destination);
  }

  /** Refuses what is wrong whatever the maze. */
  static async for(flags: OutputFlags): Promise<MazeWriter> {
    const { output = '' } = flags;
    const name = flags.format ?? formatOfEnding(output) ?? 'ascii';
    const format = lookUp(FORMATS, name, 'format');
    checkEnding(output, name);
    return new MazeWriter(name, [{ flags, destination: await destinationFor(flags.output, format) }]);
  }

  /** A writer of the same format, for a maze of a batch and any answer. */
  async next(files: readonly OutputFlags[], isQuiet: boolean): Promise<MazeWriter> {
    const targets: Target[] = [];
    for (const flags of files)
      targets.push({ flags, destination: await destinationFor(flags.output, this.format) });
    return new MazeWriter(this.name, targets, isQuiet);
  }

  check(size: MazeSize): void {
    checkFormat(this.name, size, serializeOptionsOf(this.main.flags));
  }

  /** `hasSolution` tells of a maze that was read with one, which is drawn unasked. */
  async writeMaze(maze: Maze, hasSolution = false): Promise<Figure> {
    const { name, format, targets, main } = this;
    this.check(maze);
    const tileset =
      format.needsTileset && main.destination.kind === 'file'
        ? await tilesetBeside(main.flags.output!, main.flags)
        : undefined;
    const outputs = tileset?.output ? [tileset.output] : [];
    const views = targets.map(({ flags, destination }) => {
      const options = { solution: hasSolution || name === 'jsonl', ...serializeOptionsOf(flags) };
      return { destination, options, figure: figureFor(maze, format, options) };
    });
    for (const [at, { destination, options, figure }] of views.entries()) {
      const chunks = await writeFigure(figure, name, { ...options, tilesetImage: tileset?.name });
      const shareAt = this.shareByBytes(maze);
      outputs.push(this.watched(destination, chunks, (bytes) => (at + shareAt(bytes)) / views.length));
    }
    const { options, figure } = views.at(-1)!;
    await this.write(outputs, maze, options.solution);
    if (format.needsTileset && !tileset)
      tell(
        `The map needs ${tilesetOf(options).image.source}, which is written beside it only with --output.`,
      );
    this.tellOfMaze(maze, figure, options);
    return figure;
  }

  writeChunks(chunks: Chunks, size: MazeSize, isSolved = false, shareDone?: () => number): Promise<void> {
    const output = this.watched(this.main.destination, chunks, shareDone ?? this.shareByBytes(size));
    return this.write([output], size, isSolved);
  }

  private shareByBytes(size: MazeSize): (bytes: number) => number {
    const expected = this.format.leastBytes(size, this.main.flags);
    return (bytes) => shareOfExpected(bytes, expected) || 0;
  }

  private watched(destination: Destination, chunks: Chunks, shareAt: (bytes: number) => number): Output {
    return { destination, chunks, onWritten: (bytes) => this.progress.report('Writing', shareAt(bytes)) };
  }

  private async write(outputs: readonly Output[], size: MazeSize, isSolved: boolean): Promise<void> {
    try {
      await writeOutputs(outputs);
    } finally {
      this.progress.stop();
    }
    if (this.isQuiet) return;
    const { flags } = this.main;
    const { format, output = '' } = flags;
    if (!format && path.extname(output) && !formatOfEnding(output))
      tell('No format has that ending, so it is written as ascii. --format chooses another.');
    for (const message of idleFlags(flags, this.name, size, isSolved)) tell(message);
  }

  private tellOfMaze(maze: Maze, figure: Figure, options: SerializeOptions): void {
    const { format } = this;
    if (figure.path?.length === 0) reportNoPath();
    else if (lacksWay(figure, format, options)) tell(NO_WAY);
    if (this.isQuiet) return;
    const hasGivenEnds = (options.start ?? options.goals) && format.options.includes('start');
    const isPrinted = options.paper !== undefined || (options.marks ?? 'symbols') !== 'symbols';
    const notes = [
      hasGivenEnds && noteOnEnds(maze, isPrinted ? printedEnds(maze, options) : options),
      format.needsTileset && doubtAboutRooms(maze),
    ];
    for (const note of notes) if (note) tell(note);
  }
}

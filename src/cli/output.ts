import fs from 'node:fs';
import tty from 'node:tty';
import { MazeError } from '../core/model/errors';
import { destinationOf, type Destination } from '../disk/destination';
import { writeTogether, type WholeFile } from '../disk/write-whole';
import type { Chunks, Format } from '../write/format';
import { tell } from './exit';
import { holdingSignals } from './signals';

export interface Output {
  readonly destination: Destination;
  readonly chunks: Chunks;
  readonly onWritten?: (bytes: number) => Promise<void>;
}

export const STDOUT: Destination = { kind: 'descriptor', descriptor: 1 };

/** Where `--output` leads. Refuses a place that cannot take the format, before the work is done. */
export async function destinationFor(file: string | undefined, format: Format): Promise<Destination> {
  const output = file === undefined || file === '-' ? STDOUT : await destinationOf(file);
  if (format.isBinary && output.kind === 'descriptor' && tty.isatty(output.descriptor))
    throw new MazeError(`A ${format.label} cannot be shown in a terminal. Name a file with --output.`);
  return output;
}

export function writeOutput(destination: Destination, chunks: Chunks): Promise<void> {
  return writeOutputs([{ destination, chunks }]);
}

export function printLine(text: string): Promise<void> {
  return writeOutput(STDOUT, [Buffer.from(`${text}\n`)]);
}

/** The files among them appear all or none. A stream cannot be taken back, so it goes first. */
export async function writeOutputs(outputs: readonly Output[]): Promise<void> {
  const files: WholeFile[] = [];
  for (const output of outputs) {
    const { destination } = output;
    const chunks = counted(output);
    if (destination.kind === 'file') files.push({ destination, chunks });
    else if (destination.kind === 'stream')
      await fs.promises.writeFile(destination.path, chunks, { flag: 'a' });
    else await writeDescriptor(destination.descriptor, chunks);
  }
  if (files.length > 0) await writeFiles(files);
}

/** Each chunk is written before the next is made, so none pile up. */
async function* counted({ chunks, onWritten }: Output): AsyncGenerator<Uint8Array> {
  let bytes = 0;
  for (const chunk of chunks) {
    await onWritten?.((bytes += chunk.length));
    yield chunk;
  }
}

/** A signal ends the process only once the drafts are gone, or have become the files. */
function writeFiles(files: readonly WholeFile[]): Promise<void> {
  return holdingSignals(async (signal) => {
    try {
      await writeTogether(files, signal);
    } catch (error) {
      // It may say where a file's content was kept, and the signal would cut that off.
      if (signal.aborted && error instanceof MazeError) tell(error.message);
      throw error;
    }
  });
}

/** Writes as the shell opened it, so that `>>` appends. */
async function writeDescriptor(descriptor: number, chunks: AsyncIterable<Uint8Array>): Promise<void> {
  const stats = fs.fstatSync(descriptor);
  const stream = descriptor === 1 ? process.stdout : descriptor === 2 ? process.stderr : undefined;
  // A pipe may have been left non-blocking. Opened anew, it waits for its reader.
  if (!stream && stats.isFIFO()) return fs.promises.writeFile(`/dev/fd/${descriptor}`, chunks, { flag: 'a' });
  for await (const chunk of chunks) {
    // On a file, Node's own streams take a short write for a whole one.
    if (!stream || stats.isFile()) fs.writeFileSync(descriptor, chunk);
    else {
      await new Promise<void>((resolve, reject) =>
        stream.write(chunk, (error) => (error ? reject(error) : resolve())),
      );
    }
  }
}

import type { MazeSize } from '../core/model/maze';
import type { Figure } from '../core/solve/figure';
import type { LinkName } from './links';
import type { OptionName, SerializeOptions } from './options';
import type { Rows } from './rows';

/** Output in pieces, each ending on a whole character and valid until the next is asked for. */
export type Chunks = Iterable<Uint8Array>;

export type FormatGroup = 'Pictures' | 'Text' | 'Data' | 'Game maps' | 'Solids' | 'Source code';

export interface Format {
  readonly label: string;
  readonly description: string;
  readonly group: FormatGroup;
  /** The usual ending of a file name, without its first dot. */
  readonly ending: string;
  /** What it draws: any shape, the cells of a square grid, or a square grid as tiles. */
  readonly holds: 'any' | 'cells' | 'tiles';
  /** The options that it honours. It passes over the rest. */
  readonly options: readonly OptionName[];
  /** The links that it can show. */
  readonly links?: readonly LinkName[];
  readonly isBinary?: true;
  /** It always has a start and a goal. */
  readonly needsEnds?: true;
  /** It names an image, which must be written beside it. */
  readonly needsTileset?: true;
  /** A lower bound on the output, for refusing a size before anything is made. */
  readonly leastBytes: (size: MazeSize, options: SerializeOptions) => number;
  /** Refuses a size or options that the format cannot take, before anything is made. */
  readonly check?: (size: MazeSize, options: SerializeOptions) => void;
  readonly write: (figure: Figure, options: SerializeOptions) => Chunks | Promise<Chunks>;
  /** Present where the format can be written without the whole maze. */
  readonly stream?: (rows: Rows, options: SerializeOptions) => Chunks;
}

import { checkOption } from '../../core/model/check-option';
import { MazeError, namesOf, withCommas } from '../../core/model/errors';
import type { Option } from '../../core/model/option';

export interface BatchOptions {
  /** How many different mazes. By default 1. */
  readonly count?: number;
  /** Gives each maze a start and a goal anywhere in it, which its seed decides. */
  readonly randomEnds?: boolean;
  /** Passes over each maze whose shortest solution has fewer moves. */
  readonly minMoves?: number;
}

/** Telling this many apart takes 134 MB. */
const MOST_MAZES = 10_000_000;

export const BATCH_OPTIONS: Record<keyof BatchOptions, Option> = {
  count: {
    label: 'Number of mazes',
    noun: 'count',
    description: 'How many different mazes to make, as numbered files or as lines of jsonl.',
    group: 'Batch',
    values: { kind: 'whole', least: 1, most: MOST_MAZES },
    usual: 1,
  },
  randomEnds: {
    label: 'Random ends',
    noun: 'random ends value',
    description: 'Put the start and the goal of each maze anywhere in it.',
    group: 'Batch',
    values: { kind: 'switch' },
  },
  minMoves: {
    label: 'Fewest moves',
    noun: 'least number of moves',
    description: 'Keep only mazes whose solution has at least this many moves.',
    group: 'Batch',
    values: { kind: 'whole', least: 0 },
  },
};

export const BATCH_KEYS = /* @__PURE__ */ namesOf(BATCH_OPTIONS);

export function checkBatchOptions(options: BatchOptions, most = MOST_MAZES): void {
  for (const key of BATCH_KEYS) if (options[key] !== undefined) checkOption(BATCH_OPTIONS[key], options[key]);
  if ((options.count ?? 1) > most)
    throw new MazeError(`A batch holds up to ${withCommas(most)} mazes, not ${withCommas(options.count!)}.`);
}

import type { Command } from 'commander';
import type { GivenEnds } from '../core/solve/given-ends';
import type { SolveOptions } from '../core/solve/solve';
import type { SolverName } from '../core/solve/solvers/solvers';
import { FORMATS, type FormatName } from '../write/formats';
import { optionsAt, OUTPUT_OPTIONS, type SerializeOptions } from '../write/options';
import { addFlags, listing } from './option-flags';

export interface EndpointFlags {
  readonly start?: GivenEnds['start'];
  readonly goal?: GivenEnds['goals'];
  readonly solver?: SolverName;
}

export interface OutputFlags extends EndpointFlags, SerializeOptions {
  readonly format?: FormatName;
  readonly output?: string;
}

export function addEndpointFlags(command: Command): void {
  addFlags(command, OUTPUT_OPTIONS, ['start', 'goals']);
}

export function solveOptionsOf({ start, goal, solver }: EndpointFlags): SolveOptions {
  return { start, goals: goal, solver };
}

export function addOutputFlags(command: Command): void {
  command
    .optionsGroup('Output:')
    .option('-f, --format <name>', 'See below. By default, that of the output’s ending, else ascii.')
    .option('-o, --output <file>', 'Replace this file, instead of writing to stdout.');
  addFlags(command, OUTPUT_OPTIONS, optionsAt('flag'));
  command.addHelpText('after', listing('Formats', FORMATS));
}

export function serializeOptionsOf(flags: OutputFlags): SerializeOptions {
  return { ...flags, ...solveOptionsOf(flags) };
}

import type { Command } from 'commander';
import { analyze } from '../core/solve/analysis';
import { reportOf } from '../documents/report';
import { describeReading } from '../read/read';
import { tell } from './exit';
import { addEndpointFlags } from './flags';
import { printLine } from './output';
import { addReadingCommand, readMaze, type ReadFlags } from './read-maze';

export function addStats(program: Command): void {
  const command = addReadingCommand(
    program,
    'stats',
    'count a maze’s dead ends, loops, regions and more',
  ).action(run);
  command.option('--json', 'print the figures as JSON');
  addEndpointFlags(command);
}

async function run(file: string, flags: ReadFlags & { json?: boolean }): Promise<void> {
  const reading = await readMaze(file, flags);
  const { maze, startFrom, goalFrom } = reading;
  const { unit, shape, width, height, wrap, floors } = maze;
  const analysis = analyze(maze);
  const text = flags.json
    ? JSON.stringify({ unit, shape, width, height, wrap, floors, ...analysis, startFrom, goalFrom })
    : reportOf(analysis)
        .map(([label, value]) => `${label.padEnd(20)}${value}`)
        .join('\n');
  if (!flags.json) tell(describeReading(reading));
  await printLine(text);
}

import type { Command } from 'commander';
import { plural } from '../core/model/errors';
import { describeReading } from '../read/read';
import { tell } from './exit';
import { addOutputFlags, type OutputFlags } from './flags';
import { MazeWriter } from './maze-writer';
import { addReadingCommand, readMaze, type ReadFlags } from './read-maze';

export function addConvert(program: Command): void {
  addOutputFlags(addReadingCommand(program, 'convert', 'write a maze in another format').action(run));
}

async function run(file: string, flags: ReadFlags & OutputFlags): Promise<void> {
  const writer = await MazeWriter.for(flags);
  const reading = await readMaze(file, flags);
  await writer.writeMaze(reading.maze, reading.solution !== undefined);
  tell(describeReading(reading));
  const { gaps = [], unit } = reading.maze;
  const lost = gaps.length - [reading.startFrom, reading.goalFrom].filter((from) => from === 'gap').length;
  if (unit === 'cells' && lost > 0)
    tell(`The outer wall had ${plural(lost, 'gap')} that marked no end. It is written closed there.`);
}

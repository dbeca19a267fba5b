import type { Command } from 'commander';
import { lookUp } from '../core/model/errors';
import { RULES } from '../core/model/recipe-keys';
import { checkRules, type RulesName } from '../core/solve/rules';
import { describeVerdict } from '../documents/report';
import { Exit } from './exit';
import { printLine } from './output';
import { addReadingCommand, readMaze, type ReadFlags } from './read-maze';

export function addCheck(program: Command): void {
  addReadingCommand(program, 'check', 'name each contest rule that a maze breaks, with its place')
    .option('--rules <name>', `The contest. One of ${Object.keys(RULES).join(', ')}.`, 'micromouse')
    .option('--json', 'print the broken rules as JSON')
    .action(run);
}

async function run(file: string, flags: ReadFlags & { rules: RulesName; json?: boolean }): Promise<void> {
  const { rules } = flags;
  lookUp(RULES, rules, 'rules');
  const broken = checkRules((await readMaze(file, flags)).maze, rules);
  const text = flags.json
    ? JSON.stringify({ rules, isLegal: broken.length === 0, broken })
    : [describeVerdict(rules, broken), ...broken.map(({ rule, message }) => `${rule}: ${message}`)].join(
        '\n',
      );
  if (broken.length > 0) process.exitCode = Exit.BrokenRule;
  await printLine(text);
}

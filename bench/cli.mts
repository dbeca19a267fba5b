import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { built, figure, median, printTable, time } from './measure.mts';
import { yardstick } from './peers.mts';

const REPORT_PEAK = `data:text/javascript,process.on('exit', () => console.error(process.resourceUsage().maxRSS))`;

function run(args: string[], stdout: number | 'ignore' = 'ignore'): { ms: number; stderr: string } {
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, args, {
    stdio: ['ignore', stdout, 'pipe'],
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(stderr);
  return { ms: performance.now() - start, stderr };
}

const wall = (args: string[], runs: number): number =>
  median(Array.from({ length: runs }, () => run(args).ms));
const mazewright = (line: string): string[] => [built('cli.js'), ...line.split(' ')];

function timeInto(file: string, line: string): number {
  const stdout = fs.openSync(file, 'w');
  try {
    return run(mazewright(line), stdout).ms;
  } finally {
    fs.closeSync(stdout);
  }
}

export function cli(): void {
  const rows = [
    {
      Measure: 'A small maze, beyond `node -e 0`',
      Result: `${figure(wall(mazewright('generate'), 21) - wall(['-e', '0'], 21))} ms`,
    },
  ];
  for (const height of [50_000, 500_000]) {
    const { ms, stderr } = run([
      '--import',
      REPORT_PEAK,
      ...mazewright(`generate -a eller -s 1 --width 500 --height ${height}`),
    ]);
    rows.push({
      Measure: `Eller streamed as ascii, 500 × ${height}`,
      Result: `${figure(ms)} ms, peak ${figure(Number(stderr) / 1000)} MB`,
    });
  }
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'mazewright-'));
  const file = (name: string): string => path.join(folder, name);
  const add = (Measure: string, line: string): void =>
    void rows.push({ Measure, Result: `${figure(wall(mazewright(line), 3))} ms` });
  try {
    for (const format of ['blocks', 'csv']) {
      run(mazewright(`generate -s 1 --width 2000 --height 2000 -f ${format} -o ${file(format)}`));
      add(`Reading and solving 4001 × 4001 tiles as ${format}`, `solve --json ${file(format)}`);
    }
    run(mazewright(`generate -s 1 --width 4000 --height 4000 -f blocks --endpoints -o ${file('large')}`));
    const drawnMs = median(
      Array.from({ length: 5 }, () => timeInto(file('drawn'), `solve ${file('large')}`)),
    );
    const yardstickMs = time(() => yardstick(2000, 2000), 7, Infinity);
    rows.push({
      Measure: 'Reading, solving and drawing 8001 × 8001 tiles to a file',
      Result: `${figure(drawnMs)} ms, ${figure(drawnMs / yardstickMs)} yardsticks of ${figure(yardstickMs)} ms`,
    });
    const datasetMs = wall(
      mazewright(`generate -s 1 --width 8 --height 8 --count 100000 -o ${file('a.jsonl')}`),
      5,
    );
    rows.push({
      Measure: '100,000 different solved 8 × 8 mazes as jsonl',
      Result: `${figure(datasetMs)} ms, ${figure(datasetMs / yardstickMs)} yardsticks`,
    });
    run(mazewright(`generate -s 1 --shape polar --height 41 --endpoints -o ${file('round.png')}`));
    add('Solving a 4-megapixel picture of a round maze', `solve --json ${file('round.png')}`);
    for (const format of ['svg', 'png', 'pdf'])
      add(`1000 × 1000 as ${format}`, `generate -s 1 --width 1000 --height 1000 -o ${file(`a.${format}`)}`);
    for (const flags of ['--shape square', '--style rounded', '--shape hex', '--shape hex --style corridors'])
      add(
        `100 × 100 as stl, \`${flags}\``,
        `generate -s 1 --width 100 --height 100 ${flags} -o ${file('a.stl')}`,
      );
    add(
      'A book of 100 expert puzzles, hex and round, in corridors',
      `book -s 1 --count 100 --level expert --shape hex,polar --style corridors -o ${file('book.pdf')}`,
    );
    for (const count of [100, 1000])
      add(`A book of ${count} puzzles`, `book -s 1 --count ${count} -o ${file('book.pdf')}`);
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
  printTable('The command line, by the wall clock.', rows);
}

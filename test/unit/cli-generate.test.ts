import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { generate, serialize } from '../../src';
import { ALGORITHMS } from '../../src/core/build/generators/algorithms';
import { FORMATS } from '../../src/write/formats';
import { cliFile, mazewright, useFolder } from '../support/cli';
import { itOnPosix } from '../support/posix';

const ENDLESS = ['generate', '-a', 'eller', '-s', '1', '--height', '1e12'];

describe('mazewright generate', () => {
  const folder = useFolder();

  it('writes the library’s maze, and the drawn seed on stderr', () => {
    const { status, stdout, stderr } = mazewright('generate');
    assert.equal(status, 0);
    assert.equal(stdout, serialize(generate({ seed: /^Seed: (\w+)\n$/.exec(stderr)![1] }), 'ascii'));
  });

  it('passes on every flag, and keeps a seed as text', () => {
    const { stdout, stderr } = mazewright(
      'generate --algorithm growing-tree --bias 0.2 --width 7 --height 4 --seed 007 --format json --solution --start 1,1 --goal 6,3 --goal 0,3',
    );
    const maze = generate({ algorithm: 'growing-tree', bias: 0.2, width: 7, height: 4, seed: '007' });
    assert.equal(
      stdout,
      serialize(maze, 'json', {
        solution: true,
        start: [1, 1],
        goals: [
          [6, 3],
          [0, 3],
        ],
      }),
    );
    assert.equal(stderr, '');
  });

  it('lists every algorithm and format in its help', () => {
    const { status, stdout } = mazewright('generate --help');
    assert.equal(status, 0);
    for (const name of [...Object.keys(ALGORITHMS), ...Object.keys(FORMATS)])
      assert.ok(stdout.includes(`  ${name} `), name);
  });

  it('streams Eller’s as the same text that it has in memory', () => {
    const maze = generate({ algorithm: 'eller', width: 77, height: 900, seed: 's', bias: 0.7 });
    for (const format of ['ascii', 'blocks', 'unicode', 'csv'] as const) {
      assert.equal(
        mazewright(`generate -a eller --width 77 --height 900 -s s --bias 0.7 -f ${format}`).stdout,
        serialize(maze, format),
      );
    }
  });

  it('takes a mask from a file into the recipe, and tells of its islands', () => {
    folder.write('mask.txt', '\ufeff\r\n##.#\r\n## #  \r\n\r\n');
    const { stdout, stderr } = folder.run('generate -s 1 --mask mask.txt -f json');
    assert.deepEqual(JSON.parse(stdout).recipe.mask, ['##.#', '## #']);
    assert.match(stderr, /2 separate islands/);
  });

  it('ends quietly when the pipe closes', async () => {
    const child = spawn(process.execPath, [cliFile, ...ENDLESS]);
    let messages = '';
    child.stderr.on('data', (data) => (messages += data));
    await once(child.stdout, 'data');
    child.stdout.destroy();
    assert.deepEqual([await once(child, 'close'), messages], [[0, null], '']);
  });

  it('writes its file when nobody reads its messages', async () => {
    const child = spawn(process.execPath, [cliFile, 'generate', '-o', folder.at('a.h')]);
    child.stderr.destroy();
    assert.deepEqual([await once(child, 'close'), folder.list()], [[0, null], ['a.h']]);
    assert.match(folder.read('a.h'), /static const char MAZE/);
    assert.match(folder.run('generate -o a.dat').stderr, /written as ascii/);
  });

  itOnPosix('takes the format from the ending, and replaces the file behind a link', () => {
    folder.write('real', 'old');
    fs.chmodSync(folder.at('real'), 0o600);
    fs.symlinkSync('real', folder.at('a.JSON'));
    assert.equal(folder.run('generate -s 1 --output a.JSON').stdout, '');
    assert.equal(JSON.parse(folder.read('real')).format, 'mazewright');
    assert.equal(fs.statSync(folder.at('real')).mode & 0o777, 0o600);
    assert.deepEqual(folder.list(), ['a.JSON', 'real']);
  });

  itOnPosix('leaves the file untouched after Ctrl-C', async () => {
    folder.write('maze.txt', 'old');
    const child = spawn(process.execPath, [cliFile, ...ENDLESS, '-o', folder.at('maze.txt')]);
    while (folder.list().length < 2) await new Promise((resolve) => setTimeout(resolve, 5));
    child.kill('SIGINT');
    assert.deepEqual(await once(child, 'close'), [null, 'SIGINT']);
    assert.deepEqual([folder.list(), folder.read('maze.txt')], [['maze.txt'], 'old']);
  });

  for (const [flags, message] of [
    ['--width 0', /width must be a whole number from 1 to 20,000, not 0/],
    ['--height 0x10', /not "0x10"/],
    ['--algorithm best', /Unknown algorithm "best". Use backtracker/],
    ['--format doc', /Unknown format "doc". Use ascii/],
    ['--solver x', /Unknown solver "x"/],
    ['--start 1', /such as 3,4, .*not "1"/],
    ['--goal 99,0', /goal 99,0 is outside/],
    ['--mask blob', /Unknown mask "blob". Use circle.* or a file/],
    ['--shape hex', /ascii format is for square grids.*Use json, jsonl, graph/],
    ['--colour', /unknown option '--colour'/],
    ['-a eller --height 500000 --solution', /a solution needs the whole maze/],
    ['-a eller --height 500000 --endpoints', /start and goal needs the whole maze/],
    ['--width 10000 --height 10000 -f json', /300 MB or more.*256 MB/],
    ['-o no/such.txt', /there is no folder no/],
  ] as const) {
    it(`refuses ${flags}`, () => {
      folder.write('kept.txt', 'old');
      const { status, stdout, stderr } = folder.run(`generate -s 1 -o kept.txt ${flags}`);
      assert.deepEqual(
        [status, stdout, folder.list(), folder.read('kept.txt')],
        [2, '', ['kept.txt'], 'old'],
      );
      assert.match(stderr, message);
      assert.doesNotMatch(stderr, /\n\s+at /);
    });
  }
});

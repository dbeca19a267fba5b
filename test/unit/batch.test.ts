import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { PDFDocument } from '@cantoo/pdf-lib';
import { generate, generateBatch, parse, serialize, solve } from '../../src';
import { cliFile, useFolder } from '../support/cli';
import { itOnPosix } from '../support/posix';

const wallsOf = (maze) => JSON.stringify(JSON.parse(serialize(maze, 'json')).passages);
const square = (side, more = {}) => ({ width: side, height: side, seed: 's', ...more });

describe('a batch from the library', () => {
  it('has no repeats, where a loop over its seeds would', () => {
    const mazes = [...generateBatch(square(4), { count: 2000 })];
    assert.equal(new Set(mazes.map(wallsOf)).size, 2000);
    assert.ok(Number(mazes.at(-1).recipe.seed.split('/')[1]) > 2000);
  });

  it('begins with every shorter one, and each recipe makes its maze again', () => {
    const long = [...generateBatch(square(3), { count: 40 })];
    assert.deepEqual([...generateBatch(square(3), { count: 15 })], long.slice(0, 15));
    assert.deepEqual(long[0], generate(square(3)));
    for (const maze of long) assert.deepEqual(generate(maze.recipe), maze);
  });

  it('finds every maze that there is, and says when there are no more', () => {
    const wilson = square(3, { algorithm: 'wilson' });
    assert.equal(new Set([...generateBatch(wilson, { count: 192 })].map(wallsOf)).size, 192);
    assert.throws(() => generateBatch(wilson, { count: 193 }), /only 192 different mazes/);
    assert.throws(() => generateBatch(square(4), { count: 200_000 }), /only 100,352/);
    const binary = square(3, { algorithm: 'binary-tree' });
    assert.throws(() => [...generateBatch(binary, { count: 17 })], /only 16 different mazes/);
  });

  it('keeps to a least length, with suggested, given or random ends', () => {
    for (const ends of [{}, { start: 'top', goals: ['bottom'] }, { randomEnds: true }]) {
      for (const maze of generateBatch(square(6), { count: 50, minMoves: 24, ...ends }))
        assert.ok(solve(maze).moves >= 24);
    }
    assert.throws(() => generateBatch(square(6), { minMoves: 36 }), /at most 35 moves/);
    assert.throws(() => [...generateBatch(square(40), { minMoves: 1599 })], /no maze with a solution/);
  });

  it('opens a named end on the side that a single maze does', () => {
    const ends = { start: 'bottom-right', goals: ['top-left', [1, 1]] };
    for (const maze of generateBatch(square(4), { count: 3, ...ends })) {
      for (const format of ['json', 'jsonl', 'svg']) {
        const options = format === 'svg' ? { marks: 'arrows' } : {};
        const single = serialize(generate(maze.recipe), format, { ...options, ...ends });
        assert.equal(serialize(maze, format, options), single);
        if (format !== 'svg') assert.deepEqual(parse(single).namedEnds, { '3,3': 'bottom-right' });
      }
    }
  });

  it('puts random ends on every cell, apart and joined', () => {
    const mazes = [...generateBatch(square(5), { count: 400, randomEnds: true })];
    assert.equal(new Set(mazes.map(({ start }) => String(start))).size, 25);
    assert.equal(new Set(mazes.map(({ goals }) => String(goals))).size, 25);
    for (const kind of [{ mask: 'text:HI' }, { weave: 1 }, { floors: 2 }, { shape: 'polar' }]) {
      for (const maze of generateBatch({ seed: 1, ...kind }, { count: 10, randomEnds: true }))
        assert.ok(solve(maze).moves > 0);
    }
  });

  it('names a bad option at once', () => {
    for (const count of [0, 1.5, '3']) assert.throws(() => generateBatch({}, { count }), /count must be/);
    assert.throws(() => generateBatch({}, { count: 1e9 }), /up to 10,000,000/);
    assert.throws(() => generateBatch({}, { cuont: 2 }), /Unknown option/);
    assert.throws(() => generateBatch({}, { randomEnds: true, start: 'top' }), /cannot go with/);
  });
});

describe('a batch from the command line', () => {
  const folder = useFolder();

  it('streams lines that are maze files, of every kind', () => {
    const kinds = [{}, { shape: 'polar' }, { mask: 'heart' }, { weave: 1 }, { floors: 2, wrap: 'x' }];
    for (const kind of kinds) {
      const recipe = { seed: '"seed":é', ...kind };
      const flags = Object.entries(recipe).map(([key, value]) => `--${key} ${value}`);
      const lines = folder.run(`generate --count 3 -f jsonl ${flags.join(' ')}`).stdout.split(/(?<=\n)/);
      const mazes = [...generateBatch(recipe, { count: 3 })];
      assert.deepEqual(
        lines,
        mazes.map((maze) => serialize(maze, 'jsonl')),
      );
      lines.forEach((line, at) => {
        assert.deepEqual(JSON.parse(line), JSON.parse(serialize(mazes[at], 'json', { solution: true })));
        assert.equal(wallsOf(parse(line)), wallsOf(mazes[at]));
      });
    }
  });

  it('writes numbered pairs, and lists their seeds', () => {
    const { stdout, stderr } = folder.run('generate -s a --count 2 --answers -o m-{n}.svg');
    assert.deepEqual([stdout, stderr], ['m-01.svg\ta\nm-02.svg\ta/2\n', '']);
    assert.deepEqual(folder.list(), ['m-01-answer.svg', 'm-01.svg', 'm-02-answer.svg', 'm-02.svg']);
    const maze = generate({ seed: 'a/2' });
    assert.equal(folder.read('m-02.svg'), serialize(maze, 'svg', { endpoints: true }));
    assert.equal(folder.read('m-02-answer.svg'), serialize(maze, 'svg', { solution: true }));
  });

  it('says which files it replaces, and which earlier ones it leaves', () => {
    const notes = (flags) => folder.run(`generate -s a ${flags}`).stderr;
    assert.equal(notes('--count 3 --answers -o m{n}.svg'), '');
    folder.write('m2024 notes.svg', '');
    assert.equal(
      notes('--count 2 -o m{n}.svg'),
      'Replacing 2 files: m01.svg, m02.svg.\n' +
        'Leaving 4 earlier files, which may not match the new: m01-answer.svg, m02-answer.svg, m03.svg, m03-answer.svg.\n',
    );
    assert.match(notes('--count 3 --answers -o m{n}.svg'), /^Replacing 6 files[^\n]*\n$/);
    assert.match(notes('--count 100 -o m{n}.svg'), /^Leaving 6 earlier files/);
    assert.match(
      notes('--count 100 -o m{n}.svg'),
      /^Replacing 100 files: m001.svg, .* 96 more, up to m100.svg/,
    );
    assert.equal(notes('--answers -o m01.svg'), 'Replacing 1 file: m01-answer.svg.\n');
    assert.match(notes('-o m01.svg'), /^Leaving 1 earlier file.*: m01-answer.svg/);
    assert.equal(folder.list().length, 107);
  });

  itOnPosix('leaves no puzzle without its answer after Ctrl-C', async () => {
    const args = [
      cliFile,
      ...'generate --count 9999 --width 200 --height 200 --answers -o m{n}.svg'.split(' '),
    ];
    for (const count of [1, 3, 5]) {
      const child = spawn(process.execPath, args, { cwd: folder.at(), stdio: 'ignore' });
      while (folder.list().filter((name) => name.startsWith('m')).length < count) await pause(1);
      child.kill('SIGINT');
      await once(child, 'exit');
      const puzzles = folder.list().filter((name) => !name.includes('answer'));
      assert.deepEqual(
        folder.list(),
        puzzles.flatMap((name) => [name.replace('.svg', '-answer.svg'), name]),
      );
    }
  });

  it('gives one worksheet its answer, a sheet each', async () => {
    assert.equal(folder.run('generate -s a --answers --paper a4 -o m.pdf').stderr, '');
    const [puzzle, answer] = ['m.pdf', 'm-answer.pdf'].map((name) => fs.readFileSync(folder.at(name)));
    for (const bytes of [puzzle, answer]) assert.equal((await PDFDocument.load(bytes)).getPageCount(), 1);
    assert.notEqual(answer.length, puzzle.length);
  });

  it('refuses what cannot be done, and writes nothing', () => {
    const few = '-a binary-tree --width 3 --height 3 --count 17';
    for (const [flags, message] of [
      ['--count 2 -o m.svg', /numbered files/],
      ['--answers', /needs --output/],
      ['--answers -o m.csv', /cannot show a solution/],
      [`${few} -o m{n}.txt`, /only 16/],
      [`${few} -o m.jsonl`, /only 16/],
    ]) {
      const { status, stderr } = folder.run(`generate ${flags}`);
      assert.match(stderr, message);
      assert.deepEqual([status, folder.list()], [2, []]);
    }
  });

  for (const output of ['m.jsonl', 'm{n}.maze.json']) {
    it(`leaves only whole files of ${output} after Ctrl-C`, async () => {
      const args = [cliFile, 'generate', '--count', '5000000', '-o', output];
      const child = spawn(process.execPath, args, { cwd: folder.at(), stdio: 'ignore' });
      while (folder.list().length < (output === 'm.jsonl' ? 1 : 5)) await pause(10);
      child.kill('SIGINT');
      assert.equal((await once(child, 'exit'))[1], 'SIGINT');
      for (const name of folder.list()) {
        assert.match(name, /^m\d{7}\.maze\.json$/);
        assert.equal(parse(folder.read(name)).width, 20);
      }
    });
  }
});

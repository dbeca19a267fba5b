import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { generate, serialize } from '../../src';
import { cliFile, useFolder } from '../support/cli';
import { itOnPosix } from '../support/posix';

const MAZE = serialize(generate({ seed: '1' }));
const LARGE = '--width 40 --height 40';
const NOBODY = 65534;
const isRoot = process.getuid?.() === 0;

describe('the command line’s files', () => {
  const folder = useFolder();
  const modeOf = (name) => fs.statSync(folder.at(name)).mode & 0o777;

  /** In the script, `maze` generates `MAZE`. */
  const shell = (script, options = {}, cli = cliFile) =>
    spawnSync('sh', ['-c', `maze() { "$NODE" "$CLI" generate -s 1 "$@"; }; ${script}`], {
      cwd: folder.at(),
      encoding: 'utf8',
      env: { ...process.env, NODE: process.execPath, CLI: cli },
      ...options,
    });

  /** Permissions do not bind root. Another user may be unable to reach the checkout, so gets a copy. */
  function shellAsUser(script) {
    fs.chmodSync(folder.at(), 0o777);
    for (const name of ['cli.js', 'cli-main.js'])
      fs.copyFileSync(path.join(path.dirname(cliFile), name), folder.at(name));
    const { status, stderr } = shell(script, isRoot ? { uid: NOBODY, gid: NOBODY } : {}, './cli.js');
    shell('chmod -R u+w .');
    return { status, stderr };
  }

  itOnPosix('append to a descriptor that the shell opened for that', () => {
    fs.symlinkSync('/dev/stdout', folder.at('link'));
    for (const words of ['/dev/stdout >>', '/dev/fd/1 >>', '/dev/stderr 2>>', '/dev/fd/3 3>>', 'link >>']) {
      folder.write('log', 'before\n');
      assert.equal(shell(`maze -o ${words} log`).status, 0);
      assert.equal(folder.read('log'), `before\n${MAZE}`, words);
    }
    shell('{ echo a; maze -o /dev/stdout; echo b; } > log');
    assert.equal(folder.read('log'), `a\n${MAZE}b\n`);
    assert.match(shell('maze -f tmj -o /dev/stdout > log').stderr, /The map needs/);
  });

  itOnPosix('pour into pipes and devices', () => {
    const { stdout } = shell('maze --width 300 --height 300 -o /dev/fd/3 3>&1 | (sleep 0.3; cat)');
    assert.ok(stdout === serialize(generate({ seed: '1', width: 300, height: 300 })));
    assert.equal(shell('mkfifo pipe; cat pipe & maze -o pipe; wait').stdout, MAZE);
    assert.equal(shell('maze -o /dev/null').status, 0);
  });

  itOnPosix('fail where the output is cut short', () => {
    for (const words of ['> cut', '-o /dev/stdout > cut', '-o /dev/fd/3 3> cut']) {
      const { status, stderr } = shell(`ulimit -f 8; maze ${LARGE} ${words}`);
      assert.equal(status, 2, words);
      assert.match(stderr, /file too large/);
    }
  });

  itOnPosix('are untouched where there is no room', () => {
    folder.write('kept', 'old');
    for (const name of ['kept', 'new'])
      assert.equal(shell(`ulimit -f 8; maze ${LARGE} -o ${name}`).status, 2);
    assert.deepEqual([folder.list(), folder.read('kept')], [['kept'], 'old']);
  });

  itOnPosix('are both untouched where a puzzle has room and its answer has none', () => {
    shell(`maze ${LARGE} --answers -o m.maze.json`);
    const [answer, puzzle] = folder.list().map(folder.read);
    // Shells count blocks of 512 bytes.
    const blocks = Math.ceil(puzzle.length / 512) + 1;
    assert.ok(answer.length > 512 * (blocks + 1));
    folder.write('m.maze.json', 'old');
    for (const name of ['m', 'new'])
      assert.match(
        shell(`ulimit -f ${blocks}; maze ${LARGE} --answers -o ${name}.maze.json`).stderr,
        /too large/,
      );
    assert.deepEqual(folder.list().map(folder.read), [answer, 'old']);
  });

  itOnPosix('are written through a dangling link, and never through a circle of them', () => {
    shell('mkdir -p deep/er; ln -s deep/er short; ln -s ../made deep/er/link; ln -s loop loop');
    assert.equal(shell('maze -o short/link').status, 0);
    assert.deepEqual([folder.read('deep/made'), fs.readlinkSync(folder.at('short/link'))], [MAZE, '../made']);
    assert.match(shell('maze -o loop').stderr, /links go round/);
  });

  itOnPosix('keep their mode, owner and hard links', () => {
    for (const old of ['short', 'long'.repeat(9999)]) {
      folder.write('a', old);
      shell('chmod 764 a; ln -f a b; maze -o a');
      assert.deepEqual(
        [folder.read('a'), folder.read('b'), modeOf('a'), folder.list()],
        [MAZE, MAZE, 0o764, ['a', 'b']],
      );
    }
    shell('rm b');
    if (isRoot) fs.chownSync(folder.at('a'), NOBODY, NOBODY);
    const { uid } = fs.statSync(folder.at('a'));
    shell('umask 077; maze -o a');
    assert.deepEqual([fs.statSync(folder.at('a')).uid, modeOf('a')], [uid, 0o764]);
  });

  it('are refused when read-only', () => {
    folder.write('locked', 'old');
    fs.chmodSync(folder.at('locked'), 0o444);
    const { status, stderr } = folder.run('generate -o locked');
    fs.chmodSync(folder.at('locked'), 0o644);
    assert.deepEqual(
      [status, stderr, folder.read('locked')],
      [2, 'mazewright: Cannot write locked: it is read-only.\n', 'old'],
    );
  });

  itOnPosix('can be replaced in a read-only folder, but not made there', () => {
    const { status, stderr } = shellAsUser(
      'mkdir d; echo old > d/a; chmod 555 d; maze -o d/a && maze -o d/b',
    );
    assert.deepEqual([status, folder.read('d/a'), fs.readdirSync(folder.at('d'))], [2, MAZE, ['a']]);
    assert.match(stderr, /d\/b: its folder is read-only/);
  });

  itOnPosix('stay their owner’s when another user writes them', () => {
    shell('echo old > shared; chmod 666 shared');
    assert.equal(shellAsUser('maze -o shared').status, 0);
    assert.deepEqual([folder.read('shared'), fs.statSync(folder.at('shared')).uid], [MAZE, process.getuid()]);
  });
});

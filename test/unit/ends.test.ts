import assert from 'node:assert/strict';
import fc from 'fast-check';
import { analyze, generate, parse, passagesAt, serialize, solve } from '../../src';
import { puzzlePlaces } from '../../src/core/solve/places';
import { renderBlock } from '../../src/documents/markdown/block';
import { answerGenerate, answerSolve } from '../../src/jobs/agent-answers';
import { carriedOver, figureOptionsOf, PLAIN_VIEW } from '../../src/protocol/panel';
import { useFolder } from '../support/cli';
import { fileOf, forAll, side } from '../support/mazes';

const DOWN = { start: 'top', goals: ['bottom'] };
const SIDES = ['top', 'bottom', 'left', 'right'];
const at = (maze, start) => fileOf(maze, { start }).start;
const endsOf = (maze) => [maze.start, maze.goals];

describe('named ends', () => {
  it('are the middles of the sides, the corners and the centre', () => {
    const maze = generate({ width: 7, height: 5, seed: 1 });
    const places = {
      top: [3, 0],
      bottom: [3, 4],
      left: [0, 2],
      right: [6, 2],
      'top-left': [0, 0],
      'top-right': [6, 0],
      'bottom-left': [0, 4],
      'bottom-right': [6, 4],
      centre: [3, 2],
      center: [3, 2],
    };
    for (const [name, position] of Object.entries(places)) assert.deepEqual(at(maze, name), position, name);
  });

  it('take a triangle that has that side', () => {
    for (let width = 2; width < 12; width++) {
      const maze = generate({ shape: 'triangle', width, height: 4, seed: 1 });
      assert.equal(at(maze, 'top')[0] % 2, 1);
      assert.equal(at(maze, 'bottom')[0] % 2, 1);
    }
  });

  it('are in sight from their side, and so never in a hole', () => {
    const maze = generate({
      mask: ['#.....#', '#.....#', '#######', '##...##', '#######'],
      seed: 1,
    });
    for (const name of SIDES) {
      const [across, down] = { top: [0, -1], bottom: [0, 1], left: [-1, 0], right: [1, 0] }[name];
      const [x, y] = at(maze, name);
      for (let step = 1; step < 8; step++)
        assert.equal(passagesAt(maze, x + step * across, y + step * down), null);
    }
    assert.deepEqual(at(maze, 'top'), [3, 2]);
  });

  it('share an island, which is that of an end given by position', () => {
    const maze = generate({ mask: ['##.####', '##.####', '##.####'], seed: 1 });
    for (const each of [maze, { ...maze, recipe: undefined, islands: undefined }]) {
      assert.deepEqual(endsOf(fileOf(each, { start: 'left', goals: ['right'] })), [[3, 1], [[6, 1]]]);
      assert.deepEqual(fileOf(each, { start: [0, 0], goals: ['right'] }).goals, [[1, 1]]);
    }
  });

  it('stay where they are when walls part them', () => {
    const art = '+---+---+\n|       |\n+---+---+\n|       |\n+---+---+\n';
    const tiles = '#######\n#     #\n# ### #\n#     #\n#######\n#     #\n#######\n';
    for (const text of [art, tiles]) assert.equal(solve(parse(text), DOWN).moves, null);
  });

  it('climb from the lowest floor to the highest', () => {
    const file = fileOf(generate({ width: 5, height: 4, floors: 3, seed: 1 }), DOWN);
    assert.deepEqual(endsOf(file), [[2, 0, 0], [[2, 3, 2]]]);
  });

  it('are refused on a joined edge', () => {
    const tube = generate({ width: 5, height: 5, wrap: 'y', seed: 1 });
    assert.throws(() => solve(tube, DOWN), /With wrap y, "top" is on a joined edge/);
    assert.deepEqual(at(tube, 'top-left'), [0, 0]);
    const torus = generate({ width: 5, height: 5, wrap: 'both', seed: 1 });
    assert.throws(() => analyze(torus, { start: 'top-left' }), /"top-left" is on a joined edge/);
    assert.deepEqual(at(torus, 'centre'), [2, 2]);
  });

  it('mean the same cell in tiles, or else the gap that is there', () => {
    const maze = generate({ width: 8, height: 6, seed: 1 });
    const tiles = parse(serialize(maze, 'blocks'));
    for (const name of [...SIDES, 'top-right', 'centre'])
      assert.deepEqual(
        at(tiles, name),
        at(maze, name).map((part) => 2 * part + 1),
        name,
      );
    const open = serialize(maze, 'csv', { start: [1, 0], goals: [[6, 5]], openings: true });
    assert.deepEqual(endsOf(parse(open, { start: 'bottom', goals: ['top'] })), [[13, 12], [[3, 0]]]);
  });

  it('mean the ways in of a picture that is solved on its pixels', () => {
    const maze = generate({ shape: 'hex', width: 9, height: 9, seed: 1 });
    const png = serialize(maze, 'png', { start: [1, 0], goals: [[7, 8]], marks: 'none', cellSize: 30 });
    const [plain, turned] = [parse(png), parse(png, { start: 'bottom', goals: ['top'] })];
    assert.equal(turned.unit, 'pixels');
    assert.deepEqual(endsOf(turned), [plain.goals[0], [plain.start]]);
  });

  it('run along a word in a puzzle', () => {
    assert.deepEqual(puzzlePlaces(generate({ mask: 'text:EMMA' })), { start: 'left', goals: ['right'] });
    assert.deepEqual(puzzlePlaces(generate({ width: 30, height: 10 })), DOWN);
  });

  it('outlast a change of size in the panel, but not their edge', () => {
    const view = { ...PLAIN_VIEW, start: [9, 9], startPlace: 'top', goalPlace: 'left' };
    const { start, goals } = figureOptionsOf(carriedOver(view, generate({ width: 4, height: 4, wrap: 'x' })));
    assert.deepEqual([start, goals], ['top', undefined]);
  });

  it('are keys in Markdown, where marks show the ends and keep the maze', () => {
    const walls = (svg) => svg.match(/ d="[^"]*"/g).sort((one, other) => other.length - one.length)[0];
    const block = (more) => renderBlock(`width: 6\nstart: Top\ngoal: bottom right\n${more}`, []);
    assert.equal(walls(block('marks: none\n')), walls(block('')));
    assert.doesNotMatch(block('marks: none\n'), /--maze-start/);
    assert.match(renderBlock('width: 6\nmarks: arrows\n', []), /--maze-start/);
  });

  it('are a place in the agent tools', async () => {
    const ends = { start: { place: 'top' }, goals: [{ place: 'bottom' }] };
    const [maze, facts] = await answerGenerate({
      width: 5,
      height: 3,
      format: 'csv',
      openings: true,
      ...ends,
    });
    assert.match(maze, /^1,1,1,1,1,0,1,1,1,1,1\n/);
    assert.match(facts, /from \[5,1\] to \[5,5\]/);
    assert.match((await answerSolve({ maze, ...ends }))[0], /from \[5,0\] to \[5,6\]/);
    await assert.rejects(answerGenerate({ start: { place: 'up' } }), /Unknown place "up"/);
    await assert.rejects(answerGenerate({ start: { place: 'top', x: 1, y: 1 } }), /not both/);
  });

  describe('on the command line', () => {
    const folder = useFolder();

    it('work in every command', () => {
      folder.run('generate --width 5 --height 3 --seed 1 -o maze.txt');
      const ends = '--start top --goal Bottom-Right';
      assert.deepEqual(JSON.parse(folder.run(`solve maze.txt --json ${ends}`).stdout).goal, [4, 2]);
      assert.deepEqual(JSON.parse(folder.run(`stats maze.txt --json ${ends}`).stdout).solution.start, [2, 0]);
      const made = folder.run(`generate --width 5 --height 3 --seed 1 -f csv --openings ${ends}`);
      assert.equal(made.stderr, '');
      assert.equal(folder.run(`convert maze.txt -f csv --openings ${ends}`).stdout, made.stdout);
    });

    it('are refused before a maze is made', () => {
      for (const [flags, message] of [
        ['--start tpo', /Unknown place "tpo"\. Use top, /],
        ['--wrap x --goal left', /joined edge/],
      ]) {
        const { status, stderr } = folder.run(`generate ${flags}`);
        assert.equal(status, 2);
        assert.match(stderr, message);
        assert.doesNotMatch(stderr, /Seed/);
      }
    });
  });
});

describe('openings in text and tiles', () => {
  const pair = fc.shuffledSubarray(SIDES, { minLength: 2, maxLength: 2 });
  const sizes = {
    width: fc.integer({ min: 3, max: 9 }),
    height: fc.integer({ min: 3, max: 9 }),
    seed: fc.nat(),
  };

  it('are left out unless asked for', () => {
    const maze = generate({ width: 3, height: 1, seed: 1 });
    assert.equal(
      serialize(maze, 'blocks', { start: 'left', goals: ['right'] }),
      '#######\n#S   G#\n#######\n',
    );
    assert.equal(
      serialize(maze, 'blocks', { start: 'left', goals: ['right'], openings: true }),
      '#######\n S   G \n#######\n',
    );
    assert.equal(
      serialize(maze, 'unicode', { ...DOWN, openings: true, marks: 'none' }),
      '┌───╴   ╶───┐\n│           │\n└───╴   ╶───┘\n',
    );
  });

  it('read back with the same ends and walls', () => {
    forAll(
      { ...sizes, pair, mask: fc.constantFrom(undefined, 'heart', 'circle') },
      ({ width, height, seed, pair: [start, goal], mask }) => {
        const maze = generate({ width: width + 4, height: height + 4, seed, mask });
        for (const format of ['ascii', 'unicode', 'blocks', 'tmj', 'tmx', 'python', 'rust']) {
          const [closed, open] = [false, true].map((openings) =>
            serialize(maze, format, { start, goals: [goal], openings }),
          );
          assert.notEqual(open, closed);
          const [one, other] = [closed, open].map((text) => parse(text));
          assert.deepEqual(endsOf(other), endsOf(one), open);
          assert.deepEqual(solve(other).path, solve(one).path, open);
          if (one.unit === 'cells') assert.deepEqual(other.cells, one.cells, open);
        }
      },
      40,
    );
  });

  it('are the ends in a format that has no marks, at any widths', () => {
    forAll(
      { ...sizes, corridorWidth: side(3), wallWidth: side(3) },
      ({ width, height, seed, corridorWidth, wallWidth }) => {
        const maze = generate({ width: width + 2, height: height + 2, seed });
        const options = { ...DOWN, openings: true, corridorWidth, wallWidth };
        const left = at(maze, 'top')[0] * (corridorWidth + wallWidth) + wallWidth;
        for (const format of ['csv', 'movingai']) {
          const read = parse(serialize(maze, format, options));
          assert.deepEqual(read.start, [left, 0]);
          assert.deepEqual(
            read.goals,
            Array.from({ length: corridorWidth }, (_, x) => [left + x, read.height - 1]),
          );
          assert.notEqual(solve(read).moves, null);
        }
      },
      30,
    );
  });

  it('are dug in tiles that were read, as they are written from cells', () => {
    const maze = generate({ width: 8, height: 6, seed: 1 });
    const tiles = parse(serialize(maze, 'blocks'));
    const options = { start: 'left', goals: ['bottom-right'], openings: true };
    for (const format of ['blocks', 'csv', 'ascii'])
      assert.equal(serialize(tiles, format, options), serialize(maze, format, options));
  });

  it('are told from a room at the edge that the way runs through', () => {
    const art =
      '+---+---+   +---+\n| S         |   |\n+---+       +   +\n|   |         G |\n+---+---+---+---+\n';
    assert.equal(solve(parse(art)).moves, 4);
  });

  it('never cross outside a mask, which would be a short cut', () => {
    const maze = generate({ mask: ['..##', '..##', '####', '####'], seed: 1 });
    const cells = [
      [0, 2],
      [1, 2],
      [2, 0],
      [2, 1],
    ];
    for (const start of cells)
      for (const goal of cells) {
        const read = parse(serialize(maze, 'tmj', { start, goals: [goal], openings: true }));
        assert.equal(analyze(read).loops, 0);
      }
  });
});

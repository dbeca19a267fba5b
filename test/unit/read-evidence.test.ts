import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { generate, parse, serialize, solve } from '../../src';
import { read } from '../../src/read/read';
import { fileOf, forAll, seed, side } from '../support/mazes';

const RUNS = Number(process.env.READ_RUNS ?? 150);
const fixture = (name) => readFileSync(`test/fixtures/drawn/${name}`, 'utf8');
const linesOf = (text) => text.trimEnd().split('\n');
const recipe = fc.record({ width: side(8).map((n) => n + 2), height: side(8).map((n) => n + 2), seed });

describe('everyday text files, with model-labelled answers', () => {
  for (const { file, about, options, unit, moves, size, ends = [], askedUnless } of JSON.parse(
    fixture('cases.json'),
  )) {
    it(about, () => {
      if (askedUnless) assert.throws(() => parse(fixture(file)), /--(wall|start)/);
      const maze = parse(fixture(file), options ?? askedUnless);
      const answer = solve(maze);
      assert.deepEqual([maze.unit, answer.moves], [unit, moves]);
      if (size) assert.deepEqual([maze.width, maze.height], size);
      for (const end of ends)
        assert.ok([answer.path[0], answer.path.at(-1)].map(String).includes(String(end)));
    });
  }
});

describe('the wall of a maze', () => {
  const PAIRS = [
    ['&', ' '],
    ['0', '1'],
    ['🌲', '🟫'],
    ['⬜️', '⬛️'],
    ['.', '#'],
    ['a', 'b'],
    ['7', '12'],
    ['TREE', 'GRASS'],
  ];
  for (const [wall, floor] of PAIRS) {
    it(`is ${wall} round a floor of "${floor}", or else a question`, () => {
      const between = /^\w\w/.test(floor) ? ', ' : '';
      const check = ({ recipe }) => {
        const blocks = serialize(generate(recipe), 'blocks');
        const text = linesOf(blocks)
          .map((row) => Array.from(row, (tile) => (tile === '#' ? wall : floor)).join(between))
          .join('\n');
        const symbol = wall.replace('\ufe0f', '');
        const reading = read(text);
        if (reading.question) assert.ok(reading.question.includes(`--wall "${symbol}"`), text);
        const settled = reading.question ? read(text, { meanings: { [symbol]: 'wall' } }) : reading;
        assert.deepEqual([serialize(settled.maze, 'blocks'), settled.question], [blocks, undefined], text);
      };
      forAll({ recipe }, check, RUNS / 5);
    });
  }

  it('is named in the legend, with the ends', () => {
    assert.deepEqual(read('#####\n#S G#\n#####').legend, [
      { symbol: '#', meaning: 'wall', count: 12 },
      { symbol: ' ', meaning: 'floor', count: 1 },
      { symbol: 'G', meaning: 'goal', count: 1 },
      { symbol: 'S', meaning: 'start', count: 1 },
    ]);
  });

  it('is asked for where two fit, until a wall, an inversion or the ends settle it', () => {
    const text = fixture('one-is-open.js.txt');
    assert.throws(() => parse(text), /--wall "[01]" or --wall "[01]"/);
    for (const options of [{ wall: '0' }, { invert: true }, { start: [0, 0], goals: [[4, 4]] }])
      assert.equal(parse(text, options).cells.filter(Boolean).length, 13);
  });

  it('is all that the user names, and nothing else', () => {
    const text = '#######\n#S ~ G#\n# ~~~ #\n#     #\n#######';
    assert.equal(solve(parse(text, { wall: '#' })).moves, 4);
    assert.equal(solve(read(text, { meanings: { '#': 'wall', '~': 'wall' } }).maze).moves, 8);
    assert.equal(read(text, { meanings: { '~': 'wall' } }).maze.cells.filter(Boolean).length, 31);
  });
});

describe('a lone symbol', () => {
  const text = '#######\n#@#   #\n#   #$#\n#######';
  it('is the likely end, and a question', () => {
    const { maze, question } = read(text);
    assert.deepEqual([maze.start, maze.goals], [[1, 1], [[5, 2]]]);
    assert.match(question!, /"@" at 1,1 or "\$" at 5,2.*--start/);
  });

  it('is no question once it has a meaning, or the ends are given', () => {
    const { maze, question } = read(text, { meanings: { $: 'start', '@': 'goal' } });
    assert.deepEqual([maze.start, maze.goals, question], [[5, 2], [[1, 1]], undefined]);
    assert.equal(read(text, { start: [1, 2], goals: [[3, 1]] }).question, undefined);
  });
});

describe('a comment among the rows', () => {
  const ROWS = {
    strings: (row) => `  "${row}",`,
    lists: (row) => `  [${Array.from(row, (tile) => ({ '#': 1, ' ': 0, S: 2, G: 3 })[tile]).join(', ')}],`,
  };
  const COMMENTS = [
    (row) => [`${row} // the goal is at (5, 3, 1)`],
    (row) => [`${row}  # it's row [1, 2, 3]`],
    (row) => [`/* next */ ${row} /* done */`],
    (row) => [`  // ${row}`, row],
    (row) => [`  #${row.trim()}`, row],
    (row) => [`  # ${row.trim()}`, `  # ${row.trim()}`, `  # ${row.trim()}`, row],
    (row) => ['  # the corridor', row],
    (row) => ['  /*', row, '  */', row],
    (row) => ['  /* two lines', '     of notes */', row],
    (row) => ['', row],
  ];
  for (const [name, write] of Object.entries(ROWS)) {
    it(`of ${name} changes nothing`, () => {
      const check = ({ recipe, at, comment }) => {
        const blocks = serialize(generate(recipe), 'blocks', { endpoints: true });
        const rows = linesOf(blocks).map(write);
        const y = at % rows.length;
        const text = ['maze = [', ...rows.toSpliced(y, 1, ...comment(rows[y])), ']'].join('\n');
        assert.deepEqual(fileOf(parse(text)), fileOf(parse(blocks)), text);
      };
      forAll({ recipe, at: fc.nat(), comment: fc.constantFrom(...COMMENTS) }, check, RUNS);
    });
  }
});

describe('stretched tiles', () => {
  it('read back whole, with their ends', () => {
    const draws = {
      recipe,
      corridorWidth: side(4),
      wallWidth: side(4),
      shape: fc.constantFrom(
        {},
        { loops: 0.5 },
        { mask: 'circle' },
        { mask: 'heart', width: 12, height: 12 },
        { rooms: 2, width: 12, height: 12 },
      ),
      format: fc.constantFrom('blocks', 'python', 'c', 'javascript'),
      grid: fc.constantFrom('rows', 'digits'),
    };
    const check = ({ recipe, shape, format, grid, ...widths }) => {
      const maze = generate({ ...recipe, ...shape });
      const blocks = serialize(maze, 'blocks', { ...widths, endpoints: true });
      const text = format === 'blocks' ? blocks : serialize(maze, format, { ...widths, grid });
      assert.equal(serialize(parse(text), 'blocks', { endpoints: true }), blocks, text);
    };
    forAll(draws, check, RUNS);
  });
});

describe('wall art', () => {
  it('may have no posts', () => {
    assert.equal(solve(parse(' - - - \n|S|. .|\n       \n|. .|G|\n - - - ')).moves, 5);
  });

  it('of contest size with o for posts has the contest’s ends', () => {
    const text = serialize(generate({ width: 16, height: 16, seed: 1 }), 'ascii').replaceAll('+', 'o');
    const { start, goals } = parse(text);
    assert.deepEqual(
      [start, goals!.map(String)],
      [
        [0, 15],
        ['7,7', '7,8', '8,7', '8,8'],
      ],
    );
  });
});

it('a text of millions of short lines is refused by their number', () => {
  assert.throws(() => parse('#.#\n'.repeat(4e6)), /more than 90,000 rows/);
});

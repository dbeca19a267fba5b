import assert from 'node:assert/strict';
import fc from 'fast-check';
import { generate, parse, serialize, solve } from '../../src';
import { read } from '../../src/read/read';
import { forAll, seed, side } from '../support/mazes';

const lines = (...rows) => `${rows.join('\n')}\n`;
const movesOf = (text, options?) => solve(parse(text, options)).moves;
const sizeOf = ({ width, height }) => [width, height];
const MASK = ['......', '.####.', '.####.', '.####.', '.####.', '......'];

describe('0 and 1 with no outer wall', () => {
  const EITHER = {
    'a track of 1 from corner to corner': lines('1 1 0 0', '0 1 0 1', '0 1 0 0', '0 1 1 1'),
    'a floor that only 1 joins': lines('1,1,1,0,1', '0,0,1,1,1', '1,1,1,0,1', '1,0,1,1,0', '0,1,1,0,0'),
    'a ring of 0 by chance': lines('0 1 0', '0 1 1', '0 0 0'),
  };
  for (const [name, text] of Object.entries(EITHER))
    it(`is a question with ${name}`, () =>
      assert.throws(() => parse(text), /--wall "[01]" or --wall "[01]"/));

  it('is settled by --wall', () => {
    const ends = { start: [0, 0], goals: [[3, 3]] };
    assert.equal(movesOf(EITHER['a track of 1 from corner to corner'], { wall: '0', ...ends }), 6);
  });

  it('has 1 as wall where 0 joins the corners and 1 is scattered', () => {
    const { wall, question } = read(lines('0 1 0 0 0', '0 1 0 1 0', '0 0 0 1 0', '1 1 0 0 0', '0 0 0 1 0'));
    assert.deepEqual([wall, question], ['1', undefined]);
  });
});

describe('a second kind of wall', () => {
  const LETTERS = lines('#########', '#S.www.G#', '#..www..#', '#.......#', '#########');
  it('is a question', () => {
    assert.throws(() => parse(LETTERS), /--wall "#" or --wall "#,w"/);
    assert.deepEqual([movesOf(LETTERS, { wall: '#' }), movesOf(LETTERS, { wall: '#,w' })], [6, 10]);
  });

  it('may be a tile id', () => {
    const text = lines('1,1,1,1,1,1,1', '1,0,0,0,0,0,1', '1,0,5,5,0,1,1', '1,0,5,5,0,0,1', '1,1,1,1,1,1,1');
    assert.throws(() => parse(text), /--wall "1,5"/);
  });

  it('is no drawn path, which would part the ends', () =>
    assert.equal(movesOf(lines('#######', '#SXXXX#', '# ###X#', '# # #X#', '#   #G#', '#######')), 7));

  it('may be a frame of other symbols, whose rows are kept', () => {
    const rows = ['______', '|S * |', '|  * |', '|*  G|', '¯¯¯¯¯¯'];
    const maze = parse(JSON.stringify(rows.map((row) => [...row])));
    assert.deepEqual([sizeOf(maze), solve(maze).moves], [[6, 5], 5]);
  });
});

describe('unusual symbols with no outer wall', () => {
  it('are a question in an even grid that is the whole text', () => {
    const row = (y) => Array.from({ length: 9 }, (_, x) => (x === 4 && y > 1 && y < 7 ? 7 : 0)).join();
    assert.throws(() => parse(lines(...Array.from({ length: 9 }, (_, y) => row(y)))), /--wall "7"/);
  });

  it('have no lone 1 as their wall', () =>
    assert.equal(read(lines('1000200', '0220202', '0200000', '0202220', '0000023')).wall, '2'));
});

describe('pairs of marks', () => {
  for (const [start, goal] of ['SZ', 'RC', 'DA', 'da', 'DF', 'if', 'IO', 'o*', '89', ['200', '201']])
    it(`${start} and ${goal} are start and goal`, () => {
      const maze = parse(lines('1,1,1,1,1', `1,${goal},0,0,1`, '1,1,1,0,1', `1,${start},0,0,1`, '1,1,1,1,1'));
      assert.deepEqual([maze.start, maze.goals], [[1, 3], [[1, 1]]]);
    });

  it('are not three numbers in a row, or two that lie apart', () => {
    for (const row of ['1,5,6,7,1', '1,5,0,9,1'])
      assert.throws(() => parse(lines('1,1,1,1,1', '1,0,0,0,1', '1,0,1,0,1', row, '1,1,1,1,1')), /--start/);
  });
});

describe('uneven rows', () => {
  const ROWS = ['#######', '#S..#.#', '###.#.#', '#....G#', '#######'];
  const READ = {
    'a value past a closed side': [
      lines('1,1,1,1,1', '1,2,0,0,1,0', '1,1,1,0,1', '1,3,0,0,1', '1,1,1,1,1'),
      [[5, 5], 6, /"0" past the end of line 2 was left out/],
    ],
    'a symbol that ends the file': [
      lines('S..#.', '.#...', '.#.#.', '.G.#.$'),
      [[5, 4], 4, /"\$" past the end of line 4/],
    ],
    'an opening that lacks its last tile': [
      lines('#######', '#S..#.#', '###.#.#', '#...#G', '#.###.#', '#.....#', '#######'),
      [[7, 7], 14, /Line 4 stops short/],
    ],
    'a jagged outline': [
      lines('#####', '#S..#', '#.#.####', '#.#...G#', '#.#.####', '#...#', '#####'),
      [[8, 7], 7, /jagged outline/],
    ],
    'a wall drawn too long': [lines(...ROWS.with(4, '########')), [[7, 5], 6, /line 5, was left out/]],
    'a title as wide as the rows': [lines('7x5*o12', ...ROWS), [[7, 5], 6, /Line 1 is unlike the rows/]],
  };
  for (const [name, [text, [size, moves, remark]]] of Object.entries(READ))
    it(`with ${name} are read, and the account says so`, () => {
      const reading = read(text);
      assert.deepEqual([sizeOf(reading.maze), movesOf(text)], [size, moves]);
      assert.match(reading.remark, remark);
    });

  it('are refused where a tile may have slipped in or out', () => {
    for (const text of [
      lines('1,1,1,1,1', '1,0,0,0,0,1', '1,1,1,0,1', '1,0,0,0,1', '1,1,1,1,1'),
      lines(...ROWS.with(1, '#S.#.#')),
      lines(...ROWS.with(1, '#S.#.#').with(2, '##.#.#')),
      lines(...ROWS.with(1, '#S.#..')),
    ])
      assert.throws(() => parse(text), /Line \d: this row/);
  });

  it('are one maze across a corridor of spaces between two long walls', () => {
    const top = ['S X   X  X', '  X X X  X', 'X   X    X', 'XXX XXXXXX'];
    const text = lines(...top, ' '.repeat(10), ' XXXXXXXXX', '     X   X', 'XXX    X G');
    assert.deepEqual(
      [sizeOf(parse(text)), solve(parse(text)).path.at(-1)],
      [
        [10, 8],
        [9, 7],
      ],
    );
  });

  it('are separate mazes under a size each', () => {
    const text = lines('2', '3 5', 'S.#..', '..#.#', '....G', '4 4', 'S..#', '##.#', '...#', 'G###');
    assert.throws(() => parse(text), /more than one maze/);
    assert.equal(movesOf(text, { line: 7 }), 7);
  });
});

describe('a table of 0 and 1', () => {
  const DATA = [
    ['a name for each column', lines('smoker,male,sick,old', '0,1,0,0', '0,0,0,1', '1,0,0,0', '0,0,0,0')],
    ['a name for each column', lines('id,hot,wet,dry', '1,0,1,0', '2,0,0,0', '3,1,0,0', '4,0,0,1')],
    ['the rows of a truth table', lines('0 0 0', '0 1 0', '1 0 0', '1 1 1')],
    ['a single 1 in each row', lines('1,0,0', '0,0,1', '0,1,0', '0,0,1', '1,0,0')],
    ['the symmetry of an adjacency matrix', '[[0,1,1,0], [1,0,0,1], [1,0,0,1], [0,1,1,0]]'],
    ['many rows of a few values', lines('0,0,1', '0,0,0', '1,0,0').repeat(4)],
  ];
  for (const [sign, text] of DATA)
    it(`is a question with ${sign}, which --wall settles`, () => {
      assert.throws(() => parse(text), new RegExp(`table of data, with ${sign}\\.`));
      assert.equal(parse(text, { wall: '1' }).unit, 'tiles');
    });

  it('is a maze under numbered columns, under a title, or where the code calls it one', () => {
    const rows = ['0,1,0,0,0', '0,1,0,1,0', '0,0,0,1,0', '1,1,0,0,0', '0,0,0,1,0'];
    for (const above of ['V1,V2,V3,V4,V5', 'My very first little maze'])
      assert.deepEqual(sizeOf(parse(lines(above, ...rows))), [5, 5]);
    assert.deepEqual(sizeOf(parse('maze = [[1,0,0], [0,0,1], [0,1,0], [0,0,1], [1,0,0]]')), [3, 5]);
  });
});

describe('a maze beside a much smaller one', () => {
  it('is taken, and the account says where it lies', () => {
    const [small, large] = [3, 9].map((width) =>
      serialize(generate({ width, height: width, seed: 1 }), 'ascii'),
    );
    const { maze, question, remark } = read(`${small}\n${large}`);
    assert.deepEqual([maze.width, question, remark], [9, undefined, 'It is the maze on lines 9 to 27.']);
    assert.equal(read(large).remark, undefined);
  });
});

describe('our own output', () => {
  const size = { width: side(6).map((n) => n + 3), height: side(6).map((n) => n + 3), seed };
  const wide = fc.integer({ min: 1, max: 2 });

  for (const format of ['csv', 'movingai'])
    it(`as wrapped ${format} is a question, unless no passage crosses an edge`, () =>
      forAll(
        { ...size, wrap: fc.constantFrom('x', 'y', 'both'), corridorWidth: wide },
        ({ corridorWidth, ...recipe }) => {
          const text = serialize(generate(recipe), format, { corridorWidth });
          const wall = format === 'csv' ? '1' : '@';
          const { gaps, remark = '' } = read(text, { wall });
          assert.equal(/wrapped edges/.test(read(text).question ?? ''), gaps.length > 0, text);
          if (gaps.length > 2) assert.match(remark, /wrapped edges/);
          assert.equal(parse(text, { wall }).unit, 'tiles');
        },
      ));

  it('as a wrapped matrix is a question beside the openings of its ends too', () =>
    forAll({ ...size, loops: fc.constantFrom(0, 1) }, (recipe) => {
      const ends = { start: 'top-left', goals: ['bottom-right'], openings: true };
      const text = serialize(generate({ ...recipe, wrap: 'x' }), 'csv', ends);
      assert.equal(/wrapped edges/.test(read(text).question ?? ''), /^0/m.test(text), text);
    }));

  it('with two openings that face each other is no question, with loops or without', () =>
    forAll({ ...size, loops: fc.constantFrom(0, 0.3, 1) }, (recipe) => {
      const maze = generate(recipe);
      const ends = { start: [0, 1], goals: [[maze.width - 1, 1]] };
      const text = serialize(maze, 'csv', { ...ends, openings: true });
      assert.equal(movesOf(text), 2 * solve(maze, ends).moves + 2);
    }));

  it('with a way in that faces the way out is a plain maze, with a remark', () => {
    const text = lines('1,1,1,1,1', '0,0,1,0,0', '1,0,1,0,1', '1,0,0,0,1', '1,1,1,1,1');
    assert.equal(movesOf(text), 8);
    assert.match(read(text).remark, /may have wrapped edges/);
  });

  for (const shape of ['square', 'hex', 'triangle'])
    it(`as a ${shape} graph keeps the empty margin of its mask`, () => {
      const whole = generate({ shape, width: 6, height: 6, seed: 1 });
      assert.ok(!('grid' in JSON.parse(serialize(whole, 'graph'))));
      const maze = generate({ shape, width: 6, height: 6, seed: 1, mask: MASK });
      const back = parse(serialize(maze, 'graph'));
      assert.deepEqual([sizeOf(back), back.cells], [sizeOf(maze), maze.cells]);
    });
});

describe('marks that fit more than one reading', () => {
  it('leave the wall open where they are joined with 0 or 1 as wall', () => {
    const text = lines('2,1,0,0,0', '0,1,3,1,0', '0,1,1,1,0', '0,1,0,1,0', '0,0,0,0,0');
    assert.throws(() => parse(text), /--wall "[01]" or --wall "[01]"/);
    assert.deepEqual([movesOf(text, { wall: '0' }), movesOf(text, { wall: '1' })], [3, 15]);
  });

  it('ask whether the several G beside a P are goals', () => {
    const text = lines('#########', '#P..G.G.#', '#.#####.#', '#...G...#', '#########');
    assert.throws(() => parse(text), /Each "G" may be a goal, or an enemy\. Give --goal/);
    assert.equal(movesOf(text, { goals: [[7, 3]] }), 8);
  });

  it('ask whether 2 or a lone F is the goal', () =>
    assert.throws(
      () => parse(lines('########', '#1..#..#', '#.#...F#', '#2#.#..#', '########')),
      /or "F" at 6,2/,
    ));

  for (const [start, goal] of ['ex', '@>', 'mg', '🐭🧀'].map((pair) => [...pair]))
    it(`take ${start} to ${goal} without a question`, () => {
      const maze = parse(lines('#######', `#${goal}#   #`, '# # # #', `#   #${start}#`, '#######'));
      assert.deepEqual([maze.start, maze.goals], [[5, 3], [[1, 1]]]);
    });
});

describe('rows as people type them', () => {
  it('asks about a broken trail of 1 in a field of 0', () => {
    const trail = ['0,1', '1,1', '2,1', '2,2', '2,3', '2,4', '2,5', '3,5', '4,5', '5,5', '6,6', '7,6', '8,6'];
    const row = (y) => Array.from({ length: 9 }, (_, x) => Number(trail.includes(`${x},${y}`))).join();
    assert.throws(() => parse(lines(...Array.from({ length: 12 }, (_, y) => row(y)))), /--wall "0"/);
  });

  it('reads a list of emoji that have variation selectors', () => {
    const rows = ['🐭⬜⬜⬜⬜', '⬛⬛⬛⬛⬜', '⬜⬜⬜⬜⬜', '⬜⬛⬛⬛⬛', '⬜⬜⬜⬜🚪'];
    const list = rows.map((row) =>
      JSON.stringify([...row].map((each) => each.replace(/[⬛⬜]/, '$&\ufe0f'))),
    );
    assert.equal(movesOf(`maze = [\n${list.join(',\n')}\n]\n`), 16);
  });

  it('leaves out the ends of a top and a bottom that are both too long', () => {
    const rows = ['#A..#..#', '#.#...##', '#.###..#', '#...#.B#'];
    const maze = parse(lines('#########', ...rows, '#########'));
    assert.deepEqual([sizeOf(maze), solve(maze).moves], [[8, 6], 8]);
  });
});

describe('a grid that shows little of a maze', () => {
  it('is a question if its few symbols are no usual walls', () => {
    const row = (queen) => JSON.stringify(Array.from({ length: 8 }, (_, x) => (x === queen ? '♛' : '.')));
    assert.throws(() => parse(`[${[2, 0, 6, 4, 7, 1, 3, 5].map(row).join(',\n')}]`), /--wall "♛"|not a maze/);
  });

  it('offers the other symbol as wall where the usual one leaves only scraps of floor', () => {
    const rows = [
      '**********',
      '*-**-**--*',
      '*-**-*****',
      '*******-**',
      '*--*-**-**',
      '****-*****',
      '**********',
    ];
    assert.throws(() => parse(lines(...rows)), /--wall "-"/);
  });

  it('asks about a second shade of block', () => {
    const rows = ['▓▓▓▓▓▓▓▓▓', '▓░░░░░░░▓', '▓░▒░▒░▒░▓', '▓░▓░▓░▓░▓', '▓░░░░░░░▓', '▓▓▓▓▓▓▓▓▓'];
    assert.throws(() => parse(lines(...rows)), /--wall "▓,▒"/);
  });

  it('has no extra row where a C string goes on over several lines', () => {
    const rows = ['#######', '#S#   #', '#   #G#', '#######'];
    const maze = parse(`const char *m = "\\\n${rows.join('\\n\\\n')}\\n";\n`);
    assert.deepEqual([sizeOf(maze), maze.start, solve(maze).moves], [[7, 4], [1, 1], 7]);
  });
});

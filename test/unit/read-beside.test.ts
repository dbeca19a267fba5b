import assert from 'node:assert/strict';
import { parse, solve } from '../../src';
import { read } from '../../src/read/read';

const lines = (...rows) => `${rows.join('\n')}\n`;
const summary = ({ width, height, start, goals }) => [width, height, start, goals];
const ROWS = [
  '#########',
  '#   #   #',
  '# # # # #',
  '# #   #  ',
  '# ##### #',
  '# #   # #',
  '# # # # #',
  '    #   #',
  '# ### # #',
  '#   # # #',
  '#########',
];
const noted = (left, right) =>
  lines(...ROWS.map((row, y) => (y === 7 ? left : '').padEnd(10) + row + (y === 3 ? right : '')));
const FIELD = ['0 1 0 0 0 0', '0 1 0 1 1 0', '0 0 0 1 0 0', '1 1 0 1 0 1', '0 0 0 1 0 0'];

describe('notes beside rows', () => {
  it('leave the maze whole, and name its ends', () => {
    assert.deepEqual(summary(parse(noted('START-->', ' <--END'))), [9, 11, [0, 7], [[8, 3]]]);
    assert.deepEqual(summary(parse(noted('exit ->', ' <- way in'))), [9, 11, [8, 3], [[0, 7]]]);
  });

  it('name the ends of wall art', () => {
    const art = lines(
      '      +--+--+',
      '      |  |    <- start',
      '      +  +  +',
      'end ->      |',
      '      +--+--+',
    );
    assert.deepEqual(summary(parse(art)), [2, 2, [1, 0], [[0, 1]]]);
  });

  for (const [left, right] of [
    ['enter at', ' leave by this door'],
    ['(begin)', ' (finish here)'],
    ['', ' the way out is here'],
  ])
    it(`never cut rows off, as with "${right}"`, () => {
      let height;
      try {
        height = read(noted(left, right)).maze.height;
      } catch (error) {
        return assert.match(error.message, /seems to go on here/);
      }
      assert.equal(height, ROWS.length);
    });
});

describe('a line of floor past a closed side', () => {
  it('is no lost row', () =>
    assert.equal(
      parse(lines('#########', '#S......#', '#.#####.#', '#......G#', '#########', '........')).height,
      5,
    ));
});

describe('ends stated beside a grid', () => {
  const STATED = {
    'in lines below': lines(...FIELD, 'Start: 0,0', 'End: 5,4'),
    'in lines above, by row and column': lines('start 0 0', 'goal 4 5', '', ...FIELD),
    'in source': lines(
      'maze = [',
      ...FIELD.map((row) => `  [${row.replaceAll(' ', ', ')}],`),
      ']',
      'start = (0, 0)',
      'end_pos = (4, 5)',
    ),
  };
  for (const [name, text] of Object.entries(STATED))
    it(`are taken ${name}`, () => assert.deepEqual(summary(parse(text)), [6, 5, [0, 0], [[5, 4]]]));

  it('are a question where both orders lie on floor', () =>
    assert.throws(
      () => parse(lines(...FIELD, 'Start: 0,0', 'End: 4,2')),
      /goal may be 4,2, or .* 2,4\. Give --goal X,Y\.$/,
    ));

  it('are a question where they have no names', () => {
    const text = lines(...FIELD, '0,0', '5,4');
    assert.throws(() => parse(text), /numbers beside the grid, 0,0 and 5,4/);
    assert.equal(solve(parse(text, { start: [0, 0], goals: [[5, 4]] })).moves, 15);
  });

  it('show which symbol is the wall', () => {
    const ring = ['0 0 0 0 0', '0 1 1 1 0', '0 1 0 0 0', '0 1 0 1 0', '0 0 0 1 0'];
    assert.equal(solve(parse(lines(...ring, 'Start: 0,0', 'End: 4,4'))).moves, 8);
  });

  it('are not the size of the grid', () => assert.equal(read(lines('5 6', ...FIELD)).question, undefined));
});

describe('lone symbols', () => {
  it('are a question where the ends come from gaps alone', () => {
    const text = lines('### ###', '#@    #', '# ### #', '#    $#', '### ###');
    assert.throws(() => parse(text), /gaps in the border, or be marked by "@" at 1,1 or "\$" at 5,3/);
  });

  it('are the very end in a wide gap', () =>
    assert.deepEqual(
      parse(lines('# #####', '#     #', '# ### #', '# #   #', '# # #  ', '# # # $', '#######')).goals,
      [[6, 5]],
    ));

  it('are a question where P competes with S', () =>
    assert.throws(() => parse(lines('#######', '#S   P#', '# ### #', '#    G#', '#######')), /"P" at 5,1/));
});

describe('open mazes', () => {
  it('keep the spaces that fill their rows to one width', () => {
    const rows = [
      '      *     ',
      '  S   * **  ',
      '   ** * *   ',
      '    *   * E ',
      '    *****   ',
      '     *      ',
    ];
    assert.deepEqual(summary(parse(lines(...rows))), [12, 6, [2, 1], [[10, 3]]]);
  });

  it('ask whether a ring of * is the floor', () =>
    assert.throws(
      () => parse(lines('*********', '*XX*XXXX*', '*X*****X*', '*X*****X*', '*XXXXXXX*', '*********')),
      /--wall "\*" or --wall "X"/,
    ));

  it('may have dots as the wall between spaces', () =>
    assert.equal(read(lines(...ROWS).replaceAll('#', '.')).wall, '.'));

  it('are found in a long source file that calls them a maze', () => {
    const code = Array.from({ length: 60 }, (_, at) => `panel.addButton(button${at});`);
    const grid = [
      'maze = new int[][]{',
      '  {0, 0, 1, 0},',
      '  {1, 0, 1, 0},',
      '  {0, 0, 0, 0},',
      '  {0, 1, 1, 0}',
      '};',
    ];
    const text = lines(...grid, 'start = new Point(0, 0);', 'end = new Point(3, 3);', ...code);
    assert.deepEqual(summary(read(text).maze), [4, 4, [0, 0], [[3, 3]]]);
  });
});

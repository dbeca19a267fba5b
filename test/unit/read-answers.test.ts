import assert from 'node:assert/strict';
import { parse } from '../../src';
import { describeReading, read } from '../../src/read/read';
import { meaningsWith, nextMeaning } from '../../src/webview/controls/symbol-key';

const lines = (...rows) => `${rows.join('\n')}\n`;
const endsOf = ({ start, goals }) => [start, ...goals];
const RING = lines('#######', '#     #', '# ### #', '#     #', '#######');
const marked = (top, bottom) => RING.replace('     ', top).replace('     ', bottom);
const LONE = marked('$    ', '    &');

describe('the legend', () => {
  const shown = ({ legend }) =>
    ['$', '&'].map((each) => legend.find(({ symbol }) => symbol === each).meaning);
  function click(reading, symbol) {
    const { legend } = reading;
    const entry = legend.find((each) => each.symbol === symbol);
    return read(LONE, { meanings: meaningsWith(legend, entry, nextMeaning(entry, legend)) });
  }

  it('shows guessed ends, which the note calls guessed', () => {
    assert.deepEqual(shown(read(LONE)), ['start', 'goal']);
    assert.match(describeReading(read(LONE)), /Start guessed; goal guessed\./);
    assert.match(describeReading(read(LONE.replace('$', 'S'))), /Start from its mark; goal guessed\./);
  });

  it('keeps the start while another symbol goes through its meanings', () => {
    let reading = read(LONE);
    for (const meaning of ['wall', 'floor', 'goal']) {
      reading = click(reading, '&');
      assert.deepEqual(
        [shown(reading), reading.maze.start],
        [
          ['start', meaning],
          [1, 1],
        ],
      );
    }
  });

  it('can swap the ends', () => {
    const { maze } = ['$', '&', '&', '&'].reduce(click, read(LONE));
    assert.deepEqual(endsOf(maze), [
      [5, 3],
      [1, 1],
    ]);
  });
});

describe('listed ends', () => {
  const maze = ['11111', '10001', '10101', '10001', '11111'].map((row) => Array.from(row, Number));
  const rows = maze.map((row) => JSON.stringify(row)).join(',\n');
  for (const [form, text] of Object.entries({
    'x and y': JSON.stringify({ start: { x: 2, y: 1 }, exit: { y: 3, x: 1 }, maze }, null, 2),
    'row and column': `start = { row: 1, col: 2 };\ngoalPos = { row: 3, col: 1 };\nmaze = [\n${rows}\n];`,
  }))
    it(`are no question where they name ${form}`, () =>
      assert.deepEqual(endsOf(parse(text)), [
        [2, 1],
        [1, 3],
      ]));

  it('take their order from a given end', () => {
    const text = JSON.stringify({ start: [1, 2], end: [3, 1], maze });
    assert.deepEqual(parse(text, { start: [2, 1] }).goals, [[1, 3]]);
    assert.deepEqual(parse(text, { start: [1, 2] }).goals, [[3, 1]]);
    assert.throws(
      () => parse(text, { start: [1, 1] }),
      /listed goal may be 3,1, .* 1,3\. Give --goal X,Y\.$/,
    );
  });
});

describe('a question about ends is settled by the flags that it names', () => {
  for (const [doubt, text, flags] of [
    ['a listed goal', `${RING}finish = (3, 1)`, '--goal'],
    ['a listed start', `${RING}start = (3, 1)\nend = (3, 3)`, '--start'],
    ['two lone symbols', LONE, '--start --goal'],
    ['a lone symbol beside a start', marked('S    ', '    &'), '--goal'],
    ['a rival for each mark', marked('S   P', 'E   G'), '--start --goal'],
    ['bare numbers', `1 1\n${RING}`, '--start'],
  ])
    it(`for ${doubt}`, () => {
      assert.equal(read(text).question.match(/--\w+/g).join(' '), flags);
      const given = {
        ...(flags.includes('start') && { start: [2, 1] }),
        ...(flags.includes('goal') && { goals: [[2, 3]] }),
      };
      assert.equal(read(text, given).question, undefined);
    });
});

describe('a given start leaves the question of', () => {
  it('a second wall, where a third would part the ends', () => {
    const text = lines('###########', '#  LLL ~~ #', '#  LLL ~~ #', '#      ~~E#', '###########');
    assert.throws(() => parse(text, { start: [1, 1] }), /--wall "#" or --wall "#,L"\.$/);
  });

  it('a lone # among other walls', () => {
    const text = lines('============', '!X!        !', '! ! === ! =!', '!     ! ! #!', '============');
    assert.throws(() => parse(text, { start: [1, 1] }), /goal may be marked by "#" at 10,3/);
    assert.deepEqual(parse(text, { start: [1, 1], goals: [[10, 3]] }).goals, [[10, 3]]);
  });
});

describe('a flat list of cell objects', () => {
  const ART = lines('+--+--+--+', '|     |  |', '+--+  +  +', '|        |', '+--+--+--+');
  const WALLS = [
    ['1011', '1100', '1101'],
    ['1011', '0010', '0110'],
  ];
  const listOf = (place) =>
    WALLS.flatMap((row, y) =>
      row.map((walls, x) => {
        const [WallUp, WallRight, WallDown, WallLeft] = Array.from(walls, Number);
        return { WallUp, WallRight, WallDown, WallLeft, ...place(x, y) };
      }),
    ).reverse();

  for (const [form, place] of Object.entries({
    'x and y': (x, y) => ({ x, y }),
    'rows and columns from 1': (x, y) => ({ row: y + 1, col: x + 1 }),
    'x for the row': (x, y) => ({ PosX: y, PosY: x }),
  }))
    it(`is read with ${form}`, () => {
      const { cells, start } = parse(JSON.stringify({ start: place(2, 0), cells: listOf(place) }));
      assert.deepEqual([cells, start], [parse(ART).cells, [2, 0]]);
    });

  it('is refused with a cell missing', () =>
    assert.throws(() => parse(JSON.stringify(listOf((x, y) => ({ x, y })).slice(1))), /not a maze/));
});

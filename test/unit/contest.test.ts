import assert from 'node:assert/strict';
import fs from 'node:fs';
import fc from 'fast-check';
import { checkRules, generate, parse, serialize, solve } from '../../src';
import { ALGORITHMS } from '../../src/core/build/generators/algorithms';
import { withEdits } from '../../src/core/model/walls';
import { recordGenerating } from '../../src/core/replay/record';
import { Playhead } from '../../src/core/replay/timeline';
import { figureOf } from '../../src/core/solve/figure';
import { planBook } from '../../src/documents/book/plan';
import { layoutOf } from '../../src/drawing/layouts/layouts';
import { openingsOf } from '../../src/drawing/openings';
import { brokenRules, measureRun } from '../../tools/oracle/contest';
import { useFolder } from '../support/cli';
import { forAll, seed } from '../support/mazes';

const rules = 'micromouse';
const contest = (recipe = {}) => generate({ rules, seed: 'mouse', ...recipe });
const textOf = (maze) => serialize(maze, 'micromouse');
const endsOf = ({ start, goals }) => [String(start), ...goals.map(String).sort()];
const CONTEST_ENDS = ['0,15', '7,7', '7,8', '8,7', '8,8'];

const evenSide = fc.constantFrom(6, 6, 8, 10, 16);
const anyRecipe = fc.record({
  seed,
  algorithm: fc.constantFrom(...Object.keys(ALGORITHMS).filter((name) => !ALGORITHMS[name].needsRows)),
  width: evenSide,
  height: evenSide,
  loops: fc.constantFrom(0, 0, 0.4, 1),
  difficulty: fc.constantFrom(undefined, 'easy', 'hard'),
});

const LEGAL = `\
o---o---o---o---o---o---o
|                       |
o   o---o---o---o---o   o
|   |               |   |
o   o   o---o---o   o   o
|   |   | G   G |       |
o   o   o   o   o   o   o
|   |     G   G |   |   |
o   o   o---o---o   o   o
|   |               |   |
o   o---o---o---o---o   o
| S |                   |
o---o---o---o---o---o---o
`;

/** The legal maze with some characters replaced, each given as row, column and text. */
function altered(...changes) {
  const rows = LEGAL.split('\n');
  for (const [row, column, text] of changes)
    rows[row] = rows[row].slice(0, column) + text + rows[row].slice(column + text.length);
  return rows.join('\n');
}

describe('a contest maze', () => {
  it('keeps every rule and has several routes, whatever the recipe', () => {
    forAll({ recipe: anyRecipe }, ({ recipe }) => {
      const text = textOf(contest(recipe));
      assert.deepEqual(brokenRules(text), []);
      assert.ok(measureRun(text).avoidable > 0);
    });
  });

  it('is legal at a size that leaves no time to reroute', () => {
    assert.deepEqual(brokenRules(textOf(contest({ width: 250, height: 250 }))), []);
  });

  it('is 16 × 16 with the contest’s ends, in a book too', () => {
    const maze = contest();
    assert.deepEqual([maze.width, maze.height, ...endsOf(maze)], [16, 16, ...CONTEST_ENDS]);
    const { width, height } = planBook({ count: 2, rules }).recipeAt('square', 1);
    assert.deepEqual([width, height], [16, 16]);
  });

  it('refuses an odd or too small side by name', () => {
    assert.throws(() => contest({ width: 15 }), /width must be even and 6 or more, not 15/);
    assert.throws(() => contest({ height: 4 }), /height must be even and 6 or more, not 4/);
  });

  it('has runs as long and as varied as real ones, even from Prim’s direct mazes', () => {
    const runs = Array.from(
      { length: 100 },
      (_, at) => solve(contest({ algorithm: 'prim', seed: at })).moves,
    );
    runs.sort((one, other) => one - other);
    // The legal public contest mazes have 36, 58 and 96.
    for (const [at, real] of [
      [10, 36],
      [50, 58],
      [90, 96],
    ])
      assert.ok(Math.abs(runs[at] / real - 1) < 0.2, `${runs[at]} moves at the ${at}th percentile`);
  });

  it('has a longer run at each level of difficulty', () => {
    const [easy, medium, hard] = ['easy', 'medium', 'hard'].map(
      (difficulty) => solve(contest({ difficulty })).moves,
    );
    assert.ok(easy < medium && medium < hard, String([easy, medium, hard]));
  });

  it('is replayed to the same walls', () => {
    forAll(
      { recipe: anyRecipe },
      ({ recipe }) => {
        const maze = contest(recipe);
        const playhead = new Playhead(recordGenerating(maze.recipe));
        playhead.seek(Infinity);
        assert.deepEqual(playhead.cells, maze.cells);
      },
      30,
    );
  });

  it('is drawn enclosed', () => {
    const maze = contest();
    assert.equal(openingsOf(layoutOf(maze), figureOf(maze)).size, 0);
  });
});

describe('checking the contest rules', () => {
  it('passes a legal maze, as text and as tiles', () => {
    assert.deepEqual(checkRules(parse(LEGAL), rules), []);
    assert.deepEqual(checkRules(parse(serialize(contest(), 'blocks')), rules), []);
  });

  for (const [rule, changes, places, words] of [
    ['enclosed', [[0, 9, '   ']], ['2,0'], /open at 2,0/],
    ['reachable', [[11, 8, '|']], ['1,5'], /1 cell cannot be reached: 1,5/],
    ['start', [[11, 4, ' ']], ['0,5'], /0,5 is open to the north and the east/],
    ['centre', [[5, 12, '|']], ['2,2'], /east of 2,2/],
    ['entrance', [[7, 16, ' ']], ['2,3', '3,3'], /has 2: west of 2,3; east of 3,3/],
    ['posts', [[2, 9, '       ']], ['3,1'], /top left of 3,1/],
    ['wall-follower', [[3, 12, '|']], ['2,3', '2,3'], /left-hand one arrives at 2,3/],
  ]) {
    it(`names ${rule}, with its place`, () => {
      const broken = checkRules(parse(altered(...changes)), rules).find((each) => each.rule === rule);
      assert.deepEqual(broken.places.map(String), places);
      assert.match(broken.message, words);
    });
  }

  it('agrees with the oracle on edited mazes', () => {
    const inner = fc.integer({ min: 1, max: 4 });
    const edit = fc.record({ position: fc.tuple(inner, inner), direction: fc.nat(3), isOpen: fc.boolean() });
    forAll(
      { text: seed, edits: fc.array(edit, { maxLength: 12 }) },
      ({ text, edits }) => {
        const maze = withEdits(contest({ seed: text, width: 6, height: 6 }), edits);
        assert.deepEqual(
          checkRules(maze).map(({ rule }) => rule),
          brokenRules(textOf(maze)),
        );
      },
      300,
    );
  });

  it('names a grid or a size that no contest has', () => {
    for (const recipe of [{ shape: 'hex' }, { wrap: 'x' }, { floors: 2 }])
      assert.deepEqual(
        checkRules(generate(recipe)).map(({ rule }) => rule),
        ['grid'],
      );
    for (const side of [1, 5])
      assert.equal(checkRules(generate({ width: side, height: side }))[0].rule, 'size');
  });
});

describe('the micromouse formats', () => {
  it('are read back with the same walls and ends', () => {
    for (const [format, side] of [
      ['maz', 16],
      ['maz', 32],
      ['micromouse', 16],
      ['micromouse', 6],
    ]) {
      const maze = contest({ width: side, height: side });
      const back = parse(serialize(maze, format));
      assert.deepEqual([back.cells, endsOf(back)], [maze.cells, endsOf(maze)]);
    }
  });

  it('write the text and the bytes as contests have them', () => {
    assert.equal(textOf(parse(LEGAL)), LEGAL);
    const bytes = serialize(contest(), 'maz');
    assert.deepEqual([bytes.length, bytes[0], bytes[1] & 4, bytes[16] & 8], [256, 14, 0, 8]);
  });

  it('give the contest’s ends to a maze with none, and fill in a mask', () => {
    assert.deepEqual(endsOf(parse(textOf(generate({ width: 16, height: 16, seed: 1 })))), CONTEST_ENDS);
    assert.match(textOf(generate({ mask: 'heart', seed: 1 })), /^(o---){20}o\n/);
  });

  it('refuse a size that .maz cannot state', () => {
    assert.throws(
      () => serialize(contest({ width: 8 }), 'maz'),
      /16 × 16 or 32 × 32 cells, and this maze has 8 × 16/,
    );
  });
});

describe('mazewright check', () => {
  const folder = useFolder();

  it('exits 0 on a maze that it made', () => {
    folder.run('generate --rules micromouse --seed 1 --output m.maz');
    assert.equal(fs.statSync(folder.at('m.maz')).size, 256);
    const { status, stdout } = folder.run('check m.maz --rules micromouse');
    assert.deepEqual([status, stdout], [0, 'This maze keeps all of the micromouse rules.\n']);
  });

  it('exits 1 with each broken rule, and 2 for unknown rules', () => {
    folder.write('m.txt', altered([0, 9, '   '], [5, 12, '|']));
    const { status, stdout } = folder.run('check m.txt --rules micromouse');
    assert.equal(status, 1);
    assert.match(stdout, /^enclosed: .*2,0\.\ncentre: .*east of 2,2/m);
    assert.deepEqual(JSON.parse(folder.run('check m.txt --json').stdout).broken[0].places, [[2, 0]]);
    const unknown = folder.run('check m.txt --rules chess');
    assert.deepEqual(
      [unknown.status, unknown.stderr],
      [2, 'mazewright: Unknown rules "chess". Use micromouse.\n'],
    );
  });
});

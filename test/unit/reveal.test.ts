import assert from 'node:assert/strict';
import fc from 'fast-check';
import { closeWall, generate, openWall, parse, serialize, solve } from '../../src';
import { ALGORITHMS } from '../../src/core/build/generators/algorithms';
import { GEOMETRIC } from '../../src/core/build/masks/outlines';
import { recordGenerating } from '../../src/core/replay/record';
import { planBook } from '../../src/documents/book/plan';
import { renderBlock } from '../../src/documents/markdown/block';
import { answerGenerate } from '../../src/jobs/agent-answers';
import { assertPerfect, assertWalkable, key, linksOf, regionsOf } from '../../tools/oracle/oracle';
import { cellsOf, fileOf, forAll, seed } from '../support/mazes';

const GENERAL = Object.keys(ALGORITHMS).filter((name) => !ALGORITHMS[name].needsRows);
const algorithm = fc.constantFrom(...GENERAL);
const rows = fc
  .array(fc.stringMatching(/^[#.]{7}$/), { minLength: 1, maxLength: 7 })
  .filter((picture) => picture.join().includes('#'));
const share = (all, test) => all.filter(test).length / all.length;
const KINDS = { 'dead ends': [1, 2, 4, 8], straights: [5, 10], junctions: [7, 11, 13, 14, 15] };

/** The maze's cells, parted by the mask of the same picture. */
function survey(recipe) {
  const maze = generate(recipe);
  const file = fileOf(maze);
  const { width, height } = maze;
  const picture = new Set(cellsOf(fileOf(generate({ mask: recipe.reveal, width, height }))).map(key));
  const path = new Set(solve(maze).path.map(key));
  const cells = cellsOf(file).map(([x, y]) => ({
    bits: file.passages[y][x],
    isInside: picture.has(key([x, y])),
    isOnPath: path.has(key([x, y])),
  }));
  return [true, false].map((side) => cells.filter(({ isInside }) => isInside === side));
}

/** The size that a refusal names. */
function advisedSize(recipe) {
  let advice;
  assert.throws(
    () => generate(recipe),
    ({ message }) => Boolean((advice = /too small .* Use (\d+) × (\d+)/.exec(message))),
  );
  return { width: Number(advice[1]), height: Number(advice[2]) };
}

describe('a hidden picture', () => {
  it('is a whole perfect maze with its ends on opposite borders, at any size', () => {
    const side = fc.integer({ min: 14, max: 23 });
    const reveal = fc.oneof(rows, fc.constantFrom(...Object.keys(GEOMETRIC), 'text:I'));
    forAll({ algorithm, seed, reveal, width: side, height: side.map((length) => length + 6) }, (recipe) => {
      const maze = generate(recipe);
      const file = fileOf(maze);
      assert.equal(cellsOf(file).length, recipe.width * recipe.height);
      assertPerfect(file);
      assert.deepEqual([file.version, file.start[0], file.goals[0][0]], [1, 0, recipe.width - 1]);
      assertWalkable(file, solve(maze).path, file.start, file.goals);
    });
  });

  it('has its solution reach every piece of the picture', () => {
    forAll(
      { algorithm, seed, reveal: rows },
      (recipe) => {
        const [width, height] = [7 * 4, recipe.reveal.length * 4];
        const reached = new Set(
          solve(generate({ ...recipe, width, height })).path.map(([x, y]) => key([x >> 2, y >> 2])),
        );
        recipe.reveal.forEach((row, y) =>
          [...row].forEach((ink, x) => assert.ok(ink === '.' || reached.has(key([x, y])))),
        );
      },
      50,
    );
  });

  for (const name of GENERAL) {
    it(`is filled by the solution, and has the texture of its ground, with ${name}`, () => {
      for (const reveal of ['heart', 'star']) {
        const [inside, outside] = survey({ reveal, algorithm: name, width: 51, seed: 1 });
        assert.ok(share(inside, ({ isOnPath }) => isOnPath) > 0.87);
        assert.ok(share(outside, ({ isOnPath }) => isOnPath) < 0.05);
        for (const [kind, patterns] of Object.entries(KINDS)) {
          const [one, other] = [inside, outside].map((cells) =>
            share(cells, ({ bits }) => patterns.includes(bits)),
          );
          assert.ok(Math.abs(one - other) < 0.02, `${kind}: ${one} and ${other}`);
        }
      }
    });
  }

  it('is refused where it is too small, with a size that works', () => {
    const stripes = Array.from({ length: 21 }, (_, y) => (y % 4 === 0 ? '#' : '.').repeat(21));
    for (const picture of [
      { reveal: 'heart' },
      { reveal: 'cat' },
      { reveal: 'text:EMMA' },
      { reveal: stripes },
      { mask: 'text:EMMA' },
    ])
      assertPerfect(fileOf(generate({ ...picture, ...advisedSize({ ...picture, width: 9, height: 9 }) })));
    assert.throws(() => generate({ reveal: 'heart', width: 1001 }), /limit with a hidden picture/);
  });

  it('is shaded from wall to wall, after saving too', () => {
    const maze = parse(serialize(generate({ reveal: 'heart', seed: 1 }), 'json'));
    assert.match(
      serialize(maze, 'svg', { solution: true }),
      /stroke="#f0605a" stroke-width="[\d.]+" stroke-linecap="square"/,
    );
    assert.doesNotMatch(serialize(maze, 'svg'), /#f0605a/);
  });

  it('is shaded in wall art, which reads back', () => {
    const maze = generate({ reveal: 'heart', width: 20, seed: 1 });
    for (const [format, shade] of [
      ['ascii', '###'],
      ['unicode', '███'],
    ]) {
      const art = serialize(maze, format, { solution: true });
      assert.equal(art.split(shade).length - 1, solve(maze).path.length - 2);
      assert.deepEqual(parse(art).cells, maze.cells);
    }
  });

  it('is still shaded in wall art after a wall is edited', () => {
    const maze = generate({ reveal: 'heart', width: 20, seed: 1 });
    const edited = openWall(closeWall(maze, [0, 0], 'east'), [0, 0], 'east');
    assert.equal(edited.recipe, undefined);
    assert.match(serialize(parse(serialize(edited, 'json')), 'ascii', { solution: true }), /###/);
  });

  it('is replayed to the very maze', () => {
    for (const name of GENERAL) {
      const maze = generate({
        reveal: ['#.#', '...', '.##'],
        algorithm: name,
        width: 15,
        height: 13,
        seed: 1,
      });
      const { initial, changes } = recordGenerating(maze.recipe);
      const state = initial.slice();
      for (const change of changes) state[change >> 8] ^= change & 0xff;
      assert.deepEqual(state.subarray(0, maze.cells.length), maze.cells);
    }
  });

  it('shrinks to fit a Markdown block or a book, and comes as one text from an agent', async () => {
    assert.match(renderBlock('reveal: text:EMMA', ['solution']), /^<svg/);
    assert.ok(planBook({ count: 1, reveal: 'text:EMMA' }).recipeAt('square', 0).width < 100);
    const [, facts] = await answerGenerate({ reveal: '##\n#.\n', seed: 1 });
    assert.match(facts, /"reveal":\["##","#."\]/);
  });
});

describe('words and joined islands', () => {
  const shape = fc.constantFrom('square', 'hex', 'triangle', 'polar');

  it('make one perfect maze on every shape', () => {
    const words = fc.constantFrom('Zoë', 'a b', 'Юля!', 'Ζωή', 'Łódź', 'I ♥ U', '4.5');
    forAll(
      { algorithm, seed, shape, words },
      ({ words, ...recipe }) => assertPerfect(fileOf(generate({ ...recipe, mask: `text:${words}` }))),
      30,
    );
    forAll({ algorithm, seed, shape, mask: rows }, (recipe) => {
      const sized = { ...recipe, width: 14, height: 14 };
      if (recipe.shape === 'polar')
        sized.mask = [...recipe.mask.slice(0, 3), '...#...', ...recipe.mask.slice(0, 3)];
      const joined = fileOf(generate({ ...sized, join: true }));
      assertPerfect(joined);
      for (const [x, y] of cellsOf(fileOf(generate(sized)))) assert.notEqual(joined.passages[y][x], null);
    });
  });

  it('join by a shortest corridor, and only on request', () => {
    const mask = ['##...##', '##...##'];
    assert.equal(cellsOf(fileOf(generate({ mask, join: true }))).length, 11);
    assert.equal(regionsOf(linksOf(fileOf(generate({ mask, join: false })))).length, 2);
  });

  it('refuse by name what the font lacks', () => {
    assert.throws(() => generate({ mask: 'text:A中@' }), /The font has no "中", "@"\./);
    assert.throws(() => generate({ reveal: 'text: ' }), /1 to 100 characters/);
    assert.throws(() => generate({ reveal: 'hart' }), /Unknown picture to reveal "hart".*text:WORDS/);
  });
});

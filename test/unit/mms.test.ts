import assert from 'node:assert/strict';
import fc from 'fast-check';
import { generate, parse, serialize } from '../../src';
import { fileOf, forAll, seed } from '../support/mazes';
import { loadInMms } from '../support/mms-loader';

const masks = fc.integer({ min: 1, max: 6 }).chain((width) => {
  const row = fc.string({ unit: fc.constantFrom('#', '#', '.'), minLength: width, maxLength: width });
  return fc
    .array(fc.oneof(row, row, fc.constant('.'.repeat(width))), { minLength: 1, maxLength: 8 })
    .filter((rows) => rows.join('').includes('##'));
});

function assertLoads(maze, format, options = {}) {
  const text = serialize(maze, format, options);
  const { passages } = fileOf(maze);
  const inside = loadInMms(text)?.map((row, y) =>
    row.map((bits, x) => (passages[y]?.[x] === null ? null : bits)),
  );
  assert.deepEqual(inside, passages, text);
}

describe('the mms simulator', () => {
  it('loads every size, as numbers and as art', () => {
    for (let width = 1; width <= 13; width++) {
      for (let height = 1; height <= 13; height++) {
        const maze = generate({ width, height, seed: 'mms' });
        for (const format of ['mms', 'ascii']) assertLoads(maze, format, { solution: true });
      }
    }
  });

  it('would take single spaces in a small odd maze for solid walls, though we read them', () => {
    const maze = generate({ width: 3, height: 3, seed: 'mms' });
    const narrow = serialize(maze, 'mms').replaceAll('  ', ' ');
    assert.deepEqual(loadInMms(narrow), Array(4).fill([0, 0]));
    assert.deepEqual(fileOf(parse(narrow)).passages, fileOf(maze).passages);
  });

  it('loads a masked maze, whose frame is no wall to our own reader', () => {
    forAll(
      { mask: fc.oneof(masks, masks, fc.constantFrom('heart', 'star')), seed, solution: fc.boolean() },
      ({ solution, ...recipe }) => {
        const maze = generate(recipe);
        for (const format of ['mms', 'ascii']) assertLoads(maze, format, { solution });
        assert.deepEqual(
          fileOf(parse(serialize(maze, 'ascii', { solution }))).passages,
          fileOf(maze).passages,
        );
      },
      300,
    );
  });
});

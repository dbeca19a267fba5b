import assert from 'node:assert/strict';
import fc from 'fast-check';
import { generate, serialize } from '../../src';
import { SHAPES } from '../../src/core/grids/shapes';
import { countLoops, linksOf, regionsOf } from '../../tools/oracle/oracle';
import { fileOf, forAll, seed } from '../support/mazes';

const shape = fc.constantFrom(...Object.keys(SHAPES));
const deadEnds = (recipe) =>
  [...linksOf(fileOf(generate(recipe))).values()].filter(({ length }) => length === 1).length;

/** The open areas of a square maze: the groups of touching posts that no wall reaches. */
function countRooms(maze) {
  const lines = serialize(maze, 'unicode').split('\n');
  const isBare = (row, column) => lines[row]?.[column] === '·';
  return lines.flatMap((line, row) =>
    [...line].filter(
      (_, column) => isBare(row, column) && !isBare(row - 2, column) && !isBare(row, column - 4),
    ),
  ).length;
}

describe('loops', () => {
  it('open that share of the dead ends', () => {
    forAll(
      { shape: fc.constantFrom('square', 'hex', 'polar'), seed, loops: fc.constantFrom(0.1, 0.5, 0.9) },
      (recipe) => {
        const before = deadEnds({ ...recipe, loops: 0 });
        assert.ok(Math.abs(before - deadEnds(recipe) - recipe.loops * before) <= 1.5);
      },
      30,
    );
    assert.equal(deadEnds({ algorithm: 'eller', loops: 1 }), 0);
    assert.equal(deadEnds({ width: 1, loops: 1 }), 2);
  });
});

describe('rooms', () => {
  it('are as many as asked, open and separate', () => {
    forAll({ seed, rooms: fc.integer({ min: 1, max: 35 }) }, (recipe) =>
      assert.equal(countRooms(generate(recipe)), recipe.rooms),
    );
  });

  it('are all reachable, on any shape and mask', () => {
    forAll(
      {
        shape,
        seed,
        rooms: fc.integer({ min: 1, max: 6 }),
        mask: fc.constantFrom(undefined, 'heart'),
        algorithm: fc.constantFrom('wilson', 'prim', 'hunt-and-kill', 'kruskal'),
      },
      (recipe) => {
        const links = linksOf(fileOf(generate({ ...recipe, width: 30, height: 20 })));
        assert.equal(regionsOf(links).length, 1);
        assert.ok(countLoops(links) >= recipe.rooms);
      },
    );
  });

  it('say how many can fit, and that many do', () => {
    forAll(
      { shape, width: fc.integer({ min: 2, max: 12 }), height: fc.integer({ min: 1, max: 9 }) },
      (recipe) => {
        let most = -1;
        assert.throws(
          () => generate({ ...recipe, rooms: 999 }),
          ({ message }) => (most = Number(/space for (\d+) rooms?, not 999/.exec(message)![1])) >= 0,
        );
        assert.equal(regionsOf(linksOf(fileOf(generate({ ...recipe, rooms: most })))).length, 1);
        assert.throws(() => generate({ ...recipe, rooms: most + 1 }), /space for/);
      },
    );
  });
});

import assert from 'node:assert/strict';
import { readBack } from '../support/own-pictures';
import { freshLibrary } from './picture-library';

const SIZES = {
  square: { width: 11, height: 12 },
  hex: { width: 11, height: 12 },
  triangle: { width: 19, height: 11 },
  polar: { height: 6 },
};
const MASKS = [undefined, 'heart', 'ring'];

describe('the pictures that Mazewright writes', function () {
  this.timeout(60_000);
  let lib;

  before(async () => {
    lib = freshLibrary();
    await lib.preparePicture('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"></svg>');
  });

  it('are not taken for square tiles when they are of rounded hexagons', () => {
    for (let seed = 1; seed <= 8; seed++) {
      const maze = lib.generate({ shape: 'hex', ...SIZES.hex, seed });
      assert.equal(readBack(lib, maze, 'png', { style: 'rounded' }), 'right', `${seed}`);
    }
  });

  it('keep both gaps when a solution with no marks runs through them', () => {
    const maze = lib.generate({ shape: 'polar', ...SIZES.polar, mask: 'heart', seed: 132 });
    const look = { marks: 'none', solution: true, start: 'top', goals: ['bottom'] };
    assert.equal(readBack(lib, maze, 'png', look), 'right');
    assert.match(readBack(lib, maze, 'png', { ...look, solutionColor: 'blue' }), /^(right|asks)$/);
  });

  for (const [row, shape] of Object.keys(SIZES).entries()) {
    for (const [column, style] of ['lines', 'corridors', 'rounded'].entries()) {
      it(`read back with their ends: ${shape}, ${style}`, () => {
        for (const [rank, marks] of ['symbols', 'arrows', 'none'].entries()) {
          const seed = row + column + rank;
          const maze = lib.generate({ shape, ...SIZES[shape], mask: MASKS[seed % 3], seed });
          const look = { style, marks, solution: seed % 2 === 1, start: 'top', goals: ['bottom'] };
          const outcome = readBack(lib, maze, seed % 4 === 0 ? 'svg' : 'png', look);
          assert.match(outcome, marks === 'symbols' ? /^right$/ : /^(right|asks)$/, `${marks}: ${outcome}`);
        }
      });
    }
  }
});

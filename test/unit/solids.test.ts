import assert from 'node:assert/strict';
import { generate, parse, passagesAt, serialize } from '../../src/index';
import { previewExport } from '../../src/jobs/export-preview';
import { heightAt, inspect, trianglesOf } from '../support/solids';

const solidOf = async (maze, options = {}) => trianglesOf(await serialize(maze, 'stl', options));
const WHOLE = { faults: 0, pieces: 1 };
/** From the corner of the base to the middle of the outer wall, by default. */
const EDGE = 1.3;

describe('a solid', function () {
  this.timeout(60_000);

  for (const shape of ['square', 'hex', 'triangle', 'polar'] as const) {
    for (const style of ['lines', 'corridors', 'rounded'] as const) {
      it(`is one closed piece: ${shape}, ${style}`, async () => {
        for (const [recipe, wallThickness] of [
          [{ width: 1, height: 1 }, undefined],
          [{ loops: 1 }, 2.5],
          [{ mask: 'heart' }, undefined],
          [{ mask: 'heart' }, 5],
          [{}, 0.1],
        ] as const) {
          const maze = generate({ shape, width: 9, height: 6, seed: 3, ...recipe });
          assert.deepEqual(inspect(await solidOf(maze, { style, wallThickness })), WHOLE);
        }
      });
    }
  }

  it('has a wall just where the maze has one, and an opening at each end', async () => {
    const maze = generate({ width: 6, height: 5, seed: 1 });
    const solid = await solidOf(maze, {
      start: 'top-left',
      goals: ['bottom-right'],
      wallHeight: 7,
      baseThickness: 3,
    });
    const at = (x, y) => heightAt(solid, EDGE + 10 * x, EDGE + 10 * (5 - y));
    let gaps = 0;
    for (let y = 0; y < 5; y++) {
      for (let x = 0; x < 6; x++) {
        assert.equal(at(x + 0.5, y + 0.5), 3);
        [
          [0.5, 0],
          [1, 0.5],
          [0.5, 1],
          [0, 0.5],
        ].forEach(([across, down], side) => {
          const height = at(x + across, y + down);
          const isEnd = [0, 9].includes(x + y) && ((x + across) % 6 === 0 || (y + down) % 5 === 0);
          if (isEnd) gaps += Number(height === 3);
          else assert.equal(height, passagesAt(maze, x, y)! & (1 << side) ? 3 : 10);
        });
      }
    }
    assert.equal(gaps, 2);
  });

  it('has a hollow at each end that has no opening', async () => {
    const maze = generate({ width: 5, height: 5, seed: 1 });
    const hollowsOf = async (ends) => {
      const solid = await solidOf(maze, { ...ends, baseThickness: 5 });
      assert.deepEqual(inspect(solid), WHOLE);
      const cells = Array.from({ length: 25 }, (_, at) => [at % 5, Math.floor(at / 5)]);
      return cells.filter(([x, y]) => heightAt(solid, EDGE + 10 * x + 5, EDGE + 45 - 10 * y) === 3).join(' ');
    };
    assert.equal(await hollowsOf({}), '');
    assert.equal(await hollowsOf({ start: 'top', goals: ['centre'] }), '2,2');
    assert.equal(await hollowsOf({ start: [1, 1], goals: [[1, 1], [2, 1], 'left'] }), '1,1 2,1');
  });

  it('keeps its hollows clear of thick walls, on any shape', async () => {
    for (const shape of ['square', 'hex', 'triangle', 'polar'] as const) {
      for (const style of ['lines', 'corridors', 'rounded'] as const) {
        const maze = generate({ shape, width: 7, height: 5, seed: 2 });
        const ends = { start: [3, 2], goals: [[2, 2], 'centre'] };
        const solid = await solidOf(maze, { ...ends, style, wallThickness: 4, baseThickness: 5 });
        assert.deepEqual(inspect(solid), WHOLE);
        assert.ok(
          solid.some(([[, , z]]) => z === 3),
          `${shape} ${style}`,
        );
      }
    }
  });

  it('has a base that follows the mask, holes and all', async () => {
    const solid = await solidOf(generate({ mask: ['###.', '#.##', '###.'], seed: 1 }));
    const heights = [
      [0, 0],
      [1, 1],
      [3, 0],
      [3, 1],
    ].map(([x, y]) => heightAt(solid, EDGE + 10 * x + 5, EDGE + 10 * y + 5));
    assert.deepEqual(heights, [2, 0, 0, 2]);
  });

  it('stands islands on one base', async () => {
    const maze = generate({ mask: ['##...##', '##...##'], seed: 1 });
    assert.equal(maze.islands, 2);
    assert.deepEqual(inspect(await solidOf(maze)), WHOLE);
  });

  it('raises tiles, even those that share only a corner', async () => {
    const solid = await solidOf(parse('#S#####\n#  #  #\n# #   #\n#   # #\n#####G#\n'));
    assert.deepEqual(inspect(solid), WHOLE);
    assert.deepEqual([heightAt(solid, 5, 45), heightAt(solid, 15, 45)], [8, 2]);
  });

  it('refuses by name what it cannot make', () => {
    for (const name of ['stl', 'glb'] as const) {
      const refuses = (recipe, options, message) =>
        assert.throws(() => serialize(generate({ seed: 1, ...recipe }), name, options), message);
      refuses({ weave: 0.5 }, {}, /cannot show a weave/);
      refuses({ floors: 2 }, {}, /cannot show floors/);
      refuses(
        { width: 400, height: 251 },
        {},
        /limit for a solid is 100,000 cells, and this maze has 100,400/,
      );
      refuses({}, { cellSize: 10, wallThickness: 6 }, /wall thickness must be from 0.1 to 5 m/);
      refuses({}, { wallHeight: NaN }, /wall height must be/);
      refuses({}, { baseThickness: '2' }, /base thickness must be/);
    }
  });

  it('is previewed from above, with its size', async () => {
    const limit = { bytes: 1e9, scope: '', advice: '' };
    const maze = generate({ width: 6, height: 5, seed: 1 });
    const { summary, sheets } = await previewExport(maze, 'stl', [{ caption: '', options: {} }], limit);
    assert.equal(summary, 'STL · 62.6 × 52.6 mm, 8 mm high');
    assert.equal(sheets[0].caption, 'From above');
  });
});

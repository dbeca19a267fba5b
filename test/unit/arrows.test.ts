import { SHAPES } from '../../src/core/grids/shapes';
import { RECIPE_KEYS } from '../../src/core/model/recipe-keys';
import { figureOf } from '../../src/core/solve/figure';
import { PLACES } from '../../src/core/solve/places';
import { ArrowPlacer } from '../../src/drawing/arrows';
import { layoutOf } from '../../src/drawing/layouts/layouts';
import { doorwaysOf } from '../../src/drawing/openings';
import assert from 'node:assert/strict';
import { generate, parse, serialize } from '../../src';
import { loadImage } from '../support/images';
import { fileOf } from '../support/mazes';

const COLOURS = { wallColor: '#0000ff', solutionColor: '#ff00ff' };
const KINDS = {
  start: ([red, green, blue]) => green > red + 40 && green > blue + 30,
  goal: ([red, green, blue]) => red > green + 60 && red > blue + 60,
  wall: ([red, green, blue]) => blue > red + 30 && blue > green + 30,
  path: ([red, green, blue]) => red > green + 100 && blue > green + 100,
};

/** The pixels of each kind. */
function look(maze, options) {
  const image = loadImage(serialize(maze, 'png', { cellSize: 14, marks: 'arrows', ...COLOURS, ...options }));
  const found = { start: [], goal: [], wall: [], path: [] };
  for (let y = 0; y < image.height; y++)
    for (let x = 0; x < image.width; x++) {
      const rgb = image.rgbAt(x, y);
      found[Object.keys(KINDS).find((kind) => KINDS[kind](rgb))]?.push([x, y]);
    }
  return found;
}

const span = (pixels, axis) =>
  pixels.reduce(
    ([least, most], pixel) => [Math.min(least, pixel[axis]), Math.max(most, pixel[axis])],
    [Infinity, 0],
  );
const DOWN = { start: 'top', goals: ['bottom'] };

describe('arrows', () => {
  it('point in at the start and out at the goal, and grow with the maze', () => {
    const lengths = [8, 60].map((width) => {
      const { start, goal, wall } = look(generate({ width, height: width, seed: 1 }), DOWN);
      assert.ok(span(start, 1)[1] < span(wall, 1)[0] && span(goal, 1)[0] > span(wall, 1)[1]);
      return [start, goal].map((arrow) => {
        const [top, bottom] = span(arrow, 1);
        const widthAt = (share) =>
          arrow.filter(([, y]) => y === Math.round(top + share * (bottom - top))).length;
        assert.ok(widthAt(0.65) > 1.4 * widthAt(0.2) && widthAt(1) < widthAt(0.2));
        return bottom - top;
      })[0];
    });
    assert.ok(lengths[1] > 2.5 * lengths[0]);
  });

  it('stand clear of every wall, on each shape and mask', function () {
    this.timeout(60_000);
    const recipes = ['square', 'hex', 'triangle', 'polar'].flatMap((shape) =>
      [undefined, 'heart', 'ring', 'star'].map((mask) => ({
        shape,
        mask,
        height: shape === 'polar' ? 10 : 16,
        ...(shape !== 'polar' && { width: 22 }),
      })),
    );
    for (const recipe of [...recipes, { floors: 4, width: 6, height: 6 }])
      for (const ends of [DOWN, { start: 'top-left', goals: ['right'] }]) {
        const maze = generate({ ...recipe, seed: 1 });
        const { start, goal, wall } = look(maze, ends);
        const walls = new Set(wall.map(String));
        const name = JSON.stringify([recipe, ends]);
        for (const arrow of [start, goal]) {
          assert.ok(arrow.length > 8, name);
          const touches = ([x, y]) =>
            [
              [x + 1, y],
              [x - 1, y],
              [x, y + 1],
              [x, y - 1],
            ].some((near) => walls.has(String(near)));
          assert.ok(!arrow.some(touches), name);
        }
      }
  });

  it('find room at every side and corner of every outline', function () {
    this.timeout(60_000);
    const lacking = [];
    for (const shape of Object.keys(SHAPES))
      for (const mask of [undefined, ...Object.keys(RECIPE_KEYS.mask.values.choices)]) {
        const maze = generate({
          shape,
          mask,
          seed: 1,
          ...(shape === 'polar' ? { height: 14 } : { width: 30, height: 24 }),
        });
        const layout = layoutOf(maze);
        for (const start of Object.keys(PLACES).filter((name) => !name.startsWith('cent'))) {
          const [doorway] = doorwaysOf(layout, figureOf(maze, { start }));
          if (!doorway?.isStart || !new ArrowPlacer(layout, maze, 0.1).place(doorway))
            lacking.push(`${shape} ${mask} ${start}`);
        }
      }
    assert.deepEqual(lacking, []);
  });

  it('leave the centre its symbol', () => {
    const { goal, wall } = look(generate({ shape: 'polar', height: 6, seed: 1 }), {
      start: 'top',
      goals: ['centre'],
    });
    const [left, right] = span(wall, 0);
    assert.ok(
      goal.length > 0 &&
        goal.every(([x, y]) => Math.hypot(x - (left + right) / 2, y - (left + right) / 2) < 8),
    );
  });

  it('give way to bare openings, which the solution runs through', () => {
    for (const maze of [
      generate({ width: 1, height: 5 }),
      parse(serialize(generate({ seed: 1 }), 'blocks')),
    ]) {
      const { start, goal, wall, path } = look(maze, {
        start: 'left',
        goals: ['right'],
        marks: 'none',
        solution: true,
      });
      assert.deepEqual([start, goal], [[], []]);
      const [left, right] = span(wall, 0);
      assert.ok(span(path, 0)[0] <= left && span(path, 0)[1] >= right);
      const rows = new Set(path.filter(([x]) => x === left).map(([, y]) => y));
      assert.ok(!wall.some(([x, y]) => x === left && rows.has(y + 3)));
    }
  });

  it('show the ends unasked', () => {
    const maze = generate({ seed: 1 });
    assert.equal(serialize(maze, 'svg', { marks: 'symbols' }), serialize(maze, 'svg', { endpoints: true }));
    assert.equal(serialize(maze, 'ascii', { marks: 'arrows' }), serialize(maze, 'ascii'));
  });

  it('tell a reader of the picture which way to go', () => {
    for (const width of [6, 20, 50])
      for (const [start, goal] of [
        ['bottom', 'top'],
        ['right', 'left'],
      ]) {
        const maze = generate({ width, height: width, seed: 1 });
        const read = parse(serialize(maze, 'png', { start, goals: [goal], marks: 'arrows' }));
        const cellOf = (tile) => tile.map((part) => Math.min(width - 1, part >> 1));
        const file = fileOf(maze, { start, goals: [goal] });
        assert.deepEqual([cellOf(read.start), cellOf(read.goals[0])], [file.start, file.goals[0]]);
      }
  });
});

import assert from 'node:assert/strict';
import { createBook } from '../../dist/index.js';
import { generate, serialize } from '../../src';
import { renderBlock } from '../../src/documents/markdown/block';
import { loadImage } from '../support/images';
import { fileOf } from '../support/mazes';

const CELL = 32;
const OPTIONS = { cellSize: CELL, wallThickness: 2, solutionColor: '#ff0000' };
const MARGIN = CELL / 2 + 1;

/** Names the colours met along a straight line between two points, in maze units. */
function inksOf(maze, options) {
  const { rgbAt } = loadImage(serialize(maze, 'png', { ...OPTIONS, ...options }));
  return ([fromX, fromY], [toX, toY]) => {
    const inks = Array.from({ length: 101 }, (_, at) => {
      const pixel = (from, to) => MARGIN + CELL * (from + ((to - from) * at) / 100);
      const [red, green] = rgbAt(pixel(fromX, toX), pixel(fromY, toY));
      return red < 128 ? 'wall' : green < 128 && red > 250 ? 'path' : 'clear';
    });
    return inks.filter((ink, at) => ink !== 'clear' && ink !== inks[at - 1]).join(' ');
  };
}

describe('picture styles', () => {
  const weave = generate({ weave: 1, width: 12, height: 12, seed: 'styles' });
  const { crossings, solution } = fileOf(weave, { solution: true });
  const lines = Object.entries({ eastWest: [1, 0], northSouth: [0, 1] }).flatMap(([way, [dx, dy]]) =>
    crossings[way].map(([x, y]) => ({
      over: [-1, 1].map((side) => [x + side * dx, y + side * dy]),
      under: [-1, 1].map((side) => [x + side * dy, y + side * dx]),
    })),
  );
  const centres = (cells) => cells.map(([x, y]) => [x + 0.5, y + 0.5]);
  const isWalked = (cells) =>
    cells.every((cell) => solution.slice(1, -1).some((each) => String(each) === String(cell)));

  for (const style of ['corridors', 'lines', 'rounded']) {
    it(`show in ${style} which passage is on top, and which way the solution takes`, () => {
      const [plain, solved] = [false, true].map((solution) => inksOf(weave, { style, solution }));
      for (const { over, under } of lines) {
        assert.equal(plain(...centres(over)), '');
        assert.equal(plain(...centres(under)), 'wall wall');
        if (isWalked(over)) assert.equal(solved(...centres(over)), 'path');
        if (isWalked(under))
          assert.equal(solved(...centres(under)), `path wall ${isWalked(over) ? 'path ' : ''}wall path`);
      }
      assert.ok(lines.some(({ over }) => isWalked(over)) && lines.some(({ under }) => isWalked(under)));
    });
  }

  for (const shape of ['square', 'hex', 'triangle', 'polar']) {
    it(`give ${shape} corridors two outlines for each wall, and none across a passage`, () => {
      const maze = generate({ shape, width: 8, height: 6, seed: 'styles' });
      const { nodes, edges } = JSON.parse(serialize(maze, 'graph'));
      const centre = new Map(nodes.map(({ id, x, y }) => [id, [x, y]]));
      const open = new Set(
        edges.flatMap(({ source, target }) => [`${source} ${target}`, `${target} ${source}`]),
      );
      const inks = inksOf(maze, { style: 'corridors' });
      // Along a row, away from the small rings where the way between two centres is far from straight.
      for (const [id, point] of centre) {
        const [x, y] = id.split(',').map(Number);
        const next = `${x + 1},${y}`;
        if (y > 2 && centre.has(next) && (shape !== 'polar' || y === 5))
          assert.equal(inks(point, centre.get(next)), open.has(`${id} ${next}`) ? '' : 'wall wall', id);
      }
    });
  }

  it('are corridors for a weave and lines for the rest, unless one is asked for', () => {
    const plain = generate({ seed: 1 });
    assert.equal(serialize(weave, 'svg'), serialize(weave, 'svg', { style: 'corridors' }));
    assert.equal(serialize(plain, 'svg'), serialize(plain, 'svg', { style: 'lines' }));
    assert.notEqual(renderBlock('seed: 1\nstyle: corridors', []), renderBlock('seed: 1', []));
    assert.equal(renderBlock('weave: 1\nstyle: Corridors\n', []), renderBlock('weave: 1\n', []));
  });

  it('reach a book', async () => {
    const book = (style) => createBook({ count: 1, seed: 1, width: 5, height: 5, style });
    assert.deepEqual(await book(), await book('lines'));
    assert.notDeepEqual(await book(), await book('corridors'));
    await assert.rejects(book('wavy'), /wavy.*lines, corridors or rounded/);
  });

  it('refuse an unknown name, and corridors too small to see', () => {
    assert.throws(() => serialize(weave, 'svg', { style: 'wavy' }), /wavy.*lines.*corridors/);
    assert.throws(() => renderBlock('seed: 1\nstyle: wavy', []), /2.*wavy/);
    assert.throws(() => serialize(weave, 'png', { cellSize: 3 }), /cell size of 4 or more/);
  });
});

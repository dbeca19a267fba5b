import assert from 'node:assert/strict';
import { inflateSync } from 'node:zlib';
import { convertIndexedToRgb, decode } from 'fast-png';
import * as library from '../../dist/index.js';
import { generate, parse, serialize, solve } from '../../src';
import { figureOf } from '../../src/core/solve/figure';
import { drawSolution, drawWalls } from '../../src/drawing/draw';
import { centreOf, wholeArea } from '../../src/drawing/layouts/layout';
import { pictureOf } from '../../src/drawing/picture';
import { PiecePen } from '../../src/drawing/pieces';
import { STYLES } from '../../src/drawing/styles';

const RECIPES = [
  { width: 9, height: 8 },
  { width: 12, height: 12, rooms: 2, loops: 0.5 },
  { width: 9, height: 9, weave: 1 },
  { width: 6, height: 5, floors: 2, wrap: 'both' },
  { shape: 'hex', width: 9, height: 9 },
  { shape: 'hex', width: 8, height: 8, wrap: 'both' },
  { shape: 'hex', width: 14, height: 14, mask: 'heart', loops: 1 },
  { shape: 'triangle', width: 15, height: 8 },
  { shape: 'triangle', width: 15, height: 8, loops: 1 },
  { shape: 'polar', height: 8 },
  { shape: 'polar', height: 7, loops: 1 },
];

/** What a drawing strokes. It may fill nothing. */
function strokesOf(draw, figure, name, area) {
  const { layout, style } = pictureOf(figure, { style: name });
  const [pieces, inks] = [[], []];
  const stroke = (ink, trace) => {
    inks.push(ink);
    trace(new PiecePen((piece) => pieces.push(piece)));
  };
  draw({ stroke }, layout, figure, style, area ?? wholeArea(layout));
  return { pieces, inks, layout, style };
}

const pointsOf = (pieces) =>
  pieces.flatMap((piece) => {
    const steps = Math.ceil(piece.length / 0.04);
    return Array.from({ length: steps + 1 }, (_, at) => piece.pointAt((piece.length * at) / steps));
  });

/** Exact up to one unit. */
function distanceTo(points) {
  const squares = new Map();
  for (const point of points) {
    const key = String(point.map(Math.floor));
    (squares.get(key) ?? squares.set(key, []).get(key)).push(point);
  }
  return ([x, y]) => {
    let least = 1;
    for (const across of [-1, 0, 1])
      for (const down of [-1, 0, 1])
        for (const other of squares.get(String([x + across, y + down].map(Math.floor))) ?? [])
          least = Math.min(least, (other[0] - x) ** 2 + (other[1] - y) ** 2);
    return Math.sqrt(least);
  };
}

/** The patches of ground in a PNG, with each pixel's. */
function patchesOf({ width, data }) {
  const patches = new Int32Array(data.length);
  for (let first = 0; first < data.length; first++) {
    for (const todo = [first]; todo.length > 0;) {
      const at = todo.pop();
      if (data[at] !== 0 || patches[at] !== 0) continue;
      patches[at] = first + 1;
      todo.push(at - 1, at + 1, at - width, at + width);
    }
  }
  return patches;
}

for (const name of Object.keys(STYLES)) {
  describe(`the geometry of ${name}`, () => {
    for (const recipe of RECIPES) {
      const maze = generate({ ...recipe, seed: 'geometry' });

      it(`is strokes of wall, which a smooth solution never touches: ${JSON.stringify(recipe)}`, () => {
        const figure = figureOf(maze, { solution: true });
        const { pieces, inks, style } = strokesOf(drawWalls, figure, name);
        assert.deepEqual([...new Set(inks.map(({ colour }) => colour))], [style.wall]);
        const path = strokesOf(drawSolution, figure, name);
        const clearance = Math.min(...pointsOf(path.pieces).map(distanceTo(pointsOf(pieces))));
        assert.ok(clearance > (style.wallWidth + path.inks[0].width) / 2, `${clearance}`);
        path.pieces.slice(1).forEach((piece, at) => {
          const last = path.pieces[at];
          if (Math.hypot(piece.fromX - last.toX, piece.fromY - last.toY) > 1e-6 || last.length < 0.02) return;
          assert.ok(Math.cos(piece.headingAt(0) - last.headingAt(last.length)) > 0.9999, `corner ${at}`);
        });
      });

      if (recipe.weave || recipe.wrap) continue;
      it(`holds every cell in one patch, sealed from the outside: ${JSON.stringify(recipe)}`, () => {
        const options = { style: name, endpoints: false };
        const { layout, scale, margin, width } = pictureOf(figureOf(maze, options), options);
        const patches = patchesOf(decode(serialize(maze, 'png', options)));
        const found = new Set();
        maze.cells.forEach((byte, cell) => {
          if (byte === 0) return;
          const [x, y] = centreOf(layout, cell).map((units) => Math.floor(units * scale + margin));
          found.add(patches[y * width + x]);
        });
        assert.equal(found.size, 1);
        assert.ok(!found.has(0) && !found.has(patches[0]));
      });
    }

    it('is the same in a part as in the whole', () => {
      const area = { left: 3.3, top: 2.4, right: 6.1, bottom: 4.2 };
      const inside = ({ pieces }) =>
        pointsOf(pieces).filter(
          ([x, y]) => x > area.left && x < area.right && y > area.top && y < area.bottom,
        );
      for (const recipe of RECIPES) {
        const figure = figureOf(generate({ ...recipe, seed: 'part' }), {});
        const [whole, part] = [undefined, area].map((each) => strokesOf(drawWalls, figure, name, each));
        for (const [one, other] of [
          [whole, part],
          [part, whole],
        ])
          assert.ok(
            Math.max(...inside(one).map(distanceTo(pointsOf(other.pieces)))) < 0.03,
            JSON.stringify(recipe),
          );
      }
    });
  });
}

describe('rounded walls', () => {
  it('are neither lost nor doubled where a large maze is worked in bands', () => {
    const figure = figureOf(generate({ width: 2600, height: 30, seed: 1 }), {});
    const [straight, rounded] = ['lines', 'rounded'].map((name) => strokesOf(drawWalls, figure, name).pieces);
    const lengthOf = (pieces) =>
      pieces.reduce((sum, { length, arc }) => sum + (arc ? length / (Math.PI / 4) : length), 0);
    assert.ok(Math.abs(lengthOf(straight) - lengthOf(rounded)) < 1e-3);
  });
});

describe('a solution', () => {
  it('is one straight line along a row of triangles, but for its ends', () => {
    const figure = figureOf(generate({ shape: 'triangle', width: 21, height: 1 }), { solution: true });
    const { pieces } = strokesOf(drawSolution, figure, 'lines');
    assert.equal(Math.max(...pieces.map(({ length }) => Math.round(length))), 14);
  });
});

describe('a transparent ground', () => {
  const maze = generate({ shape: 'hex', width: 6, height: 6, seed: 'clear' });
  const look = { backgroundColor: 'Transparent', wallColor: 'navy', solution: true };

  for (const style of Object.keys(STYLES)) {
    it(`leaves ${style} with no rim in a PNG or an SVG`, () => {
      const rgba = convertIndexedToRgb(
        decode(serialize(maze, 'png', { ...look, style }), { checkCrc: true }),
      );
      const [alphas, edges] = [new Set(), new Set()];
      for (let at = 0; at < rgba.length; at += 4) {
        alphas.add(rgba[at + 3]);
        if (rgba[at + 3] > 0 && rgba[at + 3] < 255) edges.add(String(rgba.subarray(at, at + 3)));
        if (rgba[at + 3] > 0) assert.ok(rgba[at + 1] < 140);
      }
      assert.ok(rgba[3] === 0 && alphas.has(255) && alphas.size > 4);
      assert.ok(edges.has('0,0,128') && edges.size <= 4);
      assert.doesNotMatch(serialize(maze, 'svg', { ...look, style }), /<rect|#fff|transparent/i);
    });
  }

  it('puts no white in a PDF', async () => {
    const contentOf = async (options) => {
      const pdf = Buffer.from(await library.serialize(maze, 'pdf', options));
      return inflateSync(pdf.subarray(pdf.indexOf('stream\n') + 7)).toString();
    };
    assert.match(await contentOf({ solution: true }), /^1 1 1 rg/m);
    assert.doesNotMatch(await contentOf(look), /^1 1 1 rg|NaN/im);
  });

  it('is for the background alone', () => {
    assert.throws(() => serialize(maze, 'png', { wallColor: 'transparent' }), /Only the background/);
  });

  it('reads back, with rounded walls', () => {
    const square = generate({ width: 9, height: 7, seed: 'clear' });
    const options = { style: 'rounded', backgroundColor: 'transparent', endpoints: true };
    assert.equal(
      solve(parse(serialize(square, 'png', options))).moves,
      solve(parse(serialize(square, 'png', { endpoints: true }))).moves,
    );
  });
});

describe('dpi', () => {
  const maze = generate({ width: 5, height: 5, seed: 1 });

  it('is stated in a PNG, and changes no pixel', () => {
    const [plain, dense] = [undefined, 300].map((dpi) =>
      decode(serialize(maze, 'png', { dpi }), { checkCrc: true }),
    );
    assert.deepEqual([plain.resolution, dense.resolution], [undefined, { x: 11811, y: 11811, unit: 1 }]);
    assert.deepEqual(dense.data, plain.data);
  });

  it('is refused unless it is a whole number in range', () => {
    for (const dpi of [0, -72, 1.5, NaN, 10_001, '300', null])
      assert.throws(() => serialize(maze, 'png', { dpi }), /dpi must be a whole number from 1 to 10,000/);
  });
});

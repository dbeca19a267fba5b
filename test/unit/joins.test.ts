import assert from 'node:assert/strict';
import { generate } from '../../src';
import { figureOf } from '../../src/core/solve/figure';
import { planBook } from '../../src/documents/book/plan';
import { renderBlock } from '../../src/documents/markdown/block';
import { drawSolution } from '../../src/drawing/draw';
import { wholeArea } from '../../src/drawing/layouts/layout';
import { layoutOf } from '../../src/drawing/layouts/layouts';
import { openingsOf } from '../../src/drawing/openings';
import { tracePath } from '../../src/drawing/path';
import { PRINT_STYLE } from '../../src/drawing/picture';
import { PiecePen } from '../../src/drawing/pieces';
import { traceWalls } from '../../src/drawing/walls';
import { PathMap } from '../../src/webview/stage/path-map';
import { fileOf } from '../support/mazes';

const RECIPES = [
  { wrap: 'x', width: 3, height: 4 },
  { wrap: 'both', width: 19, height: 16 },
  { wrap: 'x', shape: 'hex', width: 7, height: 5 },
  { wrap: 'y', shape: 'hex', width: 7, height: 6 },
  { wrap: 'both', shape: 'hex', width: 16, height: 18 },
  { floors: 2, width: 5, height: 1 },
  { floors: 7, width: 12, height: 14 },
  { floors: 3, wrap: 'both', width: 15, height: 13 },
];

function linesOf(trace) {
  const lines = [];
  let last;
  trace({ moveTo: (...point) => (last = point), lineTo: (...point) => lines.push([last, (last = point)]) });
  return lines;
}

const pathLines = (layout, path, area) => linesOf((pen) => tracePath(pen, layout, path, area));

const covers = (lines, [x, y]) =>
  lines.some(
    ([[fromX, fromY], [toX, toY]]) =>
      Math.hypot(fromX - x, fromY - y) + Math.hypot(toX - x, toY - y) <
      Math.hypot(toX - fromX, toY - fromY) + 1e-6,
  );

describe('floors and joined edges, as drawn', () => {
  for (const recipe of RECIPES) {
    describe(JSON.stringify(recipe), () => {
      const maze = generate({ ...recipe, seed: 'joins' });
      const figure = figureOf(maze, { solution: true });
      const layout = layoutOf(maze);
      const { grid } = layout;
      const rows = recipe.floors ? fileOf(maze).passages.flat() : fileOf(maze).passages;
      const cells = rows.flatMap((row, y) => row.map((bits, x) => ({ x, y, bits })));
      const sides = Array.from({ length: recipe.shape ? 6 : 4 }, (_, direction) => direction);

      it('has a wall on just the sides that the maze file closes, and finds each cell under its centre', () => {
        const walls = linesOf((pen) => traceWalls(pen, layout, figure, new Map(), wholeArea(layout)));
        for (const { x, y, bits } of cells) {
          assert.equal(layout.cellUnder(...layout.centre(x, y)), grid.cellAt(x, y));
          for (const side of sides)
            assert.equal(covers(walls, layout.sideMiddle(x, y, side)), !(bits & (1 << side)), `${x}, ${y}`);
        }
      });

      it('draws the path through its own cells and no others, from near as from far', () => {
        const onPath = new Set(figure.path);
        const whole = pathLines(layout, figure.path, wholeArea(layout));
        for (const { x, y } of cells) {
          const [left, top] = layout.centre(x, y);
          const near = pathLines(layout, figure.path, { left, top, right: left, bottom: top });
          for (const lines of figure.path[0] === grid.cellAt(x, y) ? [] : [whole, near])
            assert.equal(covers(lines, [left, top]), onPath.has(grid.cellAt(x, y)), `${x}, ${y}`);
        }
      });
    });
  }

  it('draws a long path from its map as it does from end to end', () => {
    const figure = figureOf(generate({ floors: 2, wrap: 'both', width: 90, height: 90, seed: 'map' }), {
      solution: true,
    });
    const layout = layoutOf(figure.maze);
    const map = PathMap.ifWorthIt(layout, figure.path);
    while (map.advance());
    const { right, top } = layout.joins.floors[0];
    const area = { left: right - 12, top, right, bottom: top + 12 };
    const piecesOf = (draw) => {
      const pieces = [];
      draw({ stroke: (_, trace) => trace(new PiecePen((piece) => pieces.push(piece))) });
      return pieces;
    };
    const mapped = piecesOf((surface) => map.draw(figure.maze, { surface, style: PRINT_STYLE, area }));
    const followed = piecesOf((surface) => drawSolution(surface, layout, figure, PRINT_STYLE, area));
    const chordsOf = (pieces) => pieces.map((piece) => [piece.pointAt(0), piece.pointAt(piece.length)]);
    assert.ok(followed.length > 0);
    for (let x = area.left; x <= right; x += 0.25) {
      for (let y = top; y <= area.bottom; y += 0.25)
        assert.equal(covers(chordsOf(mapped), [x, y]), covers(chordsOf(followed), [x, y]));
    }
  });

  it('leaves no entrance in a joined edge, even where the far cell is missing', () => {
    const maze = generate({ wrap: 'x', width: 5, height: 3, mask: ['#####', '####.', '#####'], seed: 'gap' });
    const layout = layoutOf(maze);
    const [side, corner] = [layout.grid.cellAt(0, 1), layout.grid.cellAt(0, 0)];
    assert.deepEqual([...openingsOf(layout, { maze, start: side, goals: [corner] })], [[corner, 1]]);
  });

  it('is drawn in a Markdown block', () => {
    const widthOf = (text) => Number(/width="(\d+)"/.exec(renderBlock(text, ['solution']))[1]);
    assert.ok(widthOf('width: 5\nfloors: 3\nwrap: x') > 3 * widthOf('width: 5'));
  });

  it('sizes a book’s floors and hexagons to fit, or says what would', () => {
    const cellsIn = ({ width, height, floors = 1 }) => width * height * floors;
    for (let place = 0; place <= 1; place += 0.125) {
      const recipeFor = (more) => planBook({ count: 9, ...more }).recipeAt(more.shape ?? 'square', place);
      assert.equal(recipeFor({ shape: 'hex', wrap: 'both' }).height % 2, 0);
      const share = cellsIn(recipeFor({ floors: 3 })) / cellsIn(recipeFor({}));
      // Floors share the cells that a plain maze would have.
      assert.ok(share > 0.75 && share < 1.25, String(share));
    }
    assert.throws(() => planBook({ count: 1, floors: 9, width: 60, height: 60 }), /too fine.* × 9 would fit/);
  });
});

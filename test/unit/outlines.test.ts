import assert from 'node:assert/strict';
import { generate, solve } from '../../src';
import { isDrawing, OUTLINES } from '../../src/core/build/masks/outlines';
import { assertPerfect, key, linksOf, regionsOf } from '../../tools/oracle/oracle';
import { cellsOf, fileOf } from '../support/mazes';

const SHAPES = ['square', 'hex', 'triangle', 'polar'];
const DRAWINGS = Object.keys(OUTLINES).filter(isDrawing);
const made = (recipe) => fileOf(generate({ seed: 1, ...recipe }));
const pictureOf = (recipe) =>
  made(recipe).passages.map((row) => row.map((bits) => (bits === null ? '.' : '#')).join(''));
const count = (length) => Array.from({ length }, (_, at) => at);
const piecesOf = (recipe) => regionsOf(linksOf(made(recipe))).length;

/** The cells in each row of a regular figure, by its side. */
const ROWS = {
  'triangle on hex': (side) => count(side).map((row) => row + 1),
  'triangle on triangle': (side) => count(side).map((row) => 2 * row + 1),
  'hexagon on hex': (side) => count(2 * side - 1).map((row) => 2 * side - 1 - Math.abs(row - side + 1)),
  'hexagon on triangle': (side) => count(2 * side).map((row) => 4 * side - Math.abs(2 * (row - side) + 1)),
};

describe('a regular outline', () => {
  for (const [name, rowsOf] of Object.entries(ROWS)) {
    const [mask, shape] = name.split(' on ');
    /** Every way to lay the rows about one upright line, by trying each place. */
    const placings = (rows, width, height) =>
      count(Math.max(0, height - rows.length + 1)).flatMap((top) =>
        count(2 * width).flatMap((axis) => {
          const starts = rows.map((length, row) =>
            shape === 'hex' ? (axis - ((top + row) % 2) - length + 1) / 2 : axis - (length - 1) / 2,
          );
          const fits = starts.every((x, row) => Number.isInteger(x) && x >= 0 && x + rows[row] <= width);
          if (!fits || (shape === 'triangle' && (starts[0] + top) % 2 === 1)) return [];
          return [
            String(rows.flatMap((length, row) => count(length).map((x) => [starts[row] + x, top + row]))),
          ];
        }),
      );

    it(`is exact and as large as fits: ${name}`, () => {
      for (let width = 3; width <= 20; width++) {
        for (let height = 2; height <= 12; height++) {
          const largest = count(height)
            .map((side) => placings(rowsOf(side + 1), width, height))
            .findLast((found) => found.length > 0);
          assert.ok(
            largest.includes(String(cellsOf(made({ mask, shape, width, height })))),
            `${width} × ${height}`,
          );
        }
      }
    });
  }
});

describe('a mask on rings', () => {
  /** The share of the disc that it covers. */
  const shareOf = (mask) =>
    pictureOf({ mask, shape: 'polar', height: 60 }).reduce(
      (sum, ring, at) => sum + ((2 * at + 1) * ring.replaceAll('.', '').length) / ring.length / 60 ** 2,
      0,
    );

  it('has the area of the whole figure in its least circle', () => {
    for (const [mask, area] of [
      [['##', '##'], 2],
      [['....', '####', '####', '####'], 12 / 2.5 ** 2],
      ['triangle', 2 / 1.25 ** 2],
      ['cross', (8 * 0.38 - 4 * 0.38 ** 2) / (1 + 0.38 ** 2)],
      ['circle', Math.PI],
    ])
      assert.ok(Math.abs(shareOf(mask) - area / Math.PI) < 0.01, String(mask));
  });

  it('keeps the lobes of a heart, which only touch the rim', () => {
    const rim = pictureOf({ mask: 'heart', shape: 'polar', height: 60 }).at(-1);
    assert.match(rim, /^\.+#+\.+(#+\.+)?#+\.+$/);
    assert.ok(rim.replaceAll('.', '').length < 0.2 * rim.length);
  });
});

describe('a drawing', () => {
  for (const name of DRAWINGS) {
    it(`is one maze on every shape, and can be revealed: ${name}`, () => {
      for (const shape of SHAPES) assertPerfect(made({ mask: name, shape }));
      const usual = made({ mask: name });
      assert.equal(Math.max(usual.width, usual.height), 30);
      // A limb that came off would be dropped, and its area with it.
      const [small, large] = [20, 200].map(
        (side) => cellsOf(made({ mask: name, width: side, height: side })).length / side ** 2,
      );
      assert.ok(Math.abs(small / large - 1) < 0.08, `${small} and ${large}`);

      const hidden = generate({ reveal: name, seed: 1 });
      const path = new Set(solve(hidden).path.map(key));
      const inside = cellsOf(made({ mask: name, width: hidden.width, height: hidden.height }));
      assert.ok(inside.filter((cell) => path.has(key(cell))).length > 0.85 * inside.length);
    });
  }

  it('keeps its proportions from one side, and its symmetry at any size', () => {
    assert.equal(generate({ mask: 'fish', width: 80 }).height, 60);
    for (let width = 14; width <= 45; width++)
      for (const row of pictureOf({ mask: 'butterfly', width }))
        assert.equal([...row].reverse().join(''), row);
  });
});

describe('words', () => {
  it('are linked along the baseline, three cells thick', () => {
    const between = pictureOf({ mask: 'text:HH' }).map((row) => row[row.length >> 1]);
    assert.equal(between.join(''), `${'.'.repeat(27)}###`);
  });

  it('take each alphabet in both cases, and draw every letter differently', () => {
    for (const alphabet of [
      'abcdefghijklmnopqrstuvwxyzàáâãäåæçèéêëìíîïðñòóôõöøùúûüýþÿąćčđěğłńőœřśşšůűźżžơưệ',
      'αβγδεζηθικλμνξοπρστυφχψωάέήίόύώϊ',
      'абвгдеёжзийклмнопрстуфхцчшщъыьэюяєіїґђјљњћџўғқңөұ',
    ]) {
      // The capitals of ð and đ are alike.
      const letters = [...alphabet, ...alphabet.toUpperCase().replace('Ð', '')];
      const pictures = letters.map((character) => String(pictureOf({ mask: `text:H${character}` })));
      assert.equal(new Set(pictures).size, letters.length);
    }
  });

  it('are one maze with any punctuation, and the same however an accent is encoded', () => {
    assertPerfect(made({ mask: `text:0123456789 !?¡¿.,:;…'"«»()-—_/+×=*#%&$€♥` }));
    assert.deepEqual(pictureOf({ mask: 'text:e\u0301\u00a0i' }), pictureOf({ mask: 'text:é i' }));
  });
});

describe('join', () => {
  it('lays a wide link between the middles of roomy islands', () => {
    assert.deepEqual(
      pictureOf({ mask: Array(7).fill('######....######'), join: true }).map((row) => row.slice(6, 10)),
      ['....', '....', '####', '####', '####', '....', '....'],
    );
  });

  it('makes one maze with a symmetry, floors, a weave or wrapped edges', () => {
    const mask = ['##.##', '##.##', '.....', '##.##', '##.##'];
    const symmetries = ['left-right', 'top-bottom', 'both', 'half-turn'].map((symmetry) => ({ symmetry }));
    for (const kind of [
      ...symmetries,
      { floors: 3 },
      { floors: 2, symmetry: 'both' },
      { weave: 1 },
      { wrap: 'x' },
    ])
      for (const width of [10, 11, 30, 31])
        assert.equal(piecesOf({ mask, width, join: true, ...kind }), 1, JSON.stringify({ width, ...kind }));
  });
});

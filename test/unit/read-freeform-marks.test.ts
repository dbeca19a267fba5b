import assert from 'node:assert/strict';
import { encode } from 'fast-png';
import { generate } from '../../src/index';
import { read } from '../../src/read/read';
import { apart, ARROWS, drawMaze, faultOf } from '../support/drawn-mazes';
import { loadImage } from '../support/images';

const SIZES = { polar: { height: 6 }, hex: { width: 10, height: 10 }, triangle: { width: 18, height: 10 } };
const mazeOf = (shape, seed, mask) => generate({ shape, seed, mask, ...SIZES[shape] });

const GREEN = [0, 160, 0];
const RED = [255, 0, 0];

/** A picture without its own marks, and in any colour that `paint` gives. */
function recoloured(png, paint) {
  const image = loadImage(png);
  const { width, height } = image;
  const data = new Uint8Array(3 * width * height);
  for (let at = 0; at < width * height; at++) {
    const [x, y] = [at % width, Math.floor(at / width)];
    const own = image.rgbAt(x, y);
    const rgb = own[0] === own[1] ? own : [255, 255, 255];
    data.set(paint([x, y], rgb) ?? rgb, 3 * at);
  }
  return encode({ width, height, channels: 3, data });
}

describe('the marks of a picture on no square lattice', function () {
  this.timeout(20_000);

  for (const shape of Object.keys(SIZES)) {
    for (const style of ['lines', 'corridors']) {
      it(`reads a ${shape} maze of ${style} back in any outline, solved or not`, () => {
        for (const mask of [undefined, 'heart', 'ring']) {
          for (const solution of [false, true])
            assert.equal(faultOf(drawMaze(mazeOf(shape, 3, mask), { style, solution })), undefined, mask);
        }
      });
    }

    it(`starts a ${shape} maze at the arrow that points in, in any colour and on a clear ground`, () => {
      for (const marks of Object.keys(ARROWS)) {
        [{}, { arrowColor: '#dd2222' }, { isClear: true }].forEach((options, seed) =>
          assert.equal(
            faultOf(drawMaze(mazeOf(shape, seed), { marks, ...options })),
            undefined,
            `${marks} ${seed}`,
          ),
        );
      }
    });
  }

  it('takes no short cut across the hole of a ring', () => {
    assert.equal(faultOf(drawMaze(mazeOf('polar', 25, 'ring'))), undefined);
    assert.equal(faultOf(drawMaze(mazeOf('polar', 29, 'ring'), { marks: 'open' })), undefined);
  });

  it('reads a ring of corridors whose hole is larger than they are, or has both ends', () => {
    for (const seed of [1033, 1034])
      assert.equal(faultOf(drawMaze(mazeOf('polar', seed, 'ring'), { style: 'corridors' })), undefined);
  });

  it('takes no short cut through the slit in a ring of corridors', () => {
    for (const seed of [1055, 1068, 1075])
      assert.equal(
        faultOf(drawMaze(mazeOf('triangle', seed, 'ring'), { style: 'corridors' })),
        undefined,
        `${seed}`,
      );
  });

  for (const [shape, seed, mask, marks, question] of [
    ['triangle', 1, 'ring', 'solid', /a room or a hole/],
    ['triangle', 33, 'ring', 'solid', /a room or a hole/],
    ['triangle', 22, 'ring', 'open', /a room or a hole/],
    ['triangle', 24, 'ring', 'open', /a room or a hole/],
    ['hex', 8, 'heart', 'head', /^Where does/],
    ['hex', 8, 'heart', 'solid', /^Where does/],
    ['hex', 5, 'ring', 'open', /a room or a hole/],
    ['hex', 5, 'ring', 'head', /may point in or out/],
    ['polar', 6, 'ring', 'head', /may point in or out/],
  ] as const) {
    it(`asks about an unclear ${marks} arrow in a ${shape} ${mask}`, () => {
      assert.match(faultOf(drawMaze(mazeOf(shape, seed, mask), { marks })), question);
    });
  }

  it('never turns a bare head round: it reads it right, or asks', () => {
    for (const [shape, seed, mask, arrowColor] of [
      ['triangle', 3, 'ring'],
      ['triangle', 4, 'heart'],
      ['triangle', 23, 'ring', '#dd2222'],
      ['polar', 2, 'ring', '#dd2222'],
      ['hex', 8, 'heart', '#dd2222'],
    ] as const) {
      const fault = faultOf(drawMaze(mazeOf(shape, seed, mask), { marks: 'head', arrowColor }));
      assert.match(fault, /may point in or out/, `${shape} ${seed}`);
    }
  });

  it('takes the star for the goal where the arrow is red too', () => {
    const arrowColor = '#dd2222';
    assert.equal(faultOf(drawMaze(mazeOf('polar', 2), { marks: 'head', arrowColor })), undefined);
    assert.equal(faultOf(drawMaze(mazeOf('polar', 17, 'cross'), { marks: 'solid', arrowColor })), undefined);
  });

  it('takes no red arrow for the goal by its colour', () => {
    const drawn = drawMaze(mazeOf('triangle', 41, 'heart'), { marks: 'solid', arrowColor: '#dd2222' });
    assert.match(faultOf(drawn), /may point in or out/);
  });

  it('puts an end at the opening in a notch, though its arrow touches the wall', () => {
    for (const [shape, seed, mask] of [
      ['polar', 0, 'cross'],
      ['polar', 12, 'cross'],
      ['triangle', 12, 'heart'],
    ] as const) {
      for (const marks of ['solid', 'open'])
        assert.equal(
          faultOf(drawMaze(mazeOf(shape, seed, mask), { marks })),
          undefined,
          `${shape} ${seed} ${marks}`,
        );
    }
  });

  it('asks where the only arrows have run into the walls, or into each other', () => {
    assert.match(
      faultOf(drawMaze(mazeOf('triangle', 13, 'heart'), { marks: 'solid' })),
      /a blot on the wall/,
    );
    assert.match(faultOf(drawMaze(mazeOf('triangle', 4, 'cross'), { marks: 'open' })), /^Where does/);
  });

  it('asks where both ends open on to one narrow notch', () => {
    assert.match(faultOf(drawMaze(mazeOf('hex', 1062, 'heart'))), /two marks at one gap/);
  });

  it('asks about a mark that lies across a wall, over it or under it', () => {
    for (const [shape, seed] of [
      ['hex', 0],
      ['hex', 3],
      ['polar', 1],
      ['polar', 2],
    ] as const) {
      const { png, way } = drawMaze(mazeOf(shape, seed));
      const image = loadImage(png);
      const [from, goal] = [way[8], way.at(-1)];
      const pixels = Array.from({ length: image.width * image.height }, (_, at) => [
        at % image.width,
        Math.floor(at / image.width),
      ]);
      const isWall = ([x, y]) => Math.max(...image.rgbAt(x, y)) < 80;
      const wall = pixels
        .filter(isWall)
        .reduce((one, other) => (apart(one, from) < apart(other, from) ? one : other));
      const [east, south] = wall.map((at, axis) => (at - from[axis]) / apart(wall, from));
      const isOnDash = ([x, y]) =>
        apart([x, y], wall) < 12 && Math.abs((x - wall[0]) * south - (y - wall[1]) * east) < 1.6;
      for (const isOver of [true, false]) {
        const repainted = recoloured(png, (place, rgb) => {
          if (apart(place, goal) < 5) return RED;
          return isOnDash(place) && (isOver || rgb[0] > 128) ? GREEN : undefined;
        });
        assert.match(
          read(repainted).question ?? '',
          /a mark that lies across a wall/,
          `${shape} ${seed} ${isOver}`,
        );
      }
    }
  });

  it('takes thin dashes of a coloured pen for the ends', () => {
    const { png, way } = drawMaze(mazeOf('hex', 3));
    const dashed = recoloured(png, ([x, y]) =>
      [GREEN, RED].at(
        [way[0], way.at(-1), [x, y]].findIndex(
          ([endX, endY]) => Math.round(endX) === x && Math.abs(endY - y) < 7,
        ),
      ),
    );
    const { maze, startFrom, goalFrom } = read(dashed);
    assert.deepEqual([startFrom, goalFrom], ['mark', 'mark']);
    assert.ok(apart(maze.start, way[0]) < 2 && apart(maze.goals[0], way.at(-1)) < 2);
  });
});

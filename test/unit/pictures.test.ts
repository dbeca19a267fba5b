import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { encode } from 'fast-png';
import { freshLibrary } from './picture-library';

const FOLDER = 'test/fixtures/pictures';
const fixture = (name) => fs.readFileSync(path.join(FOLDER, name));
const bytesOf = (text) => Buffer.from(text, 'latin1');
const svgOf = (body, size = 'width="200" height="200"') =>
  `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${body}</svg>`;
const NO_HINTS = { invert: false, meanings: {}, isVouchedFor: false };

describe('pictures', function () {
  this.timeout(60_000);
  let lib;
  const answerOf = (maze) => [maze.start, maze.goals, lib.solve(maze).moves];

  before(async () => {
    lib = freshLibrary();
    for (const name of fs.readdirSync(FOLDER)) await lib.preparePicture(fixture(name));
  });

  describe('as people have them', () => {
    const names = `tiles.bmp tiles.gif tiles.jpg tiles.pgm lines.svg interlaced.png thin-outer-wall.png oblong-cells.png
      rescaled.png screenshot.png dark-grid-lines.png light-grid-lines.png light-walls.png`;
    for (const name of names.split(/\s+/))
      it(name, () => assert.deepEqual(answerOf(lib.parse(fixture(name))), [[1, 0], [[7, 6]], 24]));

    for (const name of ['blue-red.png', 'green-red.png'])
      it(name, () => assert.deepEqual(answerOf(lib.parse(fixture(name))), [[5, 1], [[1, 5]], 8]));

    it('keep the posts of lines that stop short', () => {
      assert.equal(
        lib.solve(lib.parse(fixture('short-lines.png'), { start: [1, 1], goals: [[7, 5]] })).moves,
        22,
      );
    });

    it('keep a large room', () => {
      const { width, height } = lib.parse(fixture('own-rooms.png'));
      assert.deepEqual([width, height], [15, 31]);
    });

    it('pass over a caption', () => {
      const caption = '<path d="M8 60h5v6h-5zM16 60l6 7M26 61h3v7h4" stroke="#000" fill="none"/>';
      const svg = String(fixture('lines.svg'))
        .replace('height="52"', 'height="72"')
        .replace('</svg>', `${caption}</svg>`);
      assert.deepEqual(answerOf(lib.parse(svg)), [[1, 0], [[7, 6]], 24]);
    });

    it('have a legend, whose meanings can be changed', () => {
      const { legend } = lib.read(fixture('green-red.png'));
      assert.deepEqual(
        legend.map(({ symbol, meaning }) => `${symbol} ${meaning}`),
        ['#000000 wall', '#ffffff floor', '#00ff00 start', '#ff0000 goal'],
      );
      const meanings = { '#ff0000': 'start', '#00ff00': 'goal' };
      assert.deepEqual(answerOf(lib.read(fixture('green-red.png'), { meanings }).maze), [
        [1, 5],
        [[5, 1]],
        8,
      ]);
    });

    it('ask which of three colours are the ends', () => {
      const { width, height, data } = lib.decodePicture(fixture('blue-red.png'));
      for (let y = 4; y < width / 5; y++)
        for (let x = 4; x < width / 5; x++) data.set([255, 0, 255], 4 * (y * width + x));
      assert.match(lib.read(encode({ width, height, data })).question, /#ff00ff.*--start/);
    });

    it('serve as masks', () => {
      const expected = lib.readMask(fixture('tiles.pgm'), { width: 9 });
      assert.equal(expected[0], '#.#######');
      for (const name of ['tiles.jpg', 'tiles.gif', 'tiles.bmp', 'interlaced.png'])
        assert.deepEqual(lib.readMask(fixture(name), { width: 9 }), expected);
      assert.deepEqual(lib.readMask(svgOf('<rect width="100" height="200"/>'), { width: 2 }), ['#.', '#.']);
    });
  });

  describe('of our own read back with their ends', () => {
    const recipes = [
      { width: 12, height: 9 },
      { width: 2, height: 2 },
      { width: 3, height: 3 },
      { width: 1, height: 8 },
      { width: 9, height: 1 },
      { width: 2, height: 15 },
      { width: 14, height: 14, loops: 0.2 },
      { width: 15, height: 15, mask: 'circle' },
      { width: 20, height: 20, mask: 'heart' },
      { mask: ['###..###', '###..###', '########', '..####..', '..####..'] },
    ];
    const looks = [
      {},
      { solution: true },
      { cellSize: 9, wallThickness: 1 },
      { cellSize: 17.5, wallThickness: 5, solution: true },
      { wallColor: 'white', backgroundColor: 'black', solution: true },
      { wallColor: 'gold', backgroundColor: 'navy' },
      { wallColor: 'darkgreen', backgroundColor: 'ivory' },
      { wallColor: 'firebrick', backgroundColor: 'white' },
      { wallColor: 'silver', solutionColor: 'blue', solution: true },
    ];
    const kinds = ['png', 'svg'].flatMap((format) => ['lines', 'corridors'].map((style) => [format, style]));
    for (const [format, style] of kinds) {
      for (const recipe of recipes) {
        // One straight corridor is a bare rectangle, which does not show how many cells it has.
        if (style === 'corridors' && (recipe.width === 1 || recipe.height === 1)) continue;
        it(`${format} in ${style} of ${JSON.stringify(recipe)}`, () => {
          const faults = looks.flatMap((look, seed) => {
            if (format === 'svg' && seed % 3 !== recipes.indexOf(recipe) % 3) return [];
            // Outlines this thick fill the space between them, and leave walls of uneven width.
            if (style === 'corridors' && look.wallThickness === 5) look = { ...look, wallThickness: 2 };
            const maze = lib.generate({ ...recipe, seed });
            const { path: route, moves } = lib.solve(maze);
            const [start, goal] = [route[0], route.at(-1)];
            const picture = lib.serialize(maze, format, { ...look, style, start, goals: [goal] });
            const tile = (position) => position.map((place) => 2 * place + 1);
            // A mask's empty rows and columns leave no trace in a picture.
            const brief = ([from, [to] = [], count]) =>
              String(recipe.mask ? [to?.[0] - from?.[0], to?.[1] - from?.[1], count] : [from, to, count]);
            const reading = lib.findMaze(picture, {});
            const got = reading && brief(answerOf(reading.maze)) + (reading.question ?? '');
            const expected = brief([tile(start), [tile(goal)], 2 * moves]);
            return got === expected ? [] : [`${JSON.stringify(look)}: ${got}, not ${expected}`];
          });
          assert.deepEqual(faults, []);
        });
      }
    }
  });

  it('of other shapes are given no square lattice', () => {
    const forced = [];
    for (const shape of ['hex', 'triangle', 'polar']) {
      for (const height of [2, 3, 5, 12]) {
        for (const cellSize of [6, 11, 24]) {
          const maze = lib.generate({
            shape,
            height,
            ...(shape !== 'polar' && { width: height + 1 }),
            seed: 1,
          });
          const pixels = lib.decodePicture(lib.serialize(maze, 'png', { cellSize, solution: true }));
          if (lib.readLattice(pixels, NO_HINTS)) forced.push([shape, height, cellSize].join());
        }
      }
    }
    for (const name of ['hex.png', 'round.png'])
      if (lib.readLattice(lib.decodePicture(fixture(name)), NO_HINTS)) forced.push(name);
    assert.deepEqual(forced, []);
  });

  describe('are decoded', () => {
    it('only once their kit is loaded, but for PNG and PGM', () => {
      const { parse } = freshLibrary();
      for (const name of ['tiles.jpg', 'tiles.gif', 'tiles.bmp', 'lines.svg'])
        assert.throws(() => parse(fixture(name)), /decoder .* is not loaded/);
      for (const name of ['rescaled.png', 'tiles.pgm']) assert.equal(parse(fixture(name)).width, 9);
    });

    it('or refused by name', () => {
      const heads = {
        WebP: 'RIFF\0\0\0\0WEBPVP8 ',
        TIFF: 'II*\0',
        PDF: '%PDF-1.7',
        HEIC: '\0\0\0\x18ftypheic',
      };
      for (const [name, head] of Object.entries(heads))
        assert.throws(() => lib.parse(bytesOf(head)), new RegExp(`${name} files cannot be read`));
    });

    it('only after the size in their header is checked', () => {
      const patched = (name, at) =>
        fixture(name).fill(0x7f, at, at + (name.endsWith('bmp') || name.endsWith('png') ? 8 : 4));
      const frame = fixture('tiles.jpg').findIndex(
        (byte, at, all) => all[at - 1] === 0xff && (byte === 0xc0 || byte === 0xc2),
      );
      const huge = [
        patched('rescaled.png', 16),
        patched('tiles.gif', 6),
        patched('tiles.bmp', 18),
        patched('tiles.jpg', frame + 4),
        bytesOf('P5 50000 50000 255\n'),
        svgOf('', 'width="50000" height="50000"'),
      ];
      for (const input of huge)
        assert.throws(() => lib.parse(input), /header says .* the limit is 100,000,000/);
    });

    it('the way up that a camera says', () => {
      const exif = '\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0';
      const stored = fixture('tiles.jpg');
      const turned = Buffer.concat([stored.subarray(0, 2), bytesOf(exif), stored.subarray(2)]);
      assert.deepEqual(answerOf(lib.parse(turned)), [[6, 1], [[0, 7]], 24]);
    });

    it('with no file that an SVG names', () => {
      const file = path.resolve(FOLDER, 'green-red.png');
      const inkOf = (href) =>
        lib.decodePicture(svgOf(`<image width="200" height="200" href="${href}"/>`)).data.some(Boolean);
      assert.ok(inkOf(`data:image/png;base64,${fs.readFileSync(file, 'base64')}`));
      assert.ok(!inkOf(file));
    });

    it('from each form of Netpbm', () => {
      const forms = [
        'P2\r\n# by GIMP\r\n2 1\r\n15\r\n0 15',
        'P3 2 1 9 0 0 0 9 9 9',
        'P4 2 1\n\x80',
        'P5 2 1 65535\n\0\0\xff\xff',
        'P6 2 1 255\n\0\0\0\xff\xff\xff',
      ];
      for (const form of forms)
        assert.deepEqual([...lib.decodePicture(bytesOf(form)).data], [0, 0, 0, 255, 255, 255, 255, 255]);
    });

    for (const name of ['tiles.pgm', 'tiles.bmp', 'tiles.jpg', 'lines.svg']) {
      it(`or refused with a message, when ${name} is corrupted`, () => {
        const edits = fc.array(fc.tuple(fc.nat(200), fc.nat(255)), { maxLength: 3 });
        const property = fc.property(edits, fc.option(fc.nat(4000)), (changes, length) => {
          const bytes = fixture(name);
          for (const [at, value] of changes) bytes[at] = value;
          try {
            const { width, height, data } = lib.decodePicture(bytes.subarray(0, length ?? undefined));
            return data.length === 4 * width * height;
          } catch (error) {
            return error instanceof lib.MazeError;
          }
        });
        fc.assert(property, { seed: 1, numRuns: name.endsWith('pgm') ? 2000 : 60 });
      });
    }
  });
});

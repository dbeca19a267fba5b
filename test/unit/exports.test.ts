import assert from 'node:assert/strict';
import fs from 'node:fs';
import fc from 'fast-check';
import { generate, parse, serialize, serializeChunks, solve, tilesetImage } from '../../src';
import { LANGUAGES } from '../../src/write/code/languages';
import { useFolder } from '../support/cli';
import { fileOf, forAll, seed, side } from '../support/mazes';

describe('tile exports', () => {
  it('stretch corridors and walls, with a solution one tile wide', () => {
    forAll(
      { width: side(6), height: side(6), seed, corridorWidth: side(4), wallWidth: side(3) },
      ({ corridorWidth, wallWidth, ...recipe }) => {
        const maze = generate(recipe);
        const stretch = (items) =>
          items.flatMap((item, at) => Array(at % 2 ? corridorWidth : wallWidth).fill(item));
        const expected = stretch(serialize(maze, 'blocks').trimEnd().split('\n'))
          .map((line) => `${stretch([...line]).join('')}\n`)
          .join('');
        const solved = serialize(maze, 'blocks', { corridorWidth, wallWidth, solution: true });
        assert.equal(solved.replace(/[SG.]/g, ' '), expected);
        assert.equal(solved.match(/[SG.]/g)!.length, solve(maze).moves! * (corridorWidth + wallWidth) + 1);
      },
    );
  });

  it('leave no pillar in a room', () => {
    assert.doesNotMatch(
      serialize(generate({ rooms: 6, seed: 1 }), 'blocks'),
      / (?<= [^]{40} )#(?= [^]{40} )/,
    );
    assert.match(serialize(generate({ loops: 1, seed: 1 }), 'blocks'), / (?<= [^]{40} )#(?= [^]{40} )/);
  });

  it('as movingai, mms and png are read back with the same passages', () => {
    forAll(
      { width: fc.integer({ min: 2, max: 9 }), height: fc.integer({ min: 2, max: 9 }), seed },
      (recipe) => {
        const maze = generate(recipe);
        for (const format of ['movingai', 'mms', 'png'] as const)
          assert.equal(
            serialize(parse(serialize(maze, format)), 'ascii', { endpoints: false }),
            serialize(maze, 'ascii'),
          );
      },
      30,
    );
  });

  const endsOf = ({ height }) => ({ start: [1, 0], goals: [[0, height - 1]] });
  const loops = fc.constantFrom(0, 1);

  it('as a fixture come back with their ends', () => {
    const language = fc.constantFrom(...Object.keys(LANGUAGES));
    forAll(
      { width: fc.integer({ min: 4, max: 12 }), height: side(9), seed, loops, language },
      ({ language, ...recipe }) => {
        const maze = generate(recipe);
        const read = parse(serialize(maze, language, endsOf(maze)));
        assert.equal(serialize(read, 'ascii'), serialize(maze, 'ascii', endsOf(maze)));
      },
      200,
    );
  });

  for (const looks of [{}, { cellSize: 17 }, { solution: true, solutionColor: 'blue' }]) {
    it(`as a PNG come back with their ends: ${JSON.stringify(looks)}`, () => {
      forAll(
        { width: fc.integer({ min: 4, max: 12 }), height: fc.integer({ min: 2, max: 9 }), seed, loops },
        (recipe) => {
          // With loops, two rows can be too bare to tell from any other picture.
          const maze = generate({ ...recipe, height: recipe.height + recipe.loops });
          const expected = serialize(maze, 'ascii', endsOf(maze));
          const read = parse(serialize(maze, 'png', { ...endsOf(maze), ...looks }));
          assert.equal(serialize(read, 'ascii'), expected);
          assert.equal(serialize(parse(serialize(read, 'png')), 'ascii'), expected);
        },
        60,
      );
    });
  }

  it('as a PNG one cell across, or with light walls, come back with their ends', () => {
    const assertKept = (recipe, looks = {}) => {
      const picture = serialize(generate(recipe), 'png', { ...endsOf(recipe), ...looks });
      assert.equal(serialize(parse(picture), 'ascii'), serialize(generate(recipe), 'ascii', endsOf(recipe)));
    };
    const width = fc.integer({ min: 4, max: 12 });
    forAll({ width, height: fc.constant(1), seed }, assertKept, 10);
    forAll(
      { width, height: side(9), seed, loops },
      (recipe) => assertKept(recipe, { wallColor: 'white', backgroundColor: 'black' }),
      30,
    );
  });

  it('as a maze file keep the keys that they do not know', () => {
    const file = { ...fileOf(generate()), 'my "note"': { 'a"b': [1, null] } };
    assert.deepEqual(fileOf(parse(JSON.stringify(file))), file);
  });

  it('come in chunks that a caller may keep', () => {
    const maze = generate({ width: 300, height: 300 });
    assert.equal(Buffer.concat([...serializeChunks(maze, 'unicode')]).toString(), serialize(maze, 'unicode'));
  });

  it('give no command for a file whose walls have left its recipe behind', () => {
    const file = fileOf(generate({ seed: 1 }));
    assert.match(serialize(parse(JSON.stringify(file)), 'python'), /Made by/);
    assert.doesNotMatch(
      serialize(parse(JSON.stringify({ ...file, recipe: { ...file.recipe, seed: '2' } })), 'python'),
      /Made by/,
    );
  });
});

describe('exports from the command line', () => {
  const folder = useFolder();

  it('reuse their own tileset image, and never replace another', () => {
    folder.write('mazewright-tiles.png', 'my art');
    for (const name of ['a.tmj', 'b.tmx']) assert.equal(folder.run(`generate -o ${name}`).status, 0);
    assert.deepEqual(folder.list(), ['a.tmj', 'b.tmx', 'mazewright-tiles-2.png', 'mazewright-tiles.png']);
    assert.equal(folder.read('mazewright-tiles.png'), 'my art');
    assert.ok(fs.readFileSync(folder.at('mazewright-tiles-2.png')).equals(tilesetImage()));
    assert.match(folder.read('b.tmx'), /source="mazewright-tiles-2.png"/);
  });

  it('offer a picture size that does fit', () => {
    const { stderr } = folder.run('generate --width 200 --height 100 --cell-size 900 -o a.pdf');
    const [, width, height, cellSize] =
      /limit is 14,400 points a side. A (\d+) × (\d+) maze would fit, or this one with a cell size of (\d+)/.exec(
        stderr,
      )!;
    assert.equal(
      folder.run(`generate --width ${width} --height ${height} --cell-size 900 -o a.pdf`).status,
      0,
    );
    assert.equal(folder.run(`generate --width 200 --height 100 --cell-size ${cellSize} -o a.pdf`).status, 0);
  });

  for (const [words, message] of [
    ['generate --width 9000 --height 9000 -f png', /limit is 150,000,000 pixels. A \d+ × \d+ maze would fit/],
    ['generate -f svg --wall-color "/><script>', /A colour is #rgb/],
    ['generate -f png --wall-thickness 30', /below the cell size, 24/],
    ['generate -f csv --corridor-width 0', /corridor width must be a whole number/],
    ['generate -f java --grid digits --width 60 --height 60', /Java cannot compile/],
    ['book --count 0', /count must be a whole number from 1 to 1,000/],
    ['book --count 5 --paper b9', /Unknown paper "b9". Use a4, a5, letter.*210x297mm/],
    ['book --count 5 --width 2 --height 2', /2 × 2 maze is too small for 5 different puzzles/],
    ['book --count 2 --width 300', /too fine to print.*would fit/],
    ['book --count 2 --title 迷路', /"迷" \(U\+8FF7\)/],
    ['book --count 2 --title מבוך', /"מ" \(U\+05DE\)/],
  ] as const) {
    it(`refuse ${words}`, () => {
      folder.write('kept', 'old');
      const { status, stderr } = folder.run(`${words} -o kept`);
      assert.deepEqual([status, folder.list(), folder.read('kept')], [2, ['kept'], 'old']);
      assert.match(stderr, message);
    });
  }
});

import assert from 'node:assert/strict';
import fc from 'fast-check';
import { generate, parse, serialize, solve } from '../../src';
import { cellAtTile, cellsOfLattice } from '../../src/core/model/tile-lattice';
import { figureOf } from '../../src/core/solve/figure';
import { writeMms } from '../../src/write/mms';
import { textOf } from '../../src/write/serialize';
import { anyWalls } from '../support/any-walls';
import { cellsOf, fileOf, forAll, seed, side } from '../support/mazes';

const RUNS = Number(process.env.READ_RUNS ?? 150);
const MASKS = [
  ['#####', '#...#', '#...#', '#####'],
  ['.###.', '#####', '.###.', '..#..'],
  ['##..##', '##..##'],
  ['###', '#.#', '###'],
  ['###', '#..', '###'],
];

const generated = (recipes) =>
  fc.record(recipes).chain((recipe) => {
    try {
      return fc.constant(generate(recipe));
    } catch {
      // The rooms do not fit.
      return fc.constant(generate({ ...recipe, rooms: 0 }));
    }
  });
const loops = fc.constantFrom(0, 0.3, 1);
const MAZES = {
  perfect: generated({ width: side(7), height: side(7), seed }),
  'loops and rooms': generated({ width: side(), height: side(), seed, loops, rooms: fc.nat(2) }),
  'any walls': anyWalls(['square']),
  masked: fc
    .record({ mask: fc.constantFrom(...MASKS), seed, loops })
    .map((recipe) => generate({ ...recipe, width: recipe.mask[0].length, height: recipe.mask.length })),
};
const picks = fc.uniqueArray(fc.nat(200), { maxLength: 4 });

/** No ends, or a start and goals in different cells. */
function endsOf(maze, numbers) {
  const cells = cellsOf(fileOf(maze));
  const [start, ...goals] = new Set(numbers.map((number) => cells[number % cells.length]));
  return goals.length > 0 ? { start, goals: cells.filter((cell) => goals.includes(cell)) } : {};
}

function readCells(text) {
  const maze = parse(text);
  if (maze.unit === 'cells') return maze;
  const cells = cellsOfLattice(maze);
  const cellAt = (tile) => cellAtTile(cells, tile);
  return { ...cells, start: maze.start && cellAt(maze.start), goals: maze.goals?.map(cellAt) };
}

/** An mms file lists every place of its grid. */
const sealHoles = (passages) => passages.map((row) => row.map((bits) => bits ?? 0));

describe('what is written is read back', () => {
  for (const [name, mazes] of Object.entries(MAZES)) {
    for (const format of ['ascii', 'unicode', 'blocks', 'csv'] as const) {
      it(`${format}: ${name}`, () => {
        forAll(
          { maze: mazes, picks, isSolved: fc.boolean() },
          ({ maze, picks, isSolved }) => {
            const ends = endsOf(maze, picks);
            const text = serialize(maze, format, { ...ends, solution: isSolved && 'start' in ends });
            try {
              const back = readCells(text);
              assert.deepEqual(fileOf(back).passages, fileOf(maze).passages);
              if (format !== 'csv') assert.deepEqual([back.start, back.goals], [ends.start, ends.goals]);
            } catch (error) {
              throw new Error(`${error.message}\n${text}`, { cause: error });
            }
          },
          RUNS,
        );
      });
    }

    it(`mms: ${name}`, () => {
      forAll({ maze: mazes }, ({ maze }) => {
        const back = parse(textOf(writeMms(figureOf(maze))));
        assert.deepEqual(fileOf(back).passages, sealHoles(fileOf(maze).passages));
      });
    });
  }

  const shapes = {
    mask: fc.constantFrom('star', 'heart', 'circle', 'diamond'),
    width: fc.integer({ min: 8, max: 18 }),
    height: fc.integer({ min: 8, max: 14 }),
    seed,
  };
  const sides = fc.constantFrom(['top', 'bottom'], ['left', 'right'], ['top-left', 'bottom-right']);
  for (const format of ['ascii', 'unicode'] as const) {
    it(`${format}: a shape keeps its margins, notches and positions, with openings too`, () =>
      forAll(
        { ...shapes, sides, openings: fc.boolean() },
        ({ sides: [start, goal], openings, ...recipe }) => {
          const maze = generate(recipe);
          const ends = { start, goals: [goal] };
          const [back, file] = [format, 'json'].map((each) =>
            parse(serialize(maze, each, { ...ends, openings, solution: true })),
          );
          assert.deepEqual(fileOf(back).passages, fileOf(maze).passages);
          assert.deepEqual([back.start, back.goals], [file.start, file.goals]);
        },
      ));

    it(`${format}: a shape's openings are its ends without letters, and no way round it`, () =>
      forAll(shapes, (recipe) => {
        const maze = generate(recipe);
        const ends = { start: 'top', goals: ['bottom'] };
        const back = parse(serialize(maze, format, { ...ends, openings: true, marks: 'none' }));
        assert.deepEqual(solve(back).path, solve(maze, ends).path);
      }));

    it(`${format}: a narrow hole stays a hole, round an island too`, () => {
      for (const mask of [
        ['###', '#.#', '###'],
        ['#####', '#...#', '#####'],
        ['.####.', '......', '#.##.#'],
        ['.#####', '##.#.#', '####.#', '######'],
        ['.######', '##...##', '##.#.##', '##...##', '#######'],
      ]) {
        const maze = generate({ mask, width: mask[0].length, height: mask.length, seed: 1 });
        assert.deepEqual(fileOf(parse(serialize(maze, format))).passages, fileOf(maze).passages);
      }
    });

    it(`${format}: indentation is no margin`, () => {
      for (const recipe of [{}, { mask: ['.###.', '#####', '.###.'] }]) {
        const maze = generate({ ...recipe, width: 5, height: 3, seed: 1 });
        const text = serialize(maze, format, { start: 'left', goals: ['right'], openings: true });
        const back = parse(`A maze:\n\n${text.replace(/^(?=.)/gm, '    ')}`);
        assert.deepEqual(fileOf(back).passages, fileOf(maze).passages);
      }
    });
  }

  it('a colon as a door or a path is no sign of a mask', () => {
    const door = ['+---+---+', ':       |', '+---+   +', '|       |', '+   +---+'];
    const path = ['+---+---+', '| S ::::|', '+---+:::+', '| G ::::|', '+---+---+'];
    for (const art of [door, path])
      assert.deepEqual(fileOf(parse(art.join('\n'))).passages, [
        [2, 12],
        [2, 9],
      ]);
  });

  it('ascii: the frame keeps margins and islands whose lines were trimmed', () => {
    const mask = ['.....', '.....', '.###.', '.###.', '.....', '.....', '.....', '..##.', '..##.', '.....'];
    const maze = generate({ mask, width: 5, height: 10, seed: 1 });
    const back = parse(serialize(maze, 'ascii').replace(/ +$/gm, ''));
    assert.deepEqual(fileOf(back).passages, fileOf(maze).passages);
  });

  it('json: every shape, with its marks', () => {
    forAll({ maze: fc.oneof(anyWalls(), MAZES.masked), picks }, ({ maze, picks }) => {
      const text = serialize(maze, 'json', endsOf(maze, picks));
      assert.equal(serialize(parse(text), 'json'), text);
    });
  });

  it('tiles, one to one', () => {
    const tiles = parse('######\n#S   #\n# ## #\n#  #G#\n######\n');
    for (const format of ['blocks', 'csv', 'json'] as const)
      assert.deepEqual(fileOf(parse(serialize(tiles, format))).passages, fileOf(tiles).passages);
  });
});

import assert from 'node:assert/strict';
import fc from 'fast-check';
import { analyze, generate, parse, serialize, solve, suggestEndpoints } from '../../src';
import { ALGORITHMS } from '../../src/core/build/generators/algorithms';
import { recordGenerating } from '../../src/core/replay/record';
import { Playhead } from '../../src/core/replay/timeline';
import { rateDifficulty, scoreRange } from '../../src/core/solve/difficulty';
import { reportOf } from '../../src/documents/report';
import { countLoops, linksOf, regionsOf } from '../../tools/oracle/oracle';
import { separation, walkersOn } from '../../tools/oracle/wanderer';
import { fileOf, forAll, seed } from '../support/mazes';

const LEVELS = ['easy', 'medium', 'hard'];
const difficulty = fc.constantFrom(...LEVELS);
const ISLANDS = ['###.##', '#.#.##', '###..#'];
const kind = fc.constantFrom(
  {},
  { shape: 'hex', wrap: 'x' },
  { shape: 'triangle', mask: 'heart' },
  { shape: 'polar', height: 6 },
  { mask: ISLANDS },
  { rooms: 3 },
  { weave: 1 },
  { wrap: 'both' },
  { floors: 2, rooms: 2 },
  { symmetry: 'left-right', width: 15, weave: 0.5 },
  { symmetry: 'both', height: 16, rooms: 4 },
  { symmetry: 'half-turn' },
  { width: 1 },
  { height: 1 },
);

const walkersIn = (maze) => walkersOn(JSON.parse(serialize(maze, 'graph', { endpoints: true })));

describe('a difficulty', () => {
  for (const recipe of [
    ...Object.keys(ALGORITHMS).map((algorithm) => ({ algorithm })),
    { shape: 'hex' },
    { shape: 'triangle' },
    { shape: 'polar', height: 10 },
    { mask: 'heart' },
    { width: 8, height: 8 },
    { width: 60, height: 60 },
  ]) {
    it(`costs a walker who heads for the goal more at each level: ${JSON.stringify(recipe)}`, () => {
      const levels = LEVELS.map((difficulty) =>
        Array.from({ length: 12 }, (_, seed) => walkersIn(generate({ ...recipe, difficulty, seed }))),
      );
      for (const walker of ['straight', 'manhattan', 'bestFirst']) {
        const [easy, medium, hard] = levels.map((mazes) => mazes.map((walkers) => walkers[walker]()));
        const chances = [separation(easy, hard), separation(easy, medium), separation(medium, hard)];
        assert.ok(chances[0] >= 0.9 && chances[1] > 0.7 && chances[2] > 0.7, `${walker}: ${chances}`);
      }
    });
  }

  it('costs that walker more at each level, with any symmetry', () => {
    for (const symmetry of ['both', 'left-right', 'half-turn']) {
      const [easy, medium, hard] = LEVELS.map((difficulty) =>
        Array.from({ length: 12 }, (_, seed) =>
          walkersIn(generate({ symmetry, height: 16, difficulty, seed })).straight(),
        ),
      );
      const chances = [separation(easy, medium), separation(medium, hard)];
      assert.ok(Math.min(...chances) > 0.8, `${symmetry}: ${chances}`);
    }
  });

  it('parts the levels of a maze too large for trial and error, and keeps it perfect', () => {
    const [easy, medium, hard] = LEVELS.map((difficulty) => {
      const maze = generate({ width: 390, height: 390, difficulty, seed: 1 });
      const links = linksOf(fileOf(maze));
      assert.deepEqual([regionsOf(links).length, countLoops(links)], [1, 0]);
      return rateDifficulty(maze).score;
    });
    assert.ok(medium > 1.25 * easy && hard > 1.25 * medium, `${easy}, ${medium}, ${hard}`);
    assert.throws(
      () => generate({ width: 400, height: 400, symmetry: 'both', difficulty: 'hard' }),
      /difficulty with a symmetry/,
    );
  });

  it('keeps a hard solution to a third of the grid', () => {
    forAll({ seed }, (recipe) => assert.ok(solve(generate({ ...recipe, difficulty: 'hard' })).moves! < 100));
  });

  it('suggests the ends of a printed puzzle', () => {
    assert.deepEqual(suggestEndpoints(generate({ width: 21, difficulty: 'hard', seed: 1 })), {
      start: [10, 0],
      goals: [[10, 14]],
    });
    const { start, goals } = suggestEndpoints(generate({ shape: 'polar', difficulty: 'easy', seed: 1 }));
    assert.deepEqual([start[1], goals], [14, [[0, 0]]]);
  });

  it('keeps the regions and loops of any kind of maze, and a way between its ends', () => {
    forAll({ kind, seed, difficulty }, ({ kind, seed, difficulty }) => {
      const mazes = [generate({ ...kind, seed }), generate({ ...kind, seed, difficulty })];
      const [before, after] = mazes.map((maze) => linksOf(fileOf(maze)));
      assert.equal(regionsOf(after).length, regionsOf(before).length);
      assert.equal(countLoops(after), countLoops(before));
      assert.notEqual(solve(mazes[1]).moves, null);
    });
  });

  it('is the same maze with loops, but for the walls that they open', () => {
    forAll({ kind, seed, difficulty }, ({ kind, ...recipe }) => {
      const [plain, looped] = [0, 0.5].map((loops) => generate({ ...kind, ...recipe, loops }));
      assert.ok(plain.cells.every((byte, cell) => (byte & looped.cells[cell]) === byte));
      assert.deepEqual(looped.start, plain.start);
    });
  });

  it('is replayed to the same maze', () => {
    forAll(
      { kind, seed, difficulty },
      ({ kind, ...recipe }) => {
        const maze = generate({ ...kind, ...recipe });
        const playhead = new Playhead(recordGenerating(maze.recipe));
        playhead.seek(playhead.lastStep);
        assert.deepEqual(playhead.cells, maze.cells);
      },
      30,
    );
  });

  it('leaves the solution of a hidden picture alone', () => {
    const recipe = { reveal: 'heart', width: 24, height: 24, seed: 1 };
    assert.deepEqual(solve(generate({ ...recipe, difficulty: 'hard' })).path, solve(generate(recipe)).path);
  });

  it('gives the plain maze of a snake, where no wall can move', () => {
    const mask = Array.from({ length: 41 }, (_, y) =>
      y % 2 === 0 ? '#'.repeat(41) : y % 4 === 1 ? '#'.padStart(41, '.') : '#'.padEnd(41, '.'),
    );
    const recipe = { algorithm: 'wilson', mask, width: 41, height: 41, seed: 1 };
    const maze = generate({ ...recipe, difficulty: 'hard' });
    assert.deepEqual(maze.cells, generate(recipe).cells);
    assert.equal(rateDifficulty(maze, { start: 'top-left', goals: ['bottom-right'] }).score, 0);
  });
});

describe('the scale of difficulty', () => {
  it('calls a small maze easy and a dense page hard, whatever was asked', () => {
    forAll(
      { seed, difficulty },
      (recipe) => {
        assert.equal(rateDifficulty(generate({ ...recipe, width: 10, height: 10 })).level, 'easy');
        assert.equal(rateDifficulty(generate({ ...recipe, width: 30, height: 40 })).level, 'hard');
      },
      15,
    );
  });

  it('has no gap between its levels', () => {
    assert.deepEqual(LEVELS.map(scoreRange).flat(), [0, 399, 400, 899, 900, Infinity]);
  });

  it('scores a maze alike in cells and in tiles', () => {
    const maze = generate({ difficulty: 'hard', seed: 1 });
    const tiles = parse(serialize(maze, 'csv'));
    assert.equal(tiles.unit, 'tiles');
    const { start, goals } = suggestEndpoints(maze);
    const tileOf = (cell) => cell.map((each) => 2 * each + 1);
    const { score } = rateDifficulty(tiles, { start: tileOf(start), goals: goals.map(tileOf) });
    assert.ok(Math.abs(score / rateDifficulty(maze).score - 1) < 0.05);
  });

  it('is in the analysis, unless there is no way', () => {
    const maze = generate({ width: 40, height: 40, seed: 1 });
    assert.deepEqual(analyze(maze).difficulty, rateDifficulty(maze));
    assert.match(reportOf(analyze(maze)).at(-1)!.join(' '), /^Difficulty hard \(score \d,\d{3}\)$/);
    assert.equal(analyze(maze, { start: [0, 0], goals: [[0, 0]] }).difficulty!.level, 'easy');
    const parted = generate({ mask: ['#.#'], width: 3, height: 1 });
    assert.equal(analyze(parted, { start: [0, 0], goals: [[2, 0]] }).difficulty, null);
  });
});

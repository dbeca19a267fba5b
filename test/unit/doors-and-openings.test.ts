import assert from 'node:assert/strict';
import { generate, generateBatch, serialize, solve } from '../../src';
import { useFolder } from '../support/cli';

describe('a room in a Tiled map', () => {
  it('has a door over every floor tile along its walls, among loops too', () => {
    let covered = 0;
    for (let seed = 0; seed < 40; seed++) {
      const maze = generate({ width: 12, height: 10, rooms: 4, loops: 0.7, seed });
      const map = JSON.parse(serialize(maze, 'tmj', { wallWidth: 1 + (seed % 2) }));
      const layer = (name) => map.layers.find((each) => each.name === name);
      const [rooms, doors] = ['rooms', 'doors'].map((name) =>
        layer(name).objects.map((box) => ['x', 'y', 'width', 'height'].map((key) => box[key] / 16)),
      );
      const holds = ([left, top, width, height], x, y) =>
        x >= left && x < left + width && y >= top && y < top + height;
      for (const room of rooms) {
        layer('maze').data.forEach((tile, at) => {
          const [x, y] = [at % map.width, Math.floor(at / map.width)];
          const isBeside = [-1, 1].some((step) => holds(room, x + step, y) || holds(room, x, y + step));
          if (tile !== 1 || !isBeside || holds(room, x, y)) return;
          assert.ok(
            doors.some((door) => holds(door, x, y)),
            `seed ${seed}, tile ${x},${y}`,
          );
          covered++;
        });
      }
    }
    assert.ok(covered > 300);
  });
});

describe('a batch of solids', () => {
  const folder = useFolder();
  const recipe = { algorithm: 'prim', width: 6, height: 6, seed: 'k' };

  it('counts its fewest moves between the openings', () => {
    const { stdout } = folder.run(
      'generate -s k --width 6 --height 6 -a prim --count 3 --min-moves 14 -o q{n}.stl',
    );
    const seeds = stdout
      .trim()
      .split('\n')
      .map((line) => line.split('\t')[1]);
    assert.equal(seeds.length, 3);
    for (const seed of seeds)
      assert.ok(solve(generate({ ...recipe, seed }), { start: 'top', goals: ['bottom'] }).moves >= 14, seed);
  });

  it('from the library keeps the ends that were counted between', () => {
    for (const maze of generateBatch(recipe, { count: 3, minMoves: 14 }))
      assert.ok(JSON.parse(serialize(maze, 'json', { marks: 'none', solution: true })).solution.length > 14);
  });
});

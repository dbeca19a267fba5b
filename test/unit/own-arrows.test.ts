import assert from 'node:assert/strict';
import { generate, parse, serialize } from '../../src';

describe('the arrows of our own PNG', function () {
  this.timeout(60_000);
  const RECIPES = [
    { width: 66, height: 66 },
    { width: 100, height: 100 },
    { mask: 'text:HI' },
    { mask: 'text:Mia' },
    { mask: 'heart' },
    { mask: 'cat' },
  ];
  // Against reading order, which is what the gaps alone would give.
  for (const [start, goal, axis] of [
    ['bottom', 'top', 1],
    ['right', 'left', 0],
  ])
    for (const recipe of RECIPES)
      it(`lead from ${start} to ${goal}: ${JSON.stringify(recipe)}`, () => {
        const read = parse(
          serialize(generate({ ...recipe, seed: 3 }), 'png', { start, goals: [goal], marks: 'arrows' }),
        );
        assert.ok(read.start[axis] > read.goals[0][axis], `from ${read.start} to ${read.goals}`);
      });

  it('lead upward past a drawn solution, and by their colours where they are tiny', () => {
    const maze = generate({ width: 8, height: 8, seed: 3 });
    for (const options of [{ solution: true }, { solution: true, cellSize: 10 }, { cellSize: 8 }]) {
      const read = parse(
        serialize(maze, 'png', { start: 'bottom', goals: ['top'], marks: 'arrows', ...options }),
      );
      assert.ok(read.start[1] > read.goals[0][1], JSON.stringify(options));
    }
  });
});

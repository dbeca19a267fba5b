import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { generate, parse, solve } from '../../src';
import { shortestMoves } from '../../tools/oracle/oracle';
import { fileOf } from '../support/mazes';

const FOLDER = path.join(__dirname, '../fixtures/saved-by-0.1.0');

/** Their masks are among those that the changelog lists as redrawn, so their recipes now give other mazes. */
const REDRAWN = ['hex-mask.maze.json', 'round-mask.maze.json', 'triangle-mask.maze.json'];

// These files are as the release saved them. Never edit one to make a test pass.
describe('a file saved by 0.1.0', () => {
  for (const name of fs.readdirSync(FOLDER)) {
    it(`${name} opens whole, and is written back as it came`, () => {
      const bytes = fs.readFileSync(path.join(FOLDER, name));
      const file = JSON.parse(bytes.toString());
      const maze = parse(bytes);
      assert.deepEqual(fileOf(maze, { solution: 'solution' in file }), file);
      const { moves, path: way } = solve(maze);
      assert.equal(moves, shortestMoves(file, way[0], file.goals ?? [way.at(-1)]));
      // A difficulty has changed its meaning since, so that file has a maze that its recipe no longer gives.
      if (file.recipe && !file.recipe.difficulty && !REDRAWN.includes(name))
        assert.deepEqual(fileOf(generate(file.recipe)).passages, file.passages);
    });
  }
});

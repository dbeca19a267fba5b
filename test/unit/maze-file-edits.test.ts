import assert from 'node:assert/strict';
import fc from 'fast-check';
import { generate, parse, serialize } from '../../src';
import { editMazeFile } from '../../src/maze-file/edit';
import { isStale } from '../../src/maze-file/stale';
import { assertWalkable, countPassages, linksOf, shortestMoves } from '../../tools/oracle/oracle';
import { anyWalls } from '../support/any-walls';
import { editedText } from '../support/edited-text';
import { cellsOf, fileOf, forAll } from '../support/mazes';

const maze = generate({ width: 5, height: 4, seed: 1 });

describe('editing a maze file', () => {
  it('toggles one wall on any shape, and keeps a stored solution true', () => {
    forAll(
      { maze: anyWalls(), pick: fc.nat(), direction: fc.nat(5) },
      ({ maze, pick, direction }) => {
        const before = { ...fileOf(maze, { endpoints: true }), solution: [] };
        const cells = cellsOf(before);
        const edit = { toggle: cells[pick % cells.length], direction };
        let text;
        try {
          text = editedText(JSON.stringify(before), edit);
        } catch (error) {
          return assert.match(error.message, /outer wall stays closed/);
        }
        const after = JSON.parse(text);
        assert.equal(Math.abs(countPassages(linksOf(after)) - countPassages(linksOf(before))), 1);
        assert.equal(after.solution.length - 1, shortestMoves(after, after.start, after.goals) ?? -1);
        if (after.solution.length > 0) assertWalkable(after, after.solution, after.start, after.goals);
        assert.deepEqual(JSON.parse(editedText(text, edit)).passages, before.passages);
      },
      300,
    );
  });

  it('changes only the two cells and the recipe, and keeps unknown keys and line ends', () => {
    const text = serialize(maze, 'json')
      .replace('{\n', '{\n  "level":   {"name": "x"},\n')
      .replaceAll('\n', '\r\n');
    const lines = text.split('\r\n');
    const after = editedText(text, { toggle: [1, 1], direction: 2 }).split('\r\n');
    const kept = lines.filter((line) => !line.includes('"recipe"'));
    assert.equal(after.length, lines.length - 1);
    assert.deepEqual(
      after.flatMap((line, at) => (line === kept[at] ? [] : [at])),
      [10, 11],
    );
  });

  it('adds the ends in the file’s own layout, and keeps the recipe', () => {
    const text = editedText(serialize(maze, 'json'), { start: [1, 2], goals: [[4, 3]] });
    assert.equal(text, serialize(maze, 'json', { start: [1, 2], goals: [[4, 3]] }));
    assert.deepEqual(editMazeFile(text, { start: [1, 2] }), []);
  });

  it('toggles a tile, but not the one under the start', () => {
    const text = serialize(parse('#####\n#S#G#\n#####\n'), 'json');
    assert.deepEqual(JSON.parse(editedText(text, { toggle: [2, 1], direction: 0 })).passages[1], [
      null,
      2,
      10,
      8,
      null,
    ]);
    assert.throws(() => editedText(text, { toggle: [1, 1], direction: 0 }), /start 1,1 is in a wall/);
  });

  it('knows a solution that an edit by hand has left behind', () => {
    const { solution, start, goals } = fileOf(maze, { solution: true });
    assert.equal(isStale({ ...maze, start, goals }, solution), false);
    assert.equal(isStale({ ...maze, start: solution[1], goals }, solution), true);
    assert.equal(isStale(generate({ ...maze.recipe, seed: 2 }), solution), true);
  });
});

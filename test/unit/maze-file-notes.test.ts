import assert from 'node:assert/strict';
import { closeWall, findRooms, generate, parse, serialize } from '../../src';
import { PLACES } from '../../src/core/solve/places';
import { editedText } from '../support/edited-text';

describe('what a maze file keeps beside its walls', () => {
  const recipes = [
    { width: 6, height: 5 },
    { width: 1, height: 4 },
    { shape: 'hex', width: 6, height: 5 },
    { shape: 'triangle', width: 9, height: 5 },
    { shape: 'polar', height: 4 },
    { mask: 'star', width: 15, height: 15 },
    { floors: 2, width: 4, height: 4 },
  ];

  for (const format of ['json', 'jsonl']) {
    it(`opens each named end on the same side after a trip through ${format}`, () => {
      for (const recipe of recipes) {
        const maze = generate({ ...recipe, seed: 1 });
        for (const place of Object.keys(PLACES)) {
          const ends = { start: place.includes('top') ? 'bottom-right' : 'top', goals: [place] };
          const again = parse(serialize(maze, format, ends));
          if (String(again.start) === String(again.goals)) continue;
          const picture = { marks: 'arrows', solution: true };
          assert.equal(
            serialize(again, 'svg', picture),
            serialize(maze, 'svg', { ...picture, ...ends }),
            `${JSON.stringify(recipe)} ${place}`,
          );
        }
      }
    });
  }

  it('names only an end that needs it, and forgets the name when that end moves', () => {
    const maze = generate({ width: 5, height: 4, seed: 1 });
    const text = serialize(maze, 'json', { start: 'left', goals: ['bottom-right'] });
    assert.deepEqual(JSON.parse(text).namedEnds, { '4,3': 'bottom-right' });
    assert.equal(serialize(parse(text), 'json'), text);
    assert.equal(JSON.parse(serialize(parse(text), 'json', { goals: [[4, 0]] })).namedEnds, undefined);
  });

  it('keeps the exact rooms of a level with loops after a wall is edited, in the text or the library', () => {
    for (let seed = 0; seed < 10; seed++) {
      const maze = generate({ width: 16, height: 12, rooms: 9, loops: 1, seed });
      const plots = (each) => findRooms(each).map(({ x, y, width, height }) => [x, y, width, height]);
      const [{ inside, direction }] = findRooms(maze)[0].doors;
      const side = ['north', 'east', 'south', 'west'].indexOf(direction);
      for (const text of [
        serialize(closeWall(maze, inside, direction), 'json'),
        editedText(serialize(maze, 'json'), { toggle: inside, direction: side }),
      ]) {
        assert.equal(JSON.parse(text).recipe, undefined);
        assert.deepEqual(plots(parse(text)), plots(maze));
        assert.equal(serialize(parse(text), 'json'), text);
      }
    }
  });

  it('leaves an author’s own keys of those names as they are', () => {
    const own = { editedFrom: 'level 3', namedEnds: ['door', 'chest'] };
    const file = { ...JSON.parse(serialize(generate({ width: 3, height: 3, seed: 1 }), 'json')), ...own };
    const text = serialize(parse(JSON.stringify(file)), 'json', { start: 'top', goals: ['bottom-right'] });
    const { editedFrom, namedEnds } = JSON.parse(text);
    assert.deepEqual({ editedFrom, namedEnds }, own);
  });
});

describe('a maze file whose "format" is damaged', () => {
  it('is refused by the name of that key', () => {
    const file = JSON.parse(serialize(generate({ width: 4, height: 3, seed: 1 }), 'json'));
    const withFormat = (format) => () => parse(JSON.stringify({ ...file, format }, null, 2));
    assert.throws(withFormat(undefined), /"format" is missing/);
    assert.throws(withFormat('Mazewright'), /Line 2.*"format" must be "mazewright", not "Mazewright"/);
  });
});

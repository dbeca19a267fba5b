import assert from 'node:assert/strict';
import fc from 'fast-check';
import { generate, serialize } from '../../src';
import { READING_JOBS } from '../../src/jobs/reading-jobs';
import { shortestMoves } from '../../tools/oracle/oracle';
import { fileOf, forAll, seed, side } from '../support/mazes';
import { ART_SETTINGS, CODE } from '../support/settings';

function solved(text, where = {}, lastSymbol?) {
  const result = READING_JOBS.solveText(text, where, lastSymbol);
  const lines = text.split('\n');
  for (const { line, column, text } of result.drawing?.edits ?? [])
    lines[line] = lines[line].slice(0, column) + text + lines[line].slice(column + text.length);
  return { ...result, text: lines.join('\n') };
}

const walled = (...rows) => ['#'.repeat(rows[0].length), ...rows, '#'.repeat(rows[0].length)].join('\n');

describe('solving in a text', () => {
  it('draws at full width on a floor of full-width spaces, and only once', () => {
    const rows = (floor) => ['■■■■■■■', `■Ｓ${floor.repeat(3)}Ｇ■`, '■■■\u3000■■■', '■■■■■■■'].join('\n');
    const { text } = solved(rows('\u3000'));
    assert.deepEqual([text, solved(text).text], [rows('・'), rows('・')]);
  });

  for (const [name, place] of Object.entries(ART_SETTINGS)) {
    it(`changes only blank floor, and only once, in ${name}`, () => {
      const draws = {
        recipe: fc.record({ width: side(6).map((n) => n + 2), height: side(6).map((n) => n + 1), seed }),
        format: fc.constantFrom('ascii', 'unicode', 'blocks'),
        isSelected: fc.boolean(),
        share: fc.nat(10),
        items: fc.array(fc.tuple(fc.nat(), fc.constantFrom('*', '$', 'k')), { maxLength: 2 }),
      };
      const check = ({ recipe, format, isSelected, share, items }) => {
        const maze = generate({ ...recipe, loops: 0.3 });
        const rows = serialize(maze, format, { endpoints: true })
          .trimEnd()
          .split('\n')
          .map((row) => [...row]);
        for (const [pick, item] of items) {
          const [x, y] = [pick % recipe.width, (pick >> 8) % recipe.height];
          const column = format === 'blocks' ? 2 * x + 1 : 4 * x + 2;
          if (rows[2 * y + 1][column] === ' ') rows[2 * y + 1][column] = item;
        }
        const placed = place(rows.map((row) => row.join('')));
        const text = [...CODE, ...placed, '', ...CODE].join('\n');
        const touched = placed.flatMap((line, at) => (/[-#│|─]{2}|[│|]/.test(line) ? CODE.length + at : []));
        const where = isSelected
          ? { line: touched[0], lastLine: touched.at(-1) }
          : { line: touched[Math.round((share / 10) * (touched.length - 1))] };

        const { moves, drawing, text: after } = solved(text, where);
        const file = fileOf(maze, { endpoints: true });
        assert.equal(moves, shortestMoves(file, file.start, file.goals)! * (format === 'blocks' ? 2 : 1));
        if (drawing.obstacle) return assert.match(drawing.obstacle, /too little blank floor/);
        assert.equal(after.replaceAll(drawing.symbol, ' '), text);
        const drawn = after.split(drawing.symbol).length - 1;
        assert.ok(drawn < moves && drawn >= moves - 1 - items.length, after);
        assert.equal(solved(after, where).text, after);
      };
      forAll(draws, check, 25);
    });
  }

  it('takes the whole lines of a drag from the first wall to the last', () => {
    const text = 'maze = """#########\n#S  #   #\n# # # # #\n# #   # #\n# ##### #\n#     #E#\n#########"""';
    const { moves, text: after } = solved(text, { line: 0, lastLine: 6 });
    assert.equal(moves, 14);
    assert.equal(
      after,
      'maze = """#########\n#S..#...#\n# #.#.#.#\n# #...#.#\n# #####.#\n#     #E#\n#########"""',
    );
  });

  it('draws round items, and on dots only where they are the floor', () => {
    assert.equal(solved(walled('#S * * * G#')).text, walled('#S.*.*.*.G#'));
    assert.equal(solved(walled('#S...G#', '#.....#')).text, walled('#S***G#', '#.....#'));
    const pellets = walled('#S.......G#', '#.#.#.#.#.#', '#.... ....#');
    const ring = walled('#S......#', '#.## ##.#', '#.#   #.#', '#.#####.#', '#......E#');
    for (const text of [pellets, ring]) assert.equal(solved(text).text, text);
  });

  it('replaces its own path after a wall is opened or closed', () => {
    const long = (middle) => walled('#S......#', middle, '#G......#', '# ##### #', '#       #');
    const short = walled('#S      #', '#.##### #', '#G      #', '# ##### #', '#       #');
    assert.equal(solved(long('# #####.#')).text, short);
    assert.equal(solved(long('# #######'), {}, '.').text, short.replace('.##### ', '.######'));
    assert.match(solved(long('# #######')).drawing.obstacle, /old path or may be items/);
  });

  it('uses a fixture’s ends when only its rows are selected', () => {
    const text = serialize(generate({ width: 5, height: 4, seed: 1 }), 'python', {
      start: [2, 2],
      goals: [[3, 0]],
    });
    const line = text.split('\n').indexOf('MAZE = [') + 1;
    const { moves, guessed } = solved(text, { line, lastLine: line + 8 });
    assert.deepEqual([moves, guessed], [Number(/SHORTEST_MOVES = (\d+)/.exec(text)![1]), undefined]);
  });

  for (const [text, guessed] of [
    [walled('#     #', '# ### #'), 'the start and goal'],
    [walled('#S    #', '# ##  #'), 'the goal'],
    [walled('#S X G#', '#  X  #'), 'the walls'],
    ['S..*.\n.*.*.\n.*...\n...*G', 'the walls'],
  ]) {
    it(`writes nothing on a guess at ${guessed}, in ${JSON.stringify(text)}`, async () => {
      const result = solved(text);
      assert.deepEqual([result.guessed, result.text], [guessed, text]);
      assert.match((await READING_JOBS.open(text, {})).summary, /a guess|may be a wall/);
    });
  }
});

describe('a maze file that states no ends', () => {
  const [one, other] = [1, 2].map((each) => serialize(generate({ seed: each }), 'json'));
  const { standIns, fingerprint } = READING_JOBS.openMazeFile(one, {});

  it('keeps those on show through an edit, but takes none from another maze', () => {
    assert.deepEqual(READING_JOBS.openMazeFile(other, standIns).standIns, standIns);
    assert.notDeepEqual(READING_JOBS.openMazeFile(other, { ...standIns, fingerprint }).standIns, standIns);
  });

  it('has those of its solution', () => {
    const { start, goals, ...file } = fileOf(generate({ seed: 1 }), {
      start: [3, 3],
      goals: [[9, 9]],
      solution: true,
    });
    assert.deepEqual(READING_JOBS.openMazeFile(JSON.stringify(file), {}).standIns, { start, goals });
  });
});

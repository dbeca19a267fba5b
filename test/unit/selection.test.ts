import assert from 'node:assert/strict';
import { generate, serialize } from '../../src';
import { READING_JOBS } from '../../src/jobs/reading-jobs';

const ENDS = { marks: { endpoints: true }, gaps: { openings: true }, 'no ends': {} };
const rowsOf = (recipe, format, options) =>
  serialize(generate({ width: 5, height: 4, ...recipe }), format, options)
    .trimEnd()
    .split('\n');

function solved(lines, asked = {}) {
  const { where, ...result } = READING_JOBS.solveText(lines.join('\n'), asked);
  assert.ok(where);
  return result;
}

describe('a selection to solve', () => {
  for (const format of ['ascii', 'unicode', 'blocks', 'csv']) {
    for (const [name, options] of Object.entries(ENDS)) {
      // Division makes walls with one gap, along which a part looks like a whole maze.
      const rows = rowsOf({ algorithm: 'division', seed: 2, loops: 0.4 }, format, options);

      it(`means all of a maze in ${format} with ${name}, whichever of its rows it has`, () => {
        const lines = ['Some words.', '', ...rows, '', 'More words.'];
        const whole = solved(lines, { line: 4 });
        for (let line = 0; line <= rows.length; line++)
          for (let lastLine = Math.max(2, line + 1); lastLine < lines.length; lastLine++)
            assert.deepEqual(solved(lines, { line, lastLine }), whole, `${line} to ${lastLine}`);
      });

      it(`means one of two that touch, in ${format} with ${name}`, () => {
        const lines = [...rows, ...rowsOf({ seed: 9 }, format, options)];
        assert.deepEqual(solved(lines, { line: 0, lastLine: rows.length - 1 }), solved(rows));
      });
    }
  }

  it('is refused where it runs from one maze into another', () => {
    const lines = [
      ...rowsOf({ seed: 1 }, 'blocks', ENDS.marks),
      '',
      'Next:',
      '',
      ...rowsOf({ seed: 2 }, 'ascii', ENDS.marks),
    ];
    assert.throws(() => solved(lines, { line: 6, lastLine: 14 }), /parts of two mazes/);
  });

  it('finds the short way through a row that it lacks', () => {
    const lines = ['#######', '#     #', '# ### #', '# ### #', '#S# #G#', '#     #', '#######'];
    assert.equal(solved(lines, { line: 0, lastLine: 4 }).moves, 6);
  });

  it('means all of a matrix with no outer wall', () => {
    const lines = [
      'grid = [[0, 0, 1, 0, 0],',
      '        [1, 0, 1, 0, 1],',
      '        [0, 0, 0, 0, 0],',
      '        [0, 1, 1, 1, 0],',
      '        [0, 0, 0, 1, 0]]',
    ];
    assert.deepEqual(solved(lines, { line: 0, lastLine: 3 }), solved(lines, { line: 1 }));
  });

  it('draws nothing when it has two mazes', () => {
    const [one, other] = [1, 2].map((seed) => rowsOf({ seed }, 'ascii', ENDS.marks));
    const lines = [...one, '', ...other];
    assert.equal(solved(lines, { line: 0, lastLine: lines.length - 1 }).drawing, undefined);
    assert.throws(() => solved(lines, { line: 0, lastLine: lines.length - 3 }), /parts of two mazes/);
  });
});

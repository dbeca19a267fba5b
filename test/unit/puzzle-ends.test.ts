import assert from 'node:assert/strict';
import { encode } from 'fast-png';
import { generate, parse, readMask, serialize, suggestEndpoints } from '../../src';
import { puzzlePlaces } from '../../src/core/solve/places';
import { separation, walkersOn } from '../../tools/oracle/wanderer';
import { useFolder } from '../support/cli';

const DOWN = { start: 'top', goals: ['bottom'] };
const ACROSS = { start: 'left', goals: ['right'] };
const CORNERS = { start: 'top-left', goals: ['bottom-right'] };

describe('the ends of a puzzle', () => {
  for (const recipe of [{}, { shape: 'hex' }, { mask: 'heart' }])
    it(`keep most of a difficulty from side to side and corner to corner: ${JSON.stringify(recipe)}`, () => {
      const levels = ['easy', 'hard'].map((difficulty) =>
        Array.from({ length: 30 }, (_, seed) => generate({ ...recipe, difficulty, seed })),
      );
      for (const ends of [ACROSS, CORNERS]) {
        const wasted = (maze) => walkersOn(JSON.parse(serialize(maze, 'graph', ends)), 1).straight();
        const [easy, hard] = levels.map((mazes) => mazes.map(wasted));
        assert.ok(separation(easy, hard) >= 0.75, `${ends.start}: ${separation(easy, hard)}`);
      }
    });

  it('run from left to right along words, on every shape', () => {
    for (const shape of ['square', 'hex', 'triangle', 'polar'])
      for (const mask of ['text:Mia', 'text:Łucja', 'text:Al']) {
        const maze = generate({ shape, mask, seed: 7 });
        assert.deepEqual(puzzlePlaces(maze), ACROSS);
        const { start, goals } = JSON.parse(serialize(maze, 'json', ACROSS));
        assert.deepEqual(suggestEndpoints(maze), { start, goals });
      }
    assert.deepEqual(puzzlePlaces(generate({ shape: 'polar', mask: 'text:I', seed: 7 })), DOWN);
  });

  it('are the default with arrows or no marks, and only then', () => {
    for (const [recipe, given, ends] of [
      [{}, {}, DOWN],
      [{}, { start: 'left' }, ACROSS],
      [{ shape: 'polar' }, {}, { start: 'top', goals: ['centre'] }],
      [{ mask: 'text:Mia' }, {}, ACROSS],
      [{ symmetry: 'left-right' }, {}, CORNERS],
      [{ symmetry: 'half-turn', height: 16, difficulty: 'hard' }, {}, DOWN],
    ]) {
      const maze = generate({ ...recipe, seed: 7 });
      const svg = (options) => serialize(maze, 'svg', options);
      for (const marks of ['arrows', 'none']) assert.equal(svg({ marks, ...given }), svg({ marks, ...ends }));
      assert.equal(svg({ endpoints: true }), svg(suggestEndpoints(maze)));
    }
  });

  it('stay joined in a maze that is in pieces', () => {
    const maze = parse('+--+--+--+\n|        |\n+--+--+--+\n|  |  |  |\n+--+--+--+\n');
    const svg = (ends) => serialize(maze, 'svg', { marks: 'arrows', ...ends });
    assert.equal(svg({}), svg(suggestEndpoints(maze)));
  });

  it('keep their symbol with no marks, where they have no opening', () => {
    const maze = generate({ shape: 'polar', seed: 7 });
    const coloursOf = (options) => new Set(serialize(maze, 'svg', options).match(/fill="#\w+"/g));
    const [start, goal] = [...coloursOf({ endpoints: true })].filter((fill) => !coloursOf({}).has(fill));
    const shown = (ends) => [start, goal].map((fill) => coloursOf({ marks: 'none', ...ends }).has(fill));
    assert.deepEqual(shown({}), [false, true]);
    assert.deepEqual(shown({ start: 'centre' }), [true, false]);
    assert.deepEqual(shown(DOWN), [false, false]);
  });
});

describe('the command line, on ends that were given', function () {
  this.timeout(30_000);
  const { run } = useFolder();
  const said = (flags) => run(`generate --seed 7 ${flags}`).stderr;

  it('says when the difficulty was made for others', () => {
    const note = /^This maze was made hard for --start top --goal bottom, .*\n/m;
    assert.match(said('--difficulty hard --start left --goal right'), note);
    assert.match(said('--difficulty hard --start left --paper a4 -o sheet.pdf'), note);
    assert.equal(said('--difficulty hard --start top --goal bottom'), '');
    assert.equal(said('--difficulty hard -o hard.maze.json'), '');
    assert.match(run('convert hard.maze.json --start bottom --goal top').stderr, note);
    assert.equal(said('--start left --goal right'), '');
  });

  it('says when they leave no moves', () => {
    for (const flags of ['--start top --goal top', '--start 0,0 --goal top-left --paper a4 -o sheet.pdf'])
      assert.match(said(flags), /has no moves/);
  });
});

describe('a mask on a transparent ground', () => {
  const [GOLD, BLACK, CLEAR] = [
    [255, 215, 0, 255],
    [0, 0, 0, 255],
    [0, 0, 0, 0],
  ];
  const maskOf = (...pixels) =>
    readMask(encode({ width: pixels.length, height: 1, channels: 4, data: Uint8Array.from(pixels.flat()) }));

  it('is its opaque part only where nothing is dark', () => {
    assert.deepEqual(maskOf(CLEAR, GOLD, GOLD), ['.##']);
    assert.deepEqual(maskOf(CLEAR, GOLD, BLACK), ['..#']);
  });

  it('is refused if it shows no shape', () => {
    assert.throws(() => maskOf(CLEAR, CLEAR), /mask is empty/);
    assert.throws(() => maskOf(GOLD, GOLD), /mask is empty/);
  });
});

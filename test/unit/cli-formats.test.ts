import assert from 'node:assert/strict';
// The built library, as the source cannot load a PDF's fonts.
import { generate, serialize } from '../../dist/index.js';
import { checkEnding } from '../../src/write/endings';
import { FORMATS, type FormatName } from '../../src/write/formats';
import { OPTION_NAMES } from '../../src/write/options';
import { useFolder } from '../support/cli';

const FORMAT_NAMES = Object.keys(FORMATS) as FormatName[];

describe('a file is what its name says', () => {
  const folder = useFolder();

  for (const [words, message] of [
    ['book --count 1 -o book.svg', /"book.svg" is for svg, not pdf/],
    ['book --count 1 -o book.txt', /is for text, not pdf/],
    ['generate -o m.dxf', /No format writes .dxf/],
    ['generate -f png -o m.JPG', /No format writes .jpg/],
    ['generate -f svg -o m.png', /is for png, not svg. For svg, end the name in .svg/],
    ['generate -f graph -o m.maze.json', /is for json, not graph/],
    ['generate -o m.xml', /is for svg or tmx, not ascii/],
    ['convert - -f csv -o m.py', /is for python, not csv/],
  ] as const) {
    it(`refuses ${words}`, () => {
      const { status, stderr } = folder.run(words);
      assert.deepEqual([status, folder.list()], [2, []]);
      assert.match(stderr, message);
    });
  }

  it('takes any ending that is true, or promises nothing', () => {
    for (const format of FORMAT_NAMES)
      for (const name of [`m.${FORMATS[format].ending}`, 'm.dat', 'm', 'a.svg/m']) checkEnding(name, format);
    for (const [format, name] of [
      ['blocks', 'm.txt'],
      ['tmj', 'm.json'],
      ['graph', 'g.json'],
      ['cpp', 'm.h'],
    ] as const) {
      assert.equal(folder.run(`generate -s 1 -f ${format} -o ${name}`).stderr, '');
      assert.equal(folder.read(name), serialize(generate({ seed: '1' }), format));
    }
  });
});

describe('an option with no effect', () => {
  const folder = useFolder();

  it('is one that the table of formats leaves out', async () => {
    const maze = generate({ width: 16, height: 16, seed: 'options', loops: 1 });
    const values = {
      start: [2, 2],
      goals: [[3, 2]],
      solution: true,
      solver: 'dfs',
      cellSize: 9,
      wallThickness: 0.75,
      style: 'corridors',
      marks: 'arrows',
      dpi: 300,
      wallHeight: 3,
      baseThickness: 1,
      wallColor: 'navy',
      backgroundColor: 'tan',
      solutionColor: 'lime',
      corridorWidth: 2,
      wallWidth: 2,
      grid: 'digits',
      indent: 7,
      tileSize: 32,
      tilesetImage: 'other.png',
      paper: 'a5',
      title: 'Friday',
      words: 'name=Nom',
    };
    for (const format of FORMAT_NAMES) {
      const written = async (options) => Buffer.from(await serialize(maze, format, options));
      for (const option of OPTION_NAMES) {
        // A format that always has its ends gives what `endpoints` asks for.
        if (option === 'endpoints' && FORMATS[format].needsEnds) continue;
        const base = {
          solution: ['solver', 'solutionColor', 'answerOnly'].includes(option),
          paper: ['title', 'words', 'answerOnly'].includes(option) ? 'a4' : undefined,
        };
        const isSame = (await written(base)).equals(
          await written({ ...base, [option]: values[option] ?? true }),
        );
        assert.equal(FORMATS[format].options.includes(option), !isSame, `${option} in ${format}`);
      }
    }
  });

  for (const [flags, message] of [
    ['-f csv --solution', '--solution has no effect on the csv format.\n'],
    ['-o m.png --wall-width 2', '--wall-width has no effect on the png format.\n'],
    ['-o m.tmx --cell-size 9', '--cell-size has no effect on the tmx format.\n'],
    ['-f mms --goal 1,1', '--goal has no effect on the mms format.\n'],
    ['-a eller --grid digits', '--grid has no effect on the ascii format.\n'],
    ['-f svg --solution-color red', '--solution-color has no effect without --solution.\n'],
    ['-f svg --solution-color red --solution', ''],
  ]) {
    it(`is ${message ? '' : 'not '}named in ${flags}`, () => {
      const { status, stderr } = folder.run(`generate -s 1 ${flags}`);
      assert.deepEqual([status, stderr], [0, message]);
    });
  }
});

describe('a maze with no way through', () => {
  const folder = useFolder();
  beforeEach(() => folder.write('islands', '##.##\n##.##\n'));

  it('is never written in silence', () => {
    folder.write('shut', '#######\n#S # G#\n#######\n');
    for (const [words, expected] of [
      ['generate --mask islands --start 0,0 --goal 4,0 -o m.svg', 0],
      ['generate --mask islands --start 4,0 -o m.png', 0],
      ['generate --mask islands --start 4,0 --solution -o m.pdf', 1],
      ['convert shut -o m.svg', 0],
    ] as const) {
      const { status, stderr } = folder.run(words);
      assert.equal(status, expected);
      assert.match(stderr, /no path from the start/, words);
    }
    assert.doesNotMatch(
      folder.run('generate --mask islands --start 3,0 --goal 4,1 -o m.svg').stderr,
      /no path/,
    );
  });

  it('is joined in a book, which refuses a lone cell', () => {
    folder.write('speck', '#\n');
    const { status, stderr } = folder.run('book --count 1 --mask speck -o b.pdf');
    assert.deepEqual([status, folder.list()], [2, ['islands', 'speck']]);
    assert.match(stderr, /no path from a start to a goal/);
    const joined = folder.run('book --count 1 --mask islands -o b.pdf');
    assert.equal(joined.status, 0);
    assert.doesNotMatch(joined.stderr, /islands/);
  });
});

describe('a list as PowerShell passes it', () => {
  const folder = useFolder();

  it('means the same as with commas', () => {
    for (const words of [
      'generate -s 1 --start 0,14 --goal 3,2',
      'book -s 1 --count 2 --shape square,hex -o -',
    ]) {
      const { status, stdout } = folder.run(words.split(' ').map((word) => word.replace(',', ' ')));
      assert.equal(status, 0);
      assert.ok(stdout === folder.run(words).stdout, words);
    }
  });
});

import assert from 'node:assert/strict';
import { createBook, generate, serialize } from '../../dist/index.js';
import { countCells } from '../../src/core/grids/shapes';
import { rateDifficulty } from '../../src/core/solve/difficulty';
import { gutterFor } from '../../src/documents/book/margins';
import { notesOn } from '../../src/documents/book/notes';
import { planBook } from '../../src/documents/book/plan';
import { Chooser } from '../../src/documents/book/puzzles';
import { choosePuzzles } from '../support/books';
import { paperOf } from '../../src/write/pages/paper';
import { givenWords } from '../../src/write/pages/words';
import { useFolder } from '../support/cli';

const puzzlesOf = (options) => choosePuzzles(planBook({ seed: 1, ...options }));
const mazesOf = (options) => puzzlesOf(options).map(({ figure }) => figure.maze);
const tally = (values) => values.reduce((all, value) => ({ ...all, [value]: (all[value] ?? 0) + 1 }), {});

describe('a book’s puzzles', () => {
  for (const options of [
    { count: 21, shapes: ['square', 'polar'] },
    { count: 60, width: 3, height: 3 },
  ]) {
    it(`differ, and rise in difficulty: ${JSON.stringify(options)}`, () => {
      const puzzles = puzzlesOf(options);
      const mazes = puzzles.map(({ figure }) => figure.maze);
      assert.equal(new Set(mazes.map(({ cells }) => cells.join())).size, options.count);
      const scores = puzzles.map(({ score }) => score);
      assert.deepEqual(
        scores,
        scores.toSorted((a, b) => a - b),
      );
      assert.ok(scores[0] < scores.at(-1)!);
      assert.equal(mazes.filter(({ shape }) => shape === 'polar').length, 'shapes' in options ? 10 : 0);
    });
  }

  for (const difficulty of ['easy', 'medium', 'hard']) {
    it(`all rate ${difficulty} in a book of that difficulty, on every shape`, () => {
      for (const maze of mazesOf({ count: 16, difficulty, shapes: ['square', 'hex', 'triangle', 'polar'] })) {
        const goal = maze.shape === 'polar' ? 'centre' : 'bottom';
        assert.equal(rateDifficulty(maze, { start: 'top', goals: [goal] }).level, difficulty, maze.shape);
      }
    });
  }

  it('are made easy or hard between the ends that are printed', () => {
    const ends = { start: 'top-right', goals: ['bottom-left'] };
    const puzzles = puzzlesOf({ count: 8, difficulty: 'hard', width: 30, height: 30, ...ends });
    const sum = (scores) => scores.reduce((all, { score }) => all + score, 0);
    const forAnyEnds = puzzles.map(({ figure }) => rateDifficulty(generate(figure.maze.recipe), ends));
    assert.ok(sum(puzzles) > 1.2 * sum(forAnyEnds));
    assert.ok(puzzles.every(({ figure }) => figure.startPlace === 'top-right'));
  });

  it('shrink an outline, words or a hidden picture until they are easy', () => {
    for (const options of [
      { masks: ['ring', 'star', 'text:HI'], shapes: ['hex', 'triangle'] },
      { reveal: 'heart' },
    ]) {
      const levels = puzzlesOf({ count: 6, difficulty: 'easy', ...options }).map(({ level }) => level);
      assert.deepEqual(tally(levels), { easy: 6 });
    }
  });

  it('keep their true label where the size cannot reach the level, with a note', () => {
    const plan = planBook({ count: 30, seed: 1, width: 6, height: 6, difficulty: 'hard' });
    const puzzles = choosePuzzles(plan);
    assert.ok(puzzles.every(({ level }) => level === 'easy'));
    assert.match(
      notesOn(plan, puzzles).join('|'),
      /^A 6 × 6 maze cannot reach hard[^|]*30 of 30[^|]*larger size[^|]*$/,
    );
  });

  it('have that note in an expert book too, whose pages are too small for it', () => {
    const plan = planBook({ count: 4, seed: 1, level: 'expert', mask: 'heart', paper: 'a5', perPage: 4 });
    assert.match(notesOn(plan, choosePuzzles(plan)).join(), /cannot reach hard.*4 of 4/);
  });

  it('grow with the level, and through each book', () => {
    let before = 0;
    for (const level of ['preschool', 'kids', 'teens', 'adults', 'expert']) {
      const plan = planBook({ count: 9, level });
      const [first, last] = [0, 1].map((place) => countCells(plan.recipeAt('square', place)));
      assert.ok(first > before && last > 1.5 * first, level);
      before = first;
    }
  });

  it('grow in the outline of a drawing too', () => {
    const plan = planBook({ count: 9, level: 'kids', mask: 'rocket' });
    assert.ok(plan.recipeAt('square', 1).height > 1.3 * plan.recipeAt('square', 0).height);
  });

  it('span a range of sizes', () => {
    for (const width of ['10-30', [10, 30]]) {
      const widths = mazesOf({ count: 5, width, height: 12 }).map((maze) => maze.width);
      assert.deepEqual(widths.toSorted(), [10, 15, 20, 25, 30]);
    }
  });

  it('share out masks, styles and kinds', () => {
    const puzzles = puzzlesOf({ count: 8, masks: ['heart', 'none'], styles: ['lines', 'rounded'] });
    const mixes = tally(puzzles.map(({ figure, style }) => `${figure.maze.recipe!.mask} ${style}`));
    assert.deepEqual(Object.values(mixes), [2, 2, 2, 2]);
    const kinds = ['weave', 'wrap', 'floors', 'symmetry'];
    const mazes = mazesOf({ count: 10, kinds: [...kinds, 'plain'], shapes: ['square', 'polar'] });
    assert.deepEqual(
      tally(mazes.map(({ recipe }) => kinds.filter((kind) => recipe![kind]).join() || 'plain')),
      {
        weave: 2,
        wrap: 2,
        floors: 2,
        symmetry: 2,
        plain: 2,
      },
    );
  });

  it('run top to bottom, to the centre, or across from the end that is given', () => {
    for (const [options, ends] of [
      [{}, 'top bottom'],
      [{ shape: 'polar' }, 'top centre'],
      [{ start: 'left' }, 'left right'],
      [{ goals: ['top'] }, 'bottom top'],
      [{ symmetry: 'left-right' }, 'top-left bottom-right'],
    ] as const) {
      const [{ figure }] = puzzlesOf({ count: 1, ...options });
      assert.equal(`${figure.startPlace} ${figure.goalPlaces}`, ends);
    }
  });

  it('open and close with those that a preview makes', () => {
    const plan = planBook({ count: 30, seed: 2, perPage: 4 });
    const { opening, closing } = new Chooser(plan);
    const all = choosePuzzles(plan);
    assert.deepEqual([...opening, ...closing], [...all.slice(0, 4), ...all.slice(28)]);
  });
});

describe('a book’s pages', () => {
  const folder = useFolder();

  it('put each puzzle on a right-hand page with blank backs', () => {
    const { contents } = planBook({ count: 2, blankBacks: true, author: 'A', answersPerPage: 1 });
    assert.equal(
      contents.map(({ kind }) => kind).join(' '),
      'title copyright puzzles blank puzzles blank answers answers',
    );
  });

  it('take any trim size, and a gutter that grows with their number', () => {
    assert.deepEqual(paperOf('8.5x11'), { width: 612, height: 792 });
    assert.deepEqual(paperOf('210 × 297 MM'), { width: 595.28, height: 841.89 });
    const steps = [150, 300, 500, 700].map((pages) => Math.round(gutterFor(pages + 1) - gutterFor(pages)));
    assert.deepEqual(steps, [9, 9, 9, 9]);
    assert.equal(planBook({ count: 400 }).gutter, gutterFor(501));
  });

  it('get a note outside print-on-demand limits, and report progress', async () => {
    const isNoted = (options) => notesOn(planBook(options), []).length;
    assert.deepEqual(
      [17, 18, 661, 662].map((count) => isNoted({ count, paper: '6x9' })),
      [1, 0, 0, 1],
    );
    const booklets = [{}, { author: 'Class 4' }, { paper: '11x8.5' }, { copyright: 'ISBN 1' }];
    assert.deepEqual(
      booklets.map((options) => isNoted({ count: 5, ...options })),
      [0, 0, 0, 1],
    );
    const [shares, notes]: [number[], string[]] = [[], []];
    await createBook(
      { count: 9, paper: '6x9' },
      { onProgress: (share) => shares.push(share), onNote: (note) => notes.push(note) },
    );
    assert.deepEqual([shares.at(-1), shares], [1, shares.toSorted((a, b) => a - b)]);
    assert.match(notes.join(), /13 pages.*24 to 828/);
  });

  it('take words as people save them', () => {
    const expected = { maze: 'Labyrinthe {n}', answers: 'Solutions' };
    for (const words of [
      { maze: 'Labyrinthe', answers: 'Solutions' },
      'maze=Labyrinthe {n}; answers=Solutions;',
      '\ufeff# French\r\n\r\nMaze: "Labyrinthe"\r\nanswers = Solutions\r\n',
      '\ufeff{"maze": "Labyrinthe", "answers": "Solutions"}',
    ])
      assert.deepEqual(givenWords(words), expected);
  });

  for (const [flags, message] of [
    ['--paper 210x297', /from 4 to 48 inches.*ends in mm/],
    ['--width 30-10', /smaller first/],
    ['--level baby', /Unknown level "baby"/],
    ['--kinds weave --shape square,polar', /round maze can take none of these kinds/],
    ['--answers-per-page 5', /1, 2, 4, 6, 9 or 12 answers/],
    ['--words mase=Dédale', /Unknown word "mase"/],
    ['--words maze={number}', /no \{number\} to fill in/],
    ['--words french.txt', /no file french.txt/],
    ['--author 迷', /author has "迷"/],
  ] as const) {
    it(`refuse ${flags}`, () => {
      const { status, stderr } = folder.run(`book --count 2 -o b.pdf ${flags}`);
      assert.deepEqual([status, folder.list()], [2, []]);
      assert.match(stderr, message);
    });
  }

  it('refuse a worksheet that is too fine to print', () => {
    const maze = generate({ width: 600, height: 600 });
    assert.throws(() => serialize(maze, 'pdf', { paper: 'a4' }), /too fine.*would fit/);
  });
});

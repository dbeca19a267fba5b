import assert from 'node:assert/strict';
import { createBook, generate, serialize } from '../../dist/index.js';
import { includeExtras } from '../../src/core/build/extras/include';
import { inkFor } from '../../src/documents/book/ink';
import { notesOn } from '../../src/documents/book/notes';
import { BookPages } from '../../src/documents/book/pages';
import { planBook } from '../../src/documents/book/plan';
import { choosePuzzles } from '../support/books';
import { Typesetter } from '../../src/write/pages/typesetter';
import { bookWordsOf, worksheetWordsOf } from '../../src/write/pages/words';

const planOf = (options) => planBook({ count: 4, seed: 7, ...options });

// The real font loads only from a bundle.
const EVEN_FONT = { unitsPerEm: 100, glyphForCodePoint: () => ({ advanceWidth: 55 }) };

function pageOf(options, number) {
  const plan = planOf(options);
  const puzzles = choosePuzzles(plan);
  return new BookPages(
    plan,
    Reflect.construct(Typesetter, [EVEN_FONT, EVEN_FONT]),
    (index) => puzzles[index],
  ).page(number);
}

describe('names in a book', () => {
  before(includeExtras);

  it('fit by default, with fewer answers a page if they must', () => {
    const answers = ['Charlotte', 'Charlotte Amelia'].map(
      (name) => planOf({ level: 'kids', mask: `text:${name}` }).answersPerPage,
    );
    assert.equal(answers[0], 4);
    assert.ok(answers[1] < 4);
  });

  it('are refused with advice that works', () => {
    const mask = 'text:Charlotte';
    for (const [given, advice] of [
      [{ answersPerPage: 12 }, /print\. Leave out the answers a page\.$/],
      [{ width: 900 }, /print\. Leave the size out\.$/],
      [{ width: 900, answersPerPage: 12 }, /answers a page\. Leave the size out\.$/],
      [{ mask: `text:${'W'.repeat(60)}` }, /fewer letters/],
    ] as const)
      assert.throws(() => planOf({ mask, ...given }), advice);
    assert.equal(planOf({ mask, width: 103, height: 15 }).recipeAt('square', 0).width, 103);
    const plan = planOf({ mask, level: 'kids', difficulty: 'easy' });
    assert.match(notesOn(plan, choosePuzzles(plan))[0], /103 × 15.*fewer letters/);
  });

  it('are easy for a child, or else a note says that they are not', () => {
    for (const level of ['preschool', 'kids']) {
      const [short, long] = ['Emma', 'Charlotte'].map((name) => planOf({ level, mask: `text:${name}` }));
      const puzzles = choosePuzzles(short);
      assert.deepEqual(
        puzzles.map((puzzle) => puzzle.level),
        ['easy', 'easy', 'easy', 'easy'],
      );
      assert.deepEqual(notesOn(short, puzzles), []);
      assert.match(notesOn(long, choosePuzzles(long))[0], /rates medium.*4 of 4 puzzles.*fewer letters/);
    }
  });

  it('grow with the level, from their least size', () => {
    const rows = (level) => planOf({ level, mask: 'text:Max' }).recipeAt('square', 1).height;
    assert.equal(rows('preschool'), 15);
    assert.ok(rows('adults') > 25);
  });

  it('lie along the long side of the page', () => {
    for (const [paper, count] of [
      ['a4', 1],
      ['11x8.5', 0],
    ] as const) {
      const { drawings } = pageOf({ paper, level: 'preschool', mask: 'text:Emma' }, 2);
      assert.equal(drawings.filter(({ isTurned }) => isTurned).length, count);
    }
  });

  it('get no advice on a worksheet to take a size that is too small to read', () => {
    const maze = generate({ mask: `text:${'W'.repeat(40)}` });
    assert.throws(() => serialize(maze, 'pdf', { paper: 'a4' }), /this paper\. Choose larger paper/);
  });

  it('are coarse enough for a pencil outside a book too', () => {
    const { width, height } = generate({ mask: 'text:Emma' });
    assert.deepEqual([width, height], [58, 15]);
  });
});

describe('the look of a book', () => {
  before(includeExtras);

  it('climbs from plain mazes to drawings that need finer cells', () => {
    const masks = ['cat', 'rocket', 'dinosaur', 'butterfly', 'none', 'star'];
    const puzzles = choosePuzzles(planOf({ count: 12, level: 'preschool', masks }));
    const isPlain = puzzles.map(({ figure }) => figure.maze.recipe!.mask === undefined);
    assert.deepEqual([isPlain.indexOf(true), isPlain.lastIndexOf(true)], [0, 1]);
    assert.ok(puzzles.every(({ level }) => level === 'easy'));
  });

  it('has walls that suit the cells', () => {
    const { wallAt } = inkFor('puzzle', planOf({ level: 'expert' }));
    assert.deepEqual([10, 80].map(wallAt), [1.1, 4.5]);
  });

  it('breaks a long label, and refuses one that could not be read', async () => {
    const easy = 'Très facile pour les tout petits enfants';
    const options = { count: 1, perPage: 4, difficulty: 'easy' } as const;
    const { lines } = pageOf({ ...options, words: { easy } }, 2);
    const label = lines.filter(({ text }) => easy.includes(text));
    assert.equal(label.map(({ text }) => text).join(' '), easy);
    assert.ok(label.every(({ size }) => size >= 7));
    await assert.rejects(
      createBook({ ...options, words: { easy: easy.repeat(4) } }),
      /word easy is too long/,
    );
  });
});

describe('words for the other kind of page', () => {
  it('serve in a book', () => {
    const { answers, owner, date } = bookWordsOf('answer=Solution; name=Nom; date=Le', false);
    assert.deepEqual([answers, owner, date], ['Solution', 'Nom', 'Le']);
    assert.equal(bookWordsOf('answer=A; answers=B', false).answers, 'B');
  });

  it('serve on a worksheet, or are refused by name', () => {
    const { maze, answer } = worksheetWordsOf('maze=Dédale; answers=Solutions');
    assert.deepEqual([maze, answer, worksheetWordsOf(undefined).maze], ['Dédale', 'Solutions', 'Maze']);
    assert.throws(() => worksheetWordsOf('easy=Facile; rights=Droits'), /for books: rights, easy\./);
  });
});

import assert from 'node:assert/strict';
import fs from 'node:fs';
import { WORDS } from '../../src/write/pages/words';
import { shell } from '../../tools/consumers';
import { useFolder } from '../support/cli';
import { loadImage } from '../support/images';

describe('puzzle books', () => {
  const folder = useFolder();
  const make = (flags, title = 'Mazes') =>
    assert.equal(
      folder.run(['book', '-s', '1', '-o', 'book.pdf', '--title', title, ...flags.split(' ')]).status,
      0,
    );
  const run = (command) => shell(command, folder.at());

  for (const [paper, perPage, size, pages] of [
    ['a4', 1, '595.28 x 841.89', 13],
    ['letter', 2, '612 x 792', 9],
    ['6x9', 4, '432 x 648', 7],
  ] as const) {
    it(`on ${paper}, ${perPage} a page, are numbered, clear of the binding, and have no thin line`, () => {
      make(`--count 9 --paper ${paper} --per-page ${perPage} --shape square,hex,triangle,polar`);
      assert.match(
        run('qpdf --check book.pdf && pdfinfo book.pdf'),
        new RegExp(`Pages: +${pages}\\n[^]*Page size: +${size}`),
      );
      const numbers = [...run('pdftotext -raw book.pdf -').matchAll(/Maze (\d+)/g)]
        .map((match) => match[1])
        .join('');
      assert.equal(numbers, '123456789'.repeat(2));

      run('pdftoppm -r 72 -png book.pdf page');
      folder
        .list()
        .filter((name) => name.endsWith('.png'))
        .forEach((name, index) => {
          const { width, height, greyAt } = loadImage(folder.at(name));
          for (let y = 0; y < height; y++) {
            for (let depth = 0; depth < 0.75 * 72; depth++)
              assert.ok(greyAt(index % 2 === 0 ? depth : width - 1 - depth, y) > 254, name);
          }
        });

      let scale = 1;
      const widths: number[] = [];
      for (const [, newScale, width] of run('qpdf --qdf --object-streams=disable book.pdf -').matchAll(
        /^q ([\d.]+) 0 0 -|RG ([\d.]+) w/gm,
      )) {
        if (newScale) scale = Number(newScale);
        else widths.push(scale * Number(width));
      }
      assert.ok(widths.length > 18 && Math.min(...widths) >= 0.7499, String(Math.min(...widths)));
    });
  }

  it('print Hungarian, Vietnamese, Greek and Cyrillic, in embedded fonts', () => {
    const title = 'Őrült űrhajó (Mê cung ở Việt Nẵng) Λαβύρινθοι Їжак \\ ёж';
    make('--count 1', title.normalize('NFD'));
    assert.ok(run('pdftotext -raw -l 1 book.pdf -').replace(/\s+/g, ' ').startsWith(title));
    const fonts = run('pdffonts book.pdf').trim().split('\n').slice(2);
    assert.ok(fonts.length > 0 && fonts.every((line) => /Identity-H +yes/.test(line)));
  });

  it('print no word that cannot be replaced, and keep the seed in their metadata', () => {
    const words = Object.keys(WORDS).map((key) => `${key}=ж`);
    folder.write('words.txt', words.join('\r\n'));
    make('--count 9 --level kids --author ж --kinds weave,wrap,floors --words words.txt -s secret', 'ж');
    const text = run('pdftotext book.pdf -');
    assert.match(text, /ж ?9/);
    assert.doesNotMatch(text, /[a-z]/i);
    assert.match(run('pdfinfo book.pdf'), /Subject: +9 mazes, seed secret\nAuthor: +ж/);
  });

  it('may be one worksheet, turned to suit its maze, with its answer on a second sheet', () => {
    const sheet = (flags) => {
      assert.equal(folder.run(`generate -s 1 --paper letter -o sheet.pdf ${flags}`).status, 0);
      return run(
        'qpdf --check sheet.pdf && pdfinfo sheet.pdf && pdftoppm -r 40 -l 1 -singlefile -png sheet.pdf first',
      );
    };
    assert.match(sheet('--width 10 --height 14'), /Pages: +1\n[^]*612 x 792/);
    assert.match(sheet('--title (a)<b>'), /Pages: +1\n[^]*792 x 612/);
    assert.match(run('pdftotext -raw sheet.pdf -'), /\(a\)<b>\s+Name\s+Date/);
    const unsolved = fs.readFileSync(folder.at('first.png'));
    assert.match(sheet('--title (a)<b> --solution'), /Pages: +2\n/);
    assert.ok(unsolved.equals(fs.readFileSync(folder.at('first.png'))));
    assert.match(run('pdftotext -f 2 sheet.pdf -'), /Answer/);
  });

  it('are the same for the same seed', () => {
    const [one, other] = [0, 1].map(() => (make('--count 5'), fs.readFileSync(folder.at('book.pdf'))));
    assert.ok(one.equals(other));
  });
});

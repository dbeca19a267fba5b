import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { createBook } from '../../dist/index.js';
import { RECIPE_KEYS } from '../../src/core/model/recipe-keys';
import { BOOK_OPTIONS } from '../../src/documents/book/options';
import { eventually, Panel } from '../support/panel';
import { palette, useWorkbench } from '../support/workbench';

describe('the book preview', () => {
  const workbench = useWorkbench();
  const panel = new Panel(workbench);
  const pages = () => panel.frame.getByRole('img');

  it('shows its telling pages, and has a field for each row of the tables', async () => {
    await palette(workbench.page, 'Maze: Create Puzzle Book');
    await panel.shows(/20 puzzles · \d+ pages/, '#summary');
    assert.equal(await pages().count(), 4);
    for (const fold of await panel.frame.locator('details').all())
      if ((await fold.getAttribute('open')) === null) await fold.locator('summary').press('Enter');
    const labels = await panel.frame.locator('label, legend').allInnerTexts();
    const rows = Object.entries({ ...BOOK_OPTIONS, ...RECIPE_KEYS });
    assert.deepEqual(
      rows.filter(([, { label }]) => !labels.includes(label)).map(([key]) => key),
      ['style', 'shape'],
    );
    await panel.assertAccessible();
  });

  it('names a character that cannot print, and keeps the pages', async () => {
    await panel.field('Title').fill('迷路');
    await panel.shows(/U\+8FF7/, '#problem');
    assert.equal(await pages().count(), 4);
    await panel.field('Title').fill('Útvesztők');
    await panel.shows(/^$/, '#problem');
  });

  it('takes no 1.000 for one, offers its words to edit, and adds a mask to the ticked ones', async () => {
    await panel.field('Puzzles').fill('1.000');
    await panel.shows(/"1\.000"/, '#problem');
    await panel.field('Puzzles').fill('2');
    await panel.field('Words').focus();
    assert.match(await panel.field('Words').inputValue(), /^owner=This book belongs to$/m);
    await panel.field('Words').fill('');

    const heart = panel.frame.getByRole('group', { name: 'Masks' }).getByLabel('Heart');
    const answers = () => pages().last().screenshot();
    const changes = async (act) => {
      await workbench.page.waitForTimeout(1000);
      const before = await answers();
      await act();
      await eventually(async () => assert.ok(!(await answers()).equals(before)));
    };
    await changes(() => heart.check());
    await changes(() => panel.picker('Mask').selectOption('star'));
    await panel.picker('Mask').selectOption('');
    await heart.uncheck();
  });

  it('saves the book that it shows', async () => {
    await panel.field('Puzzles').fill('6');
    await panel.picker('Puzzles a page').selectOption('2');
    await panel.picker('Paper').selectOption({ label: 'Other size…' });
    await panel.field('Paper: Other size…').fill('7x10');
    await panel.frame.getByRole('group', { name: 'Shapes' }).getByLabel('Round').check();
    await panel.field('Height').fill('5-8');
    const seed = await panel.field('Seed').inputValue();
    await panel.save('book.pdf');
    await panel.shows(new RegExp(`Wrote book.pdf: 6 puzzles, seed ${seed}`), '#saved');
    const options = {
      count: 6,
      perPage: 2,
      paper: '7x10',
      shapes: ['polar'],
      height: '5-8',
      title: 'Útvesztők',
      seed,
    };
    assert.ok(fs.readFileSync(path.join(workbench.folder, 'book.pdf')).equals(await createBook(options)));
  });

  it('remembers all but the seed, and can cancel a long book', async () => {
    const seed = await panel.field('Seed').inputValue();
    await palette(workbench.page, 'View: Close All Editors');
    await palette(workbench.page, 'Maze: Create Puzzle Book');
    await panel.shows(/6 puzzles/, '#summary');
    assert.notEqual(await panel.field('Seed').inputValue(), seed);
    await panel.button('Reset').click();
    await panel.shows(/20 puzzles/, '#summary');
    await panel.field('Puzzles').fill('1000');
    await panel.shows(/1,?000 puzzles/, '#summary');
    await panel.save('long.pdf');
    await workbench.page
      .locator('.notification-toast', { hasText: 'Making the book' })
      .getByRole('button', { name: 'Cancel' })
      .click();
    await eventually(async () => assert.equal(await panel.button('Save…').isEnabled(), true));
    assert.deepEqual(fs.readdirSync(workbench.folder), ['book.pdf']);
  });
});

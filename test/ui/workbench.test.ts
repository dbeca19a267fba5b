import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { generate, serialize } from '../../src';
import { STARTING_POINTS } from '../../src/webview/controls/starting-points';
import { shortestMoves } from '../../tools/oracle/oracle';
import { fileOf } from '../support/mazes';
import { eventually, Panel, saveAs } from '../support/panel';
import { openFile, palette, useWorkbench } from '../support/workbench';

describe('the workbench', () => {
  const workbench = useWorkbench();
  const panel = new Panel(workbench);
  const recipe = { width: 8, height: 6, seed: 'bench' };
  const original = fileOf(generate(recipe));
  const at = (name) => path.join(workbench.folder, name);
  const click = async (point, size = recipe) =>
    workbench.page.mouse.click(...(await panel.pointOf(point, size)));
  const press = (keys) => workbench.page.keyboard.press(keys);
  const hasFile = (check) => eventually(async () => check(await panel.file()));

  async function open() {
    await panel.open({ Width: 8, Height: 6, Seed: recipe.seed });
    await hasFile((file) => assert.deepEqual(file, original));
  }

  afterEach(async () => {
    await palette(workbench.page, 'File: Save All');
    await palette(workbench.page, 'View: Close All Editors');
  });

  it('edits walls only when asked, and undoes that, even after a new maze or a reload', async () => {
    await open();
    const x = original.passages[2].findIndex((bits) => !(bits & 4));
    const isOpen = (expected) => hasFile((file) => assert.equal((file.passages[2][x] & 4) !== 0, expected));
    const wall = await panel.pointOf([x + 0.5, 3], recipe);
    await workbench.page.mouse.click(...wall);
    await isOpen(false);
    await panel.button('Edit').click();
    await workbench.page.mouse.click(...wall);
    await hasFile((file) => assert.deepEqual([file.passages[2][x] & 4, file.recipe], [4, undefined]));
    await press('Control+Z');
    await hasFile((file) => assert.deepEqual(file, original));
    assert.equal(await panel.field('Seed').inputValue(), recipe.seed);
    await panel.button('Redo').click();
    await isOpen(true);
    const edited = await panel.file();
    await panel.button('New maze').click();
    await hasFile((file) => assert.ok(file.recipe));
    await panel.button('Undo').click();
    await hasFile((file) => assert.deepEqual(file, edited));

    await workbench.page.waitForTimeout(1000);
    await workbench.reload();
    await panel.shows(/8 × 6/);
    await hasFile((file) => assert.deepEqual(file, edited));
    assert.equal(await panel.button('Edit').getAttribute('aria-pressed'), 'true');
    await panel.button('Undo').click();
    await hasFile((file) => assert.deepEqual(file, original));
  });

  it('holds suggested ends through an edit only, and can bring back replaced edits after a reload', async () => {
    await open();
    await panel.field('Start and goal').check();
    await panel.shows(/ to /);
    const { start, goals } = await panel.file();
    await panel.button('Edit').click();
    await click([3.5, 2.5]);
    for (const key of '1234') await press(key);
    await hasFile((file) => assert.equal(file.passages[2][3], 15 ^ original.passages[2][3]));
    const edited = await panel.file();
    assert.deepEqual([edited.start, edited.goals], [start, goals]);
    await panel.fill({ Width: 30 });
    await panel.shows(/had your edits/, '#note');
    await hasFile((file) =>
      assert.deepEqual(file, fileOf(generate({ ...recipe, width: 30 }), { endpoints: true })),
    );
    await workbench.page.waitForTimeout(1000);
    await workbench.reload();
    await panel.shows(/^30 × 6/);
    await panel.button('Undo').click();
    await hasFile((file) => assert.deepEqual(file, edited));
  });

  it('keeps placed ends through other changes, takes several goals, and never covers the maze', async () => {
    await open();
    const stage = await panel.canvas.boundingBox();
    for (const [point, button] of [
      [[1.5, 5.5], 'Set start'],
      [[4.5, 5.5], 'Set goal'],
      [[7.5, 0.5], 'Add goal'],
    ]) {
      await click(point);
      assert.deepEqual(await panel.canvas.boundingBox(), stage);
      assert.ok((await panel.button(button).boundingBox()).y >= stage.y + stage.height);
      await panel.button(button).click();
      await panel.canvas.press('Escape');
    }
    await panel.field('Solution').check();
    await panel.picker('Algorithm').selectOption('prim');
    await hasFile(({ recipe, start, goals, solution, ...file }) => {
      assert.deepEqual(
        [recipe.algorithm, start, goals],
        [
          'prim',
          [1, 5],
          [
            [4, 5],
            [7, 0],
          ],
        ],
      );
      assert.equal(solution.length - 1, shortestMoves(file, start, goals));
    });
    await panel.fill({ Width: 6 });
    await panel.shows(/^6 × 6 · \(1, 5\) to \(4, 5\)/);
    await panel.button('Reset ends').click();
    const suggested = fileOf(generate({ ...recipe, algorithm: 'prim', width: 6 }), { solution: true });
    await hasFile((file) => assert.deepEqual(file, suggested));
  });

  it('opens on a gallery whose pictures are the mazes that it gives', async () => {
    await open();
    await panel.button('Options').focus();
    await press('Enter');
    const first = panel.button(STARTING_POINTS[0].label);
    for (let tabs = 0; !(await first.evaluate((button) => button.matches(':focus'))); tabs++) {
      assert.ok(tabs < 8, 'The gallery is a few tabs away');
      await press('Tab');
    }
    await press('Enter');
    await hasFile((file) => assert.deepEqual(file, fileOf(generate(STARTING_POINTS[0].recipe))));
    for (const { label, recipe } of STARTING_POINTS.slice(1)) {
      const walls = / d="([^"]*)"/.exec(
        serialize(generate(recipe), 'svg', { cellSize: 10, wallThickness: 1.4 }),
      )![1];
      assert.equal(await panel.button(label).locator('path').first().getAttribute('d'), walls);
      await panel.button(label).click();
      await hasFile((file) => assert.deepEqual(file.passages, fileOf(generate(recipe)).passages));
    }
    await panel.assertAccessible();
  });

  it('says so for as long as the form and the maze disagree, and when an algorithm stands in', async () => {
    await open();
    await panel.picker('Algorithm').selectOption('eller');
    await panel.button('Options').click();
    await panel.picker('Shape').selectOption('polar');
    await panel.shows(/Eller’s needs whole rows, so with the round shape/, '#stand-in');
    await panel.picker('Shape').selectOption('square');
    await hasFile((file) => assert.equal(file.recipe.algorithm, 'eller'));
    await panel.field('Loops').fill('0.25');
    await panel.shows(/^0\.25$/, '#loops >> xpath=../span');
    await panel.fill({ Rooms: 99 });
    await panel.picker('Shape').selectOption('hex');
    await panel.canvas.press('ArrowDown');
    await panel.button('Set start').click();
    await panel.shows(/ to /);
    await panel.shows(/not 99/, '#refusal');
    await panel.button('Revert').click();
    assert.deepEqual(
      [await panel.field('Rooms').inputValue(), await panel.picker('Shape').inputValue()],
      ['0', 'square'],
    );
  });

  it('keeps the proportions of an indented picture mask', async () => {
    fs.writeFileSync(at('mask.txt'), `${'        ############\n'.repeat(6)}`);
    await openFile(workbench.page, 'mask.txt');
    await workbench.page.locator('.editor-instance .view-lines').click();
    await press('Control+A');
    await open();
    await panel.button('Options').click();
    await panel.picker('Mask').selectOption('selection');
    await panel.shows(/^12 × 6$/);
    await panel.fill({ Width: 40 });
    await panel.shows(/^40 × 20$/);
    await panel.picker('Shape').selectOption('triangle');
    await panel.shows(/^40 × 12 triangle/);
  });

  it('follows an opened file, hides the recipe, and saves beside the source', async () => {
    const [first, second] = [5, 7].map((width) => serialize(generate({ width, height: 3, seed: 1 })));
    fs.writeFileSync(at('contest.txt'), first);
    await openFile(workbench.page, 'contest.txt');
    await palette(workbench.page, 'Maze: Open as Maze');
    await panel.shows(/^5 × 3/);
    assert.ok(await panel.field('Width').isHidden());
    fs.writeFileSync(at('contest.txt'), 'No maze.');
    await panel.shows(/file has changed.*not a maze/, '#standing');
    fs.writeFileSync(at('contest.txt'), second);
    await panel.shows(/^7 × 3/);
    await panel.shows(/^$/, '#standing');
    await panel.button('Save').click();
    await eventually(async () =>
      assert.equal(
        await workbench.page.locator('.quick-input-box input').inputValue(),
        at('contest.maze.json'),
      ),
    );
    await saveAs(workbench, 'contest.maze.json');
    await workbench.page.locator('.tab.active', { hasText: 'contest.maze.json' }).waitFor();
  });

  it('chooses a cell in view when zoomed in, and closes a menu that Tab leaves', async () => {
    await panel.open({ Width: 60, Height: 60 });
    await panel.shows(/60 × 60/);
    for (const key of '+++++') await panel.canvas.press(key);
    await press('ArrowDown');
    await panel.shows(/^(29|30), (29|30)$/, '#cell-name');
    await panel.button('Copy').click();
    await panel.button('Copy as JSON').focus();
    await press('Tab');
    await panel.button('Copy as JSON').waitFor({ state: 'hidden' });
  });
});

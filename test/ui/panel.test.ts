import assert from 'node:assert/strict';
import { analyze, generate, solve } from '../../src';
import { fileOf } from '../support/mazes';
import { eventually, Panel } from '../support/panel';
import { palette, setTheme, useWorkbench } from '../support/workbench';

describe('the panel', () => {
  const workbench = useWorkbench({ deviceScaleFactor: 1.5 });
  const panel = new Panel(workbench);
  const recipe = { width: 8, height: 6, seed: '<b>迷路' };
  const maze = generate(recipe);
  const moves = (options) => new RegExp(`· ${solve(maze, options).moves} moves`);

  it('shows a new maze at once, with no start or goal', async () => {
    await palette(workbench.page, 'File: New Untitled Text File');
    await panel.open({ Width: 8, Height: 6, Seed: recipe.seed });
    await eventually(async () => assert.deepEqual(await panel.file(), fileOf(maze)));
  });

  it('shows the solution, and the pair with it', async () => {
    const plain = await panel.picture();
    await panel.field('Solution').check();
    await panel.shows(moves({}));
    assert.ok(await panel.field('Start and goal').isChecked());
    await eventually(async () => assert.notEqual(await panel.picture(), plain));
    await panel.field('Start and goal').uncheck();
    await eventually(async () => assert.equal(await panel.picture(), plain));
    await palette(workbench.page, 'Maze: View Solved Maze');
    await panel.shows(moves({}));
  });

  it('moves the ends by click, drag and keyboard', async () => {
    const { mouse, keyboard } = workbench.page;
    await mouse.click(...(await panel.pointOf([3.5, 2.5], recipe)));
    await panel.button('Set goal').click();
    await panel.shows(/to \(3, 2\)/);
    await mouse.move(...(await panel.pointOf([3.5, 2.5], recipe)));
    await mouse.down();
    await mouse.move(...(await panel.pointOf([6.5, 4.5], recipe)), { steps: 4 });
    await mouse.up();
    await panel.shows(/to \(6, 4\)/);
    await mouse.click(...(await panel.pointOf([1.5, 1.5], recipe)));
    for (const key of ['ArrowRight', 'ArrowDown', 's']) await keyboard.press(key);
    await panel.shows(/\(2, 2\) to \(6, 4\)/);
    await panel.shows(moves({ start: [2, 2], goals: [[6, 4]] }));
    await panel.shows(/start is here/, '#announcer');
    await keyboard.press('Escape');
  });

  it('analyses the maze, and counts what each solver visits', async () => {
    const ends = { start: [2, 2], goals: [[6, 4]] };
    await panel.button('Analysis').click();
    await panel.shows(new RegExp(`Dead ends\\s+${analyze(maze, ends).deadEnds} `), '#figures');
    await panel.picker('Solver').selectOption('a-star');
    await panel.shows(
      new RegExp(`visited ${solve(maze, { ...ends, solver: 'a-star' }).visited} `),
      '#visited',
    );
  });

  it('zooms, pans and fits', async () => {
    const fitted = await eventually(() => panel.picture());
    await panel.button('Zoom in').click();
    await eventually(async () => assert.notEqual(await panel.picture(), fitted));
    const zoomed = await panel.picture();
    await panel.canvas.press('Shift+ArrowLeft');
    await eventually(async () => assert.notEqual(await panel.picture(), zoomed));
    await panel.button('Fit').click();
    await eventually(async () => assert.equal(await panel.picture(), fitted));
  });

  it('names a bad size, and keeps its maze', async () => {
    for (const [width, message] of [
      ['0', /not 0/],
      ['2.5', /not 2\.5/],
      ['wide', /not "wide"/],
      ['20001', /limit of 20,000/],
    ]) {
      await panel.fill({ Width: width });
      await panel.shows(message, '#refusal');
      await panel.shows(/8 × 6 · \(2, 2\) to \(6, 4\)/);
    }
  });

  it('keeps its maze and toggles when hidden, and after a reload', async () => {
    await palette(workbench.page, 'File: New Untitled Text File');
    await workbench.page.getByRole('tab', { name: /^Maze/ }).click();
    await panel.shows(/8 × 6 · \(2, 2\) to \(6, 4\) · \d+ moves/);
    await workbench.reload();
    await panel.shows(/8 × 6 · \(2, 2\) to \(6, 4\) · \d+ moves/);
    assert.equal(await panel.field('Seed').inputValue(), recipe.seed);
  });

  it('still has its maze when it stays hidden through a reload', async () => {
    const { page } = workbench;
    await palette(page, 'File: New Untitled Text File');
    await page.keyboard.type('cover ');
    await page.waitForTimeout(1500);
    await workbench.reload();
    await palette(page, 'Maze: Insert Maze as JSON');
    await page.locator('.statusbar').getByText('Inserted the panel’s maze: 8 × 6').waitFor();
    // Otherwise the inserted maze is the one being looked at.
    await page.locator('.editor-instance .view-lines', { hasText: /passages|goals/ }).click();
    await page.keyboard.press('Control+A');
    await page.keyboard.type('cover');
    await page.getByRole('tab', { name: /^cover(?! \{)/ }).waitFor();
    await palette(page, 'Maze: View Solved Maze');
    await panel.shows(/8 × 6 · \(2, 2\) to \(6, 4\)/);
    await eventually(async () => assert.equal(await page.getByRole('tab', { name: /^Maze/ }).count(), 1));
  });

  it('repaints for each theme, and is accessible in each', async () => {
    for (const theme of ['dark', 'high-contrast', 'high-contrast-light', 'light'] as const) {
      const before = await panel.picture();
      await setTheme(workbench, theme);
      await eventually(async () => assert.notEqual(await panel.picture(), before));
      await panel.assertAccessible();
    }
  });

  it('fits a 300 px column', async () => {
    await workbench.page.setViewportSize({ width: 948, height: 700 });
    const widths = () => panel.frame.locator('html').evaluate((root) => [root.clientWidth, root.scrollWidth]);
    await eventually(async () => assert.ok((await widths())[0] <= 300));
    const [visible, content] = await widths();
    assert.equal(content, visible);
    await workbench.page.setViewportSize({ width: 1280, height: 800 });
  });

  it('draws a new seed for "New maze", unless one was just typed', async () => {
    await panel.field('Seed').fill('typed');
    await panel.button('New maze').click();
    await panel.hasSeed('typed');
    await panel.button('New maze').click();
    await eventually(async () => assert.match(await panel.field('Seed').inputValue(), /^[a-z0-9]{6}$/));
  });

  it('solves a large maze in a worker, and cancels a slow one', async () => {
    await panel.button('Reset ends').click();
    await panel.fill({ Seed: 'large', Width: 1200, Height: 1100 });
    await panel.shows(
      new RegExp(
        `1200 × 1100 .* ${solve(generate({ width: 1200, height: 1100, seed: 'large' })).moves!.toLocaleString('en')} moves`,
      ),
    );
    await panel.fill({ Width: 20_000 });
    await panel.picker('Algorithm').selectOption('wilson');
    await panel.button('Cancel').click();
    await panel.button('Cancel').waitFor({ state: 'hidden' });
    await panel.shows(/1200 × 1100/);
  });

  it('keeps a toggle that is changed while a maze is on its way', async () => {
    await panel.fill({ Height: 10 });
    await panel.shows(/× 10 /);
    await panel.field('Width').evaluate((width: HTMLInputElement) => {
      width.value = '9';
      width.dispatchEvent(new Event('change', { bubbles: true }));
      document.getElementById('solution')!.click();
    });
    await panel.shows(/^9 × 10 · .*\)$/);
    await panel.field('Solution').check();
  });

  it('folds away the other options, and greys out what cannot work', async () => {
    await panel.picker('Algorithm').selectOption('eller');
    await panel.fill({ Width: 24, Height: 16 });
    assert.ok(await panel.picker('Shape').isHidden());
    await panel.button('Options').click();
    for (const [shape, status] of [
      ['hex', /24 × 16 hex/],
      ['triangle', /24 × 16 triangle/],
      ['polar', /16-ring · .* to \(0, 0\)/],
    ]) {
      await panel.picker('Shape').selectOption(shape);
      await panel.shows(status);
    }
    const eller = panel.frame.locator('option[value=eller]');
    assert.match(await eller.innerText(), /needs rows/);
    assert.notEqual(await eller.getAttribute('disabled'), null);
    await panel.picker('Mask').selectOption('heart');
    await panel.picker('Difficulty').selectOption('hard');
    await panel.field('Loops').fill('0.5');
    await panel.fill({ Rooms: 2 });
    const expected = generate({
      seed: 'large',
      shape: 'polar',
      height: 16,
      mask: 'heart',
      difficulty: 'hard',
      loops: 0.5,
      rooms: 2,
    });
    await eventually(async () => assert.deepEqual((await panel.file()).passages, fileOf(expected).passages));
    await panel.assertAccessible();
  });

  it('offers JSON where text art cannot be, and takes a mask from the selection', async () => {
    const { page } = workbench;
    await palette(page, 'Maze: Insert Maze as ASCII');
    await page.getByRole('button', { name: 'Insert as JSON' }).click();
    await page.locator('.view-lines', { hasText: '"polar"' }).waitFor();
    await panel.open();
    await page.getByRole('tab', { name: /Untitled-1/ }).click();
    await page.keyboard.press('Control+A');
    await page.keyboard.type('###.#\n###.#');
    await page.keyboard.press('Control+A');
    await panel.picker('Mask').selectOption('selection');
    await panel.shows(/^5 × 2/);
    await panel.shows(/2 separate islands/, '#note');
  });

  it('names a bad setting, and a read-only editor', async () => {
    workbench.updateSettings({ 'mazewright.defaultAlgorithm': '[x](command:no)' });
    await eventually(async () => {
      await palette(workbench.page, 'Maze: Generate Maze');
      assert.match(
        await workbench.page.locator('.notification-list-item-message').first().innerText({ timeout: 1000 }),
        /mazewright\.defaultAlgorithm: Unknown algorithm "\[x\]/,
      );
    });
    workbench.updateSettings({ 'mazewright.defaultAlgorithm': undefined });
    await panel.fill({ Width: 5, Height: 5 });
    await palette(workbench.page, 'Preferences: Open Default Settings (JSON)');
    await workbench.page.getByRole('tab', { name: /defaultSettings/ }).waitFor();
    await palette(workbench.page, 'Maze: Insert Maze as ASCII');
    await panel.notifies(/read-only/);
  });
});

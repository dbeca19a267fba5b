import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { generate, serialize } from '../../src';
import { eventually, openWalkthrough, Panel } from '../support/panel';
import { openFile, palette, useWorkbench } from '../support/workbench';

describe('everyday habits', () => {
  const workbench = useWorkbench();
  const panel = new Panel(workbench);
  const write = (name, content) => fs.writeFileSync(path.join(workbench.folder, name), content);
  const lines = () => workbench.page.locator('.editor-instance .view-lines').first();
  const status = () => panel.frame.locator('#status').innerText();

  afterEach(async () => {
    await palette(workbench.page, 'File: Save All');
    await palette(workbench.page, 'View: Close All Editors');
  });

  it('finds a maze under the walkthrough, whose step is ticked only once it is solved', async () => {
    const { page } = workbench;
    write('under.txt', '#######\n#S   G#\n#######\n');
    const step = page.locator('.getting-started-step[data-step-id$="solve"]');
    const solveFromWalkthrough = async () => {
      await openWalkthrough(page);
      await step.click();
      await step.getByText('Solve Selection').click();
    };
    await solveFromWalkthrough();
    await panel.notifies(/Put the cursor in a maze/);
    assert.equal(await step.locator('.complete').count(), 0);
    await palette(page, 'View: Close All Editors');
    await openFile(page, 'under.txt');
    await page.waitForTimeout(1500);
    await workbench.reload();
    await page.getByRole('tab', { name: /under.txt/ }).waitFor();
    await solveFromWalkthrough();
    await lines().getByText('#S...G#').waitFor();
    await page.getByRole('tab', { name: /Welcome|Walkthrough/ }).click();
    await step.locator('.complete').waitFor();
  });

  it('undoes an insert from the panel’s menu, and not the typed seed', async () => {
    write('undo.txt', 'kept');
    await openFile(workbench.page, 'undo.txt');
    await panel.open({ Seed: 'typed' });
    await panel.button('Insert').click();
    await panel.button('Insert as ASCII').click();
    await lines().getByText('+---+').first().waitFor();
    await workbench.page.keyboard.press('Control+Z');
    await eventually(async () => assert.equal(await lines().innerText(), 'kept'));
    assert.equal(await panel.field('Seed').inputValue(), 'typed');
  });

  it('takes a mask from the selection of a covered tab', async () => {
    write('mask.txt', '#####\n##.##\n#####');
    await openFile(workbench.page, 'mask.txt');
    await lines().click();
    await workbench.page.keyboard.press('Control+A');
    await panel.open();
    await palette(workbench.page, 'View: Move Editor into First Group');
    await panel.button('Options').click();
    await panel.picker('Mask').selectOption('selection');
    await panel.shows(/^5 × 3/);
  });

  it('keeps a file’s suggested ends through edits and a reload, and takes its maze from a covered tab', async () => {
    const maze = generate({ width: 8, height: 6, seed: 'ends' });
    write('plain.maze.json', serialize(maze, 'json'));
    write('target.py', '');
    await openFile(workbench.page, 'plain.maze.json');
    await panel.shows(/8 × 6/);
    await panel.field('Start and goal').check();
    await panel.shows(/ to /);
    const before = await status();
    await workbench.page.mouse.click(...(await panel.pointOf([3.5, 2.5], maze)));
    for (const key of ['1', '2', '3', '4']) await workbench.page.keyboard.press(key);
    const edited = await eventually(async () => {
      const file = await panel.file();
      assert.equal(file.passages[2][3], 15 ^ JSON.parse(serialize(maze, 'json')).passages[2][3]);
      return file;
    });
    assert.equal(await status(), before);

    await openFile(workbench.page, 'target.py');
    await workbench.page.waitForTimeout(2000);
    await workbench.reload();
    await lines().waitFor();
    await palette(workbench.page, 'Maze: Insert Maze as JSON');
    // The insert takes the focus, which would close a palette.
    await workbench.page
      .locator('.statusbar')
      .getByText(/^Inserted/)
      .waitFor();
    await eventually(async () => {
      await palette(workbench.page, 'File: Save');
      assert.deepEqual(JSON.parse(fs.readFileSync(path.join(workbench.folder, 'target.py'), 'utf8')), edited);
    });
    await workbench.page.getByRole('tab', { name: /plain.maze.json/ }).click();
    await eventually(async () => assert.equal(await status(), before));
  });
});

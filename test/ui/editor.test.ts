import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { generate, serialize } from '../../src';
import { assertPerfect, shortestMoves } from '../../tools/oracle/oracle';
import { eventually, Panel, saveAs } from '../support/panel';
import { openFile, palette, useWorkbench } from '../support/workbench';

describe('maze files in the editor', () => {
  const workbench = useWorkbench({
    settings: {
      'git.enabled': true,
      'git.openRepositoryInParentFolders': 'never',
      'files.readonlyInclude': { '**/locked.maze.json': true },
    },
  });
  const panel = new Panel(workbench);
  const recipe = { width: 6, height: 5, seed: 'edit' };
  const original = serialize(generate(recipe), 'json', { solution: true }).replace(
    '{\n',
    '{\n  "author": "kept",\n',
  );
  const read = (name) => fs.readFileSync(path.join(workbench.folder, name), 'utf8');
  const write = (name, content) => fs.writeFileSync(path.join(workbench.folder, name), content);
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.com', ...args], {
      cwd: workbench.folder,
    });

  async function saved(check) {
    await eventually(async () => {
      await palette(workbench.page, 'File: Save');
      check(JSON.parse(read('a.maze.json')));
    });
  }

  before(async () => {
    write('a.maze.json', original);
    write('locked.maze.json', original);
    write('empty.maze.json', '');
    write('broken.maze.json', original.replace('"height": 5,\n', '"height": 5\n'));
    write('newer.maze.json', original.replace('"version": 1', '"version": 3'));
    write('tiles.csv', '0,1,0,0\n0,1,1,0\n0,0,1,0\n0,0,1,0\n');
    for (const command of ['init -q', 'add .', 'commit -qm start']) git(...command.split(' '));
    // A file that is opened before the extension is registered opens as text.
    await panel.open();
    await palette(workbench.page, 'View: Close All Editors');
  });

  it('toggles a wall with a click, renews the solution, and undoes', async () => {
    await openFile(workbench.page, 'a.maze.json');
    await panel.shows(/6 × 5 .* moves/);
    await panel.assertAccessible();
    const { passages } = JSON.parse(original);
    const x = passages[2].findIndex((bits) => !(bits & 4));
    await workbench.page.mouse.click(...(await panel.pointOf([x + 0.5, 3], recipe)));
    await saved((file) => {
      assert.deepEqual(
        [file.passages[2][x], file.author, file.recipe],
        [passages[2][x] + 4, 'kept', undefined],
      );
      assert.equal(file.solution.length - 1, shortestMoves(file, file.start, file.goals));
    });
    await panel.canvas.click({ position: { x: 5, y: 5 } });
    await workbench.page.waitForTimeout(500);
    await workbench.page.keyboard.press('Control+Z');
    await saved(() => assert.equal(read('a.maze.json'), original));
  });

  it('moves the goal and toggles a wall by keyboard, and survives a reload unsaved', async () => {
    await workbench.page.mouse.click(...(await panel.pointOf([2.5, 2.5], recipe)));
    await workbench.page.keyboard.press('g');
    await panel.shows(/to \(2, 2\)/);
    await workbench.page.keyboard.press('2');
    await workbench.page.locator('.tab.dirty').waitFor();
    await workbench.page.waitForTimeout(2000);
    await workbench.reload();
    await panel.shows(/to \(2, 2\)/);
    await saved((file) =>
      assert.deepEqual(
        [file.goals, file.passages[2][2]],
        [[[2, 2]], JSON.parse(original).passages[2][2] ^ 2],
      ),
    );
  });

  it('shows git’s changes as text', async () => {
    await eventually(async () => {
      await workbench.page.getByRole('button', { name: 'Open Changes' }).first().click({ timeout: 3000 });
      await workbench.page.locator('.monaco-diff-editor .line-insert').first().waitFor({ timeout: 3000 });
    }, 30_000);
    await palette(workbench.page, 'View: Close All Editors');
  });

  it('keeps a split view in step', async () => {
    await openFile(workbench.page, 'a.maze.json');
    await panel.shows(/to \(2, 2\)/);
    await palette(workbench.page, 'View: Split Editor');
    const views = [0, 1].map((at) =>
      workbench.page
        .locator('iframe.webview.ready')
        .filter({ visible: true })
        .nth(at)
        .contentFrame()
        .locator('#active-frame')
        .contentFrame(),
    );
    await views[1].locator('#status', { hasText: '(2, 2)' }).waitFor();
    for (const key of ['ArrowDown', 'g']) await views[1].locator('canvas').press(key);
    await views[0].locator('#status', { hasText: ' 0 moves' }).waitFor();
    await palette(workbench.page, 'File: Revert File');
    await palette(workbench.page, 'View: Close All Editors');
  });

  it('says that a read-only file cannot be changed, and shows no edit', async () => {
    await openFile(workbench.page, 'locked.maze.json');
    await panel.shows(/moves/);
    const status = await panel.frame.locator('#status').innerText();
    for (const key of ['ArrowDown', 'g']) await panel.canvas.press(key);
    await panel.notifies(/read-only/);
    await eventually(async () => assert.equal(await panel.frame.locator('#status').innerText(), status));
  });

  it('offers to generate a maze in an empty file', async () => {
    await openFile(workbench.page, 'empty.maze.json');
    const offer = panel.button('Generate a maze in it');
    await eventually(() => offer.waitFor({ timeout: 2000 }));
    await offer.click();
    await panel.shows(/20 × 15/);
    await palette(workbench.page, 'File: Save');
    await eventually(() => assertPerfect(JSON.parse(read('empty.maze.json'))));
  });

  it('names what is wrong with a broken or newer file, and offers its text with completion', async () => {
    await openFile(workbench.page, 'broken.maze.json');
    await panel.shows(/Line 9.*not valid JSON/, '#notice');
    await panel.assertAccessible();
    await openFile(workbench.page, 'newer.maze.json');
    await panel.shows(/version 3/, '#notice');
    await panel.button('Open as text').click();
    await workbench.page.locator('.view-line', { hasText: '"author"' }).click();
    await workbench.page.keyboard.press('End');
    await eventually(async () => {
      await workbench.page.keyboard.press('Control+Space');
      await workbench.page
        .locator('.suggest-widget')
        .getByText('unit', { exact: true })
        .waitFor({ timeout: 1500 });
    });
    await workbench.page.keyboard.press('Escape');
    await palette(workbench.page, 'View: Close All Editors');
  });

  it('opens any maze from the Explorer, says how it read it, inverts, and saves', async () => {
    const { page } = workbench;
    await page.getByRole('treeitem', { name: 'tiles.csv' }).click({ button: 'right' });
    await page.getByRole('menuitem', { name: 'Open as Maze' }).hover();
    await page.keyboard.press('Enter');
    await panel.shows(/matrix, 4 × 4 tiles, with 0 as wall.* may be "0" or "1"/, '#note');
    await panel.field('Invert').check();
    await panel.shows(/with 0 as wall. Start from a gap[^.]*\.$/, '#note');
    await panel.field('Solution').check();
    await panel.shows(/4 moves/);
    await panel.button('Save').click();
    await saveAs(workbench, 'saved');
    await eventually(() => assert.equal(JSON.parse(read('saved.maze.json')).solution.length, 5));
  });
});

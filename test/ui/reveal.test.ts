import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { Panel } from '../support/panel';
import { openFile, palette, useWorkbench } from '../support/workbench';

describe('pictures in the form', () => {
  const workbench = useWorkbench();
  const panel = new Panel(workbench);

  it('hides an outline, words or the selection, and joins a mask', async () => {
    const { page } = workbench;
    fs.writeFileSync(path.join(workbench.folder, 'two.txt'), '####..####\n'.repeat(5));
    await openFile(page, 'two.txt');
    await page.locator('.editor-instance .view-lines').click();
    await page.keyboard.press('Control+A');
    await palette(page, 'Maze: Generate Maze');
    await panel.button('Options').click();
    await panel.picker('Hidden picture').selectOption('heart');
    await panel.shows(/^40 × 40/);

    await panel.picker('Hidden picture').selectOption('words');
    const words = panel.frame.getByLabel('Words for the hidden picture');
    await words.fill('中');
    await words.press('Enter');
    await panel.frame.getByText(/The font has no "中"/).waitFor();
    await words.fill('Emma');
    await words.press('Enter');
    await panel.shows(/^124 × 38/);

    await panel.picker('Hidden picture').selectOption('selection');
    await panel.shows(/^40 × 20/);
    assert.ok(await panel.picker('Mask').isDisabled());
    await panel.picker('Hidden picture').selectOption('');
    await panel.picker('Mask').selectOption('selection');
    await panel.shows(/^10 × 5/);
    const islands = panel.frame.getByText(/separate islands/).first();
    await islands.waitFor();
    await panel.frame.getByLabel('Join islands').check();
    await islands.waitFor({ state: 'hidden' });
  });
});

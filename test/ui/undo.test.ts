import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { generate, serialize } from '../../src';
import { eventually, Panel } from '../support/panel';
import { openFile, palette, useWorkbench } from '../support/workbench';

describe('Undo in the panel', () => {
  const workbench = useWorkbench();
  const panel = new Panel(workbench);
  const at = (name) => path.join(workbench.folder, name);
  const edited = new Map();

  async function edit(width) {
    await panel.shows(new RegExp(`^${width} × `));
    if ((await panel.button('Edit').getAttribute('aria-pressed')) !== 'true')
      await panel.button('Edit').click();
    for (const key of ['ArrowDown', '2']) await panel.canvas.press(key);
    await panel.frame.locator('#edited').waitFor();
    edited.set(width, await panel.file());
  }

  async function undoTo(width, steps = 1) {
    for (let step = 0; step < steps; step++) await panel.button('Undo').click();
    await panel.shows(new RegExp(`^${width} × `));
    await eventually(async () => assert.deepEqual(await panel.file(), edited.get(width)));
  }

  async function reload() {
    await workbench.page.waitForTimeout(1500);
    await workbench.reload();
  }

  it('reaches each earlier maze and edit after a reload', async () => {
    await panel.open({ Seed: 0 });
    for (const seed of [0, 1, 2, 3, 4]) {
      await panel.fill({ Seed: seed });
      await panel.hasSeed(String(seed));
    }
    await edit(20);
    await reload();
    await panel.frame.locator('#edited').waitFor();
    for (const seed of [4, 3, 2, 1, 0]) {
      await panel.button('Undo').click();
      await panel.hasSeed(String(seed));
    }
  });

  it('reaches each replaced edited maze after a reload, also once a change has followed Undo', async () => {
    for (const width of [5, 6, 7, 8, 9]) {
      await panel.fill({ Width: width });
      await edit(width);
    }
    await panel.fill({ Width: 10 });
    await panel.shows(/^10 × /);
    await reload();
    await undoTo(9);
    // Between two edited mazes lies the later one as it was made.
    for (const width of [8, 7, 6, 5]) await undoTo(width, 2);
    await panel.fill({ Width: 11 });
    await panel.shows(/^11 × /);
    for (const width of [5, 6]) await undoTo(width);
  });

  it('reaches the edits of a panel that was closed, or covered through a reload', async () => {
    await panel.fill({ Width: 12 });
    await edit(12);
    await palette(workbench.page, 'View: Close All Editors');
    await panel.open();
    await panel.shows(/had your edits/, '#note');
    await undoTo(12);

    await panel.fill({ Width: 13 });
    await edit(13);
    fs.writeFileSync(at('cover.txt'), '');
    await openFile(workbench.page, 'cover.txt');
    await reload();
    await panel.open();
    await panel.shows(/had your edits/, '#note');
    await undoTo(13);
  });

  it('takes back the edits of a replaced maze one at a time after a reload', async () => {
    await panel.fill({ Width: 14 });
    await edit(14);
    const once = edited.get(14);
    for (const key of ['ArrowDown', '2']) await panel.canvas.press(key);
    await eventually(async () => assert.notDeepEqual(await panel.file(), once));
    edited.set(14, await panel.file());
    await panel.fill({ Width: 15 });
    await panel.shows(/^15 × /);
    await reload();
    await undoTo(14);
    edited.set(14, once);
    await undoTo(14);
  });

  it('is not barred by a maze whose file is gone', async () => {
    fs.writeFileSync(at('gone.txt'), serialize(generate({ width: 4, height: 4, seed: 1 })));
    await palette(workbench.page, 'View: Close All Editors');
    await openFile(workbench.page, 'gone.txt');
    await palette(workbench.page, 'Maze: Open as Maze');
    await panel.shows(/^4 × 4/);
    await panel.open();
    fs.rmSync(at('gone.txt'));
    await panel.button('Undo').click();
    await panel.shows(/no file gone.txt/, '#problem');
    await undoTo(14);
  });
});

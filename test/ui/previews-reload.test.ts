import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { generate, serialize } from '../../src';
import { eventually, Panel, saveAs } from '../support/panel';
import { openFile, palette, useWorkbench } from '../support/workbench';

describe('previews that are used again', () => {
  const workbench = useWorkbench();
  const panel = new Panel(workbench);
  const at = (name) => path.join(workbench.folder, name);
  const tab = (name) => workbench.page.locator('.tab', { hasText: name });
  const reload = async () => {
    await workbench.page.waitForTimeout(1500);
    await workbench.reload();
  };

  const offers = (name) =>
    eventually(async () =>
      assert.equal(await workbench.page.locator('.quick-input-box input').inputValue(), at(name)),
    );

  async function saveAsOffered(name) {
    await panel.button('Save…').click();
    await offers(name);
    await saveAs(workbench, name);
    await panel.shows(new RegExp(`Wrote ${path.basename(name)}`), '#saved');
    return fs.readFileSync(at(name), 'utf8');
  }

  let first;

  it('offer a name that is free', async () => {
    await panel.open({ Seed: 'kept', Width: 9 });
    await panel.shows(/9 × 15/);
    await panel.button('Export').click();
    await panel.shows(/PNG/, '#summary');
    await panel.picker('Format').selectOption('svg');
    await panel.picker('Goal').selectOption({ label: 'Left' });
    first = await saveAsOffered('maze.svg');
    assert.equal(await saveAsOffered('maze-2.svg'), first);
  });

  it('come back from a reload with their own maze, seed and choices, though covered', async () => {
    await palette(workbench.page, 'Maze: Create Puzzle Book');
    await panel.shows(/20 puzzles/, '#summary');
    await panel.field('Puzzles').fill('3');
    await panel.field('Title').fill('Class 4');
    await panel.frame.locator('summary', { hasText: 'Look' }).click();
    const seed = await panel.field('Seed').inputValue();
    await palette(workbench.page, 'Maze: Generate Maze');
    await panel.shows(/20 × 15/);
    await tab('Export Maze').click();
    await reload();

    await panel.shows(/9 × 15, seed kept/, 'h1');
    await panel.shows(/SVG/, '#summary');
    assert.equal(await saveAsOffered('maze-3.svg'), first);

    await palette(workbench.page, 'Maze: Create Puzzle Book');
    await panel.shows(/3 puzzles/, '#summary');
    assert.equal(await tab('Create Puzzle Book').count(), 1);
    assert.equal(await panel.field('Seed').inputValue(), seed);
    assert.equal(await panel.field('Title').inputValue(), 'Class 4');
    assert.equal(await panel.frame.locator('details[open] > summary', { hasText: 'Look' }).count(), 1);
  });

  it('give way to a new export, read a maze file again, and say when it is gone', async () => {
    fs.writeFileSync(at('level.maze.json'), serialize(generate({ width: 7, height: 4, seed: 1 }), 'json'));
    await reload();
    await panel.shows(/3 puzzles/, '#summary');
    await openFile(workbench.page, 'level.maze.json');
    await panel.shows(/7 × 4/);
    await panel.button('Export').click();
    await panel.shows(/level.maze.json: 7 × 4/, 'h1');
    await eventually(async () => assert.equal(await tab('Export Maze').count(), 1));
    const before = await saveAsOffered('level.svg');
    await reload();
    await panel.shows(/SVG/, '#summary');
    assert.equal(await saveAsOffered('level-2.svg'), before);

    fs.rmSync(at('level.maze.json'));
    await reload();
    await panel.notifies(/Export Maze could not be reopened. There is no file level.maze.json/);
    await tab('Export Maze').waitFor({ state: 'detached' });
  });

  it('offer the folder last saved to, for Save too and after a reload, while it exists', async () => {
    fs.mkdirSync(at('out'));
    await palette(workbench.page, 'View: Close All Editors');
    await panel.open();
    await panel.startExport();
    await panel.button('Save…').click();
    await offers('maze-4.svg');
    await workbench.page.locator('.quick-input-box input').fill(at('out/one.svg'));
    // The dialog takes no Enter until it has listed the new folder.
    await workbench.page.locator('.quick-input-list').getByText('level.svg').waitFor({ state: 'detached' });
    await saveAs(workbench, 'out/one.svg');
    await panel.shows(/Wrote one.svg/, '#saved');
    await saveAsOffered('out/maze.svg');
    await palette(workbench.page, 'View: Close Editor');
    await reload();
    await panel.button('Save').click();
    await offers('out/untitled.maze.json');
    await workbench.page.keyboard.press('Escape');
    fs.rmSync(at('out'), { recursive: true });
    await panel.button('Save').click();
    await offers('untitled.maze.json');
  });
});

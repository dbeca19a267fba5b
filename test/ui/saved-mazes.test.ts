import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { generate, parse, serialize } from '../../src';
import { eventually, Panel, saveAs } from '../support/panel';
import { openFile, palette, useWorkbench } from '../support/workbench';

describe('what the walls alone do not say', () => {
  const workbench = useWorkbench();
  const panel = new Panel(workbench);
  const read = (name) => fs.readFileSync(path.join(workbench.folder, name), 'utf8');

  async function open(fields = {}) {
    await palette(workbench.page, 'View: Close All Editors');
    await panel.open({ Seed: 1, ...fields });
    await panel.hasSeed('1');
  }

  /** Toggles a wall near the start. */
  async function toggleWall(keys) {
    const { passages } = await panel.file();
    for (const key of ['ArrowDown', ...keys]) await panel.canvas.press(key);
    await eventually(async () => assert.notDeepEqual((await panel.file()).passages, passages));
  }

  async function editInPanel() {
    await panel.button('Edit').click();
    await toggleWall(['2']);
  }

  /** Returns the maze with the walls of the saved file, and nothing else of it. */
  async function saveReopenAndEdit(name) {
    await panel.button('Save').click();
    await saveAs(workbench, name);
    await workbench.page.locator('.tab.active', { hasText: name }).waitFor();
    await palette(workbench.page, 'View: Close All Editors');
    await openFile(workbench.page, name);
    await panel.shows(/20 × 15/);
    const saved = read(name);
    await toggleWall(['ArrowRight', '2']);
    await palette(workbench.page, 'File: Save');
    await eventually(() => assert.notEqual(read(name), saved));
    const { format, version, shape, width, height, directions, passages } = JSON.parse(read(name));
    return parse(JSON.stringify({ format, version, shape, width, height, directions, passages }));
  }

  for (const [start, goal, isEdited] of [
    ['top-left', 'bottom', false],
    ['top-left', 'bottom-right', true],
  ])
    it(`keeps the sides of ${start} and ${goal} through a file, an edit and an export`, async () => {
      await open();
      await panel.picker('Marks').selectOption('arrows');
      await panel.picker('Start').selectOption(start);
      // Left to itself, the goal lies across from the start.
      if (isEdited) {
        await panel.shows(/to \(19, 14\)/);
        await editInPanel();
      } else await panel.picker('Goal').selectOption(goal);
      const walls = await saveReopenAndEdit(`${goal}.maze.json`);
      await panel.exportAs('svg', `${goal}.svg`);
      const drawn = (goals) => serialize(walls, 'svg', { marks: 'arrows', start, goals });
      assert.equal(read(`${goal}.svg`), drawn([goal]));
      if (isEdited) assert.notEqual(drawn([goal]), drawn([[19, 14]]));
    });

  it('writes an end that is picked by name into the file that is being edited', async () => {
    const maze = generate({ seed: 1 });
    const name = 'picked.maze.json';
    fs.writeFileSync(path.join(workbench.folder, name), serialize(maze, 'json', { solution: true }));
    await palette(workbench.page, 'View: Close All Editors');
    await openFile(workbench.page, name);
    await panel.shows(/moves/);
    await panel.picker('Goal').selectOption('bottom-right');
    await workbench.page.locator('.tab.dirty').waitFor();
    await panel.shows(/to \(19, 14\)/);
    await panel.picker('Start').selectOption('top');
    const expected = serialize(maze, 'json', { start: 'top', goals: ['bottom-right'], solution: true });
    await eventually(async () => {
      await palette(workbench.page, 'File: Save');
      assert.deepEqual(JSON.parse(read(name)), JSON.parse(expected));
    });
  });

  it('keeps the rooms of an edited maze through a file, an edit and an export', async () => {
    const roomsIn = (map) => JSON.parse(map).layers.find(({ name }) => name === 'rooms')?.objects;
    await open();
    await panel.button('Options').click();
    await panel.fill({ Rooms: 4 });
    await eventually(async () => assert.equal((await panel.file()).recipe.rooms, 4));
    await editInPanel();
    await saveReopenAndEdit('rooms.maze.json');
    assert.equal(JSON.parse(read('rooms.maze.json')).editedFrom.rooms, 4);
    await panel.exportAs('tmj', 'rooms.tmj');
    assert.equal(roomsIn(read('rooms.tmj')).length, 4);
    assert.deepEqual(roomsIn(read('rooms.tmj')), roomsIn(serialize(generate({ seed: 1, rooms: 4 }), 'tmj')));
  });

  it('keeps a hidden picture shaded through an edit', async () => {
    const countBlue = () =>
      panel.canvas.evaluate((canvas) => {
        const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
        return data.filter((blue, at) => at % 4 === 2 && blue > data[at - 2] + 100).length;
      });
    await open();
    await panel.button('Options').click();
    await panel.picker('Hidden picture').selectOption('heart');
    await panel.shows(/^40 × 40/);
    await panel.field('Solution').check();
    await panel.shows(/moves/);
    await panel.button('Edit').click();
    const before = await eventually(async () => {
      const count = await countBlue();
      assert.ok(count > 10_000);
      return count;
    });
    // The top left corner is far from the heart.
    for (const key of ['ArrowDown', ...Array(40).fill('ArrowUp'), ...Array(40).fill('ArrowLeft'), '2'])
      await panel.canvas.press(key);
    await panel.frame.locator('#edited').waitFor();
    await panel.shows(/moves/);
    await workbench.page.waitForTimeout(500);
    await eventually(async () => assert.ok((await countBlue()) > 0.9 * before));
  });
});

import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { generate, parse, serialize } from '../../src';
import { eventually, Panel } from '../support/panel';
import { openFile, palette, useWorkbench } from '../support/workbench';

describe('a way in and a way out, in the panel', () => {
  const workbench = useWorkbench();
  const panel = new Panel(workbench);
  const at = (name) => path.join(workbench.folder, name);
  const showsEnds = (start, goal) =>
    eventually(async () => {
      const file = await panel.file();
      assert.deepEqual([file.start, file.goals], [start, [goal]]);
    });

  it('puts arrows where a printed puzzle has them, for the copy and the figures too', async () => {
    await panel.open({ Seed: 1 });
    await panel.field('Solution').check();
    await panel.shows(/moves/);
    const suggested = await panel.frame.locator('#status').innerText();
    await panel.picker('Marks').selectOption('arrows');
    await panel.shows(/\(9, 0\) to \(9, 14\) · \d+ moves/);
    await showsEnds([9, 0], [9, 14]);
    const [moves] = /\d+ moves/.exec(await panel.frame.locator('#status').innerText());
    await panel.button('Analysis').click();
    await panel.shows(new RegExp(`Solution\\s+${moves}`), '#figures');
    await panel.button('Analysis').click();
    await panel.picker('Marks').selectOption('symbols');
    await eventually(async () => assert.equal(await panel.frame.locator('#status').innerText(), suggested));
    await panel.field('Start and goal').uncheck();
  });

  it('keeps named ends through a new maze and a change of size', async () => {
    await panel.picker('Start').selectOption('top');
    await panel.picker('Goal').selectOption('bottom');
    assert.ok(await panel.field('Start and goal').isChecked());
    await showsEnds([9, 0], [9, 14]);
    await panel.button('New maze').click();
    await panel.fill({ Width: 31 });
    await panel.shows(/31 × 15/);
    await showsEnds([15, 0], [15, 14]);
  });

  it('draws each kind of marks', async () => {
    await panel.field('Solution').check();
    const pictures = new Set([await panel.picture()]);
    for (const marks of ['none', 'arrows']) {
      await panel.picker('Marks').selectOption(marks);
      pictures.add(
        await eventually(async () => {
          const picture = await panel.picture();
          assert.ok(!pictures.has(picture));
          return picture;
        }),
      );
    }
  });

  it('gives up a name for an end that is placed by hand', async () => {
    await panel.canvas.focus();
    for (const key of ['ArrowDown', 'ArrowDown', 's']) await workbench.page.keyboard.press(key);
    await showsEnds([15, 1], [15, 14]);
    assert.equal(await panel.picker('Start').inputValue(), '');
    assert.equal(await panel.picker('Goal').inputValue(), 'bottom');
  });

  async function assertExports(maze, options) {
    await panel.exportAs('svg', 'ends.svg');
    assert.equal(
      fs.readFileSync(at('ends.svg'), 'utf8'),
      serialize(maze, 'svg', { marks: 'arrows', ...options }),
    );
    fs.rmSync(at('ends.svg'));
    await palette(workbench.page, 'View: Close Editor');
  }

  async function endsInStatus() {
    await panel.shows(/ to /);
    const status = await panel.frame.locator('#status').innerText();
    const [start, goal] = [...status.matchAll(/\((\d+), (\d+)\)/g)].map(([, x, y]) => [Number(x), Number(y)]);
    return { start, goals: [goal] };
  }

  it('exports the ends on show of a maze that was read, with arrows or symbols', async () => {
    const text = serialize(generate({ width: 9, height: 7, seed: 1 }), 'ascii');
    fs.writeFileSync(at('read.txt'), text);
    await palette(workbench.page, 'View: Close All Editors');
    await openFile(workbench.page, 'read.txt');
    await palette(workbench.page, 'Maze: Open as Maze');
    await panel.shows(/9 × 7/);
    await panel.field('Start and goal').check();
    const ends = await endsInStatus();
    assert.notDeepEqual(ends.start, [4, 0]);
    await assertExports(parse(text), ends);
    await panel.picker('Marks').selectOption('arrows');
    await assertExports(parse(text), await endsInStatus());
  });

  it('exports a mirrored maze whose ends are hidden from corner to corner, not along its axis', async () => {
    await panel.open({ Seed: 1, Width: 9 });
    await panel.button('Options').click();
    await panel.picker('Symmetry').selectOption('left-right');
    await eventually(async () => assert.ok((await panel.file()).recipe.symmetry));
    const maze = generate({ seed: 1, width: 9, symmetry: 'left-right' });
    await assertExports(maze, { start: 'top-left', goals: ['bottom-right'] });
  });
});

import assert from 'node:assert/strict';
import { eventually, Panel } from '../support/panel';
import { useWorkbench } from '../support/workbench';

describe('a way in and a way out, in the panel', () => {
  const workbench = useWorkbench();
  const panel = new Panel(workbench);
  const showsEnds = (start, goal) =>
    eventually(async () => {
      const file = await panel.file();
      assert.deepEqual([file.start, file.goals], [start, [goal]]);
    });

  it('keeps named ends through a new maze and a change of size', async () => {
    await panel.open({ Seed: 1 });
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
});

import assert from 'node:assert/strict';
import { eventually, Panel } from '../support/panel';
import { palette, useWorkbench } from '../support/workbench';

describe('the share of long work', () => {
  const workbench = useWorkbench();
  const panel = new Panel(workbench);

  /** Waits until the text has shown three percentages, none below the last. */
  async function assertRises(locator) {
    const seen: number[] = [];
    await eventually(async () => {
      const percent = Number(/(\d+)%/.exec(await locator.innerText({ timeout: 2000 }))![1]);
      if (percent !== seen.at(-1)) seen.push(percent);
      assert.ok(seen.length >= 3);
    }, 40_000);
    assert.ok(seen[0] < seen[1] && seen[1] < seen[2], String(seen));
  }

  it('is followed by the seeds of a batch whose files hold no recipe', async () => {
    await panel.open({ Seed: 'a' });
    await panel.hasSeed('a');
    await panel.startExport();
    await panel.field('Number of mazes').fill('2');
    await panel.shows(/2 mazes/, '#summary');
    await panel.save('m.png');
    const list = workbench.page.locator('.part.panel .view-lines');
    await eventually(async () => assert.match(await list.innerText(), /m-01\.png\s+a\s+m-02\.png\s+a\/2/));
    await palette(workbench.page, 'View: Close All Editors');
  });

  it('rises in the panel, where Cancel keeps the old maze', async () => {
    await panel.open();
    await panel.picker('Algorithm').selectOption('kruskal');
    await panel.fill({ Width: 5000 });
    await panel.shows(/5000 × 15/);
    await panel.fill({ Height: 5000 });
    await assertRises(panel.frame.locator('#activity'));
    assert.ok(Number(await panel.frame.locator('#activity progress').getAttribute('value')) > 0);
    await panel.button('Cancel').click();
    await panel.button('Cancel').waitFor({ state: 'hidden' });
    await panel.shows(/5000 × 15/);
    await palette(workbench.page, 'View: Close All Editors');
  });

  it('rises in a notification, which Cancel closes', async () => {
    await palette(workbench.page, 'Maze: Create Puzzle Book');
    await panel.shows(/20 puzzles/, '#summary');
    await panel.field('Puzzles').fill('1000');
    await panel.shows(/1,?000 puzzles/, '#summary');
    await panel.save('long.pdf');
    const toast = workbench.page.locator('.notification-toast', { hasText: 'Making the book' });
    await assertRises(toast);
    await toast.getByRole('button', { name: 'Cancel' }).click();
    await toast.waitFor({ state: 'hidden' });
  });
});

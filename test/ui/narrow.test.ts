import assert from 'node:assert/strict';
import { eventually, Panel } from '../support/panel';
import { useWorkbench } from '../support/workbench';

/** The activity bar and the Explorer. */
const BESIDE = 348;

describe('the panel in a narrow editor', () => {
  const workbench = useWorkbench();
  const panel = new Panel(workbench);

  async function resize(width, height = 700) {
    await workbench.page.setViewportSize({ width: width + BESIDE, height });
    await eventually(async () =>
      assert.equal(await panel.frame.locator('html').evaluate(() => innerWidth), width),
    );
  }

  /** Controls are in one row where their middles are level. */
  const countRows = () =>
    panel.frame.locator(':is(#recipe, #toolbar) :is(input, select, button):visible').evaluateAll((all) => {
      const boxes = all.map((each) => each.getBoundingClientRect());
      return new Set(boxes.map(({ top, bottom }) => Math.round((top + bottom) / 2))).size;
    });

  before(() => panel.open({ Seed: 1 }));

  for (const [width, rows] of [
    [960, 3],
    [740, 3],
    [570, 3],
    [560, 3],
    [530, 3],
    [466, 3],
    [430, 3],
    [400, 4],
    [340, 5],
    [300, 6],
  ]) {
    it(`has its controls in ${rows} rows at ${width} px`, async () => {
      await resize(width);
      assert.equal(await countRows(), rows);
      for (const name of ['New maze', 'Play', 'Watch', 'Insert', 'Copy', 'Save', 'Export', 'Options'])
        assert.ok(await panel.button(name).isVisible(), name);
      for (const name of ['Start and goal', 'Solution', 'Distance map', 'Start', 'Goal', 'Style', 'Marks'])
        assert.ok(await panel.field(name).isVisible(), name);
      assert.ok(await panel.frame.locator('html').evaluate((root) => root.scrollWidth <= root.clientWidth));
    });
  }

  it('passes axe with icons for words', () => panel.assertAccessible());

  it('fits the maze again when it grows past the zoom that a game needed', async () => {
    await resize(300, 560);
    await panel.button('Play').click();
    await panel.shows(/0 moves/, '#score');
    await panel.button('Done').click();
    await resize(900, 800);
    await workbench.page.waitForTimeout(500);
    const grown = await panel.picture();
    await panel.button('Fit').click();
    await workbench.page.waitForTimeout(500);
    assert.ok(grown === (await panel.picture()));
  });
});

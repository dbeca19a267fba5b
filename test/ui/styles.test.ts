import assert from 'node:assert/strict';
import { STYLES } from '../../src/drawing/styles';
import { eventually, Panel } from '../support/panel';
import { useWorkbench } from '../support/workbench';

describe('styles in the panel', () => {
  const workbench = useWorkbench();
  const panel = new Panel(workbench);

  before(async () => {
    await panel.open({ Seed: 1, Width: 14, Height: 10 });
    await panel.field('Solution').check();
    await panel.button('Options').click();
    await panel.field('Distance map').check();
  });

  for (const shape of ['square', 'hex', 'triangle', 'polar']) {
    it(`each have their own look on ${shape} cells, over the distance map`, async () => {
      await panel.picker('Shape').selectOption(shape);
      await eventually(async () => assert.equal((await panel.file()).shape, shape));
      const seen = new Set();
      for (const style of Object.keys(STYLES)) {
        await panel.field('Style').selectOption(style);
        await panel.canvas.evaluate(
          () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
        );
        await eventually(async () => assert.ok(!seen.has(await panel.picture())));
        seen.add(await panel.picture());
      }
    });
  }
});

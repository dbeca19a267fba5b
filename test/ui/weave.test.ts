import assert from 'node:assert/strict';
import { generate } from '../../src';
import { fileOf } from '../support/mazes';
import { eventually, Panel } from '../support/panel';
import { useWorkbench } from '../support/workbench';

describe('a weave in the panel', () => {
  const workbench = useWorkbench();
  const panel = new Panel(workbench);
  const recipe = { weave: 0.8, width: 11, height: 11, seed: 'weave' };
  const { solution, crossings, passages } = fileOf(generate(recipe), { solution: true });

  before(async () => {
    await panel.open({ Seed: 1 });
  });

  it('is a choice of corridors for a plain maze', async () => {
    const lines = await panel.picture();
    await panel.field('Style').selectOption('corridors');
    await eventually(async () => assert.notEqual(await panel.picture(), lines));
    await panel.field('Style').selectOption('lines');
  });

  it('is walked under its bridges, and has its tunnels closed from the bridge', async () => {
    await panel.button('Options').click();
    await panel.button('Weave').click();
    await panel.shows(/11 × 11/);
    await panel.button('Options').click();
    assert.equal(await panel.field('Style').inputValue(), 'corridors');
    await panel.button('Play').click();
    await panel.shows(/^0 moves/, '#score');
    const moves = solution.slice(1).map(([x, y], at) => [x - solution[at][0], y - solution[at][1]]);
    assert.ok(moves.some(([dx, dy]) => Math.abs(dx + dy) === 2));
    for (const [dx, dy] of moves)
      await panel.page.keyboard.press(
        dy < 0 ? 'ArrowUp' : dx > 0 ? 'ArrowRight' : dy > 0 ? 'ArrowDown' : 'ArrowLeft',
      );
    await panel.shows(new RegExp(`Solved in ${moves.length} moves`), '#score');
    await panel.page.keyboard.press('Escape');

    await panel.button('Edit').click();
    const [x, y] = crossings.eastWest[0];
    const { k, x: left, y: top } = await panel.canvas.evaluate(({ __zoom: { k, x, y } }) => ({ k, x, y }));
    await panel.canvas.click({ position: { x: left + (x + 0.5) * k, y: top + (y + 0.1) * k } });
    await eventually(async () => {
      const edited = (await panel.file()).passages;
      assert.deepEqual(
        [edited[y - 1][x], edited[y][x], edited[y + 1][x]],
        [passages[y - 1][x] - 4, passages[y][x], passages[y + 1][x] - 1],
      );
    });
  });
});

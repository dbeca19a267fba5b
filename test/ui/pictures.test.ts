import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { generate, serialize } from '../../src/index';
import { loadImage } from '../support/images';
import { eventually, Panel } from '../support/panel';
import { useWorkbench } from '../support/workbench';

describe('a maze that is solved on its picture', () => {
  const workbench = useWorkbench();
  const panel = new Panel(workbench);
  const file = (name) => path.join(workbench.folder, name);
  const maze = generate({ shape: 'polar', height: 20, seed: 1 });
  const png = serialize(maze, 'png', { endpoints: true, backgroundColor: '#fff4d0' });
  const size = loadImage(png);
  const ends = async () =>
    Array.from((await panel.frame.locator('#status').innerText()).matchAll(/\((\d+), (\d+)\)/g), (match) =>
      match.slice(1).map(Number),
    );

  it('shows the path on the picture, and turns off what needs cells', async () => {
    const { page } = workbench;
    fs.writeFileSync(file('round.png'), png);
    await panel.open();
    await page.getByRole('treeitem', { name: 'round.png' }).click({ button: 'right' });
    await page.getByRole('menuitem', { name: 'Open as Maze' }).hover();
    await page.keyboard.press('Enter');
    await panel.shows(/pixels/);
    await panel.field('Solution').check();
    await panel.shows(/pixels · .* moves/);
    const paper = await panel.canvas.evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return new Uint32Array(data.buffer).filter((pixel) => pixel === 0xffd0f4ff).length;
    });
    assert.ok(paper > 10_000);
    for (const name of ['Play', 'Watch', 'Edit', 'Save', 'Analysis', 'Insert', 'Copy'])
      assert.ok(await panel.button(name).isDisabled(), name);
  });

  it('moves the nearer end to a click, and an end that is dragged', async () => {
    const { mouse } = workbench.page;
    const [start, [x, y]] = await ends();
    const clicked = await panel.pointOf([x + 70, y + 40], size);
    await mouse.click(...clicked);
    const isNear = ([endX, endY], [toX, toY]) => Math.hypot(endX - toX, endY - toY) < 12;
    await eventually(async () => assert.ok(isNear((await ends())[1], [x + 70, y + 40])));
    await mouse.move(...(await panel.pointOf(start, size)));
    await mouse.down();
    await mouse.move(...(await panel.pointOf([x - 200, y + 100], size)), { steps: 4 });
    await mouse.up();
    await eventually(async () => assert.ok(isNear((await ends())[0], [x - 200, y + 100])));
    await panel.shows(/moves/);
  });

  it('exports the picture with the ends on show', async () => {
    const [start] = await ends();
    await panel.button('Export').click();
    await panel.shows(/PNG/, '#summary');
    assert.deepEqual(await panel.picker('Format').locator('option').allTextContents(), [
      'SVG (.svg)',
      'PNG (.png)',
      'PDF (.pdf)',
    ]);
    await panel.save('solved.png');
    const image = await eventually(() => loadImage(file('solved.png')));
    assert.equal(image.width, size.width);
    assert.deepEqual(image.rgbAt(0, 0), [0xff, 0xf4, 0xd0]);
    assert.deepEqual(image.rgbAt(...start), [0x1a, 0x7f, 0x37]);
  });
});

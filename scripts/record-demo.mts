import { decode } from 'fast-png';
import gifenc from 'gifenc';
import fs from 'node:fs';
import path from 'node:path';
import { openFile } from '../tools/vscode/page';
import { openStudio } from './lib/studio.mts';

// Records the README's animation from the packaged extension in a real VS Code.
const { applyPalette, GIFEncoder, quantize } = gifenc;
const gif = GIFEncoder();

const { workbench, page, panel, button, picker, showSolvedMaze } = await openStudio(620, {
  'editor.minimap.enabled': false,
  'editor.fontSize': 13,
  'breadcrumbs.enabled': false,
  'mazewright.defaultWidth': 14,
  'mazewright.defaultHeight': 10,
});

async function frame(delay: number): Promise<void> {
  await page.mouse.move(0, 0);
  await page.waitForTimeout(delay > 500 ? 700 : 50);
  const { width, height, channels, data } = decode(await page.screenshot());
  const pixels = Uint8Array.from({ length: 4 * width * height }, (_, at) =>
    at % 4 === 3 ? 255 : data[(at >> 2) * channels + (at % 4)],
  );
  const colours = quantize(pixels, 128);
  gif.writeFrame(applyPalette(pixels, colours), width, height, { palette: colours, delay });
}

try {
  fs.writeFileSync(path.join(workbench.folder, 'test_search.py'), '');
  await openFile(page, 'test_search.py');
  await showSolvedMaze();
  await button('Insert').click();
  await button('Insert as code').click();
  await frame(2200);

  await panel.getByLabel('Start and goal').uncheck();
  await picker('Algorithm').selectOption('kruskal');
  await button('Watch').click();
  await button('Pause').click();
  const steps = Number(await panel.getByLabel('Timeline').getAttribute('max'));
  for (let tick = 1; tick <= 14; tick++) {
    await panel.getByLabel('Timeline').fill(String(Math.round((steps * tick) / 14)));
    await frame(220);
  }
  await button('Done').click();

  await panel.getByLabel('Solution').check();
  await picker('Algorithm').selectOption('backtracker');
  await button('Options').click();
  await picker('Shape').selectOption('polar');
  await frame(1500);
  await picker('Shape').selectOption('hex');
  await picker('Mask').selectOption('heart');
  for (const side of ['Width', 'Height']) await panel.getByLabel(side).fill('24');
  await panel.getByLabel('Solution').uncheck();
  await panel.getByLabel('Distance map').check();
  await frame(1800);
} finally {
  await workbench.close();
}
gif.finish();
fs.writeFileSync('docs/images/demo.gif', gif.bytes());

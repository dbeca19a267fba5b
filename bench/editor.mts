import { packageExtension } from '../scripts/lib/steps.mts';
import { launch } from '../tools/vscode/launch';
import { palette, webview } from '../tools/vscode/page';
import { vsixFile } from '../tools/vscode/paths';
import { figure, median, printTable } from './measure.mts';
import { measurePreviews } from './previews.mts';

/** Runs in the webview: records the script time of each frame, and each task that blocks. */
const RECORDER = `
  window.frameTimes = [];
  window.longTasks = [];
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (draw) => request((now) => {
    const start = performance.now();
    draw(now);
    frameTimes.push(performance.now() - start);
  });
  new PerformanceObserver((list) => longTasks.push(...list.getEntries().map((task) => task.duration))).observe({ type: 'longtask' });
  undefined`;

/**
 * A dense picture is painted in bands, and each frame asks for the next until none is left. So it is finished
 * once a whole frame goes by in which the panel asks for no other.
 */
const FINISHED_PICTURE = `(async () => {
  const request = requestAnimationFrame;
  let isPainting;
  window.requestAnimationFrame = (draw) => ((isPainting = true), request(draw));
  do {
    isPainting = false;
    await new Promise((resolve) => request(() => request(resolve)));
  } while (isPainting);
  window.requestAnimationFrame = request;
})()`;

/** Jumps about the timeline, one jump a frame. The time to seek is added to that frame's. */
const SCRUBBER = `(async () => {
  const timeline = document.getElementById('timeline');
  for (let jump = 0; jump < 60; jump++) {
    const first = frameTimes.length;
    const start = performance.now();
    timeline.value = ((jump * 0.618) % 1) * timeline.max;
    timeline.dispatchEvent(new Event('input'));
    const seeking = performance.now() - start;
    while (frameTimes.length === first) await new Promise((resolve) => setTimeout(resolve, 5));
    frameTimes[first] += seeking;
  }
})()`;

export async function editor(): Promise<void> {
  await packageExtension();
  const workbench = await launch({
    vsix: vsixFile,
    settings: { 'mazewright.defaultWidth': 2000, 'mazewright.defaultHeight': 2000 },
  });
  const { page } = workbench;
  const frame = webview(page);
  const canvas = frame.locator('canvas').first();
  const rows: Record<string, string>[] = [];
  const report = (Measure: string, ms: string): void => void rows.push({ Measure, ms });
  const shows = (text: string): Promise<void> =>
    frame.locator('#status', { hasText: text }).waitFor({ timeout: 60_000 });
  const fill = async (fields: object): Promise<void> => {
    for (const [label, value] of Object.entries(fields))
      await frame.getByLabel(label, { exact: true }).fill(String(value));
    await page.keyboard.press('Enter');
  };
  const frames = async (name: string, act: () => Promise<void>): Promise<void> => {
    await canvas.evaluate('frameTimes.length = 0');
    await act();
    const times: number[] = await canvas.evaluate('frameTimes');
    const high = times.toSorted((a, b) => a - b)[Math.floor(0.95 * times.length)];
    report(
      `${name}: script a frame, median / 95% / most`,
      [median(times), high, Math.max(...times)].map(figure).join(' / '),
    );
  };
  const panAndZoom = async (): Promise<void> => {
    const box = (await canvas.boundingBox())!;
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    for (let level = 0; level < 14; level++) {
      await page.mouse.move(x, y);
      await page.mouse.wheel(0, -300);
      await page.mouse.down();
      await page.mouse.move(x + 120, y + 70, { steps: 12 });
      await page.mouse.up();
    }
  };

  try {
    await page.waitForTimeout(5000);
    await palette(page, 'Maze: Generate Maze');
    const start = performance.now();
    while (!(await frame.locator('#status').textContent())?.includes('2000 × 2000'))
      await page.waitForTimeout(10);
    await canvas.evaluate(FINISHED_PICTURE);
    report('First command to a finished 2000 × 2000 picture', figure(performance.now() - start));

    await canvas.evaluate(RECORDER);
    await fill({ Width: 5000, Height: 5000 });
    await shows('5000 × 5000');
    await frame.getByLabel('Solution').check();
    await shows('moves');
    await frames('Pan and zoom, 5000 × 5000, solved', panAndZoom);
    report(
      'Longest task in the webview (0: none over 50)',
      figure(Math.max(0, ...((await canvas.evaluate('longTasks')) as number[]))),
    );

    await fill({ Width: 500, Height: 500 });
    await frame.getByRole('button', { name: 'Options' }).click();
    const wrap = frame.getByRole('combobox', { name: 'Wrap' });
    const weave = frame.getByRole('slider', { name: 'Weave' });
    await wrap.selectOption('both');
    await weave.fill('0.5');
    await fill({ Floors: 4 });
    await shows('500 × 500 × 4');
    await shows('moves');
    await frames('Pan and zoom, 500 × 500 × 4, woven, wrapped and solved', panAndZoom);
    await wrap.selectOption('');
    await weave.fill('0');

    await frame.getByLabel('Start and goal').uncheck();
    await fill({ Floors: '', Width: 100, Height: 100 });
    for (const [algorithm, shape] of [
      ['backtracker', 'square'],
      ['wilson', 'square'],
      ['kruskal', 'square'],
      ['kruskal', 'hex'],
    ]) {
      await frame.getByRole('combobox', { name: 'Shape' }).selectOption(shape);
      await frame.getByRole('combobox', { name: 'Algorithm' }).selectOption(algorithm);
      await shows('100 × 100');
      await page.waitForTimeout(500);
      await frame.getByRole('button', { name: 'Watch', exact: true }).click();
      await frame.getByRole('button', { name: 'Pause' }).click();
      await frames(`Scrubbing 100 × 100, ${shape}, ${algorithm}`, () => canvas.evaluate(SCRUBBER));
    }

    await measurePreviews(page, report);

    await palette(page, 'Developer: Show Running Extensions');
    const activation = page.locator('.extension', { hasText: 'Mazewright' }).locator('.activation-time');
    report('Activation, as VS Code reports it', /\d+/.exec(await activation.innerText())![0]);
  } finally {
    await workbench.close();
  }
  printTable('The packaged extension in VS Code, 1280 × 800, with no GPU.', rows);
}

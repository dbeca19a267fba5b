import type { Page } from 'playwright-core';
import { palette, webview } from '../tools/vscode/page';
import { figure, median } from './measure.mts';

const CHANGES = 15;

/** Runs in the webview: types each value, and times it until the new sheets have been painted. */
const typing = (key: string, values: string[]): string => `(async () => {
  const [times, tasks] = [[], [0]];
  const observer = new PerformanceObserver((list) => tasks.push(...list.getEntries().map((task) => task.duration)));
  observer.observe({ type: 'longtask' });
  const field = document.getElementById('option-${key}');
  for (const value of ${JSON.stringify(values)}) {
    const start = performance.now();
    const shown = new Promise((resolve) => new MutationObserver(resolve).observe(document.getElementById('sheets'), { childList: true }));
    field.value = value;
    field.dispatchEvent(new Event('input', { bubbles: true }));
    await shown;
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    times.push(performance.now() - start);
    await new Promise((resolve) => setTimeout(resolve, 200));
  }
  observer.disconnect();
  return { times, tasks };
})()`;

export async function measurePreviews(
  page: Page,
  report: (measure: string, ms: string) => void,
): Promise<void> {
  const frame = webview(page);
  const picker = (name: string) => frame.getByRole('combobox', { name, exact: true });
  const measure = async (name: string, key: string, valueAt: (at: number) => string): Promise<void> => {
    await frame.locator('#result[aria-busy=false]').waitFor();
    const script = typing(
      key,
      Array.from({ length: CHANGES }, (_, at) => valueAt(at)),
    );
    const { times, tasks }: { times: number[]; tasks: number[] } = await frame
      .locator('body')
      .evaluate(script);
    report(
      `Preview of ${name}: change to picture, median / most; longest task`,
      `${figure(median(times))} / ${figure(Math.max(...times))}; ${figure(Math.max(...tasks))}`,
    );
  };
  const colourAt = (at: number): string => `#0000${at + 10}`;

  for (const side of ['20', '100']) {
    await palette(page, 'View: Close All Editors');
    await palette(page, 'Maze: Generate Maze');
    for (const label of ['Width', 'Height']) await frame.getByLabel(label, { exact: true }).fill(side);
    await page.keyboard.press('Enter');
    await frame.locator('#status', { hasText: `${side} × ${side}` }).waitFor();
    await palette(page, 'Maze: Export Maze');
    await frame.getByRole('button', { name: 'Reset' }).click();
    for (const format of ['png', 'svg']) {
      await picker('Format').selectOption(format);
      await measure(`${side} × ${side} ${format.toUpperCase()}`, 'wallColor', colourAt);
    }
    await picker('Format').selectOption('pdf');
    await picker('Paper').selectOption('a4');
    await measure(`${side} × ${side} worksheet`, 'wallColor', colourAt);
  }
  await palette(page, 'Maze: Create Puzzle Book');
  await frame.getByLabel('Puzzles', { exact: true }).fill('100');
  await measure('a 100-puzzle book', 'seed', String);
}

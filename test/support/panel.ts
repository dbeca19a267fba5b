import axe from 'axe-core';
import assert from 'node:assert/strict';
import { FORMATS } from '../../src/write/formats';
import { palette, webview } from './workbench';

export async function eventually(check, timeout = 15_000) {
  for (const deadline = Date.now() + timeout; ;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  }
}

/** The visible maze view, as a user finds things in it. */
export class Panel {
  constructor(private readonly workbench) {}

  get page() {
    return this.workbench.page;
  }

  get frame() {
    return webview(this.page);
  }

  get canvas() {
    return this.frame.locator('canvas').first();
  }

  field(label) {
    return this.frame.getByLabel(label, { exact: true });
  }

  picker(name) {
    return this.frame.getByRole('combobox', { name, exact: true });
  }

  button(name) {
    return this.frame.getByRole('button', { name, exact: true });
  }

  async open(fields = {}) {
    await palette(this.page, 'Maze: Generate Maze');
    await this.shows(/20 × 15/);
    await this.fill(fields);
  }

  async fill(fields) {
    for (const [label, value] of Object.entries(fields)) {
      await this.field(label).fill(String(value));
      await this.field(label).press('Enter');
    }
  }

  shows(pattern, selector = '#status') {
    return eventually(async () =>
      assert.match(await this.frame.locator(selector).innerText({ timeout: 2000 }), pattern),
    );
  }

  notifies(pattern) {
    return this.page
      .locator('.notification-list-item-message')
      .filter({ hasText: pattern })
      .first()
      .waitFor();
  }

  /** The maze file of what is on show, by way of the clipboard. */
  async file() {
    await this.page.evaluate(() => navigator.clipboard.writeText(''));
    await this.button('Copy').click();
    await this.button('Copy as JSON').click();
    return eventually(async () => JSON.parse(await this.page.evaluate(() => navigator.clipboard.readText())));
  }

  hasSeed(seed) {
    return eventually(async () => assert.equal((await this.file()).recipe.seed, seed));
  }

  async startExport() {
    await this.button('Export').click();
    await this.shows(/·/, '#summary');
  }

  /** Saves what a preview shows. */
  async save(name) {
    await this.button('Save…').click();
    await saveAs(this.workbench, name);
  }

  async exportAs(format, name) {
    await this.startExport();
    await this.picker('Format').selectOption(format);
    await this.frame.locator('#summary', { hasText: `${FORMATS[format].label} ·` }).waitFor();
    await this.save(name);
    await this.shows(/Wrote/, '#saved');
  }

  picture() {
    return this.canvas.evaluate((canvas) => canvas.toDataURL());
  }

  /** The page coordinates of a point of a fitted square maze, in cells, found from the drawn outer wall. */
  async pointOf([x, y], { width, height }) {
    const box = await this.canvas.boundingBox();
    const [left, top, right, bottom] = await this.canvas.evaluate((canvas) => {
      const pixels = new Uint32Array(
        canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.buffer,
      );
      const bounds = [Infinity, Infinity, 0, 0];
      pixels.forEach((pixel, at) => {
        if (pixel === pixels[0]) return;
        const [column, row] = [at % canvas.width, Math.floor(at / canvas.width)];
        bounds.splice(
          0,
          4,
          Math.min(bounds[0], column),
          Math.min(bounds[1], row),
          Math.max(bounds[2], column),
          Math.max(bounds[3], row),
        );
      });
      return bounds.map((bound) => bound / devicePixelRatio);
    });
    return [box.x + left + (x / width) * (right - left), box.y + top + (y / height) * (bottom - top)];
  }

  async assertAccessible() {
    const body = this.frame.locator('body');
    await body.evaluate(axe.source);
    const violations = await body.evaluate(async () => (await window.axe.run()).violations);
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`),
      [],
    );
  }
}

/** Answers the save dialog with a name in the workspace folder. */
export async function saveAs({ page, folder }, name) {
  await page.locator('.quick-input-list .label-name').getByText('..', { exact: true }).waitFor();
  await page.locator('.quick-input-box input').fill(`${folder}/${name}`);
  await page.keyboard.press('Enter');
}

/** Tries again, as the list may open before the extension's walkthrough is in it. */
export function openWalkthrough(page) {
  return eventually(async () => {
    await palette(page, 'Welcome: Open Walkthrough...');
    await page.locator('.quick-input-list').getByText('Get started with Mazewright').click({ timeout: 3000 });
  });
}

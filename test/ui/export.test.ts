import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { generate, serialize } from '../../dist/index.js';
import { eventually, Panel, saveAs } from '../support/panel';
import { openFile, palette, setTheme, useWorkbench } from '../support/workbench';

describe('the export preview', () => {
  const workbench = useWorkbench({ settings: { 'mazewright.output.cellSize': 10 } });
  const panel = new Panel(workbench);
  const file = (name) => path.join(workbench.folder, name);
  const read = (name) => fs.readFileSync(file(name), 'utf8');
  const seed = '<img src=x>';
  const maze = generate({ seed });
  const puzzle = { start: 'top', goals: ['bottom'], marks: 'arrows', cellSize: 10 };
  const images = () => panel.frame.getByRole('img');
  const widthOf = (options) =>
    Buffer.from(serialize(maze, 'png', { ...puzzle, ...options })).readUInt32BE(16);
  const showsWidth = (options) =>
    eventually(async () =>
      assert.equal(
        await images()
          .first()
          .evaluate((image) => image.naturalWidth),
        widthOf(options),
      ),
    );
  const answer = (name) => workbench.page.locator('.monaco-dialog-box').getByRole('button', { name }).click();

  async function startExport(fields) {
    await palette(workbench.page, 'View: Close All Editors');
    await panel.open(fields);
    await panel.shows(new RegExp(`${fields.Width ?? 20} × ${fields.Height ?? 15}`));
    if (fields.Seed) await panel.hasSeed(fields.Seed);
    await panel.startExport();
  }

  it('starts as a puzzle, from the settings, and keeps a seed as text', async () => {
    await startExport({ Seed: seed });
    await panel.shows(/20 × 15, seed <img src=x>/, 'h1');
    await panel.shows(new RegExp(`^PNG · ${widthOf()} × \\d+ pixels$`), '#summary');
    await showsWidth();
  });

  it('saves the puzzle and its answer once, though Save is pressed twice', async () => {
    await panel.field('Save the answer beside it').check();
    await eventually(async () => assert.equal(await images().count(), 2));
    await panel.button('Save…').evaluate((button) => [button.click(), button.click()]);
    await saveAs(workbench, 'a.png');
    await panel.shows(/Wrote a.png and a-answer.png/, '#saved');
    assert.deepEqual([...fs.readFileSync(file('a.png'))], [...serialize(maze, 'png', puzzle)]);
    assert.deepEqual(
      [...fs.readFileSync(file('a-answer.png'))],
      [...serialize(maze, 'png', { ...puzzle, solution: true })],
    );
    assert.equal(await workbench.page.locator('.quick-input-widget').isVisible(), false);
  });

  it('asks before it replaces an answer, and writes both or neither', async () => {
    await panel.picker('Format').selectOption('svg');
    fs.writeFileSync(file('b-answer.svg'), 'old');
    await panel.save('b.svg');
    await answer('Cancel');
    await panel.frame.locator('#save[aria-disabled=false]').waitFor();
    assert.deepEqual([fs.existsSync(file('b.svg')), read('b-answer.svg')], [false, 'old']);

    // A link into a folder that is not there fails only once the answer has been written.
    fs.symlinkSync('missing/b.svg', file('b.svg'));
    await panel.save('b.svg');
    await workbench.page
      .getByText(/already exists/)
      .first()
      .waitFor();
    await workbench.page.keyboard.press('Enter');
    await answer('Replace');
    await panel.shows(/b\.svg/, '#problem');
    assert.equal(read('b-answer.svg'), 'old');

    fs.rmSync(file('b.svg'));
    await panel.save('b.svg');
    await answer('Replace');
    await panel.shows(/Wrote/, '#saved');
    assert.deepEqual(
      [read('b.svg'), read('b-answer.svg')],
      [serialize(maze, 'svg', puzzle), serialize(maze, 'svg', { ...puzzle, solution: true })],
    );
  });

  it('keeps the last good picture beside an error, and ends on the newest choice', async () => {
    await panel.field('Cell size').fill('big');
    await panel.shows(/cell size must be .* not "big"/, '#problem');
    await showsWidth();
    await panel.picker('Format').selectOption('png');
    for (const size of ['150', '140', '12']) await panel.field('Cell size').fill(size);
    await panel.frame.locator('#result[aria-busy=false]').waitFor();
    await workbench.page.waitForTimeout(1500);
    await showsWidth({ cellSize: 12 });
    await panel.shows(/^$/, '#problem');
  });

  it('shows text as it is written, with that format’s options alone', async () => {
    await panel.picker('Format').selectOption('blocks');
    await panel.field('Corridor width').fill('2');
    await eventually(async () =>
      assert.equal(
        `${await panel.frame.locator('pre').textContent()}\n`,
        serialize(maze, 'blocks', { corridorWidth: 2 }),
      ),
    );
    assert.equal(await panel.field('Cell size').count(), 0);
    await panel.assertAccessible();
    await panel.picker('Format').selectOption('png');
    await showsWidth({ cellSize: 12 });
  });

  it('passes axe in every theme, and fits a narrow column', async () => {
    for (const theme of ['dark', 'high-contrast', 'high-contrast-light', 'light']) {
      await setTheme(workbench, theme);
      await panel.frame.locator(`body[data-vscode-theme-kind=vscode-${theme}]`).waitFor();
      await panel.assertAccessible();
    }
    const size = workbench.page.viewportSize();
    await workbench.page.setViewportSize({ width: 600, height: 700 });
    await eventually(async () => {
      const [room, width] = await panel.frame
        .locator('html')
        .evaluate((page) => [page.clientWidth, page.scrollWidth]);
      assert.ok(room < 400 && width <= room, `${width} in ${room}`);
    });
    await workbench.page.setViewportSize(size);
  });

  it('survives a switch of tabs, and remembers choices until the setting changes', async () => {
    await workbench.page.locator('.tab').first().click();
    await panel.shows(/20 × 15/);
    await workbench.page.locator('.tab', { hasText: 'Export Maze' }).click();
    await showsWidth({ cellSize: 12 });
    await startExport({ Seed: seed });
    await showsWidth({ cellSize: 12 });
    workbench.updateSettings({ 'mazewright.output.cellSize': 16 });
    await workbench.page.waitForTimeout(2000);
    await startExport({ Seed: seed });
    await showsWidth({ cellSize: 16 });
    assert.equal(await images().count(), 2);
    await panel.button('Reset').click();
    await eventually(async () => assert.equal(await images().count(), 1));
  });

  it('shows a solid from above, and saves it', async () => {
    await panel.picker('Format').selectOption('stl');
    await panel.field('Cell size (mm)').fill('5');
    await panel.shows(/^STL · 10\d[.\d]* × /, '#summary');
    await panel.picker('Format').selectOption('glb');
    await panel.shows(/^glTF · 40.4 × 30.4 m, 2.7 m high$/, '#summary');
    await panel.save('level.glb');
    await panel.shows(/^Wrote level.glb.$/, '#saved');
    assert.ok(fs.readFileSync(file('level.glb')).equals(await serialize(maze, 'glb')));
    await panel.picker('Format').selectOption('png');
  });

  it('shows a worksheet, whose answer is a second sheet', async () => {
    await panel.picker('Format').selectOption('pdf');
    await panel.picker('Paper').selectOption('a5');
    await panel.field('Title').fill('Lost <b>& found');
    await panel.field('Add the answer').check();
    await panel.shows(/2 sheets/, '#summary');
    fs.writeFileSync(file('sheet-answer.pdf'), 'old');
    await panel.save('sheet.pdf');
    await panel.shows(/^Wrote sheet.pdf.$/, '#saved');
    await workbench.page.getByText('sheet-answer.pdf was left as it is').first().waitFor();
    const options = {
      ...puzzle,
      cellSize: undefined,
      paper: 'a5',
      title: 'Lost <b>& found',
      solution: true,
      backgroundColor: 'white',
    };
    assert.ok(fs.readFileSync(file('sheet.pdf')).equals(await serialize(maze, 'pdf', options)));
    await panel.button('Reset').click();
    await panel.picker('Format').selectOption('png');
    await showsWidth({ cellSize: 16 });
  });

  it('stands in for a huge maze, and can cancel its export, which leaves no file', async () => {
    workbench.updateSettings({ 'mazewright.output.cellSize': 4 });
    const before = fs.readdirSync(workbench.folder);
    await startExport({ Width: 2500, Height: 2500 });
    await panel.shows(/too large to preview/, '#notes');
    await panel.picker('Format').selectOption('pdf');
    await panel.picker('Format').press('Control+Enter');
    await saveAs(workbench, 'long.pdf');
    const cancel = workbench.page.locator('.notification-toast').getByRole('button', { name: 'Cancel' });
    await cancel.click();
    await panel.frame.locator('#save[aria-disabled=false]').waitFor();
    assert.deepEqual(fs.readdirSync(workbench.folder), before);
  });

  it('leaves a quick pick to ask for the language of a fixture where the editor has none', async () => {
    await palette(workbench.page, 'View: Close All Editors');
    await panel.open();
    await palette(workbench.page, 'Maze: Insert Maze as Code');
    await workbench.page.locator('.quick-input-list .label-name').getByText('Rust', { exact: true }).click();
    await workbench.page.locator('.view-line', { hasText: 'static MAZE' }).waitFor();
  });
});

describe('an export that is not as it seems', () => {
  const workbench = useWorkbench({ settings: { 'mazewright.output.solutionColor': 'reddish' } });
  const panel = new Panel(workbench);
  const file = (name) => path.join(workbench.folder, name);

  before(async () => {
    fs.writeFileSync(file('shut.txt'), '+---+---+---+\n| S     | G |\n+---+---+---+\n');
    await panel.open();
    await palette(workbench.page, 'View: Close All Editors');
    await openFile(workbench.page, 'shut.txt');
    await palette(workbench.page, 'Maze: Open as Maze');
    await panel.shows(/3 × 1/);
  });

  it('names a bad setting before it asks where to save, and lets the form mend it', async () => {
    await panel.button('Export').click();
    await panel.shows(/Setting mazewright.output.solutionColor: .* not "reddish"/, '#problem');
    await panel.button('Save…').click();
    await panel.field('Solution colour').fill('red');
    await panel.shows(/^$/, '#problem');
    assert.equal(await workbench.page.locator('.quick-input-widget').isVisible(), false);
  });

  it('tells of ends that no path joins', async () => {
    await panel.picker('Format').selectOption('graph');
    await panel.shows(/Graph/, '#summary');
    await panel.shows(/no path from the start to a goal/, '#notes');
    await panel.save('shut.graph.json');
    await panel.notifies(/no path from the start to a goal. shut.graph.json was written/);
    await palette(workbench.page, 'View: Close Editor');
  });

  it('keeps a maze’s own ends in its maze file, though they are hidden', async () => {
    await panel.frame.getByRole('checkbox', { name: 'Start and goal' }).uncheck();
    await panel.button('Save').click();
    await saveAs(workbench, 'shut.maze.json');
    await eventually(() => {
      const { start, goals } = JSON.parse(fs.readFileSync(file('shut.maze.json'), 'utf8'));
      assert.deepEqual([start, ...goals].join(' '), '0,0 2,0');
    });
  });
});

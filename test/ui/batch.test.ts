import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { generateBatch, serialize } from '../../dist/index.js';
import { Panel } from '../support/panel';
import { useWorkbench } from '../support/workbench';

describe('a batch in the export preview', () => {
  const workbench = useWorkbench();
  const panel = new Panel(workbench);
  const file = (name) => path.join(workbench.folder, name);
  const read = (name) => fs.readFileSync(file(name), 'utf8');
  const named = (start) => fs.readdirSync(workbench.folder).filter((name) => name.startsWith(start));
  const press = (where, name) =>
    workbench.page.locator(where).getByRole('button', { name, exact: true }).click();
  const mazes = [...generateBatch({ seed: 'a' }, { count: 3 })];

  it('writes numbered pairs, and asks before it replaces any', async () => {
    await panel.open({ Seed: 'a' });
    await panel.hasSeed('a');
    await panel.startExport();
    await panel.picker('Format').selectOption('svg');
    await panel.field('Save the answer beside it').check();
    await panel.field('Number of mazes').fill('3');
    await panel.shows(/the first of 3 mazes/, '#summary');
    fs.writeFileSync(file('m-02-answer.svg'), 'old');
    await panel.save('m.svg');
    await press('.monaco-dialog-box', 'Cancel');
    assert.deepEqual([named('m-'), read('m-02-answer.svg')], [['m-02-answer.svg'], 'old']);
    await panel.save('m.svg');
    await press('.monaco-dialog-box', 'Replace');
    await panel.shows(/Wrote m-01.svg to m-03.svg, with answers/, '#saved');
    const puzzle = { start: 'top', goals: ['bottom'], marks: 'arrows' };
    assert.equal(read('m-03.svg'), serialize(mazes[2], 'svg', puzzle));
    assert.equal(read('m-02-answer.svg'), serialize(mazes[1], 'svg', { ...puzzle, solution: true }));
  });

  it('shows its progress, and stops on Cancel with whole pairs', async () => {
    await panel.field('Number of mazes').fill('10000');
    await panel.shows(/10,000 mazes/, '#summary');
    await panel.save('c-{n}.svg');
    await workbench.page
      .locator('.notifications-toasts')
      .getByText(/\d+ written/)
      .waitFor();
    await press('.notifications-toasts', 'Cancel');
    await workbench.page
      .locator('.notifications-toasts')
      .getByText(/Stopped after/)
      .waitFor();
    assert.equal(named('c-').length % 2, 0);
    for (const name of named('c-')) assert.match(read(name), /<\/svg>\n$/);
  });

  it('writes a dataset, and takes random ends', async () => {
    await panel.picker('Format').selectOption('jsonl');
    await panel.field('Random ends').check();
    await panel.field('Number of mazes').fill('3');
    await panel.shows(/JSON Lines.*3 mazes/, '#summary');
    await panel.save('d.jsonl');
    await panel.shows(/Wrote d.jsonl: 3 mazes/, '#saved');
    const random = [...generateBatch({ seed: 'a' }, { count: 3, randomEnds: true })];
    assert.equal(read('d.jsonl'), random.map((maze) => serialize(maze, 'jsonl')).join(''));
  });
});

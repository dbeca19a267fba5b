import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { eventually, openWalkthrough, Panel } from '../support/panel';
import { openFile, palette, setTheme, useWorkbench } from '../support/workbench';

describe('the first minute, in Restricted Mode', () => {
  const workbench = useWorkbench({
    isRestricted: true,
    settings: { 'security.workspace.trust.startupPrompt': 'never' },
  });
  const panel = new Panel(workbench);

  it('has a walkthrough whose button makes a maze', async () => {
    const { page } = workbench;
    await page.locator('.statusbar').getByText('Restricted Mode').waitFor();
    await openWalkthrough(page);
    await page.locator('.getting-started-step').getByText('Generate Maze').click();
    await panel.shows(/20 × 15/);
    await panel.fill({ Width: 400, Height: 400 });
    await panel.shows(/400 × 400/);
    await palette(page, 'View: Close All Editors');
  });

  it('shows a Markdown block in the theme’s colours', async () => {
    fs.writeFileSync(
      path.join(workbench.folder, 'lesson.md'),
      '# Lesson\n\n```maze solution\nshape: polar\nheight: 6\n```\n\n```maze\nwidth: 0\n```\n',
    );
    await openFile(workbench.page, 'lesson.md');
    await palette(workbench.page, 'Markdown: Open Preview to the Side');
    await panel.shows(/width must be a whole number/, '.mazewright-error');
    const wallColour = () =>
      panel.frame
        .locator('.mazewright svg g')
        .first()
        .evaluate((group) => getComputedStyle(group).stroke);
    for (const [theme, colour] of [
      ['dark', 'rgb(204, 204, 204)'],
      ['light', 'rgb(59, 59, 59)'],
    ] as const) {
      await setTheme(workbench, theme);
      await eventually(async () => assert.equal(await wallColour(), colour));
    }
  });
});

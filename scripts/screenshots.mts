import { palette } from '../tools/vscode/page';
import { openStudio } from './lib/studio.mts';

// Takes the manual's screenshots in a real VS Code.
const SETTLING_MS = 2000;
const { workbench, page, button, picker, showSolvedMaze } = await openStudio(660);

async function shoot(name: string): Promise<void> {
  await page.mouse.move(0, 0);
  await page.waitForTimeout(SETTLING_MS);
  await page.screenshot({ path: `docs/images/${name}.png` });
}

try {
  await showSolvedMaze();
  await button('Options').click();
  await shoot('panel');

  await button('Export').click();
  await button('Save…').waitFor();
  await palette(page, 'View: Join All Editor Groups');
  await picker('Format').selectOption('pdf');
  await picker('Paper').selectOption('a4');
  await shoot('export');
} finally {
  await workbench.close();
}

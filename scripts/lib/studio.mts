import { launch, type LaunchOptions } from '../../tools/vscode/launch';
import { palette, webview } from '../../tools/vscode/page';
import { vsixFile } from '../../tools/vscode/paths';
import { build, packageExtension } from './steps.mts';

/** A real VS Code with the packaged extension, set up for the docs' pictures. */
export async function openStudio(height: number, settings: LaunchOptions['settings'] = {}) {
  build();
  await packageExtension();
  const workbench = await launch({
    vsix: vsixFile,
    viewport: { width: 1080, height },
    settings: {
      'workbench.colorTheme': 'Default Dark Modern',
      'workbench.activityBar.location': 'hidden',
      ...settings,
    },
  });
  const { page } = workbench;
  const panel = webview(page);
  return {
    workbench,
    page,
    panel,
    button: (name: string) => panel.getByRole('button', { name, exact: true }),
    picker: (name: string) => panel.getByRole('combobox', { name, exact: true }),
    showSolvedMaze: async (): Promise<void> => {
      await palette(page, 'View: Toggle Primary Side Bar Visibility');
      await palette(page, 'Maze: Generate Maze');
      await panel.getByLabel('Seed').fill('hello');
      await page.keyboard.press('Enter');
      await panel.getByLabel('Solution').check();
    },
  };
}

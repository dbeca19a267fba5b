import { PLAIN_VIEW, SOLVED_VIEW, type View } from '../../protocol/panel';
import { tickStep } from '../notify';
import type { Services } from '../services';
import { isRecipeArgument, recipeFor } from '../settings';
import { mazeInSight } from '../subject/in-sight';
import { showInPanel } from '../view/panel';

async function showNewMaze(services: Services, argument: unknown, view: View): Promise<void> {
  await showInPanel(services, { recipe: recipeFor(services, argument) }, () => view);
  tickStep('generate');
}

export function generateMaze(services: Services, argument?: unknown): Promise<void> {
  return showNewMaze(services, argument, PLAIN_VIEW);
}

export async function viewSolvedMaze(services: Services, argument?: unknown): Promise<void> {
  const seen = isRecipeArgument(argument) ? undefined : await mazeInSight(services);
  if (!seen) return showNewMaze(services, argument, SOLVED_VIEW);
  const { mazeView, content, view } = seen;
  const solved = { endpoints: true, solution: true };
  if (!mazeView) return showInPanel(services, content.source!, () => ({ ...view, ...solved }));
  mazeView.changeView(solved);
  mazeView.panel.reveal();
}

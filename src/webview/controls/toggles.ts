import type { Maze } from '../../core/model/maze';
import { unitOf } from '../../core/model/units';
import { hasCorridors } from '../../drawing/style';
import type { View } from '../../protocol/panel';
import { byId } from '../dom';

const NAMES = ['endpoints', 'solution', 'distances'] as const;

/** The checkboxes that choose what is shown on the maze. A path or a distance needs the ends, so they go together. */
export class Toggles {
  private readonly corridors = byId('corridors', HTMLInputElement);

  constructor(change: (change: Partial<View>) => void) {
    this.corridors.onchange = () => change({ style: this.corridors.checked ? 'corridors' : undefined });
    for (const name of NAMES) {
      const box = byId(name, HTMLInputElement);
      const cleared = name === 'endpoints' ? NAMES : [name];
      box.onchange = () =>
        change(
          box.checked
            ? { endpoints: true, [name]: true }
            : Object.fromEntries(cleared.map((each) => [each, false])),
        );
    }
  }

  show(view: View, maze: Maze): void {
    this.corridors.checked = hasCorridors(maze, { name: view.style });
    this.corridors.disabled = maze.crossings !== undefined || unitOf(maze).hasSolidWalls;
    for (const name of NAMES) byId(name, HTMLInputElement).checked = view[name];
  }
}

import type { Maze } from '../../core/model/maze';
import { unitOf } from '../../core/model/units';
import { MARKS, styleFor, STYLES, type MarksName, type StyleName } from '../../drawing/styles';
import type { View } from '../../protocol/panel';
import { addOptions, byId } from '../dom';
import { PlacePickers } from './place-pickers';

const NAMES = ['endpoints', 'solution', 'distances'] as const;

/** The controls that choose what is shown on the maze. A path or a distance needs the ends, so they go together. */
export class Toggles {
  private readonly style = byId('style', HTMLSelectElement);
  private readonly marks = byId('marks', HTMLSelectElement);
  private readonly places: PlacePickers;

  constructor(change: (change: Partial<View>) => void) {
    addOptions(this.style, STYLES);
    addOptions(this.marks, MARKS);
    // Lines stay unsaid, so that the next maze takes the style that suits it.
    this.style.onchange = () =>
      change({ style: this.style.value === 'lines' ? undefined : (this.style.value as StyleName) });
    this.marks.onchange = () => change({ endpoints: true, marks: this.marks.value as MarksName });
    this.places = new PlacePickers(change);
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
    this.style.value = styleFor(maze, view.style);
    this.style.disabled = unitOf(maze).hasSolidWalls;
    for (const option of this.style.options)
      option.disabled = option.value === 'lines' && maze.crossings !== undefined;
    this.marks.value = view.marks ?? 'symbols';
    this.places.show(view, maze);
    for (const name of NAMES) byId(name, HTMLInputElement).checked = view[name];
  }
}

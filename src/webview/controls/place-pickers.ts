import type { Maze } from '../../core/model/maze';
import { isOnJoinedEdge, isPlace } from '../../core/solve/places';
import type { View } from '../../protocol/panel';
import { PLACE_CHOICES } from '../../protocol/places';
import { addOptions, byId } from '../dom';

const PICKERS = [
  { id: 'start-place', place: 'startPlace', position: 'start' },
  { id: 'goal-place', place: 'goalPlace', position: 'goals' },
] as const;

/** The choices of where the start and the goal go by name. */
export class PlacePickers {
  constructor(change: (change: Partial<View>) => void) {
    for (const { id, place } of PICKERS) {
      const select = byId(id, HTMLSelectElement);
      addOptions(select, { '': { label: '' }, ...PLACE_CHOICES });
      select.onchange = () =>
        change({ endpoints: true, [place]: isPlace(select.value) ? select.value : undefined });
    }
  }

  show(view: View, maze: Maze): void {
    for (const { id, place, position } of PICKERS) {
      const select = byId(id, HTMLSelectElement);
      select.options[0].text = (view[position] ?? maze[position]) ? 'As placed' : 'Automatic';
      for (const option of select.options)
        option.disabled = isPlace(option.value) && isOnJoinedEdge(maze, option.value);
      select.value = view[place] ?? '';
    }
  }
}

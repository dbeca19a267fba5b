import type { Position } from '../core/grids/grid';
import { passagesAt, type Maze } from '../core/model/maze';
import { toggleWall } from '../core/model/walls';
import { completeEndpoints, decideEnds, type Endpoints } from '../core/solve/endpoints';
import { solve } from '../core/solve/solve';
import { outlineOf, type Property, type Span } from './outline';
import { endsOfSolution, pathTo, readMazeFile } from './read';
import { inline, outlivesEdits } from './write';

/** Toggles a wall of a cell, or in a maze of tiles the tile itself; or moves the ends. */
export type MazeEdit =
  | { readonly toggle: Position; readonly direction: number; readonly suggested?: Partial<Endpoints> }
  | Partial<Endpoints>;

export interface TextEdit extends Span {
  readonly text: string;
}

/** The least changes to a maze file's text that make an edit. Everything else in the text stays as it is. */
export function editMazeFile(text: string, edit: MazeEdit): TextEdit[] {
  const { maze, solution } = readMazeFile(text);
  const stored = endsOfSolution(maze, solution);
  const changed =
    'toggle' in edit ? toggleWall(maze, { position: edit.toggle, direction: edit.direction }) : [];
  const { properties, spans } = outlineOf(text, changed.map(pathTo));
  const edits = changed.map((position, at) => ({
    ...spans[at]!,
    text: String(passagesAt(maze, ...position)),
  }));

  const values = new Map<string, unknown>();
  const moved = 'toggle' in edit ? {} : edit;
  const ends = decideEnds(maze, moved, () => stored);
  if (moved.start) values.set('start', moved.start);
  if (moved.goals) values.set('goals', moved.goals);
  if (solution) {
    const whole = completeEndpoints(maze, ends);
    const { path } = solve(maze, whole);
    // With no way left, the solution no longer says where the ends are.
    if (path.length === 0) values.set('start', whole.start).set('goals', whole.goals);
    values.set('solution', path);
  }

  const last = properties[properties.length - 1];
  const separator = `,${/\s*$/.exec(text.slice(Math.max(0, last.start - 100), last.start))![0]}`;
  let added = '';
  for (const [name, value] of values) {
    const span = properties.findLast((property) => property.name === name)?.value;
    if (!span) added += `${separator}"${name}": ${inline(value)}`;
    else if (text.slice(span.start, span.end).replace(/\s/g, '') !== JSON.stringify(value))
      edits.push({ ...span, text: inline(value) });
  }
  if (added) edits.push({ start: last.value.end, end: last.value.end, text: added });
  if (changed.length > 0) edits.push(...retireRecipe(properties, maze));
  return edits;
}

/** The recipe no longer gives these walls. */
function retireRecipe(properties: readonly Property[], { recipe }: Maze): TextEdit[] {
  const named = (name: string): Property | undefined => properties.find((each) => each.name === name);
  const key = named('recipe')?.start;
  return key !== undefined && recipe && outlivesEdits(recipe) && !named('editedFrom')
    ? [{ start: key, end: key + '"recipe"'.length, text: '"editedFrom"' }]
    : removalOf(properties, 'recipe');
}

function removalOf(properties: readonly Property[], name: string): TextEdit[] {
  const at = properties.findIndex((property) => property.name === name);
  if (at < 0) return [];
  const isLast = at === properties.length - 1;
  const [start, end] = isLast
    ? [properties[at - 1].value.end, properties[at].value.end]
    : [properties[at].start, properties[at + 1].start];
  return [{ start, end, text: '' }];
}

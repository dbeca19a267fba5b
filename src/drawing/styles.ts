import type { Choice } from '../core/model/option';

const styles = {
  lines: { label: 'Lines', description: 'One line for each wall.' },
  corridors: { label: 'Corridors', description: 'Outlined, with space between them.' },
  rounded: { label: 'Rounded', description: 'Curved walls with round ends.' },
} satisfies Record<string, Choice>;

export type StyleName = keyof typeof styles;
export const STYLES: Record<StyleName, Choice> = styles;

const marks = {
  symbols: { label: 'Symbols', description: 'A disc for the start, and a star for the goal.' },
  arrows: { label: 'Arrows', description: 'Outside the openings.' },
  none: { label: 'None', description: 'The openings alone.' },
} satisfies Record<string, Choice>;

export type MarksName = keyof typeof marks;
export const MARKS: Record<MarksName, Choice> = marks;

/** The style that was asked for, or else the one that suits the maze or its recipe. */
export function styleFor(maze: { crossings?: unknown; weave?: number }, asked?: StyleName): StyleName {
  return asked ?? (maze.crossings || maze.weave ? 'corridors' : 'lines');
}

import colourNames from 'color-name';
import { lookUp, MazeError, quote } from '../core/model/errors';
import type { MazeSize } from '../core/model/maze';
import { unitOf } from '../core/model/units';
import type { Figure } from '../core/solve/figure';
import { MARKER_COLOURS, markerColoursOn } from './colours';
import { USUAL_INSET } from './corridors/outlines';
import { drawFigure } from './draw';
import type { Layout } from './layouts/layout';
import { layoutOf } from './layouts/layouts';
import { roomForMarks } from './marks';
import { drawOnPicture, proportionsOn } from './on-picture';
import { drawnStyle, hasCorridors, PROPORTIONS, type Style } from './style';
import { MARKS, STYLES, type MarksName, type StyleName } from './styles';
import { CLEAR, type Surface } from './surface';

export interface PictureOptions {
  /** By default `corridors` for a weave, and `lines` for any other maze. */
  readonly style?: StyleName;
  /** How the start and goal show. */
  readonly marks?: MarksName;
  /** Pixels from one cell to the next; in a PDF, points. */
  readonly cellSize?: number;
  readonly wallThickness?: number;
  /** `#rgb`, `#rrggbb` or a CSS colour name. */
  readonly wallColor?: string;
  /** Also `transparent`. */
  readonly backgroundColor?: string;
  readonly solutionColor?: string;
  /** Pixels an inch, which a PNG states so that it prints at the right size. It changes no pixel. */
  readonly dpi?: number;
}

/** A figure placed on a sheet. Sizes are in pixels or points. */
export interface Picture {
  readonly layout: Layout;
  readonly style: Style;
  readonly width: number;
  readonly height: number;
  /** The sheet's units in one maze unit. */
  readonly scale: number;
  readonly margin: number;
  draw(surface: Surface): void;
}

export const SMALLEST_CELL_SIZE = 2;
export const SMALLEST_CORRIDOR_CELL = 4;
const USUAL_CELL_SIZE = 24;
const SMALLEST_USUAL_CELL_SIZE: Record<StyleName, number> = { lines: 4, corridors: 6, rounded: 6 };
/** A cell is so many times as wide as a wall, by default. */
const WALLS_IN_A_CELL: Record<StyleName, number> = { lines: 10, corridors: 10, rounded: 6 };
/** A large maze takes smaller cells by default, to keep its picture near this size. */
const USUAL_LONGEST_SIDE = 4000;

/** Black on white. In greyscale the solution is a middle grey, and wider than the walls. */
export const PRINT_STYLE: Style = {
  ...PROPORTIONS,
  background: '#ffffff',
  wall: '#000000',
  solution: '#f0605a',
  start: MARKER_COLOURS.start[0],
  goal: MARKER_COLOURS.goal[0],
};

/** `theme` overrides the colours with ones that need no checking. */
export function pictureOf(figure: Figure, options: PictureOptions, theme?: Partial<Style>): Picture {
  const layout = layoutOf(figure.maze);
  const { scale, wallThickness, margin, width, height } = measurePicture(layout, figure.maze, options);
  const { picture } = figure.maze;
  const colours = coloursOf(options);
  const style: Style = {
    ...PRINT_STYLE,
    name: options.style,
    marks: options.marks,
    wallWidth: wallThickness / scale,
    // Whole pixels, so that a corridor's outlines are as crisp as walls.
    inset: Math.max(1, Math.round(USUAL_INSET * scale)) / scale,
    ...(picture && proportionsOn(picture)),
    ...colours,
    ...markerColoursOn(...Object.values(colours).filter((colour) => colour !== CLEAR)),
    ...theme,
  };
  return {
    layout,
    style,
    scale,
    margin,
    width,
    height,
    draw: (surface) => (picture ? drawOnPicture : drawFigure)(surface, layout, figure, style),
  };
}

export function coloursOf(options: PictureOptions): Pick<Style, 'background' | 'wall' | 'solution'> {
  const ground = options.backgroundColor ?? PRINT_STYLE.background;
  return {
    background: isClear(ground) ? CLEAR : hexColour(ground),
    wall: hexColour(options.wallColor ?? PRINT_STYLE.wall),
    solution: hexColour(options.solutionColor ?? PRINT_STYLE.solution),
  };
}

export function measurePicture(
  size: Pick<Layout, 'width' | 'height'>,
  maze: MazeSize,
  options: PictureOptions,
): Pick<Picture, 'scale' | 'margin' | 'width' | 'height'> & { wallThickness: number } {
  if (options.style !== undefined) lookUp(STYLES, options.style, 'style');
  if (options.marks !== undefined) lookUp(MARKS, options.marks, 'kind of marks');
  if (maze.unit === 'pixels')
    return { scale: 1, wallThickness: 1, margin: 0, width: size.width, height: size.height };
  const { hasSolidWalls } = unitOf(maze);
  const asked = { name: options.style };
  const style = hasCorridors(maze, asked) ? 'corridors' : drawnStyle(maze, asked);
  const fitting = Math.floor(USUAL_LONGEST_SIDE / Math.max(size.width, size.height));
  const scale =
    options.cellSize ?? Math.max(SMALLEST_USUAL_CELL_SIZE[style], Math.min(USUAL_CELL_SIZE, fitting));
  if (!(typeof scale === 'number' && scale >= SMALLEST_CELL_SIZE && scale <= 1000)) {
    throw new MazeError(`The cell size must be a number from 2 to 1,000, not ${quote(scale)}.`);
  }
  const wallThickness = options.wallThickness ?? Math.max(1, Math.round(scale / WALLS_IN_A_CELL[style]));
  if (!(typeof wallThickness === 'number' && wallThickness > 0 && wallThickness < scale)) {
    throw new MazeError(
      `The wall thickness must be above 0 and below the cell size, ${scale}, not ${quote(wallThickness)}.`,
    );
  }
  if (style === 'corridors' && (scale < SMALLEST_CORRIDOR_CELL || wallThickness > scale / 2)) {
    throw new MazeError(
      `Corridors need a cell size of ${SMALLEST_CORRIDOR_CELL} or more, and walls at most half as thick, not ${scale} and ${wallThickness}. Change those, or use the style lines.`,
    );
  }
  // Half a wall more than a whole number, so that upright walls cover whole pixels.
  const margin =
    Math.round(scale * (0.5 + roomForMarks(size, options.marks))) + (hasSolidWalls ? 0 : wallThickness / 2);
  const span = (units: number): number => Math.ceil(units * scale + 2 * margin - 1e-6);
  return { scale, wallThickness, margin, width: span(size.width), height: span(size.height) };
}

function isClear(colour: unknown): boolean {
  return typeof colour === 'string' && colour.toLowerCase() === CLEAR;
}

/** Any allowed colour as `#rrggbb`, which is safe to put in any file. */
function hexColour(colour: unknown): string {
  if (isClear(colour)) throw new MazeError('Only the background can be transparent.');
  const text = typeof colour === 'string' ? colour.toLowerCase() : '';
  if (/^#[\da-f]{6}$/.test(text)) return text;
  if (/^#[\da-f]{3}$/.test(text)) return text.replace(/\w/g, '$&$&');
  if (!Object.hasOwn(colourNames, text))
    throw new MazeError(`A colour is #rgb, #rrggbb or a CSS name such as navy, not ${quote(colour)}.`);
  return `#${colourNames[text as keyof typeof colourNames].map((level) => level.toString(16).padStart(2, '0')).join('')}`;
}

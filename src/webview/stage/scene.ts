import type { Figure } from '../../core/solve/figure';
import type { Layout } from '../../drawing/layouts/layout';
import type { Style } from '../../drawing/style';
import type { Area } from '../../drawing/surface';
import type { CanvasSurface } from './canvas-surface';
import type { Colours } from './theme';

/** A colour under the walls for each cell. */
export interface Tints {
  /** For each cell, 0 for none, or one more than its colour's index. */
  readonly indexes: Uint8Array;
  readonly palette: (colours: Colours) => readonly string[];
}

/** What an overlay draws with. */
export interface Frame {
  readonly surface: CanvasSurface;
  readonly area: Area;
  readonly style: Style & Colours;
}

export interface Scene {
  readonly layout: Layout;
  readonly figure: Figure;
  readonly tints?: Tints;
  /** Shifts the picture up, in maze units. */
  readonly rise?: number;
  /** Draws over the maze and its marks, afresh in each frame. */
  readonly overlay?: (frame: Frame) => void;
}

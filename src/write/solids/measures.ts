import { countCells } from '../../core/grids/shapes';
import { lookUp, MazeError, quote, withCommas } from '../../core/model/errors';
import type { MazeSize } from '../../core/model/maze';
import { unitOf } from '../../core/model/units';
import { STYLES, type StyleName } from '../../drawing/styles';

/** Lengths are in the file's own unit: millimetres for `stl`, and metres for `glb`. */
export interface SolidOptions {
  readonly style?: StyleName;
  readonly cellSize?: number;
  readonly wallThickness?: number;
  /** Of a solid, above its base. */
  readonly wallHeight?: number;
  readonly baseThickness?: number;
}

export type Measures = Required<Omit<SolidOptions, 'style'>>;

/** A toy for a 6 mm ball, and a level for a person to walk. The usual lengths are in cells. */
export const SOLIDS = {
  stl: { unit: 'mm', cellSize: 10, wallThickness: 0.16, wallHeight: 0.6, baseThickness: 0.2 },
  glb: { unit: 'm', cellSize: 2, wallThickness: 0.1, wallHeight: 1.25, baseThickness: 0.1 },
};

export type SolidName = keyof typeof SOLIDS;

export function isSolid(format: string): format is SolidName {
  return Object.hasOwn(SOLIDS, format);
}

const MOST_SOLID_CELLS = 100_000;

export function checkSolid(name: SolidName, size: MazeSize, options: SolidOptions): void {
  const count = countCells(size);
  if (count > MOST_SOLID_CELLS)
    throw new MazeError(
      `The limit for a solid is ${withCommas(MOST_SOLID_CELLS)} ${size.unit ?? 'cells'}, and this maze has ${withCommas(count)}. Choose a smaller size.`,
    );
  if (options.style !== undefined) lookUp(STYLES, options.style, 'style');
  measuresOf(name, size, options);
}

export function measuresOf(name: SolidName, size: MazeSize, options: SolidOptions): Measures {
  const usual = SOLIDS[name];
  const checked = (noun: string, value: unknown, least: number, most: number, reason = ''): number => {
    const [from, to] = [least, most].map((bound) => Number(bound.toPrecision(12)));
    if (typeof value === 'number' && value >= from && value <= to) return value;
    throw new MazeError(
      `For ${name}, the ${noun} must be from ${from} to ${to} ${usual.unit}${reason}, not ${quote(value)}.`,
    );
  };
  const cellSize = checked('cell size', options.cellSize ?? usual.cellSize, 0.001, 1000);
  const length = (key: keyof Measures, noun: string, mostCells: number): number =>
    checked(
      noun,
      options[key] ?? usual[key] * cellSize,
      cellSize / 100,
      cellSize * mostCells,
      ` with a cell size of ${cellSize}`,
    );
  return {
    cellSize,
    wallThickness: unitOf(size).hasSolidWalls ? cellSize : length('wallThickness', 'wall thickness', 0.5),
    wallHeight: length('wallHeight', 'wall height', 100),
    baseThickness: length('baseThickness', 'base thickness', 100),
  };
}

import { polygonKit } from '../../bytes/kits/load';
import { Cell } from '../../core/model/cell';
import type { Maze } from '../../core/model/maze';
import { unitOf } from '../../core/model/units';
import type { Figure } from '../../core/solve/figure';
import { USUAL_INSET } from '../../drawing/corridors/outlines';
import { drawWalls } from '../../drawing/draw';
import { centreOf, wholeArea, type Layout } from '../../drawing/layouts/layout';
import { layoutOf } from '../../drawing/layouts/layouts';
import { PRINT_STYLE } from '../../drawing/picture';
import { hasCorridors, type Style } from '../../drawing/style';
import type { Surface } from '../../drawing/surface';
import { traceRuns } from '../../drawing/walls';
import { marksOf } from './marks';
import { measuresOf, type Measures, type SolidName, type SolidOptions } from './measures';
import {
  areaOf,
  boundsOf,
  cornerAt,
  linesOf,
  reversed,
  STEPS,
  tidied,
  united,
  widened,
  type Corner,
  type Ring,
} from './polygons';
import { stroked } from './strokes';

/** A solid as seen from above. The walls lie wholly inside the base, which is one piece. */
export interface Plan extends Measures {
  readonly base: Ring[];
  readonly walls: Ring[];
  /** Sunk into the floor. */
  readonly marks: Ring[];
  readonly start: Corner;
  readonly goals: Corner[];
}

/** How far the base reaches past the walls, in maze units. Their outlines then never meet. */
const RIM = 0.05;
/** Between two outlines, in maze units. */
const LEAST_GAP = 0.015;
/** Smaller holes are filled. In square maze units. */
const LEAST_HOLE = { walls: 0.001, base: 0.1 };

/** For a figure that has its ends. */
export async function planOf(name: SolidName, figure: Figure, options: SolidOptions): Promise<Plan> {
  await polygonKit.load();
  const { maze } = figure;
  const measures = measuresOf(name, maze, options);
  const layout = layoutOf(maze);
  const wallWidth = widthFor(
    measures.wallThickness / measures.cellSize,
    hasCorridors(maze, { name: options.style }),
  );
  const walls = wallsOf(layout, figure, { ...PRINT_STYLE, name: options.style, wallWidth });
  const [start, ...goals] = [figure.start!, ...figure.goals].map((cell) =>
    cornerAt(...centreOf(layout, cell)),
  );
  // A rounded wall cuts across an inner corner of the outline, and so leaves the cells.
  const strays = options.style === 'rounded' ? walls : [];
  // A game has the ends as nodes, and wants a level floor.
  const marks = name === 'stl' ? marksOf(layout, figure, walls) : [];
  return { ...measures, walls, marks, base: baseOf(layout, maze, strays, wallWidth), start, goals };
}

/** The outlines of two corridors are fused where they would all but touch, and leave slivers between them. */
function widthFor(asked: number, isOutlined: boolean): number {
  const apart = 2 * USUAL_INSET;
  return isOutlined && Math.abs(asked - apart) < LEAST_GAP ? apart + LEAST_GAP : asked;
}

function wallsOf(layout: Layout, figure: Figure, style: Style): Ring[] {
  const layers: Ring[][] = [];
  const surface: Surface = {
    stroke: (stroke, trace) => layers.push(stroked(stroke, linesOf(trace))),
    // Tiles that share only a corner must overlap there, or four faces would share one edge.
    fill: (_, trace) => layers.push(widened(united(linesOf(trace)), 10 / STEPS)),
  };
  drawWalls(surface, layout, figure, style, wholeArea(layout));
  return tidied(layers.length === 1 ? layers[0] : united(layers.flat()), LEAST_HOLE.walls);
}

function baseOf(layout: Layout, maze: Maze, strays: Ring[], wallWidth: number): Ring[] {
  const { hasSolidWalls } = unitOf(maze);
  const isGround = maze.cells.map((cell) => Number(hasSolidWalls || cell !== Cell.Outside));
  const cells = linesOf((pen) => traceRuns(pen, layout, isGround, 1, wholeArea(layout)));
  // Cells are traced clockwise.
  const reach = hasSolidWalls ? 0 : wallWidth / 2;
  const ground = widened(reversed(cells), reach + RIM / 2);
  const covered = widened(strays.length > 0 ? united([...ground, ...strays]) : ground, RIM / 2);
  const base = tidied(covered, LEAST_HOLE.base);
  return base.filter((ring) => areaOf(ring) > 0).length === 1 ? base : [plateUnder(base)];
}

/** Islands stand on one rectangle. */
function plateUnder(rings: Ring[]): Ring {
  const { least, most } = boundsOf(rings);
  return [least, { x: most.x, y: least.y }, most, { x: least.x, y: most.y }];
}

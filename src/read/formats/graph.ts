import * as v from 'valibot';
import type { Position } from '../../core/grids/grid';
import { countCells, gridOf, shapeOf, SHAPES, specOf, type GridSpec } from '../../core/grids/shapes';
import { checkReadSize } from '../../core/model/assemble';
import { Cell } from '../../core/model/cell';
import { MazeError, namesOf } from '../../core/model/errors';
import { checkLinks, KINDS } from '../../core/model/kinds';
import { checkCellCount, MAX_SIDE, MEMORY_LIMIT } from '../../core/model/limits';
import { layoutOf } from '../../drawing/layouts/layouts';
import { crossingsOf } from '../../maze-file/crossings';
import { headerEntries, linkEntries } from '../../maze-file/schema';
import type { Found } from '../found';

const FIRST_NODE = /"nodes"\s*:\s*\[\s*\{[^{}]{0,100}"id"\s*:\s*"\d+,\d+(?:,\d+)?"/;
const TOLERANCE = 0.02;

const ID = v.pipe(
  v.string(),
  v.regex(/^\d+,\d+(?:,\d+)?$/),
  v.transform((each) => each.split(',').map(Number) as Position),
);

const LINKED_GRID = v.object({
  shape: headerEntries.shape,
  width: headerEntries.width,
  height: headerEntries.height,
  wrap: linkEntries.wrap,
  floors: linkEntries.floors,
  crossings: v.optional(v.object({ eastWest: v.array(ID), northSouth: v.array(ID) })),
});

const GRAPH = v.object({
  nodes: v.array(v.object({ id: ID, x: v.number(), y: v.number() })),
  edges: v.array(v.object({ source: ID, target: ID })),
  grid: v.optional(LINKED_GRID),
  start: v.optional(ID),
  goals: v.optional(v.array(ID)),
  solution: v.optional(v.array(ID)),
});

type Graph = v.InferOutput<typeof GRAPH>;

function parseGraph(text: string): Graph {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), GRAPH), text, { abortEarly: true });
  if (result.success) return result.output;
  throw new MazeError(`This graph is damaged: ${result.issues[0].message.slice(0, 200)}`);
}

/** The `graph` format. It names its grid only where the nodes do not show it. */
export function readGraph(text: string): Found | undefined {
  if (!/^\s*\{/.test(text) || !FIRST_NODE.test(text)) return undefined;
  const { nodes, edges, grid: named, start, goals, solution } = parseGraph(text.trim());
  const withoutBridges = named ? checkedSpec(named) : specUnder(nodes);
  const openGrid = gridOf(withoutBridges);
  const cellAt = (id: Position): number =>
    openGrid.isPosition(id) && openGrid.contains(...id) ? openGrid.cellAt(...id) : -1;
  const cells = new Uint8Array(openGrid.size);
  for (const { id } of nodes) {
    const cell = cellAt(id);
    if (cell < 0) throw new MazeError(`The node ${id.join()} is not on this graph’s grid.`);
    cells[cell] = Cell.Inside;
  }
  const spec = {
    ...withoutBridges,
    ...(named?.crossings && { crossings: crossingsOf(named.crossings, openGrid, cells) }),
  };
  const grid = gridOf(spec);
  for (const { source, target } of edges) {
    const [from, to] = [source, target].map(cellAt);
    const direction = cells[from] && cells[to] ? grid.directionTo(from, to) : -1;
    if (direction < 0)
      throw new MazeError(`The edge from ${source.join()} to ${target.join()} joins no two neighbours.`);
    grid.link(cells, from, direction);
  }
  const maze = {
    ...spec,
    width: grid.width,
    unit: 'cells',
    cells,
    ...(start && { start }),
    ...(goals && { goals }),
  } as const;
  return { maze, kind: 'a graph', solution };
}

function checkedSpec(named: NonNullable<Graph['grid']>): GridSpec {
  const spec = specOf({ ...named, crossings: undefined });
  const links = { weave: named.crossings, wrap: named.wrap, floors: named.floors };
  const unfit = namesOf(links).find((name) => links[name] && !KINDS[name].takes(shapeOf(spec)));
  if (unfit) throw new MazeError(`A ${shapeOf(spec).adjective} maze cannot take ${KINDS[unfit].noun}.`);
  checkReadSize(spec.width, spec.height, 'cells');
  checkLinks(spec);
  checkCellCount(countCells(spec), MEMORY_LIMIT);
  return spec;
}

/** The grid that the places of the nodes show. */
function specUnder(nodes: Graph['nodes']): GridSpec {
  const [width, height] = ([0, 1] as const).map((axis) =>
    nodes.reduce((most, { id }) => Math.max(most, id[axis] + 1), 0),
  );
  const spec = specsFor(width, height, nodes[0]).find((each) => {
    const layout = layoutOf(each);
    return nodes.every(({ id, x, y }) => {
      const centre = layout.centre(id[0], id[1]);
      return layout.grid.contains(...id) && Math.hypot(centre[0] - x, centre[1] - y) < TOLERANCE;
    });
  });
  if (!spec) throw new MazeError('The nodes of this graph do not lie on a grid of any known shape.');
  return spec;
}

function specsFor(width: number, height: number, node: { id: Position; x: number }): GridSpec[] {
  checkReadSize(1, height, 'cells');
  return namesOf(SHAPES).flatMap((shape) => {
    const spec = { shape, width, height };
    if (countCells(spec) > MEMORY_LIMIT.cells) return [];
    if (!SHAPES[shape].isRadial) return width > 2 * MAX_SIDE + 1 ? [] : [spec];
    // Empty outer rings move every node.
    const rings = height + Math.round(node.x - layoutOf(spec).centre(node.id[0], node.id[1])[0]);
    return rings >= height &&
      rings <= MAX_SIDE &&
      countCells({ ...spec, height: rings }) <= MEMORY_LIMIT.cells
      ? [{ ...spec, height: rings }]
      : [];
  });
}

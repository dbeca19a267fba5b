import { ByteSink, pieces } from '../bytes/byte-sink';
import type { Grid } from '../core/grids/grid';
import { hasLinks } from '../core/grids/links';
import { shapeOf, specOf } from '../core/grids/shapes';
import { Cell, lowestBit } from '../core/model/cell';
import type { Maze } from '../core/model/maze';
import type { Figure } from '../core/solve/figure';
import type { Layout } from '../drawing/layouts/layout';
import { layoutOf } from '../drawing/layouts/layouts';

const enum Text {
  Indent,
  Id,
  X,
  Y,
  Source,
  Target,
  Quote,
  End,
}

const TEXTS = pieces([
  ',\n    { ',
  '"id": "',
  '", "x": ',
  ', "y": ',
  '"source": "',
  ' "target": "',
  '",',
  ' }',
]);

/** Nodes are cell centres, with the id "x,y" or "x,y,floor" of their position. Edges are passages, each listed once. */
export function* writeGraph({ maze, start, goals, path }: Figure): Generator<Uint8Array> {
  const layout = layoutOf(maze);
  const sink = new ByteSink();
  for (const [opening, writeRow] of [
    ['{\n  "nodes": [', writeNodes],
    ['\n  ],\n  "edges": [', writeEdges],
  ] as const) {
    sink.text(opening);
    let firstComma = sink.length;
    for (let y = 0; y < layout.grid.height; y++) {
      sink.reserve(4 * 80 * maze.width + 400);
      writeRow(sink, layout, maze.cells, y);
      if (firstComma >= 0 && sink.length > firstComma) {
        sink.bytes.copyWithin(firstComma, firstComma + 1, sink.length--);
        firstComma = -1;
      }
      if (firstComma < 0 && sink.isFull) yield sink.take();
    }
  }
  const id = (cell: number): string => `"${layout.grid.positionOf(cell).join()}"`;
  sink.text('\n  ]');
  if (hasLinks(maze) || hasEmptyMargin(maze, layout.grid))
    sink.text(`,\n  "grid": ${describeGrid(maze, layout.grid)}`);
  if (start !== undefined) sink.text(`,\n  "start": ${id(start)}`);
  if (goals.length > 0) sink.text(`,\n  "goals": [${goals.map(id).join(', ')}]`);
  if (path?.length) sink.text(`,\n  "solution": [${Array.from(path, id).join(', ')}]`);
  sink.text('\n}\n');
  yield sink.take();
}

/** Whether a mask leaves the last row or column without a node. Rings show their number by their centre. */
function hasEmptyMargin(maze: Maze, grid: Grid): boolean {
  const isOutside = (cell: number): boolean => cell === Cell.Outside;
  const rows = Array.from({ length: grid.height }, (_, y) => grid.row(maze.cells, y));
  return (
    !shapeOf(maze).isRadial && (rows.at(-1)!.every(isOutside) || rows.every((row) => isOutside(row.at(-1)!)))
  );
}

/** What the places of the nodes cannot tell a reader: the size, and which cells are neighbours though they lie apart. */
function describeGrid(maze: Maze, grid: Grid): string {
  const ids = (cells: Int32Array): string[] => Array.from(cells, (cell) => grid.positionOf(cell).join());
  const { crossings } = maze;
  return JSON.stringify({
    ...specOf(maze),
    crossings: crossings && { eastWest: ids(crossings.level), northSouth: ids(crossings.upright) },
  });
}

function writeId(sink: ByteSink, { floors, floorHeight }: Grid, x: number, row: number): void {
  sink.integer(x);
  sink.byte(0x2c);
  sink.integer(floors === 1 ? row : row % floorHeight);
  if (floors === 1) return;
  sink.byte(0x2c);
  sink.integer(Math.floor(row / floorHeight));
}

function writeNodes(sink: ByteSink, layout: Layout, cells: Uint8Array, y: number): void {
  const row = layout.grid.row(cells, y);
  for (let x = 0; x < row.length; x++) {
    if (row[x] === Cell.Outside) continue;
    const centre = layout.centre(x, y);
    sink.put(TEXTS, Text.Indent);
    sink.put(TEXTS, Text.Id);
    writeId(sink, layout.grid, x, y);
    sink.put(TEXTS, Text.X);
    sink.hundredths(Math.round(100 * centre[0]));
    sink.put(TEXTS, Text.Y);
    sink.hundredths(Math.round(100 * centre[1]));
    sink.put(TEXTS, Text.End);
  }
}

function writeEdges(sink: ByteSink, { grid }: Layout, cells: Uint8Array, y: number): void {
  const first = grid.cellAt(0, y);
  const firstBelow = grid.cellAt(0, y + 1);
  const endBelow = firstBelow + grid.tiling.rowLength(y + 1);
  for (let cell = first, end = first + grid.tiling.rowLength(y); cell < end; cell++) {
    for (let exits = cells[cell] & Cell.Passages; exits !== 0; exits &= exits - 1) {
      const next = grid.step(cell, lowestBit(exits));
      if (next < cell) continue;
      sink.put(TEXTS, Text.Indent);
      sink.put(TEXTS, Text.Source);
      writeId(sink, grid, cell - first, y);
      sink.put(TEXTS, Text.Quote);
      sink.put(TEXTS, Text.Target);
      if (next < end) writeId(sink, grid, next - first, y);
      else if (next < endBelow) writeId(sink, grid, next - firstBelow, y + 1);
      else writeId(sink, grid, ...grid.placeOf(next));
      sink.byte(0x22);
      sink.put(TEXTS, Text.End);
    }
  }
}

import type { Maze } from '../../core/model/maze';
import { drawPaths } from '../../drawing/draw';
import type { Layout } from '../../drawing/layouts/layout';
import { grown } from '../../drawing/surface';
import type { Frame } from './scene';

/** A shorter path is quick to trace from end to end. */
const LEAST_MOVES = 2000;
const MOVES_A_FRAME = 100_000;
/** No move is longer, so one that touches an area ends this near to it. */
const REACH = 2;

/**
 * A long path, kept by cell. Stairs and joined edges keep all of a path a few moves from any view, so following it
 * would cost its length in each frame. This costs only the cells in view.
 */
export class PathMap {
  /** For each cell, one more than its place on the path, or 0. */
  private readonly places: Int32Array;
  private mapped = 0;

  private constructor(
    private readonly layout: Layout,
    private readonly path: Int32Array,
  ) {
    this.places = new Int32Array(layout.grid.size);
  }

  static ifWorthIt(layout: Layout, path: Int32Array | undefined): PathMap | undefined {
    return layout.joins && path && path.length > LEAST_MOVES ? new PathMap(layout, path) : undefined;
  }

  /** Maps one frame's share of the path. Returns whether any was left. */
  advance(): boolean {
    const { path, places, mapped } = this;
    this.mapped = Math.min(path.length, mapped + MOVES_A_FRAME);
    for (let at = mapped; at < this.mapped; at++) places[path[at]] = at + 1;
    return this.mapped > mapped;
  }

  draw(maze: Maze, { surface, style, area }: Frame): void {
    const { layout, places, path } = this;
    const inView: number[] = [];
    layout.forEachSpan(grown(area, REACH), (y, firstX, endX) => {
      for (let cell = layout.grid.cellAt(firstX, y), end = cell + endX - firstX; cell < end; cell++)
        if (places[cell] > 0) inView.push(places[cell] - 1);
    });
    const sorted = Int32Array.from(inView).sort();
    const stretches: Int32Array[] = [];
    for (let first = 0, last = 0; last < sorted.length; last++) {
      if (sorted[last + 1] === sorted[last] + 1) continue;
      // With the moves into and out of view, which may be leaps.
      stretches.push(path.subarray(Math.max(0, sorted[first] - 1), sorted[last] + 2));
      first = last + 1;
    }
    drawPaths(surface, layout, maze, stretches, style, area);
  }
}

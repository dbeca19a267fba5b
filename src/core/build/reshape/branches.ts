import type { Grid } from '../../grids/grid';
import { Cell, Flag, lowestBit } from '../../model/cell';
import type { Route } from '../../solve/route';

/** A maze as its solution and the branches that hang from it. A cell of the solution is a branch by itself. */
export class Branches {
  /** For each cell, the next one toward the start. */
  readonly parents: Int32Array;
  /** For each cell, the first cell of its branch, or 0 if the start does not lead there. */
  readonly roots: Int32Array;
  /** For each cell, the moves from the start to where its branch forks off. */
  readonly forks: Int32Array;
  /** For each cell, its moves from the solution. */
  readonly depths: Int32Array;
  /** For each cell off the solution, itself and the cells behind it. */
  readonly sizes: Int32Array;
  private readonly order: Int32Array;

  constructor(
    private readonly grid: Grid,
    private readonly cells: Uint8Array,
    private readonly findRoute: (parents: Int32Array) => Route,
  ) {
    [this.parents, this.roots, this.forks, this.depths, this.sizes, this.order] = Array.from(
      { length: 6 },
      () => new Int32Array(grid.size),
    );
  }

  /** Brings everything up to date with the walls. */
  survey(): Route {
    const { grid, cells, parents, roots, forks, depths, sizes, order } = this;
    const route = this.findRoute(parents);
    roots.fill(0);
    order.set(route.path);
    route.path.forEach((cell, moves) => ([roots[cell], forks[cell], depths[cell]] = [cell, moves, 0]));
    for (let head = 0, tail = route.path.length; head < tail; head++) {
      const cell = order[head];
      for (let exits = cells[cell] & Cell.Passages; exits !== 0; exits &= exits - 1) {
        const next = grid.step(cell, lowestBit(exits));
        if (roots[next] !== 0 || parents[next] !== cell) continue;
        roots[next] = depths[cell] === 0 ? next : roots[cell];
        forks[next] = forks[cell];
        depths[next] = depths[cell] + 1;
        order[tail++] = next;
      }
    }
    sizes.fill(1);
    for (let at = route.reached - 1; at >= route.path.length; at--)
      sizes[parents[order[at]]] += sizes[order[at]];
    return route;
  }

  /** Visits each wall between two branches, once from each side. */
  forEachWall(visit: (cell: number, next: number) => void): void {
    const { grid, cells, roots } = this;
    for (let cell = 0; cell < cells.length; cell++) {
      let walls = roots[cell] && grid.neighboursWith(cells, cell, Flag.Inside) & ~cells[cell];
      for (; walls !== 0; walls &= walls - 1) {
        const next = grid.step(cell, lowestBit(walls));
        if (roots[next] !== roots[cell]) visit(cell, next);
      }
    }
  }
}

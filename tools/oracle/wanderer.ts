interface Graph {
  nodes: { id: string; x: number; y: number }[];
  edges: { source: string; target: string }[];
  start: string;
  goals: string[];
}

/** Walkers who know only the `graph` format of a maze with its ends. Each gives the mean steps that it wastes. */
export function walkersOn({ nodes, edges, start: startId, goals }: Graph, tries = 8) {
  const numbers = new Map(nodes.map(({ id }, number) => [id, number]));
  const links = nodes.map((): number[] => []);
  for (const { source, target } of edges) {
    links[numbers.get(source)!].push(numbers.get(target)!);
    links[numbers.get(target)!].push(numbers.get(source)!);
  }
  const [start, goal] = [numbers.get(startId)!, numbers.get(goals[0])!];
  const offsets = nodes.map(({ x, y }) => [Math.abs(x - nodes[goal].x), Math.abs(y - nodes[goal].y)]);
  const straight = offsets.map(([across, down]) => Math.hypot(across, down));
  const manhattan = offsets.map(([across, down]) => across + down);

  const depths = new Map([[start, 0]]);
  for (const [cell, depth] of depths)
    for (const next of links[cell]) if (!depths.has(next)) depths.set(next, depth + 1);
  const moves = depths.get(goal)!;

  let state = 1;
  const chance = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
  const nearest = (cells: number[], distances: number[]) => {
    const least = Math.min(...cells.map((cell) => distances[cell]));
    const tied = cells.filter((cell) => distances[cell] < least + 1e-6);
    return tied[Math.floor(chance() * tied.length)];
  };

  /** Takes the passage that leads nearest the goal, and walks back from dead ends. */
  const greedy = (distances: number[]) => () => {
    const trail = [start];
    const seen = new Set(trail);
    let steps = 0;
    for (; trail.at(-1) !== goal; steps++) {
      const ways = links[trail.at(-1)!].filter((cell) => !seen.has(cell));
      if (ways.length === 0) trail.pop();
      else seen.add(trail[trail.push(nearest(ways, distances)) - 1]);
    }
    return steps;
  };
  /** Goes on from whichever known cell is nearest the goal, and pays nothing to get there. */
  const bestFirst = () => {
    const waiting = [start];
    const seen = new Set(waiting);
    for (let steps = 0; ; steps++) {
      const [cell] = waiting.splice(waiting.indexOf(nearest(waiting, straight)), 1);
      if (cell === goal) return steps;
      for (const next of links[cell]) if (!seen.has(next)) waiting.push(next);
      for (const next of links[cell]) seen.add(next);
    }
  };
  /** Has no memory, turns at random, and goes back only at a dead end. */
  const mouse = () => {
    let steps = 0;
    for (let previous = -1, cell = start; cell !== goal; steps++) {
      const ways = links[cell];
      let next = ways[Math.floor(chance() * ways.length)];
      while (next === previous && ways.length > 1) next = ways[Math.floor(chance() * ways.length)];
      [previous, cell] = [cell, next];
    }
    return steps;
  };

  const wasted = (walk: () => number, times: number) => () =>
    Array.from({ length: times }, walk).reduce((sum, steps) => sum + steps) / times - moves;
  return {
    straight: wasted(greedy(straight), tries),
    manhattan: wasted(greedy(manhattan), tries),
    bestFirst: wasted(bestFirst, tries),
    mouse: wasted(mouse, 5 * tries),
  };
}

/** The chance that a value from `higher` exceeds one from `lower`. */
export function separation(lower, higher) {
  const wins = higher.reduce((sum, high) => sum + lower.filter((low) => high > low).length, 0);
  return wins / (lower.length * higher.length);
}

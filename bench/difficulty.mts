import { separation, walkersOn } from '../tools/oracle/wanderer';
import { figure, library, median, printTable } from './measure.mts';

const { analyze, generate, serialize } = library;
const SEEDS = 40;
const OTHER_ALGORITHMS =
  'wilson aldous-broder kruskal prim hunt-and-kill growing-tree eller sidewinder binary-tree division';
const RECIPES = [
  {},
  ...OTHER_ALGORITHMS.split(' ').map((algorithm) => ({ algorithm })),
  { shape: 'hex' },
  { shape: 'triangle' },
  { shape: 'polar', height: 10 },
  { mask: 'heart' },
  { mask: 'star' },
  { width: 8, height: 8 },
  { width: 30, height: 40 },
  { width: 60, height: 60 },
  { weave: 0.5 },
  { floors: 3 },
  { wrap: 'both' },
  { symmetry: 'half-turn' },
  { symmetry: 'both', height: 16 },
  { rooms: 3 },
  { loops: 0.3 },
];

function measure(recipe) {
  const began = performance.now();
  const maze = generate(recipe);
  const time = performance.now() - began;
  const { straight, manhattan, bestFirst, mouse } = walkersOn(
    JSON.parse(serialize(maze, 'graph', { endpoints: true })),
    1,
  );
  const { moves } = analyze(maze).solution;
  return {
    time,
    moves,
    straight: straight(),
    manhattan: manhattan(),
    bestFirst: bestFirst(),
    mouse: mouse(),
  };
}

export function difficulty(): void {
  const rows = RECIPES.map((recipe) => {
    const levels = ['easy', 'medium', 'hard'].map((level) =>
      Array.from({ length: SEEDS }, (_, seed) => measure({ ...recipe, difficulty: level, seed: `b${seed}` })),
    );
    const valuesOf = (key: string): number[][] => levels.map((mazes) => mazes.map((maze) => maze[key]));
    const medians = (key: string): string => valuesOf(key).map(median).map(Math.round).join(' / ');
    const wins = (key: string, lower = 0, higher = 2): string =>
      `${Math.floor(100 * separation(valuesOf(key)[lower], valuesOf(key)[higher]))}%`;
    return {
      Recipe: Object.entries(recipe).flat().join(' ') || 'default',
      Straight: wins('straight'),
      Manhattan: wins('manhattan'),
      'Best-first': wins('bestFirst'),
      Mouse: wins('mouse'),
      'Medium between': `${wins('straight', 0, 1)}, ${wins('straight', 1, 2)}`,
      Wasted: medians('straight'),
      Solution: medians('moves'),
      ms: figure(median(valuesOf('time').flat())),
    };
  });
  printTable(`How often a walker wastes more steps on hard than on easy, over ${SEEDS} seeds of each.`, rows);
}

import assert from 'node:assert/strict';
import path from 'node:path';
import { shell } from '../../tools/consumers';
import { projectRoot } from '../../tools/vscode/paths';
import { useFolder } from '../support/cli';

const FLAT = `
import * as m from './library';
type Pair = [number, number];
declare const recipe: m.RecipeInput;
declare const untyped: any;
const distance = (x: number, y: number) => x + y;
for (const maze of [m.generate(), m.generate({ seed: 1 }), m.generate(recipe), m.parse('')]) {
  const pair: Pair = m.solve(maze).path[0];
  m.passagesAt(maze, ...pair);
  distance(...m.suggestEndpoints(maze).start);
  const others: (Pair | undefined)[] = [maze.start, maze.goals?.[0], m.analyze(maze).solution.goal];
  const options: m.SolveOptions & m.SerializeOptions & m.ParseOptions = m.suggestEndpoints(maze);
  const start: Pair | undefined = options.start;
  m.serialize(maze, 'ascii', options);
}
const loose: Pair[][] = [m.solve(untyped).path, m.solve(m.generate(untyped)).path];
declare const solution: ReturnType<typeof m.solve>;
declare const made: ReturnType<typeof m.generate>;
const derived: [m.Solution, m.GeneratedMaze, m.Maze, Pair[]] = [solution, made, made, solution.path];
const analyses: m.Analysis[] = [recipe].map(m.generate).map((maze) => m.analyze(maze));
interface Level extends m.Maze { readonly name: string }
const named: m.SolveOptions<m.End> & m.SerializeOptions<m.End> = { start: 'top', goals: ['centre', [1, 1]] };
m.serialize(m.parse('', { start: 'left' }), 'svg', { ...named, marks: 'arrows', openings: true });
m.analyze(made, { goals: ['bottom-right'] });
// @ts-expect-error There is no such place.
m.solve(made, { start: 'north' });
// @ts-expect-error A misspelt key is still caught.
m.generate({ widht: 3 });
`;

const FLOORS = `
import * as m from './library';
const tower = m.generate({ floors: 3 });
const [x, y, floor]: [number, number, number] = m.solve(tower, { start: [0, 0, 1] }).path[0];
m.passagesAt(tower, ...m.suggestEndpoints(tower).start);
const goal: m.FloorPosition = m.analyze(tower).solution.goal;
const read = m.parse(m.serialize(tower, 'json', { goals: [goal] }));
if (m.hasFloors(read)) m.solve(read).path.map((position): number => position[2]);
// @ts-expect-error A position with a floor is no pair.
const pair: [number, number] = goal;
`;

describe('the library’s types', function () {
  this.timeout(120_000);
  const folder = useFolder();

  it('give a position two numbers, and three only with floors', () => {
    folder.write('library.ts', `export * from ${JSON.stringify(path.join(projectRoot, 'src'))};`);
    folder.write('flat.ts', FLAT);
    folder.write('floors.ts', FLOORS);
    folder.write(
      'tsconfig.json',
      JSON.stringify({
        extends: path.join(projectRoot, 'tsconfig.json'),
        compilerOptions: {
          noUnusedLocals: false,
          typeRoots: [path.join(projectRoot, 'node_modules/@types')],
        },
        include: ['*.ts', path.join(projectRoot, 'src/**/*.d.ts')],
      }),
    );
    assert.equal(shell(`node '${projectRoot}/node_modules/typescript/bin/tsc' || true`, folder.at()), '');
  });
});

import assert from 'node:assert/strict';
import fc from 'fast-check';
import { analyze, generate } from '../../src';
import {
  countLoops,
  countPassages,
  distancesFrom,
  key,
  linksOf,
  regionsOf,
  shortestMoves,
} from '../../tools/oracle/oracle';
import { anyWalls } from '../support/any-walls';
import { cellsOf, fileOf, forAll, seed, side } from '../support/mazes';

function countShortestPaths(links, start, goals, moves) {
  const distances = distancesFrom(links, start);
  const ways = new Map([[start, 1]]);
  for (const [cell, distance] of distances) {
    for (const next of links.get(cell))
      if (distances.get(next) === distance + 1) ways.set(next, (ways.get(next) ?? 0) + ways.get(cell)!);
  }
  return [...new Set(goals)]
    .filter((goal) => distances.get(goal) === moves)
    .reduce((sum, goal) => sum + ways.get(goal), 0);
}

describe('analysis', () => {
  it('agrees with the oracle on any walls', () => {
    forAll(
      { maze: anyWalls(), picks: fc.array(fc.nat(), { minLength: 2, maxLength: 4 }) },
      ({ maze, picks }) => {
        const file = fileOf(maze);
        const links = linksOf(file);
        const [start, ...goals] = picks.map((pick) => cellsOf(file)[pick % links.size]);
        const { longestPath, solution, difficulty, ...counts } = analyze(maze, { start, goals });
        const degrees = [...links.values()].map((others) => others.length);
        const [loops, regions] = [countLoops(links), regionsOf(links).length];
        assert.deepEqual(counts, {
          cells: links.size,
          passages: countPassages(links),
          deadEnds: degrees.filter((degree) => degree === 1).length,
          junctions: degrees.filter((degree) => degree > 2).length,
          loops,
          regions,
          isPerfect: loops === 0 && regions === 1,
        });
        const diameter = Math.max(
          ...[...links.keys()].flatMap((cell) => [...distancesFrom(links, cell).values()]),
        );
        assert.ok(loops > 0 ? longestPath <= diameter : longestPath === diameter);
        assert.equal(difficulty === null, solution.moves === null);
        assert.equal(solution.moves, shortestMoves(file, start, goals));
        assert.equal(
          solution.isUnique,
          countShortestPaths(links, key(start), goals.map(key), solution.moves) === 1,
        );
      },
      300,
    );
  });

  it('finds the longest path of a perfect maze, wherever its ends are', () => {
    forAll(
      { width: side(), height: side(), seed, from: fc.nat(), to: fc.nat() },
      ({ from, to, ...recipe }) => {
        const maze = generate({ ...recipe, algorithm: 'kruskal' });
        const file = fileOf(maze);
        const links = linksOf(file);
        const [start, goal] = [from, to].map((pick) => cellsOf(file)[pick % links.size]);
        const farthest = [...links.keys()].map((cell) => Math.max(...distancesFrom(links, cell).values()));
        assert.equal(analyze(maze, { start, goals: [goal] }).longestPath, Math.max(...farthest));
      },
    );
  });

  it('counts the cells of the solution that offer a choice', () => {
    forAll({ width: side(), height: side(), seed }, (recipe) => {
      const maze = generate({ ...recipe, algorithm: 'prim' });
      const file = fileOf(maze, { solution: true });
      const links = linksOf(file);
      const choices = file.solution
        .slice(0, -1)
        .filter((cell, at) => links.get(key(cell))!.length > (at === 0 ? 1 : 2));
      assert.equal(analyze(maze).solution.decisions, choices.length);
    });
  });
});

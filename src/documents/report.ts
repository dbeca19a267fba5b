import { plural, withCommas } from '../core/model/errors';
import type { Analysis } from '../core/solve/analysis';
import type { BrokenRule, RulesName } from '../core/solve/rules';

/** An analysis in words, as labels and values. */
export function reportOf(analysis: Analysis): [label: string, value: string][] {
  const { cells, loops, solution, difficulty } = analysis;
  const share = (count: number): string => `${withCommas(count)} (${((100 * count) / cells).toFixed(1)}%)`;
  const yesOrNo = (answer: boolean): string => (answer ? 'yes' : 'no');
  const rows: [string, string][] = [
    ['Cells', withCommas(cells)],
    ['Dead ends', share(analysis.deadEnds)],
    ['Junctions', share(analysis.junctions)],
    ['Loops', withCommas(loops)],
    ['Regions', withCommas(analysis.regions)],
    ['Perfect', yesOrNo(analysis.isPerfect)],
    ['Longest path', `${loops > 0 ? 'at least ' : ''}${plural(analysis.longestPath, 'move')}`],
  ];
  if (solution.moves === null || !difficulty) return [...rows, ['Solution', 'no path']];
  return [
    ...rows,
    ['Solution', plural(solution.moves, 'move')],
    ['Decisions on it', withCommas(solution.decisions)],
    ['Only shortest path', yesOrNo(solution.isUnique)],
    ['Difficulty', `${difficulty.level} (score ${withCommas(difficulty.score)})`],
  ];
}

export function describeIslands(count: number): string {
  return `The mask has ${withCommas(count)} separate islands, each with a maze of its own. The suggested start and goal are on the largest.`;
}

export function describeVerdict(rules: RulesName, broken: readonly BrokenRule[]): string {
  return `This maze ${broken.length === 0 ? 'keeps all' : `breaks ${broken.length}`} of the ${rules} rules.`;
}

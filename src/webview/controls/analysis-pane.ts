import { plural } from '../../core/model/errors';
import { SOLVERS, type SolverName } from '../../core/solve/solvers/solvers';
import { reportOf } from '../../documents/report';
import { isSmall } from '../../jobs/effort';
import { figureOptionsOf, type View } from '../../protocol/panel';
import type { Board } from '../board';
import { addOptions, byId, create } from '../dom';
import { jobs } from '../jobs';
import { track } from './activity';
import { Fold } from './fold';
import { RulesReport } from './rules-report';

/** The figures under the maze, worked out only while they are on show. */
export class AnalysisPane {
  readonly rules = new RulesReport();
  private readonly fold = new Fold('analysis', () => this.refresh());
  private readonly solver = byId('solver', HTMLSelectElement);
  private board: Board | undefined;
  /** The analysis's own count of moves, once it is known. */
  private shortest: number | null = null;
  private shown: { subject: string; work: AbortController } | undefined;

  constructor(change: (change: Partial<View>) => void) {
    addOptions(this.solver, SOLVERS);
    this.solver.onchange = () =>
      change({ solver: this.solver.value as SolverName, endpoints: true, solution: true });
  }

  show(board: Board): void {
    this.board = board;
    if (board.maze.picture && this.fold.isOpen) this.fold.set(false);
    this.solver.value = board.view.solver;
    this.refresh();
    this.showEffort();
  }

  /** The figures count the shortest path, so a solver that took another says so. */
  private showEffort(): void {
    const { visited, path } = this.board?.figure ?? {};
    const moves = (path?.length ?? 0) - 1;
    const detour =
      this.shortest !== null && moves > this.shortest
        ? ` and took ${plural(moves, 'move')}, where the shortest path takes ${plural(this.shortest, 'move')}`
        : '';
    byId('visited', HTMLElement).textContent =
      visited === undefined ? '' : `visited ${plural(visited, 'cell')}${detour}`;
  }

  private refresh(): void {
    const { board } = this;
    const { start, goals } = board ? figureOptionsOf(board.view, board.maze) : {};
    const subject = this.fold.isOpen ? JSON.stringify([board?.id, start, goals]) : '';
    if (subject === this.shown?.subject) return;
    this.shown?.work.abort();
    this.shortest = null;
    this.shown = { subject, work: new AbortController() };
    const list = byId('figures', HTMLElement);
    for (const value of list.querySelectorAll('dd')) value.textContent = '…';
    this.rules.show(this.fold.isOpen ? board?.maze : undefined);
    if (!board || !this.fold.isOpen) return;
    const { maze } = board;
    const analysing = jobs.run('analyze', [maze, { start, goals }], {
      isQuick: isSmall(maze),
      signal: this.shown.work.signal,
    });
    track(
      'Analysing',
      () => this.fold.set(false),
      analysing.then((analysis) => {
        this.shortest = analysis.solution.moves;
        this.showEffort();
        list.replaceChildren(
          ...reportOf(analysis).map(([label, value]) =>
            create('div', {}, create('dt', {}, label), create('dd', {}, value)),
          ),
        );
      }),
    );
  }
}

import type { GivenEnds } from '../../core/solve/given-ends';
import { isSmall } from '../../jobs/effort';
import type { FormatName } from '../../write/formats';
import { isSolid } from '../../write/solids/measures';
import { isPictureFormat } from '../formats';
import { withProgress } from '../notify';
import type { Services } from '../services';
import type { Subject } from './subject';

/** Whether a format, left to itself, may take other ends than the panel does: those of a printed puzzle. */
export function choosesEnds(name: FormatName): boolean {
  return isPictureFormat(name) || isSolid(name);
}

/** The ends to tell such a format: those on show, or where none show, those of a printed puzzle. */
export function endsToExport({ jobs }: Services, subject: Subject, given: GivenEnds): Promise<GivenEnds> {
  const { start, goals, endpoints } = subject.options;
  return withProgress('Finding the ends', async (signal) => {
    const maze = await subject.maze(signal);
    if (maze.picture || (given.start ?? given.goals) || (start && goals)) return { start, goals };
    const marks = endpoints ? 'symbols' : 'arrows';
    return jobs.run('nameEnds', [maze, { start, goals, marks }], { isQuick: isSmall(maze), signal });
  });
}

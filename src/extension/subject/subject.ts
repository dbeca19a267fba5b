import * as vscode from 'vscode';
import { partOf, type OnShare } from '../../core/build/shares';
import { makingShareOf } from '../../core/build/watch';
import type { Maze, MazeSize } from '../../core/model/maze';
import { checkSize } from '../../core/model/recipe';
import type { FigureOptions } from '../../core/solve/figure';
import type { MarksName, StyleName } from '../../drawing/styles';
import { figureOptionsOf, type Source } from '../../protocol/panel';
import type { Services } from '../services';
import { isRecipeArgument, recipeFor } from '../settings';
import { generateIn } from '../view/sources';
import { lookInView, mazeInSight } from './in-sight';

/** The maze that a command is about. Its size is known before it is made, so that it can be refused. */
export interface Subject {
  /** Which maze this is, in words. */
  readonly origin: string;
  /** The file that it was read from. */
  readonly file?: vscode.Uri;
  /** How to get it back after a reload, unless its `file` says all. */
  readonly source?: Source;
  readonly size: MazeSize;
  readonly options: FigureOptions & { readonly style?: StyleName; readonly marks?: MarksName };
  /** Of the time to get the maze and write it, the share that goes to making it. Absent if it is made. */
  readonly making?: number;
  maze(signal: AbortSignal, onShare?: OnShare): Promise<Maze>;
}

/** The subject, with its maze in hand. */
export function withMaze(subject: Omit<Subject, 'size' | 'maze'>, maze: Maze): Subject {
  return { ...subject, size: maze, making: undefined, maze: () => Promise.resolve(maze) };
}

/** The subject's maze, and the listener for the work that remains: writing it. */
export async function mazeToWrite(
  subject: Subject,
  signal: AbortSignal,
  onShare: OnShare,
): Promise<{ maze: Maze; onShare: OnShare }> {
  const { making = 0 } = subject;
  return {
    maze: await subject.maze(signal, partOf(onShare, 0, making)),
    onShare: partOf(onShare, making, 1),
  };
}

/**
 * The maze of the argument, which is a recipe or the view whose button was pressed; else the one in sight,
 * with its toggles; else a new one from the settings. `target` is the document that it will be written to.
 */
export async function subjectOf(
  services: Services,
  argument: unknown,
  target?: vscode.Uri,
): Promise<Subject> {
  const mazeView = services.views.all.find((each) => each === argument);
  const isGiven = !mazeView && isRecipeArgument(argument);
  const seen = isGiven ? undefined : await (mazeView ? lookInView(mazeView) : mazeInSight(services, target));
  if (seen) {
    const { maze, source } = seen.content;
    const file = source && 'uri' in source ? vscode.Uri.parse(source.uri) : seen.mazeView?.file;
    const options = {
      ...figureOptionsOf(seen.view, maze),
      ...(seen.view.style && { style: seen.view.style }),
      ...(seen.view.marks && { marks: seen.view.marks }),
    };
    return withMaze({ origin: seen.origin, file, source, options }, maze);
  }
  const recipe = recipeFor(services, isGiven ? argument : undefined);
  checkSize(recipe);
  return {
    origin: isGiven ? 'the recipe’s maze' : 'a new maze',
    source: { recipe },
    size: recipe,
    options: {},
    making: makingShareOf(recipe),
    maze: (signal, onShare) => generateIn(services.jobs, recipe, signal, onShare),
  };
}

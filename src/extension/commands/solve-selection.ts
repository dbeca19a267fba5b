import * as vscode from 'vscode';
import { MazeError, plural } from '../../core/model/errors';
import type { LineEdit } from '../../documents/draw-path';
import { isShort } from '../../jobs/effort';
import { SOLVED_VIEW } from '../../protocol/panel';
import { selectedLines, selectionAt, type Place } from '../cursor-memory';
import { applyEdit } from '../editing';
import { inform, tickStep, withProgress } from '../notify';
import type { Services } from '../services';
import { isRecipeArgument } from '../settings';
import { showInPanel } from '../view/panel';
import { viewSolvedMaze } from './generate';

/** The symbol that each document's path was last drawn with, which tells that path from items. */
const lastSymbols = new WeakMap<vscode.TextDocument, string>();

export async function solveSelection(services: Services, argument?: unknown): Promise<void> {
  if (isRecipeArgument(argument)) return viewSolvedMaze(services, argument);
  const place = await services.cursor.uncover();
  if (!place) throw new MazeError('Put the cursor in a maze in a text editor, or select one.');
  const { document } = place;
  const { version } = document;
  const text = document.getText();
  const [line, lastLine] = selectedLines(selectionAt(place));
  // A selection within one line, such as a double click leaves, says no more than a cursor.
  const lines = lastLine > line ? { line, lastLine } : { line };

  const { moves, unit, where, guessed, drawing } = await withProgress('Solving the maze', (signal) =>
    services.jobs.run('solveText', [text, lines, lastSymbols.get(document)], {
      isQuick: isShort(text),
      signal,
    }),
  );
  const showSolved = (note: string): Promise<void> =>
    showInPanel(services, { text, ...where, note, invert: false }, () => SOLVED_VIEW);
  const result = `${plural(moves ?? 0, 'move')}, counted in ${unit}`;
  // A notification shows about 55 characters, so the reasons go in the panel.
  if (guessed) {
    await showSolved('Your text is unchanged.');
    inform(`Nothing written: unsure of ${guessed}.`);
  } else if (!drawing) {
    inform('There is no path from the start to a goal.');
  } else if (drawing.obstacle === undefined) {
    if (drawing.edits.length > 0) await write(place, version, drawing.edits);
    lastSymbols.set(document, drawing.symbol);
    inform(`Drawn with "${drawing.symbol}": ${result}.`);
  } else {
    await showSolved(`Your text is unchanged, as ${drawing.obstacle}.`);
    inform(`Solved in the panel: ${result}.`);
  }
  tickStep('solve');
}

async function write(place: Place, version: number, edits: readonly LineEdit[]): Promise<void> {
  await applyEdit(place, version, (builder) => {
    for (const { line, column, text } of edits) {
      const range = new vscode.Range(line, column, line, column + text.length);
      builder.replace(place.document.validateRange(range), text);
    }
  });
}

import * as vscode from 'vscode';
import { splitLines } from '../../bytes/text';
import { MazeError } from '../../core/model/errors';
import type { MaskOrigin } from '../../protocol/panel';
import { isPicture } from '../../read/pictures/decode';
import { selectedLines, selectionAt } from '../cursor-memory';
import { readFile } from '../files';
import { withProgress } from '../notify';
import type { Services } from '../services';

/** A picture is kept at this width, so that the maze can be made larger afterwards without going blocky. */
const PICTURE_WIDTH = 160;

/** The rows of a mask that the user picks, or nothing if they cancel. */
export async function chooseMask(
  services: Services,
  origin: MaskOrigin,
): Promise<{ rows: string[]; isImage: boolean } | undefined> {
  const input = origin === 'selection' ? selectedPicture(services) : await chooseFile();
  if (input === undefined) return undefined;
  const rows = await withProgress('Reading the mask', (signal) =>
    services.jobs.run('readMask', [input, { width: PICTURE_WIDTH }], { isQuick: false, signal }),
  );
  return { rows, isImage: isPicture(input) };
}

function selectedPicture({ cursor: { place } }: Services): string {
  const selection = place && selectionAt(place);
  if (!selection || selection.isEmpty)
    throw new MazeError('Select a text picture in an editor first. Space and . are outside it.');
  const [first, last] = selectedLines(selection);
  const lines = splitLines(place.document.getText(new vscode.Range(first, 0, last + 1, 0)));
  const indentation = lines.reduce(
    (least, line) => (line.trim() ? Math.min(least, line.search(/\S/)) : least),
    Infinity,
  );
  return lines.map((line) => line.slice(indentation)).join('\n');
}

async function chooseFile(): Promise<Uint8Array | undefined> {
  const chosen = await vscode.window.showOpenDialog({
    title: 'Choose a picture, or a text file of one',
    openLabel: 'Use this picture',
  });
  return chosen && readFile(chosen[0]);
}

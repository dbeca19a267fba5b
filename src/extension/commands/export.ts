import * as vscode from 'vscode';
import { checkOptions } from '../../core/model/arguments';
import { lookUp } from '../../core/model/errors';
import { FORMATS, type FormatName } from '../../write/formats';
import { OPTION_NAMES, type SerializeOptions } from '../../write/options';
import { marksToWrite } from '../../write/serialize';
import { formatsOnOffer } from '../formats';
import { limitFor } from '../limits';
import { withProgress } from '../notify';
import { checkedOptions } from '../output-options';
import { ExportDraft } from '../preview/export-draft';
import { showDraft } from '../preview/panel';
import { saveExport } from '../save/export';
import type { Services } from '../services';
import { choosesEnds, endsToExport } from '../subject/ends';
import { subjectOf, type Subject } from '../subject/subject';
import { EDITOR_TYPE } from '../view/tabs';

/** A `format` or a `uri` in `choices` skips the preview. A `uri` is taken as asked for, and is replaced. */
export async function exportMaze(services: Services, argument?: unknown, choices?: unknown): Promise<void> {
  const { format, uri, ...options } = (choices ?? {}) as SerializeOptions & {
    format?: FormatName;
    uri?: vscode.Uri;
  };
  const subject = await subjectOf(services, argument);
  const target = uri instanceof vscode.Uri ? uri : undefined;
  if (format ?? target) {
    const name = format ?? (await pickFormat(subject));
    if (name) await save(services, subject, name, options, target);
    return;
  }
  // A button in an editor's title passes its own context here, which holds no options.
  const given = argument instanceof vscode.Uri ? {} : options;
  checkOptions(given, OPTION_NAMES);
  const maze = await withProgress('Making the maze', (signal, advance) => subject.maze(signal, advance));
  showDraft(services, await ExportDraft.open(services, subject, maze, given));
}

export async function saveMaze(services: Services, argument: unknown): Promise<void> {
  const uri = await save(services, await subjectOf(services, argument), 'json', {});
  if (uri) await vscode.commands.executeCommand('vscode.openWith', uri, EDITOR_TYPE, { preview: false });
}

async function pickFormat({ size, origin }: Subject): Promise<FormatName | undefined> {
  const items = formatsOnOffer(size).map((name) => ({
    name,
    label: FORMATS[name].label,
    description: `.${FORMATS[name].ending} · ${FORMATS[name].description}`,
  }));
  const picked = await vscode.window.showQuickPick(items, {
    title: `Export ${origin}`,
    placeHolder: 'Choose a format',
    matchOnDescription: true,
  });
  return picked?.name;
}

async function save(
  services: Services,
  subject: Subject,
  name: FormatName,
  chosen: SerializeOptions,
  given?: vscode.Uri,
): Promise<vscode.Uri | undefined> {
  lookUp(FORMATS, name, 'format');
  const marks = marksToWrite(name, subject.options);
  const isShown = subject.options.endpoints === true && choosesEnds(name);
  const ends = isShown ? await endsToExport(services, subject, chosen) : {};
  const options = checkedOptions(
    services,
    name,
    subject.size,
    { ...marks, ...ends, ...chosen },
    limitFor(name),
  );
  return (await saveExport(services, subject, { name, options }, given))?.uri;
}

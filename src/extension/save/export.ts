import type * as vscode from 'vscode';
import { partOf, type OnShare } from '../../core/build/shares';
import type { Maze } from '../../core/model/maze';
import { answerName } from '../../documents/batch/files';
import { describeIslands } from '../../documents/report';
import { checkEnding } from '../../write/endings';
import { FORMATS, type FormatName } from '../../write/formats';
import { placeTileset } from '../../write/game-maps/tileset';
import { NO_WAY } from '../../write/no-way';
import type { SerializeOptions } from '../../write/options';
import { fileNameOf, readFile, sibling, statOf } from '../files';
import { isPictureFormat } from '../formats';
import { limitFor } from '../limits';
import { describeMaze, showStatus, tickStep, warn, withProgress } from '../notify';
import type { Services } from '../services';
import { mazeToWrite, type Subject } from '../subject/subject';
import { askWhereToSave, mayWrite } from './dialogs';
import { replaceFiles, type NewFile } from './replace-file';

/** A format, with options that have been checked. */
export interface Export {
  readonly name: FormatName;
  readonly options: SerializeOptions;
  /** The options of a second file, beside the first. */
  readonly answer?: SerializeOptions;
}

/** Asks where, unless that is `given`, and writes every file of the export or none. */
export async function saveExport(
  services: Services,
  subject: Subject,
  what: Export,
  given?: vscode.Uri,
): Promise<{ uri: vscode.Uri; report: string } | undefined> {
  const { name, answer } = what;
  const uri = given ?? (await askForFile(services, name, subject.file));
  if (!uri) return undefined;
  checkEnding(fileNameOf(uri), name);
  const answerUri = sibling(uri, answerName(fileNameOf(uri)));
  if (answer && !(await mayWrite(answerUri))) return undefined;

  const { maze, files, lacksWay } = await withProgress(
    `Writing ${fileNameOf(uri)}`,
    async (signal, advance) => {
      const { maze, onShare } = await mazeToWrite(subject, signal, advance);
      return { maze, ...(await filesOf(services, maze, what, uri, signal, onShare)) };
    },
  );
  await replaceFiles(services, files);
  const names = files.map((file) => fileNameOf(file.uri)).reverse();
  const report = `Wrote ${names.join(' and ')}`;
  showStatus(`${report}: ${describeMaze(maze)}`);
  tickStep('export');
  if (!answer && isPictureFormat(name) && (await statOf(answerUri)))
    warn(`${fileNameOf(answerUri)} was left as it is, and may be the answer to another maze.`);
  if (lacksWay) warn(`${NO_WAY} ${fileNameOf(uri)} was written even so.`);
  else if (maze.islands && isPictureFormat(name)) warn(describeIslands(maze.islands));
  return { uri, report: `${report}.` };
}

/** The file of one maze, after those that go beside it. */
export async function filesOf(
  { jobs }: Services,
  maze: Maze,
  { name, options, answer }: Export,
  uri: vscode.Uri,
  signal: AbortSignal,
  onShare: OnShare,
): Promise<{ files: NewFile[]; lacksWay: boolean }> {
  const format = FORMATS[name];
  const run = { isQuick: false, signal };
  const files: NewFile[] = [];
  const count = answer ? 2 : 1;
  let written = 0;
  const add = async (uri: vscode.Uri, options: SerializeOptions): Promise<boolean> => {
    const part = partOf(onShare, written / count, ++written / count);
    const { bytes, lacksWay } = await jobs.run('exportFile', [maze, name, options, limitFor(name)], {
      ...run,
      onShare: part,
    });
    files.push({ uri, bytes, format });
    return lacksWay;
  };
  const image = format.needsTileset && (await jobs.run('tilesetImage', [options], run));
  const tileset = image && (await placeTileset(image, (each) => readIfThere(sibling(uri, each)), options));
  if (image && tileset?.isNew)
    files.push({ uri: sibling(uri, tileset.name), bytes: image, format: FORMATS.png });
  if (answer) await add(sibling(uri, answerName(fileNameOf(uri))), answer);
  return { files, lacksWay: await add(uri, { ...options, tilesetImage: tileset?.name }) };
}

async function askForFile(
  services: Services,
  name: FormatName,
  source?: vscode.Uri,
): Promise<vscode.Uri | undefined> {
  const { ending, label } = FORMATS[name];
  const asked = await askWhereToSave(services, proposedName(source, ending), label, source);
  return asked && name === 'json' ? asMazeFile(asked) : asked;
}

/** The source's name with the format's ending. */
function proposedName(source: vscode.Uri | undefined, ending: string): string {
  if (!source) return `${ending === FORMATS.json.ending ? 'untitled' : 'maze'}.${ending}`;
  const stem = fileNameOf(source).replace(/(?<=.)(\.maze\.json|\.[^.]*)$/i, '');
  return `${stem}.${ending}`;
}

/** What cannot be read, such as a folder, counts as another image. */
async function readIfThere(uri: vscode.Uri): Promise<Uint8Array | undefined> {
  return (await statOf(uri)) && readFile(uri).catch(() => new Uint8Array());
}

/** Only `*.maze.json` opens as a picture. The dialog has not asked about replacing a file of that name. */
async function asMazeFile(asked: vscode.Uri): Promise<vscode.Uri | undefined> {
  const name = fileNameOf(asked).replace(/(\.maze)?(\.json)?$/i, '.maze.json');
  const uri = sibling(asked, name);
  return name === fileNameOf(asked) || (await mayWrite(uri)) ? uri : undefined;
}

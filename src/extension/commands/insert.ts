import * as vscode from 'vscode';
import { shapeOf } from '../../core/grids/shapes';
import { namesOf } from '../../core/model/errors';
import type { Content } from '../../documents/inserting/lay-out';
import { isQuickToFit, isQuickToWrite } from '../../jobs/effort';
import { LANGUAGES, type LanguageName } from '../../write/code/languages';
import type { FormatName } from '../../write/formats';
import type { SerializeOptions } from '../../write/options';
import { checkFormat, marksToWrite } from '../../write/serialize';
import type { Place } from '../cursor-memory';
import { insertAt, openNewDocument } from '../editing';
import { EDITOR_LIMIT } from '../limits';
import { describeMaze, inform, reportingErrors, showStatus, tickStep, withProgress } from '../notify';
import { checkedOptions } from '../output-options';
import type { Services } from '../services';
import { textStyle } from '../settings';
import { mazeToWrite, subjectOf, type Subject } from '../subject/subject';

interface Written {
  readonly text: string;
  readonly description: string;
}

async function write(
  { jobs }: Services,
  subject: Subject,
  format: FormatName,
  extra: SerializeOptions = {},
): Promise<Written> {
  const options = { ...extra, ...marksToWrite(format, subject.options) };
  checkFormat(format, subject.size, options, EDITOR_LIMIT);
  return withProgress('Writing the maze', async (signal, advance) => {
    const { maze, onShare } = await mazeToWrite(subject, signal, advance);
    const text = await jobs.run('text', [maze, format, options, EDITOR_LIMIT], {
      isQuick: isQuickToWrite(maze),
      signal,
      onShare,
    });
    return { text, description: `${subject.origin}: ${describeMaze(maze)}` };
  });
}

interface Insertion {
  readonly format: FormatName;
  readonly options?: SerializeOptions;
  /** The language of the new document that opens when there is no editor. */
  readonly language: string;
  readonly content: Content;
}

async function insert(
  services: Services,
  subject: Subject,
  { format, options, language, content }: Insertion,
): Promise<void> {
  const { place } = services.cursor;
  const { text, description } = await write(services, subject, format, options);
  if (place) {
    const { isInComment } = await insertAt(place, (cursor) =>
      withProgress('Writing the maze', (signal) =>
        services.jobs.run('fitInsertion', [text, content, cursor, format, EDITOR_LIMIT], {
          isQuick: isQuickToFit(text, cursor),
          signal,
        }),
      ),
    );
    if (isInComment && content === 'declarations')
      inform('The fixture is in the comment, where the cursor was.');
  } else {
    await openNewDocument(text, language, services.views.columnForText());
  }
  showStatus(`Inserted ${description}`);
  tickStep('insert');
}

function subjectToInsert(services: Services, argument: unknown): Promise<Subject> {
  return subjectOf(services, argument, services.cursor.place?.document.uri);
}

function languageAt({ document }: Place): LanguageName | undefined {
  // VS Code takes every .h for C++. The fixture in C compiles as either.
  if (/\.h$/i.test(document.uri.path)) return 'c';
  return namesOf(LANGUAGES).find((name) => LANGUAGES[name].ids.includes(document.languageId));
}

const AS_JSON: Insertion = { format: 'json', language: 'json', content: 'data' };

export async function insertAscii(services: Services, argument?: unknown): Promise<void> {
  const subject = await subjectToInsert(services, argument);
  const { isRectilinear, adjective } = shapeOf(subject.size);
  if (isRectilinear)
    return insert(services, subject, { format: textStyle(services), language: 'plaintext', content: 'art' });
  const message = `Text art is for square grids, and this maze is ${adjective}. JSON holds any shape.`;
  void vscode.window.showWarningMessage(message, 'Insert as JSON').then(async (choice) => {
    if (choice) await reportingErrors(() => insert(services, subject, AS_JSON));
  });
}

export async function insertJson(services: Services, argument?: unknown): Promise<void> {
  await insert(services, await subjectToInsert(services, argument), AS_JSON);
}

export async function insertCode(services: Services, argument?: unknown): Promise<void> {
  const subject = await subjectToInsert(services, argument);
  const { place } = services.cursor;
  const names = namesOf(LANGUAGES);
  const options = checkedOptions(services, names[0], subject.size, {}, EDITOR_LIMIT);
  const format =
    (place && languageAt(place)) ??
    (
      await vscode.window.showQuickPick(
        names.map((name) => ({ name, label: LANGUAGES[name].label })),
        { placeHolder: 'The language of the fixture' },
      )
    )?.name;
  if (!format) return;
  const { insertSpaces, tabSize } = place?.options ?? {};
  const indent = insertSpaces === false ? 'tab' : (tabSize as number | undefined);
  await insert(services, subject, {
    format,
    options: { ...options, indent },
    language: LANGUAGES[format].ids[0],
    content: 'declarations',
  });
}

export async function copy(services: Services, argument: unknown, format: FormatName): Promise<void> {
  const { text, description } = await write(services, await subjectOf(services, argument), format);
  await vscode.env.clipboard.writeText(text);
  showStatus(`Copied ${description}`);
}

import { createScanner } from 'jsonc-parser';
import { FILE_FORMAT } from '../../maze-file/schema';
import { severalMazes } from '../found';

const OPENING = new RegExp(`\\{[^{}]{0,300}"format"\\s*:\\s*"${FILE_FORMAT}"`, 'g');
const MOST_FILES = 1000;

/** A maze file in a fence or after a comment, with blanks for what is above it, so that places stay true. */
export function embeddedFile(text: string, line: number | undefined): string | undefined {
  if (!text.includes(`"${FILE_FORMAT}"`)) return undefined;
  const files: { start: number; end: number; lines: [number, number] }[] = [];
  let [counted, breaks] = [0, 0];
  const lineAt = (offset: number): number => {
    for (; counted < offset; counted++) if (text[counted] === '\n') breaks++;
    return breaks;
  };
  for (const { index: start } of text.matchAll(OPENING)) {
    if (start < counted) continue;
    const end = endOfObject(text, start);
    const lines: [number, number] = [lineAt(start), lineAt(end)];
    const isNear = line === undefined || (line >= lines[0] - 1 && line <= lines[1] + 1);
    if (isNear && text.slice(start, end).includes('"passages"')) files.push({ start, end, lines });
    if (files.length === MOST_FILES) break;
  }
  if (files.length > 1 && line === undefined) throw severalMazes(files[0].lines, files[1].lines);
  const file = files.findLast(({ lines }) => lines[0] <= (line ?? 0)) ?? files.at(0);
  if (!file) return undefined;
  const column = file.start - text.lastIndexOf('\n', file.start) - 1;
  return '\n'.repeat(file.lines[0]) + ' '.repeat(column) + text.slice(file.start, file.end);
}

function endOfObject(text: string, start: number): number {
  const scanner = createScanner(text, true);
  scanner.setPosition(start);
  let depth = 0;
  do {
    scanner.scan();
    const first = text[scanner.getTokenOffset()];
    depth += Number(first === '{') - Number(first === '}');
  } while (depth > 0 && scanner.getPosition() < text.length);
  return scanner.getPosition();
}

import fs from 'node:fs';
import path from 'node:path';
import { plural, withCommas } from '../core/model/errors';
import { answerName, NUMBER, numbered } from '../documents/batch/files';

const MOST_NAMED = 6;

/**
 * Notes on the files that an output's name covers without naming them: those that will be replaced, and those that
 * will stay beside mazes that they do not belong to. None is removed, as the user may have made it on purpose.
 */
export function notesOnEarlierFiles(
  output: string,
  batch?: { count: number; hasAnswers: boolean },
): string[] {
  if (output === '-') return [];
  const { count = 1, hasAnswers = false } = batch ?? {};
  const isNumbered = batch !== undefined && output.includes(NUMBER);
  const [replaced, left]: string[][] = [[], []];
  for (const digits of isNumbered ? numbersInUse(output) : ['']) {
    const number = Number(digits);
    const puzzle = isNumbered ? output.replaceAll(NUMBER, digits) : output;
    const isWritten =
      !isNumbered || (number >= 1 && number <= count && puzzle === numbered(output, number, count));
    if (isNumbered && isFile(puzzle)) (isWritten ? replaced : left).push(puzzle);
    if (isFile(answerName(puzzle))) (isWritten && hasAnswers ? replaced : left).push(answerName(puzzle));
  }
  const notes: string[] = [];
  if (replaced.length > 0) notes.push(`Replacing ${plural(replaced.length, 'file')}: ${listed(replaced)}.`);
  if (left.length > 0)
    notes.push(
      `Leaving ${plural(left.length, 'earlier file')}, which may not match the new: ${listed(left)}.`,
    );
  return notes;
}

/** The digits that stand in the place of the first `{n}`, among the names in its folder. */
function numbersInUse(pattern: string): string[] {
  const [before, after] = pattern.split(NUMBER);
  const { dir, base } = path.parse(before + NUMBER);
  const ownDigits = /^\d*/.exec(after)![0];
  const number = new RegExp(`^\\d{2,}(?=${ownDigits})`);
  const found = namesIn(dir || '.').flatMap((name) => number.exec(name.slice(base.indexOf(NUMBER))) ?? []);
  return [...new Set(found)].sort((one, other) => Number(one) - Number(other));
}

/** A folder may take files and yet refuse to list them. */
function namesIn(folder: string): string[] {
  try {
    return fs.readdirSync(folder);
  } catch {
    return [];
  }
}

function isFile(name: string): boolean {
  return fs.existsSync(name) && fs.statSync(name).isFile();
}

function listed(names: readonly string[]): string {
  if (names.length <= MOST_NAMED) return names.join(', ');
  const first = names.slice(0, MOST_NAMED - 2);
  return `${first.join(', ')} and ${withCommas(names.length - first.length)} more, up to ${names.at(-1)!}`;
}

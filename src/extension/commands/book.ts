import * as vscode from 'vscode';
import { SHAPES, USUAL_SHAPE } from '../../core/grids/shapes';
import { MazeError, namesOf, plural, withCommas } from '../../core/model/errors';
import { obstacleTo } from '../../core/model/recipe';
import { drawSeed } from '../../core/model/seed';
import { DEFAULT_TITLE, MOST_PUZZLES, PER_PAGE, type BookOptions } from '../../documents/book/options';
import { planBook } from '../../documents/book/plan';
import { checkEnding } from '../../write/endings';
import { FORMATS } from '../../write/formats';
import { PAPERS } from '../../write/pages/paper';
import { askWhereToSave, fileNameOf } from '../files';
import { inform, warn, withProgress } from '../notify';
import { replaceFile } from '../replace-file';
import type { Services } from '../services';
import { isRecipeArgument, recipeFor } from '../settings';

type Answers = Partial<BookOptions>;

const step = (number: number): { title: string; ignoreFocusOut: true } => ({
  title: `Create Puzzle Book (${number} of 5)`,
  ignoreFocusOut: true,
});

/** Each gives its answer, or nothing if the user backs out. */
const QUESTIONS: {
  [Key in keyof Answers]: (answers: Answers, services: Services) => Thenable<Answers[Key]>;
} = {
  async count() {
    const isAllowed = (text: string): boolean =>
      /^\s*\d+\s*$/.test(text) && Number(text) >= 1 && Number(text) <= MOST_PUZZLES;
    const validateInput = (text: string): string =>
      isAllowed(text) ? '' : `Give a whole number from 1 to ${withCommas(MOST_PUZZLES)}.`;
    const text = await vscode.window.showInputBox({
      ...step(1),
      prompt: 'How many puzzles?',
      value: '20',
      validateInput,
    });
    return text === undefined ? undefined : Number(text);
  },
  title: (_, { jobs }) =>
    vscode.window.showInputBox({
      ...step(2),
      prompt: 'The title',
      value: DEFAULT_TITLE,
      validateInput: (title) => jobs.run('faultInTitle', [title], { isQuick: false }),
    }),
  async shapes({ algorithm }) {
    const names = namesOf(SHAPES).filter((shape) => !obstacleTo(algorithm!, { shape }));
    const items = names.map((shape, at) => ({ shape, label: SHAPES[shape].label, picked: at === 0 }));
    const picked = await vscode.window.showQuickPick(items, {
      ...step(3),
      placeHolder: 'The shapes, which get equal shares',
      canPickMany: true,
    });
    return picked?.length === 0 ? [USUAL_SHAPE] : picked?.map(({ shape }) => shape);
  },
  async paper() {
    const items = namesOf(PAPERS).map((paper) => ({ paper, label: PAPERS[paper].label }));
    return (await vscode.window.showQuickPick(items, { ...step(4), placeHolder: 'The paper' }))?.paper;
  },
  async perPage() {
    const items = PER_PAGE.map((perPage) => ({ perPage, label: `${plural(perPage, 'puzzle')} a page` }));
    return (await vscode.window.showQuickPick(items, step(5)))?.perPage;
  },
};

/** The argument is a recipe, and may answer the questions too. With a `count`, none are asked. */
export async function createBook(services: Services, argument?: unknown, target?: unknown): Promise<void> {
  const given: Answers = isRecipeArgument(argument) ? (argument as Answers) : {};
  const answers: Answers = {
    ...given,
    algorithm: given.algorithm ?? recipeFor(services).algorithm,
    seed: given.seed ?? drawSeed(),
  };
  for (const key of given.count === undefined ? namesOf(QUESTIONS) : []) {
    if (given[key] !== undefined || (key === 'shapes' && given.shape)) continue;
    const answer = await QUESTIONS[key]!(answers, services);
    if (answer === undefined) return;
    Object.assign(answers, { [key]: answer });
  }
  const options = answers as BookOptions;
  const { count, seed } = planBook(options);
  const fault = given.title && (await services.jobs.run('faultInTitle', [given.title], { isQuick: false }));
  if (fault) throw new MazeError(fault);
  const uri =
    target instanceof vscode.Uri
      ? target
      : await askWhereToSave('mazes.pdf', 'PDF', services.cursor.place?.document.uri);
  if (!uri) return;
  checkEnding(fileNameOf(uri), 'pdf');
  const { bytes, notes } = await withProgress('Making the book', (signal) =>
    services.jobs.run('makeBook', [options], { isQuick: false, signal }),
  );
  await replaceFile(services, uri, bytes, FORMATS.pdf);
  inform(`Wrote ${fileNameOf(uri)}: ${plural(count, 'puzzle')}, seed ${seed}.`);
  for (const note of notes) warn(note);
}

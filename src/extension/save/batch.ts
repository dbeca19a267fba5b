import * as vscode from 'vscode';
import { partOf } from '../../core/build/shares';
import { isLongToMake, makingShareOf } from '../../core/build/watch';
import { plural, withCommas } from '../../core/model/errors';
import type { Recipe } from '../../core/model/recipe-keys';
import { answerName, NUMBER, numbered, requestFor, suffixed } from '../../documents/batch/files';
import type { BatchOptions } from '../../documents/batch/options';
import { checkEnding } from '../../write/endings';
import { FORMATS, type FormatName } from '../../write/formats';
import { NO_WAY } from '../../write/no-way';
import { fileNameOf, folderOf, sibling } from '../files';
import { limitFor } from '../limits';
import { inform, showStatus, tickStep, warn, withProgress } from '../notify';
import type { Services } from '../services';
import { askWhereToSave, mayWriteAll } from './dialogs';
import { filesOf, type Export } from './export';
import { replaceFile, replaceFiles } from './replace-file';

/** Small mazes take far longer to write than to plan. */
const PLANNING_WHEN_SMALL = 0.05;
const HOLD_A_RECIPE: readonly FormatName[] = ['json', 'tmj', 'tmx'];

let seedList: vscode.OutputChannel | undefined;

/** Each file's name, a tab and its seed, as the command line prints them. The focus stays where it is. */
function listSeeds(names: readonly string[], seeds: readonly string[]): void {
  if (names.length === 0) return;
  seedList ??= vscode.window.createOutputChannel('Maze Seeds');
  seedList.append(names.map((name, at) => `${name}\t${seeds[at]}\n`).join(''));
  seedList.show(true);
}

/** Asks where, and writes different mazes of a recipe: as numbered files, or as one file of `jsonl`. */
export async function saveBatch(
  services: Services,
  recipe: Recipe,
  batch: BatchOptions,
  what: Export,
  source?: vscode.Uri,
): Promise<string | undefined> {
  const { count = 1 } = batch;
  const { ending, label } = FORMATS[what.name];
  const stem = count === 1 ? 'maze' : what.name === 'jsonl' ? 'mazes' : `maze-${NUMBER}`;
  const uri = await askWhereToSave(services, `${stem}.${ending}`, label, source);
  if (!uri) return undefined;
  checkEnding(fileNameOf(uri), what.name);
  const save = what.name === 'jsonl' ? saveDataset : saveNumbered;
  const names = await save(services, recipe, batch, what, uri);
  if (names === undefined) return undefined;
  const report = `Wrote ${names}: ${plural(count, 'maze')}`;
  showStatus(report);
  tickStep('export');
  return `${report}.`;
}

type Save = (
  services: Services,
  recipe: Recipe,
  batch: BatchOptions,
  what: Export,
  uri: vscode.Uri,
) => Promise<string | undefined>;

const saveDataset: Save = async (services, recipe, batch, { options }, uri) => {
  const bytes = await withProgress(`Writing ${fileNameOf(uri)}`, (signal, onShare) =>
    services.jobs.run('exportDataset', [recipe, { ...options, ...batch }, limitFor('jsonl')], {
      isQuick: false,
      signal,
      onShare,
    }),
  );
  await replaceFile(services, uri, bytes, FORMATS.jsonl);
  return fileNameOf(uri);
};

const saveNumbered: Save = async (services, recipe, batch, what, uri) => {
  const { count = 1 } = batch;
  const given = fileNameOf(uri);
  const pattern = count === 1 || given.includes(NUMBER) ? given : suffixed(given, `-${NUMBER}`);
  const names = Array.from({ length: count }, (_, at) => numbered(pattern, at + 1, count));
  const unasked = [...names, ...(what.answer ? names.map(answerName) : [])].filter((name) => name !== given);
  if (!(await mayWriteAll(folderOf(uri), unasked))) return undefined;

  const request = requestFor(what.name, { ...what.options, ...batch });
  const tally = { written: 0, unsolved: 0 };
  await withProgress(`Writing ${plural(count, 'maze')}`, async (signal, advance) => {
    const run = { isQuick: false, signal };
    // Each maze is made twice: once for the plan, and once for its file.
    const making = makingShareOf(recipe);
    const planning = isLongToMake(recipe) ? making / (1 + making) : PLANNING_WHEN_SMALL;
    const shareAt = (written: number): number => planning + ((1 - planning) * written) / count;
    const seeds = await services.jobs.run('planBatch', [recipe, request], {
      ...run,
      onShare: partOf(advance, 0, planning),
    });
    try {
      for (const seed of seeds) {
        const onShare = partOf(advance, shareAt(tally.written), shareAt(tally.written + 1));
        const maze = await services.jobs.run('mazeOfBatch', [recipe, seed, request], {
          ...run,
          onShare: partOf(onShare, 0, making),
        });
        const { files, lacksWay } = await filesOf(
          services,
          maze,
          what,
          sibling(uri, names[tally.written]),
          signal,
          partOf(onShare, making, 1),
        );
        await replaceFiles(services, files);
        if (lacksWay) tally.unsolved++;
        advance(shareAt(++tally.written), `${withCommas(tally.written)} written`);
      }
    } catch (error) {
      if (tally.written > 0)
        inform(`Stopped after ${names[tally.written - 1]}. The files up to it are whole.`);
      throw error;
    } finally {
      if (!HOLD_A_RECIPE.includes(what.name)) listSeeds(names.slice(0, tally.written), seeds);
    }
  });
  if (tally.unsolved > 0) warn(`${NO_WAY} ${plural(tally.unsolved, 'maze')} had none.`);
  return `${names[0]}${count > 1 ? ` to ${names[count - 1]}` : ''}${what.answer ? ', with answers' : ''}`;
};

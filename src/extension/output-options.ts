import { checkOptions } from '../core/model/arguments';
import { lookUp, MazeError, namesOf } from '../core/model/errors';
import type { MazeSize } from '../core/model/maze';
import { unitOf } from '../core/model/units';
import { SOLVERS } from '../core/solve/solvers/solvers';
import { messageOf } from '../protocol/connect';
import type { FormatName } from '../write/formats';
import {
  OPTION_NAMES,
  optionsAt,
  OUTPUT_OPTIONS,
  type OptionName,
  type SerializeOptions,
} from '../write/options';
import { checkFormat, type ByteLimit } from '../write/serialize';
import { isSolid } from '../write/solids/measures';
import type { Services } from './services';
import { faultIn, readSetting } from './settings';

/** A maze of tiles has no widths to set. */
export function isIdleWidth(name: OptionName, size: MazeSize): boolean {
  const { group, values } = OUTPUT_OPTIONS[name];
  return unitOf(size).hasSolidWalls && group === 'Tiles' && values.kind === 'whole';
}

/** The settings for exports and code. The writers check them. */
export function outputOptions(services: Services, size: MazeSize): SerializeOptions {
  const names = optionsAt('setting').filter((name) => !isIdleWidth(name, size));
  return Object.fromEntries(
    names.map((name) => [name, readSetting(services, `output.${name}`, (value) => value ?? undefined)]),
  );
}

/** Settings in pixels say nothing of a solid's lengths. */
export function settingsFor(format: FormatName, settings: SerializeOptions): SerializeOptions {
  return isSolid(format) ? { ...settings, cellSize: undefined, wallThickness: undefined } : settings;
}

/** The given options over the settings, if the format can take them. A setting that it cannot take is named. */
export function checkedOptions(
  services: Services,
  format: FormatName,
  size: MazeSize,
  given: SerializeOptions,
  limit?: ByteLimit,
  allSettings = outputOptions(services, size),
): SerializeOptions {
  const settings = settingsFor(format, allSettings);
  checkOptions(given, OPTION_NAMES);
  lookUp(SOLVERS, given.solver ?? 'bfs', 'solver');
  const faultWith = (settings: SerializeOptions): string | undefined => {
    try {
      checkFormat(format, size, { ...settings, ...given }, limit);
      return undefined;
    } catch (error) {
      return messageOf(error);
    }
  };
  const fault = faultWith(settings);
  if (fault === undefined) return { ...settings, ...given };
  // Options are judged together, so the one to name is the first whose arrival brings this fault.
  const arrived: Record<string, unknown> = {};
  if (faultWith(arrived) === fault) throw new MazeError(fault);
  const culprit = namesOf(settings).find(
    (name) => faultWith(Object.assign(arrived, { [name]: settings[name] })) === fault,
  );
  throw faultIn(`output.${culprit!}`, fault);
}

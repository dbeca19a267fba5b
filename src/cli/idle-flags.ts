import type { MazeSize } from '../core/model/maze';
import { flagOf } from '../core/model/option';
import { FORMATS, type FormatName } from '../write/formats';
import { OPTION_NAMES, optionsIn, OUTPUT_OPTIONS, type OptionName } from '../write/options';
import { serializeOptionsOf, type OutputFlags } from './flags';

/** A message for each flag that will change nothing in the output. */
export function idleFlags(
  flags: OutputFlags,
  format: FormatName,
  { unit }: MazeSize,
  isSolved: boolean,
): string[] {
  function reasonFor(option: OptionName): string | undefined {
    const { options, group } = FORMATS[format];
    const isOpened = flags.openings && options.includes('openings');
    if (isOpened && optionsIn('Ends').includes(option)) return undefined;
    if (isOpened && group === 'Text' && option === 'marks' && flags.marks === 'none') return undefined;
    if (!options.includes(option)) return `on the ${format} format`;
    if (flags.paper === undefined && optionsIn('Worksheets').includes(option)) return 'without --paper';
    if (!isSolved && (option === 'solver' || option === 'solutionColor')) return 'without --solution';
    return unit === 'tiles' && option === 'wallThickness' ? 'on a maze of tiles' : undefined;
  }

  const given = serializeOptionsOf(flags);
  return OPTION_NAMES.flatMap((option) => {
    const reason =
      given[option] !== undefined && OUTPUT_OPTIONS[option].doors.includes('flag') && reasonFor(option);
    return reason ? [`${flagOf(option, OUTPUT_OPTIONS[option])} has no effect ${reason}.`] : [];
  });
}

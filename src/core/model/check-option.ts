import { MazeError, quote, unknownName, withCommas } from './errors';
import { choicesIn, type Option } from './option';

/** Refuses a value that a recipe key cannot take. A schema library would be a tenth of a game's download. */
export function checkOption({ label, noun = label.toLowerCase(), values }: Option, value: unknown): void {
  const mustBe = (isRight: boolean, rule: string): void => {
    if (!isRight) throw new MazeError(`The ${noun} must be ${rule}, not ${quote(value)}.`);
  };
  const isNumber = typeof value === 'number' && !Number.isNaN(value);
  const isText = typeof value === 'string';
  switch (values.kind) {
    case 'choice':
    case 'picture': {
      if (isText && Object.hasOwn(values.choices, value)) return;
      const isPicture = values.kind === 'picture';
      if (isPicture && (isText ? value.startsWith('text:') : isRows(value))) return;
      const others = isPicture ? ['text:WORDS', 'an array of text rows'] : [];
      throw new MazeError(unknownName(noun, value, [...choicesIn(values), ...others]));
    }
    case 'whole': {
      const { least, most } = values;
      const range = most ? ` from ${least} to ${withCommas(most)}` : `, ${least} or more`;
      mustBe(isNumber && Number.isInteger(value) && value >= least, `a whole number${range}`);
      return;
    }
    case 'share':
      mustBe(isNumber && value >= 0 && value <= 1, 'a number from 0 to 1');
      return;
    case 'switch':
      mustBe(typeof value === 'boolean', 'true or false');
      return;
    default:
      mustBe(isText || isNumber, 'text or a number');
  }
}

function isRows(value: unknown): boolean {
  return Array.isArray(value) && Array.from(value).every((row) => typeof row === 'string');
}

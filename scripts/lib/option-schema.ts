import { choicesIn, type Option } from '../../src/core/model/option';
import { PLACES } from '../../src/core/solve/places';

// Every chat model must take these, so they have no array inside an array and no choice between types.
const POSITION = {
  type: 'object',
  properties: {
    x: { type: 'integer' },
    y: { type: 'integer' },
    floor: { type: 'integer', description: 'Only in a maze with floors.' },
    place: {
      type: 'string',
      enum: Object.keys(PLACES),
      description: 'Instead of x and y: the middle of a side, a corner or the centre.',
    },
  },
};

/** The JSON Schema of an option, for a setting or an agent tool. */
export function jsonSchemaOf({ description, values }: Option): Record<string, unknown> {
  const names = choicesIn(values);
  switch (values.kind) {
    case 'choice':
      return { description, type: 'string', enum: names };
    case 'whole':
      return { description, type: 'integer', minimum: values.least, maximum: values.most };
    case 'share':
      return { description, type: 'number', minimum: 0, maximum: 1 };
    case 'size':
      return { description, type: 'number', exclusiveMinimum: 0 };
    case 'switch':
      return { description, type: 'boolean' };
    case 'text':
    case 'colour':
      return { description, type: 'string' };
    case 'picture':
      return {
        description: `${description} One of ${names.join(', ')}; text:WORDS; or rows of text with a line break after each, in which space and . are outside.`,
        type: 'string',
      };
    case 'position':
      return { description, ...POSITION };
    case 'positions':
      return { description, type: 'array', items: POSITION };
  }
}

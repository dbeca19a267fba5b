import { toJsonSchema } from '@valibot/to-json-schema';
import * as v from 'valibot';
import { choicesIn, type Option } from '../../src/core/model/option';
import { RECIPE_KEYS } from '../../src/core/model/recipe-keys';
import {
  headerEntries,
  linkEntries,
  LINKED_VERSION,
  namedEndsSchema,
  positionSchema,
} from '../../src/maze-file/schema';
import { jsonSchemaOf } from './option-schema';

const cell = v.nullable(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(63)));

const ownSchema = toJsonSchema(
  v.pipe(
    v.looseObject({
      ...headerEntries,
      passages: v.pipe(
        v.union([v.array(v.array(cell)), v.array(v.array(v.array(cell)))]),
        v.description('A row a line. Each cell is the sum of its open directions, or null outside the maze.'),
      ),
      namedEnds: v.optional(namedEndsSchema),
      solution: v.optional(
        v.pipe(v.array(positionSchema), v.description('The positions from the start to a goal.')),
      ),
    }),
    v.title('Mazewright maze file'),
  ),
);

/** A file allows more than a setting does: a number for a seed, and an array for a picture's rows. */
function schemaOfKey(option: Option): object {
  const { description, values } = option;
  if (values.kind === 'text') return { description, type: ['string', 'number'] };
  if (values.kind !== 'picture') return jsonSchemaOf(option);
  const rows = { type: 'array', items: { type: 'string' } };
  return { description, anyOf: [{ enum: choicesIn(values) }, { type: 'string', pattern: '^text:' }, rows] };
}

const recipe = {
  description: 'Where the passages came from. Leave it out once walls are edited.',
  type: 'object',
  properties: Object.fromEntries(
    Object.entries(RECIPE_KEYS).map(([key, option]) => [key, schemaOfKey(option)]),
  ),
  additionalProperties: false,
};

/** The JSON Schema of a maze file, for completion and checking as one types. */
export const fileSchema = {
  ...ownSchema,
  properties: {
    ...ownSchema.properties,
    recipe,
    editedFrom: {
      ...recipe,
      description: 'The recipe before walls were edited. It tells of rooms or a hidden picture.',
    },
  },
  if: { properties: { version: { const: LINKED_VERSION } } },
  then: { properties: toJsonSchema(v.object(linkEntries)).properties },
};

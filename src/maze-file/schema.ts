import * as v from 'valibot';
import type { Position } from '../core/grids/grid';
import { WRAPS } from '../core/grids/links';
import { SHAPES } from '../core/grids/shapes';
import { namesOf } from '../core/model/errors';
import { PLACES } from '../core/solve/places';

export const FILE_FORMAT = 'mazewright';
/** Only for a maze with a weave, wrap or floors, which a reader of version 1 would take for a plain one. */
export const LINKED_VERSION = 2;

const described = <Schema extends v.GenericSchema>(
  schema: Schema,
  text: string,
): v.GenericSchema<v.InferInput<Schema>, v.InferOutput<Schema>> => v.pipe(schema, v.description(text));

const count = (least: number): v.GenericSchema<number> => v.pipe(v.number(), v.integer(), v.minValue(least));

export const positionSchema = v.pipe(
  v.array(count(0)),
  v.minLength(2),
  v.maxLength(3),
) as unknown as v.GenericSchema<Position>;

/** The keys that are checked as a whole. The long arrays are checked as they are read. */
export const headerEntries = {
  format: v.literal(FILE_FORMAT),
  version: v.picklist([1, LINKED_VERSION]),
  shape: described(v.picklist(namesOf(SHAPES)), 'The grid, which decides who neighbours whom.'),
  unit: v.optional(
    described(
      v.picklist(['cells', 'tiles']),
      'With "tiles", each floor tile is a cell and each wall tile is null.',
    ),
  ),
  width: described(count(1), 'The cells in the longest row.'),
  height: described(count(1), 'The rows, or the rings of a polar maze.'),
  directions: v.optional(described(v.record(v.string(), count(1)), 'The bit for each direction.')),
  start: v.optional(
    described(positionSchema, '[x, y] from the top left, from 0. With floors, [x, y, floor].'),
  ),
  goals: v.optional(described(v.array(positionSchema), 'Positions. The nearest counts.')),
};

export const namedEndsSchema = described(
  v.record(v.pipe(v.string(), v.regex(/^\d+(,\d+){1,2}$/)), v.picklist(namesOf(PLACES))),
  'For an end at "x,y", the place that it was named as. That says on what side it opens.',
);

/** The keys of version 2. In a file of version 1, keys of these names are its author's own. */
export const linkEntries = {
  wrap: v.optional(described(v.picklist(namesOf(WRAPS)), 'The edges that join.')),
  floors: v.optional(
    described(count(2), 'With floors, "passages" is an array of floors, each an array of rows.'),
  ),
  crossings: v.optional(
    described(
      v.strictObject({ eastWest: v.array(positionSchema), northSouth: v.array(positionSchema) }),
      'The cells that are bridges, by the way that they run. A tunnel joins the cells on the other two sides.',
    ),
  ),
};

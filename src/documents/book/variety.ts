import { SHAPES, USUAL_SHAPE, type ShapeName } from '../../core/grids/shapes';
import { checkOption } from '../../core/model/check-option';
import { MazeError } from '../../core/model/errors';
import { KINDS } from '../../core/model/kinds';
import type { RecipeInput } from '../../core/model/recipe-keys';
import type { StyleName } from '../../drawing/styles';
import { BOOK_KINDS, BOOK_OPTIONS, NO_MASK, type BookKind, type BookOptions } from './options';

/** One of the sorts of puzzle that share a book. */
export interface Variant {
  /** With no size. */
  readonly recipe: RecipeInput;
  readonly style?: StyleName;
}

type Lists = Pick<BookOptions, 'shapes' | 'masks' | 'styles' | 'kinds' | 'style'>;

/** The variant of each puzzle. Equal recipes are the same object. */
export function variantsFor(count: number, given: RecipeInput, options: Lists): Variant[] {
  const shapes = listIn(options, 'shapes') ?? [given.shape ?? USUAL_SHAPE];
  const masks = listIn(options, 'masks') ?? [given.mask];
  const styles = listIn(options, 'styles') ?? [options.style];
  const kinds = listIn(options, 'kinds');
  const forms = kinds ? pairUp(shapes, kinds) : shapes.map((shape) => ({ shape, kind: undefined }));
  const made = new Map<string, RecipeInput>();

  return Array.from({ length: count }, (_, index) => {
    const turns = turnsAt(index, [forms.length, masks.length, styles.length]);
    const [{ shape, kind }, mask, style] = [forms[turns[0]], masks[turns[1]], styles[turns[2]]];
    const recipe: Record<string, unknown> = { ...given, shape };
    recipe.mask = mask === NO_MASK ? undefined : mask;
    if (recipe.mask !== undefined) recipe.join = true;
    for (const each of kinds ?? []) {
      if (each !== 'plain')
        recipe[each] = each === kind ? (given[each] ?? BOOK_KINDS[each].usual) : undefined;
    }
    const key = `${shape} ${kind ?? ''} ${turns[1]}`;
    if (!made.has(key)) made.set(key, recipe);
    return { recipe: made.get(key)!, style };
  });
}

function listIn<Key extends Exclude<keyof Lists, 'style'>>(options: Lists, key: Key): Lists[Key] {
  const list: unknown = options[key];
  if (list === undefined) return undefined;
  if (!Array.isArray(list) || list.length === 0)
    throw new MazeError(`The ${key} must be an array of one or more ${key}.`);
  for (const value of list) checkOption(BOOK_OPTIONS[key], value);
  return [...new Set<unknown>(list)] as Lists[Key];
}

/** Each kind equally often, on each of the shapes that can take it. */
function pairUp(
  shapes: readonly ShapeName[],
  kinds: readonly BookKind[],
): { shape: ShapeName; kind: BookKind }[] {
  const goTogether = (shape: ShapeName, kind: BookKind): boolean =>
    kind === 'plain' || KINDS[kind].takes(SHAPES[shape]);
  const idle = shapes.find((shape) => !kinds.some((kind) => goTogether(shape, kind)));
  if (idle)
    throw new MazeError(
      `A ${SHAPES[idle].adjective} maze can take none of these kinds. Add plain to the kinds, or leave that shape out.`,
    );
  // 12 rounds share out evenly among up to four shapes.
  return Array.from({ length: 12 }, (_, round) =>
    kinds.map((kind) => {
      const able = shapes.filter((shape) => goTogether(shape, kind));
      // With no shape for it, the recipe's own check names those that would do.
      return { kind, shape: able.at(round % able.length) ?? shapes[0] };
    }),
  ).flat();
}

/** A place in each list. All move on at each puzzle, and skip whenever they would repeat, so that every mix comes up. */
function turnsAt(index: number, lengths: readonly number[]): number[] {
  let mixes = 1;
  return lengths.map((length) => {
    let period = mixes;
    while (period % length !== 0) period += mixes;
    mixes *= length;
    return (index + Math.floor((index % mixes) / period)) % length;
  });
}

import { OUTLINES } from '../../core/build/masks/outlines';
import { SHAPES, type ShapeName } from '../../core/grids/shapes';
import type { Option } from '../../core/model/option';
import type { Recipe, RecipeInput } from '../../core/model/recipe-keys';
import type { GivenEnds } from '../../core/solve/given-ends';
import { MARKS, STYLES, type MarksName, type StyleName } from '../../drawing/styles';
import { OUTPUT_OPTIONS } from '../../write/options';
import { ANY_PAPER, PAPERS, type PaperName } from '../../write/pages/paper';
import { WORDS_HELP, type GivenWords } from '../../write/pages/words';
import { LEVELS, type LevelName } from './levels';

export const MOST_PUZZLES = 1000;
export const DEFAULT_TITLE = 'Mazes';
const PER_PAGE = [1, 2, 4, 6] as const;
const ANSWERS_PER_PAGE = [1, 2, 4, 6, 9, 12] as const;

/** Each with the value that its recipe key takes, unless the book gives one. */
export const BOOK_KINDS = {
  plain: { label: 'Plain' },
  weave: { label: 'Weave', usual: 0.6 },
  wrap: { label: 'Wrapped edges', usual: 'x' },
  floors: { label: 'Floors', usual: 2 },
  symmetry: { label: 'Symmetry', usual: 'left-right' },
} as const;

export type BookKind = keyof typeof BOOK_KINDS;

/** One length, or those of the first puzzle and the last: `[10, 30]` or `'10-30'`. */
export type SizeRange = number | readonly [first: number, last: number] | `${number}-${number}`;

interface OwnOptions extends GivenEnds {
  readonly count: number;
  readonly level?: LevelName;
  readonly title?: string;
  readonly author?: string;
  readonly copyright?: string;
  readonly words?: GivenWords;
  readonly paper?: PaperName;
  readonly perPage?: (typeof PER_PAGE)[number];
  readonly answersPerPage?: (typeof ANSWERS_PER_PAGE)[number];
  readonly blankBacks?: boolean;
  readonly style?: StyleName;
  readonly marks?: MarksName;
  /** In place of `shape`, several that share the book. So too for the other lists. */
  readonly shapes?: readonly ShapeName[];
  /** `none` is a maze with no mask. */
  readonly masks?: readonly NonNullable<Recipe['mask']>[];
  readonly styles?: readonly StyleName[];
  readonly kinds?: readonly BookKind[];
}

export interface BookOptions extends OwnOptions, Omit<RecipeInput, 'width' | 'height'> {
  readonly width?: SizeRange;
  readonly height?: SizeRange;
}

export interface BookOption extends Option {
  /** It takes an array of such values. */
  readonly isList?: true;
  /** The only numbers that it takes. */
  readonly among?: readonly number[];
}

export const NO_MASK = 'none';

const TEXT = { group: 'Text', values: { kind: 'text' } } as const;
const VARIETY = { group: 'Variety', isList: true } as const;

function amongNumbers(among: readonly number[]): Pick<BookOption, 'among' | 'values' | 'group'> {
  return { among, group: 'Pages', values: { kind: 'whole', least: 1, most: among.at(-1) } };
}

/** Every option of a book that is not a recipe key. */
export const BOOK_OPTIONS: Record<keyof OwnOptions, BookOption> = {
  count: {
    label: 'Puzzles',
    noun: 'count',
    description: 'How many puzzles.',
    group: 'Book',
    values: { kind: 'whole', least: 1, most: MOST_PUZZLES },
  },
  level: {
    label: 'Level',
    description: 'Whom it is for, which sets the sizes, the line weights and the climb.',
    group: 'Book',
    values: { kind: 'choice', choices: LEVELS },
    unset: 'Easy to hard',
  },
  title: {
    ...TEXT,
    label: 'Title',
    description: 'On the title page, and at the foot of each.',
    usual: DEFAULT_TITLE,
  },
  author: { ...TEXT, label: 'Author', description: 'On the title page. It adds a copyright page.' },
  copyright: {
    ...TEXT,
    label: 'Copyright page',
    description: 'Its text, such as a year and an ISBN, in place of the usual notice.',
  },
  words: { ...TEXT, label: 'Words', description: WORDS_HELP },
  paper: {
    label: 'Paper',
    description: `The trim size: a name. ${ANY_PAPER}`,
    group: 'Pages',
    values: { kind: 'choice', choices: PAPERS },
    usual: 'a4',
  },
  perPage: { ...amongNumbers(PER_PAGE), label: 'Puzzles a page', description: '1, 2, 4 or 6.', usual: 1 },
  answersPerPage: {
    ...amongNumbers(ANSWERS_PER_PAGE),
    label: 'Answers a page',
    description: '1, 2, 4, 6, 9 or 12. Long words get fewer, unless this is given.',
    usual: 4,
  },
  blankBacks: {
    label: 'Blank backs',
    noun: 'blankBacks value',
    description: 'Leave the back of each puzzle blank, so that ink cannot show through.',
    group: 'Pages',
    values: { kind: 'switch' },
  },
  style: { ...OUTPUT_OPTIONS.style, group: 'Look' },
  marks: {
    ...OUTPUT_OPTIONS.marks,
    group: 'Look',
    values: { kind: 'choice', choices: MARKS },
    usual: 'arrows',
  },
  start: { ...OUTPUT_OPTIONS.start, description: 'Where each puzzle starts. By default, the top.' },
  goals: {
    ...OUTPUT_OPTIONS.goals,
    description:
      'Where each puzzle ends. By default across from the start, or at the centre of a round maze.',
  },
  shapes: {
    ...VARIETY,
    label: 'Shapes',
    noun: 'shape',
    description: 'Several shapes, in equal shares.',
    values: { kind: 'choice', choices: SHAPES },
  },
  masks: {
    ...VARIETY,
    label: 'Masks',
    noun: 'mask',
    description: 'Several masks, in equal shares.',
    values: { kind: 'picture', choices: { [NO_MASK]: { label: 'None' }, ...OUTLINES } },
  },
  styles: {
    ...VARIETY,
    label: 'Styles',
    noun: 'style',
    description: 'Several styles, in equal shares.',
    values: { kind: 'choice', choices: STYLES },
  },
  kinds: {
    ...VARIETY,
    label: 'Kinds',
    noun: 'kind',
    description: 'Several kinds of maze, in equal shares.',
    values: { kind: 'choice', choices: BOOK_KINDS },
  },
};

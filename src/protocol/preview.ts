import type { Option } from '../core/model/option';

/** What the user has set in a form, by key. `null` is a field that was emptied. */
export type Choices = Readonly<Record<string, unknown>>;

export interface Field {
  readonly key: string;
  readonly option: Option;
  readonly value?: unknown;
  /** The heading that each choice stands under, in a long list. */
  readonly headings?: Readonly<Record<string, string>>;
  /** The choices' names are their values as JSON, for values that are not text. */
  readonly isJson?: boolean;
  /** It takes any number of the choices. */
  readonly isList?: boolean;
  /** It takes several lines. */
  readonly isLong?: boolean;
  /** What those lines start as, once the user turns to them. */
  readonly template?: string;
  /** Besides the choices it takes typed text, which gets the prefix. */
  readonly other?: { readonly label: string; readonly prefix: string; readonly example: string };
}

export interface Section {
  readonly title: string;
  readonly fields: readonly Field[];
  readonly isFolded?: boolean;
}

/** One thing to look at: a `page` is an image on white paper. A new sort of file that needs another sort of view adds a kind here. */
export type Sheet = { readonly caption: string } & (
  | { readonly kind: 'image' | 'page'; readonly type: string; readonly content: Uint8Array | string }
  | { readonly kind: 'text'; readonly text: string }
);

export interface Preview {
  readonly sheets: readonly Sheet[];
  /** What would be saved, in one line. */
  readonly summary: string;
  readonly notes: readonly string[];
}

/** What the preview's webview may ask of the extension. The page knows no table: it shows the form that it gets. */
export interface PreviewHostApi {
  start(): { heading: string; choices: Choices };
  /** The choices to go on with, once the user's own are forgotten. */
  reset(choices: Choices): Choices;
  form(choices: Choices): Section[];
  /** A later call cancels this one. */
  preview(choices: Choices): Promise<Preview>;
  /** Says what was written, unless the user backed out. */
  save(choices: Choices): Promise<string | undefined>;
}

import fs from 'node:fs';
import type { Plugin } from 'esbuild';

/** Leaves out of the library for browsers what a game should not have to download. */
export const leanLibrary: Plugin = {
  name: 'lean-library',
  setup(bundler) {
    bundler.onLoad({ filter: /[\\/]extras[\\/]built-in\.ts$/ }, () => ({
      contents: 'export const BUILT_IN = undefined;',
    }));
    // Only forms and help show a table's descriptions, and the labels of its choices.
    bundler.onLoad({ filter: /[\\/](recipe-keys|algorithms|grids[\\/]\w+)\.ts$/ }, ({ path }) => ({
      contents: fs.readFileSync(path, 'utf8').replace(/(?:description|(?<=\{ )label): '[^']*',?/g, ''),
      loader: 'ts',
    }));
  },
};

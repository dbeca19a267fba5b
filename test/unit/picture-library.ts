import { buildSync } from 'esbuild';

/** A fresh copy of the readers with no kit loaded. It is bundled, since Node cannot import the SVG kit's bytes. */
export function freshLibrary() {
  const sources = [
    'index',
    'read/read',
    'read/pictures/decode',
    'read/pictures/lattice/read',
    'read/pictures/lattice/slant',
  ];
  const { outputFiles } = buildSync({
    stdin: {
      contents: sources.map((name) => `export * from './src/${name}';`).join(''),
      resolveDir: process.cwd(),
    },
    bundle: true,
    write: false,
    platform: 'node',
    target: 'node20',
    mainFields: ['module', 'main'],
    loader: { '.wasm': 'binary', '.ttf': 'empty' },
  });
  const module = { exports: Object.create(null) };
  new Function('module', 'require', outputFiles[0].text)(module, require);
  return module.exports;
}

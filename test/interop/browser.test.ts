import assert from 'node:assert/strict';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import os from 'node:os';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { shell } from '../../tools/consumers';
import { launchBrowser } from '../../tools/vscode/browser';
import { projectRoot } from '../../tools/vscode/paths';

const tool = (name) => `'${projectRoot}/node_modules/.bin/${name}'`;
const ESBUILD = `${tool('esbuild')} main.js --bundle --minify --format=esm --outdir=out`;
const PAGE = '<script type="module" src="/main.js"></script>';

const BUILDS = {
  'esbuild with splitting': `${ESBUILD} --splitting`,
  'esbuild without splitting': `${ESBUILD} '--external:./kits/*' && cp -r node_modules/mazewright/dist/esm/kits out`,
  Vite: `${tool('vite')} build --outDir out`,
};

/** What marks each heavy library in minified code. */
const MARKS = { pdf: /FontDescriptor/, png: /IHDR/ };

const GAME = ['generate, solve', `solve(generate({ seed: 1, shape: 'hex', difficulty: 'hard' })).path`];
const TEXT = [
  'generate, serialize',
  `['ascii', 'svg'].map((name) => serialize(generate({ seed: 1 }), name))`,
];
const PNG = [
  'generate, parse, readMask, serialize, tilesetImage',
  `[serialize(parse(serialize(generate({ seed: 1 }), 'png')), 'ascii'), readMask(tilesetImage())]`,
];
const PDF = [
  'createBook, generate, serialize',
  `Promise.all([serialize(generate({ seed: 1 }), 'pdf'), createBook({ count: 2, seed: 1 })])
    .then((files) => files.map((bytes) => Array.from(bytes).join()))`,
];
const SOLIDS = [
  'generate, serialize',
  `Promise.all(['stl', 'glb'].map((name) => serialize(generate({ seed: 1, width: 4, height: 4 }), name)))
    .then((files) => files.map((bytes) => Array.from(bytes).join()))`,
];

describe('the packed library in a browser', function () {
  this.timeout(180_000);
  let folder, browser;
  const at = (...names) => path.join(folder, ...names);

  before(async () => {
    folder = fs.mkdtempSync(path.join(os.tmpdir(), 'mazewright-'));
    shell(
      `mv "$(npm pack --silent '${projectRoot}' | tail -1)" packed.tgz
      mkdir -p node_modules/mazewright && tar xf packed.tgz -C node_modules/mazewright --strip-components=1`,
      folder,
    );
    fs.writeFileSync(at('index.html'), PAGE);
    browser = await launchBrowser();
  });
  after(async () => {
    await browser?.close();
    fs.rmSync(folder, { recursive: true });
  });

  /** Builds a program, checks that Chromium gets what Node gets, and tells what it downloaded. */
  async function download(command, [names, expression]) {
    fs.writeFileSync(
      at('main.js'),
      `import { ${names} } from 'mazewright'; globalThis.result = ${expression};`,
    );
    shell(`rm -rf out && mkdir out && cp index.html out && ${command}`, folder);
    const page = await browser.newPage();
    const scripts: string[] = [];
    const errors: Error[] = [];
    page.on('pageerror', (error) => errors.push(error));
    await page.route('**', (route) => {
      const file = at('out', new URL(route.request().url()).pathname);
      if (/\.m?js$/.test(file)) scripts.push(fs.readFileSync(file, 'utf8'));
      return fs.existsSync(file) ? route.fulfill({ path: file }) : route.abort();
    });
    await page.goto('http://localhost/index.html');
    const result = await page.evaluate('globalThis.result');
    await page.close();
    assert.deepEqual(errors, []);
    const inNode = createRequire(at('main.js'))('mazewright');
    assert.deepEqual(result, await new Function(`{ ${names} }`, `return ${expression}`)(inNode));
    const gzipped = scripts.reduce((sum, script) => sum + gzipSync(script).length, 0);
    console.log(`        ${gzipped} bytes gzipped`);
    return { gzipped, heavy: Object.keys(MARKS).filter((name) => MARKS[name].test(scripts.join())) };
  }

  for (const [bundler, command] of Object.entries(BUILDS)) {
    describe(`built by ${bundler}`, () => {
      it('generates and solves in 25 KB', async () => {
        const { gzipped, heavy } = await download(command, GAME);
        assert.deepEqual(heavy, []);
        assert.ok(gzipped <= 25_000, `${gzipped} bytes`);
      });

      it('writes text and SVG without the PDF code or fonts', async () => {
        const { gzipped, heavy } = await download(command, TEXT);
        assert.ok(!heavy.includes('pdf') && gzipped < 100_000, `${heavy}, ${gzipped} bytes`);
      });

      it('writes solids', async () => {
        assert.ok(!(await download(command, SOLIDS)).heavy.includes('pdf'));
      });

      it('writes and reads PNG synchronously', async () => {
        assert.deepEqual((await download(command, PNG)).heavy, ['png']);
      });

      it('fetches the PDF code for a PDF', async () => {
        assert.ok((await download(command, PDF)).heavy.includes('pdf'));
      });
    });
  }

  it('generates and solves in 25 KB as a single file', async () => {
    assert.ok((await download(ESBUILD, GAME)).gzipped <= 25_000);
  });

  it('makes a PDF as a single file', async () => {
    assert.ok((await download(ESBUILD, PDF)).heavy.includes('pdf'));
  });

  it('passes publint and attw', () => {
    shell(`${tool('publint')} --strict packed.tgz && ${tool('attw')} packed.tgz`, folder);
  });

  it('has types whose bytes fit a Blob, in words that TypeScript 5.0 knows', () => {
    fs.writeFileSync(
      at('blob.ts'),
      `import { createBook, generate, parse, serialize, serializeChunks, tilesetImage } from 'mazewright';
      const maze = generate();
      new Blob([serialize(maze, 'png'), await serialize(maze, 'pdf'), await createBook({ count: 1 })]);
      new Blob([tilesetImage(), ...serializeChunks(maze, 'svg')]);
      parse([[1, 0], Uint8Array.of(1, 0)]);
      parse({ format: 'mazewright', version: 1, passages: [[0]] });`,
    );
    shell(`${tool('tsc')} --strict --noEmit --target es2022 --module preserve blob.ts`, folder);
    const types = fs.readFileSync(at('node_modules/mazewright/dist/index.d.ts'), 'utf8');
    assert.doesNotMatch(types, /\dArray</);
  });
});

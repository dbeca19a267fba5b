import path from 'node:path';
import { build } from 'esbuild';
import { outputFolder, projectRoot } from '../paths';

const hostFolder = path.dirname(__filename);

/** Bundles test files into the one module that an extension host loads, and returns its path. */
export async function bundleHostSuite(
  files: string[],
  options: Mocha.MochaOptions,
  platform: 'node' | 'browser',
): Promise<string> {
  // Inside the extension's folder, so that the tests share its host and its instance of the vscode API.
  const outfile = path.join(outputFolder, 'host-tests', `${platform}.js`);
  const requires = files.map((file) => `require(${JSON.stringify(file)});`).join('\n');
  await build({
    stdin: {
      contents: `import { runSuite } from './suite';
        export const run = () => runSuite(${JSON.stringify(options)}, () => { ${requires} });`,
      resolveDir: hostFolder,
    },
    absWorkingDir: projectRoot,
    outfile,
    platform,
    bundle: true,
    // The tests compare with the library, but make no PDF and read no SVG with it.
    loader: { '.ttf': 'empty', '.wasm': 'empty' },
    mainFields: [...(platform === 'browser' ? ['browser'] : []), 'module', 'main'],
    format: 'cjs',
    // glTF-Transform names the last two for its reader of files, which is never called.
    external: ['vscode', 'node:fs', 'node:path'],
    alias: platform === 'browser' ? { 'node:assert/strict': path.join(hostFolder, 'web-assert.cjs') } : {},
    // Or mocha's browser build takes this module's exports for its own.
    define: { exports: 'undefined' },
    logLevel: 'error',
  });
  return outfile;
}

import { execFileSync } from 'node:child_process';
import { findProgram, SetupError, tryAptInstall } from './vscode/system';

/** The programs that read what Mazewright writes, with their Debian packages. */
const PACKAGES = {
  python3: 'python3',
  gcc: 'gcc',
  'g++': 'g++',
  rustc: 'rustc',
  go: 'golang-go',
  javac: 'default-jdk-headless',
  mcs: 'mono-mcs',
  mono: 'mono-runtime',
  tmxrasterizer: 'tiled',
  pdftoppm: 'poppler-utils',
  admesh: 'admesh',
  'prusa-slicer': 'prusa-slicer',
  qpdf: 'qpdf',
  'rsvg-convert': 'librsvg2-bin',
};

export function ensureConsumers(): void {
  const missing = Object.entries(PACKAGES).flatMap(([program, name]) => (findProgram(program) ? [] : [name]));
  if (missing.length > 0 && !tryAptInstall(missing)) {
    throw new SetupError(
      `The interop tests need more programs. Run this, then try again:\n  sudo apt-get install ${missing.join(' ')}`,
    );
  }
}

/** Runs a bash command in a folder, and gives its output. */
export function shell(command, cwd) {
  const env = { ...process.env, QT_QPA_PLATFORM: 'offscreen', LC_ALL: 'C.UTF-8' };
  return execFileSync('bash', ['-euo', 'pipefail', '-c', command], {
    cwd,
    env,
    encoding: 'utf8',
    stdio: 'pipe',
    maxBuffer: 1 << 28,
  });
}

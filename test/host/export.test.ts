import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { generate, serialize, tilesetImage } from '../../src';
import {
  closeEverything,
  openText,
  run,
  until,
  withSettings,
  workspaceFile,
  writeFile,
} from '../../tools/vscode/host/editor';
import { MemoryFiles } from '../support/memory-files';
import { itOnPosix } from '../support/posix';

const recipe = { width: 6, height: 4, seed: 'export' };
const maze = generate(recipe);
const bytesOf = async (name) => [...(await vscode.workspace.fs.readFile(workspaceFile(name)))];
const textOf = async (name) => new TextDecoder().decode(Uint8Array.from(await bytesOf(name)));

describe('exporting', () => {
  afterEach(closeEverything);

  it('inserts code in the editor’s language and indentation, on lines of its own', async () => {
    const editor = await openText('def test():\n\tpass', [1, 5], 'python');
    editor.options = { insertSpaces: false };
    await run('insertCode', recipe);
    assert.equal(
      editor.document.getText(),
      `def test():\n\tpass\n${serialize(maze, 'python', { indent: 'tab' }).replace(/^(?=.)/gm, '\t')}`,
    );
  });

  it('writes the library’s picture, with the settings', async () => {
    await withSettings(
      { 'mazewright.output.cellSize': 10, 'mazewright.output.wallColor': 'navy' },
      async () => {
        await run('viewSolved', recipe);
        await run('export', undefined, { format: 'png', uri: workspaceFile('a.png') });
      },
    );
    assert.deepEqual(await bytesOf('a.png'), [
      ...serialize(maze, 'png', { solution: true, cellSize: 10, wallColor: 'navy' }),
    ]);
  });

  it('writes a map’s tileset beside it, and replaces no other image', async () => {
    await writeFile('maps/mazewright-tiles.png', 'my art');
    await run('export', recipe, { format: 'tmj', uri: workspaceFile('maps/a.tmj') });
    assert.equal(
      await textOf('maps/a.tmj'),
      serialize(maze, 'tmj', { tilesetImage: 'mazewright-tiles-2.png' }),
    );
    assert.deepEqual(
      [await textOf('maps/mazewright-tiles.png'), await bytesOf('maps/mazewright-tiles-2.png')],
      ['my art', [...tilesetImage()]],
    );
  });

  it('leaves what was there after a failure', async () => {
    const uri = await writeFile('kept/a.svg', 'old');
    await run('export', recipe, { format: 'svg', uri, wallColor: 'no colour' });
    await run('export', recipe, { format: 'svg', uri: workspaceFile('kept') });
    await run('export', recipe, { format: 'png', uri });
    await run('createBook', { count: 2 }, uri);
    await run('createBook', { count: 2, title: '迷路' }, uri);
    assert.deepEqual(
      [await vscode.workspace.fs.readDirectory(workspaceFile('kept')), await textOf('kept/a.svg')],
      [[['a.svg', vscode.FileType.File]], 'old'],
    );
  });

  itOnPosix('writes through links, keeps the mode, and spares a read-only file', async () => {
    const fs = process.getBuiltinModule('node:fs');
    const at = (name) => workspaceFile(`disk/${name}`).fsPath;
    for (const name of ['real', 'locked']) await writeFile(`disk/${name}`, 'old');
    fs.chmodSync(at('real'), 0o750);
    fs.chmodSync(at('locked'), 0o444);
    fs.symlinkSync('real', at('link'));
    fs.symlinkSync('made', at('dangling'));
    for (const name of ['link', 'dangling', 'locked', 'new/file'])
      await run('export', recipe, { format: 'ascii', uri: workspaceFile(`disk/${name}`) });
    assert.deepEqual(
      ['real', 'made', 'new/file', 'locked'].map((name) => fs.readFileSync(at(name), 'utf8')),
      [...Array(3).fill(serialize(maze)), 'old'],
    );
    assert.equal(fs.statSync(at('real')).mode & 0o777, 0o750);
    assert.deepEqual(fs.readdirSync(at('')).sort(), ['dangling', 'link', 'locked', 'made', 'new', 'real']);
  });

  it('needs no sibling on another file system', async () => {
    const files = new (class extends MemoryFiles {
      writeFile(uri, content) {
        if (uri.path !== '/granted.txt') throw vscode.FileSystemError.NoPermissions(uri);
        super.writeFile(uri, content);
      }
    })();
    const registration = vscode.workspace.registerFileSystemProvider('one-file', files);
    await run('export', recipe, { format: 'ascii', uri: vscode.Uri.parse('one-file:/granted.txt') });
    registration.dispose();
    assert.equal(new TextDecoder().decode(files.contents.get('/granted.txt')), serialize(maze));
  });

  it('over an edited file leaves it fit to save, with the edits an Undo away', async () => {
    const uri = await writeFile('edited.dat', 'old');
    const editor = await vscode.window.showTextDocument(uri);
    const { document } = editor;
    await editor.edit((edit) => edit.insert(new vscode.Position(0, 0), 'unsaved '));
    await run('export', recipe, { format: 'png', uri });
    assert.deepEqual([document.getText(), await textOf('edited.dat')], ['unsaved old', 'old']);
    await run('export', recipe, { format: 'ascii', uri });
    assert.deepEqual(
      [document.isDirty, (await textOf('edited.dat')).replaceAll('\r', '')],
      [false, serialize(maze)],
    );
    await vscode.commands.executeCommand('undo');
    await until(() => document.getText() === 'unsaved old');
    assert.deepEqual([await document.save(), await textOf('edited.dat')], [true, 'unsaved old']);
  });

  it('opens one preview for each command, and none where the arguments say enough', async () => {
    const titles = () => vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs.map(({ label }) => label));
    await run('export', recipe, { format: 'svg', uri: workspaceFile('direct.svg') });
    await run('createBook', { count: 1 }, workspaceFile('direct.pdf'));
    assert.deepEqual([titles(), await textOf('direct.svg')], [[], serialize(maze, 'svg')]);
    for (const command of ['export', 'export', 'createBook', 'createBook']) await run(command, recipe);
    await until(() => titles().join() === 'Export Maze,Create Puzzle Book');
  });

  it('makes a book', async () => {
    await run('createBook', { count: 3, title: 'Λαβύρινθοι' }, workspaceFile('book.pdf'));
    assert.match(await textOf('book.pdf'), /^%PDF-[^]{20000,}%%EOF\s*$/);
  });
});

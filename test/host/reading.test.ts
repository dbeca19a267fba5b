import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { generate, serialize } from '../../src';
import { closeEverything, openText, run, tabs, until, writeFile } from '../../tools/vscode/host/editor';

const ART = ['#######', '#S    #', '##### #', '#G    #', '#######'];
const SOLVED = ['#######', '#S....#', '#####.#', '#G....#', '#######'];
const inPython = (rows) =>
  `import os\n\nMAZE = [\n${rows.map((row) => `    "${row}",\n`).join('')}]\nprint(MAZE)\n`;
const hasPanel = () => tabs().some(({ label }) => label === 'Maze');

async function mazeOnShow() {
  const { document } = await openText();
  await run('insertJson');
  return JSON.parse(document.getText());
}

describe('reading', () => {
  afterEach(closeEverything);

  it('draws the path into the maze around the cursor, as one undo step', async () => {
    const { document } = await openText(inPython(ART), [5, 8], 'python');
    await run('solveSelection');
    assert.equal(document.getText(), inPython(SOLVED));
    await vscode.commands.executeCommand('undo');
    await until(() => document.getText() === inPython(ART));
  });

  it('solves only the selected one of two mazes, in a comment with CRLF', async () => {
    const maze = generate({ width: 6, height: 4, seed: 1 });
    const commented = (options) =>
      serialize(maze, 'ascii', options)
        .replace(/^(?=.)/gm, '  // ')
        .replaceAll('\n', '\r\n');
    const plain = commented({ endpoints: true });
    const editor = await openText(`${plain}f();\r\n${plain}`, [0, 0], 'c');
    editor.selection = new vscode.Selection(10, 0, 19, 0);
    await run('solveSelection');
    assert.equal(editor.document.getText(), `${plain}f();\r\n${commented({ solution: true })}`);
  });

  it('takes the whole lines of a drag from the first wall to the last', async () => {
    const editor = await openText(inPython(ART), [0, 0], 'python');
    editor.selection = new vscode.Selection(3, 5, 7, 12);
    await run('solveSelection');
    assert.equal(editor.document.getText(), inPython(SOLVED));
  });

  it('solves all of a maze that a drag has only part of', async () => {
    for (const [line, column, lastLine, lastColumn] of [
      [4, 8, 7, 7],
      [3, 5, 7, 0],
      [6, 9, 5, 6],
      [0, 0, 5, 8],
    ]) {
      const editor = await openText(inPython(ART), [0, 0], 'python');
      editor.selection = new vscode.Selection(line, column, lastLine, lastColumn);
      await run('solveSelection');
      assert.equal(editor.document.getText(), inPython(SOLVED));
    }
  });

  it('replaces its own path after an edit, in an editor that the panel covers', async () => {
    const editor = await openText(ART.join('\n'), [1, 2]);
    await run('solveSelection');
    await editor.edit((edit) => edit.replace(new vscode.Range(2, 0, 2, 7), '# #####'));
    await run('generate');
    await until(() => vscode.window.activeTextEditor === undefined);
    await vscode.commands.executeCommand('workbench.action.moveEditorToFirstGroup');
    await until(() => vscode.window.visibleTextEditors.length === 0);
    await run('solveSelection');
    assert.equal(editor.document.getText(), ART.with(2, '#.#####').join('\n'));
  });

  it('shows a maze with no marks in the panel, and leaves the text', async () => {
    const text = serialize(generate({ width: 5, height: 4, seed: 1 }), 'ascii');
    const { document } = await openText(text, [1, 1]);
    await run('solveSelection');
    assert.equal(document.getText(), text);
    assert.ok((await mazeOnShow()).solution.length > 1);
  });

  it('shows the solution of a numeric matrix in the panel, and leaves the text', async () => {
    const matrix =
      'grid = [[1, 0, 1, 1],\n        [1, 0, 0, 1],\n        [1, 1, 0, 1],\n        [1, 1, 0, 1]]\n';
    const { document } = await openText(matrix, [1, 10]);
    await run('solveSelection');
    assert.equal(document.getText(), matrix);
    assert.deepEqual((await mazeOnShow()).solution, [
      [1, 0],
      [1, 1],
      [2, 1],
      [2, 2],
      [2, 3],
    ]);
  });

  it('leaves prose, and a maze with no path, as they are', async () => {
    for (const text of ['Just some words.\nAnd more.\nAnd more.\n', ART.with(2, '#######').join('\n')]) {
      const { document } = await openText(text, [1, 1]);
      await run('solveSelection');
      assert.deepEqual([document.getText(), hasPanel()], [text, false]);
    }
  });

  it('opens a file by its content, and no panel for what is no maze', async () => {
    await run('openAsMaze', await writeFile('notes.txt', 'Not a maze.'));
    assert.equal(hasPanel(), false);
    const maze = generate({ width: 300, height: 200, seed: 1 });
    await run('openAsMaze', await writeFile('level.dat', serialize(maze, 'unicode', { endpoints: true })));
    const { recipe, ...expected } = JSON.parse(serialize(maze, 'json', { endpoints: true }));
    assert.ok(recipe);
    assert.deepEqual(await mazeOnShow(), expected);
  });

  it('opens a maze file as a picture', async () => {
    const maze = generate({ shape: 'hex', seed: 1 });
    await vscode.commands.executeCommand(
      'vscode.open',
      await writeFile('a.maze.json', serialize(maze, 'json')),
    );
    await until(() => tabs().some(({ input }) => input instanceof vscode.TabInputCustom));
    await vscode.commands.executeCommand('workbench.action.newGroupRight');
    assert.deepEqual((await mazeOnShow()).recipe, maze.recipe);
  });
});

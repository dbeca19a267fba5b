import { editMazeFile } from '../../src/maze-file/edit';

/** A maze file's text after an edit, applied as an editor would. */
export const editedText = (text, edit) =>
  editMazeFile(text, edit)
    .sort((a, b) => b.start - a.start)
    .reduce((result, { start, end, text }) => result.slice(0, start) + text + result.slice(end), text);

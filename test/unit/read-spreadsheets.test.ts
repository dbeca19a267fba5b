import assert from 'node:assert/strict';
import { parse, solve } from '../../src';

const ART = ['#########', 'S   #   #', '### # # #', '#     # #', '####### #', 'E       #', '#########'];
const sheetOf = (art, values, separator, margin = 0) =>
  art
    .map(
      (row) =>
        separator.repeat(margin) + Array.from(row, (symbol) => values[symbol] ?? symbol).join(separator),
    )
    .join('\n');

describe('a maze in a spreadsheet', () => {
  const plain = parse(ART.join('\n'));
  const assertPlain = (text) => {
    const maze = parse(text);
    assert.deepEqual([maze.width, maze.cells, solve(maze).moves], [9, plain.cells, 22], text);
  };

  it('may begin in any column', () => {
    for (const values of [
      { '#': 'X', ' ': '' },
      { '#': '1', ' ': '0' },
    ])
      for (const separator of [',', ';'])
        for (const margin of [1, 3])
          assertPlain(`${separator.repeat(8 + margin)}\n${sheetOf(ART, values, separator, margin)}`);
  });

  it('keeps an empty first column as floor where there is no outer wall', () => {
    const art = [' #S  # ', ' ### # ', '     #G', ' ###   ', '   #  #'];
    assert.equal(parse(sheetOf(art, { '#': 'X', ' ': '' }, ','), { wall: 'X' }).width, 7);
  });

  it('counts the empty columns when it names a missing value', () => {
    assert.throws(
      () => parse(sheetOf(ART.with(3, '#  ?  # #'), { '#': '1', ' ': '0', '?': '' }, ',', 2)),
      /Line 4: value 6 is empty/,
    );
  });

  it('may have decimal commas', () => {
    for (const separator of [';', '\t']) assertPlain(sheetOf(ART, { '#': '1,00', ' ': '0,00' }, separator));
  });
});

import assert from 'node:assert/strict';
import {
  assertReads,
  CELL,
  corridors,
  DOORS,
  dot,
  endsOf,
  lib,
  lines,
  loadLibrary,
  pixelOf,
  pngOf,
  pointOf,
  rowsOf,
  stroke,
  svgOf,
  WAYS,
} from './picture-drawings';

describe('the marks of pictures', function () {
  this.timeout(60_000);
  before(loadLibrary);

  describe('with cells shaded by distance', () => {
    const shading = (rows, colourOf) => {
      const depths = new Map([['9,7', 0]]);
      for (const [cell, depth] of depths) {
        const [x, y] = cell.split(',').map(Number);
        for (const [across, down] of WAYS) {
          const next = `${x + 2 * across},${y + 2 * down}`;
          if (rows[y + down][x + across] === ' ' && !depths.has(next)) depths.set(next, depth + 1);
        }
      }
      const deepest = Math.max(...depths.values());
      return Array.from(depths, ([cell, depth]) => {
        const [x, y] = cell.split(',').map((tile) => pixelOf(Number(tile) - 1));
        const fill = `rgb(${colourOf(1 - depth / deepest).map(Math.round)})`;
        return `<rect x="${x}" y="${y}" width="${CELL}" height="${CELL}" fill="${fill}"/>`;
      }).join('');
    };
    const ramps = {
      green: (light) => [255 * light, 128 + 127 * light, 255 * light],
      red: (light) => [128 + 127 * light, 255 * light, 255 * light],
      grey: (light) => Array(3).fill(110 + 145 * light),
      'yellow to blue': (light) => [255 * light, 255 * light, 255 - 255 * light],
    };
    for (const [name, ramp] of Object.entries(ramps)) {
      it(`takes no shade of ${name} for a mark`, () => {
        for (const seed of [1, 2, 3, 4]) {
          const rows = rowsOf(seed, false);
          const { maze, startFrom, goalFrom, question } = lib.read(
            pngOf(svgOf(shading(rows, ramp) + lines(rows))),
          );
          assert.deepEqual([startFrom, goalFrom, question], ['suggested', 'suggested', undefined], `${seed}`);
          assert.deepEqual(maze.cells, lib.parse(rows.join('\n')).cells);
        }
      });
    }

    it('keeps the marks that stand out', () => {
      const rows = rowsOf(1, false);
      const marks = dot([3, 3], '#00f') + dot([17, 13], '#f00');
      assertReads(svgOf(shading(rows, ramps.green) + lines(rows) + marks), rows, [[3, 3], [[17, 13]]]);
    });
  });

  const arrows = {
    solid: (colour) => `<path d="M-10 -1.5H0V-7L10 0L0 7V1.5H-10z" fill="${colour}"/>`,
    open: (colour) => stroke('M-9 0H9M2 -6L9 0L2 6', colour, 2, 'round'),
    'head-only': (colour) => `<path d="M-6 -7L6 0L-6 7z" fill="${colour}"/>`,
  };
  for (const [name, arrow] of Object.entries(arrows)) {
    it(`go from the ${name} arrow that points in to the one that points out`, () => {
      const rows = rowsOf(1);
      for (const [draw, colour] of [
        [lines, '#000'],
        [lines, '#c00'],
        [corridors, '#000'],
      ]) {
        const picture = (turn, ...places) => {
          const drawn = places.map(
            (at) => `<g transform="translate(${pointOf(at)}) rotate(${turn})">${arrow(colour)}</g>`,
          );
          return svgOf(draw(rows) + drawn.join(''));
        };
        const [left, right] = [
          [-2, 1],
          [22, 15],
        ];
        assertReads(picture(0, left, right), rows, DOORS);
        assertReads(picture(180, left, right), rows, [[20, 15], [[0, 1]]]);
        assertReads(picture(180, right), rows, [[20, 15], [[0, 1]]]);
      }
    });
  }

  const inDoorways = (rows, arrow, turn, out) =>
    svgOf(
      lines(rows) +
        [`${pixelOf(0) - out} ${pixelOf(1)}`, `${pixelOf(20) + out} ${pixelOf(15)}`]
          .map((place) => `<g transform="translate(${place}) rotate(${turn})">${arrow}</g>`)
          .join(''),
    );
  for (const [name, arrow] of Object.entries(arrows)) {
    it(`follow ${name} arrows that stand in the openings, even in the ink of the walls`, () => {
      for (const colour of ['#000', '#c00']) {
        for (const out of [-3, 0, 3, 6]) {
          const rows = rowsOf(out + 7);
          assertReads(inDoorways(rows, arrow(colour), 0, out), rows, DOORS);
          assertReads(inDoorways(rows, arrow(colour), 180, out), rows, [[20, 15], [[0, 1]]]);
        }
      }
    });
  }

  it('ask about an arrow that fills its opening', () => {
    const arrow = '<path d="M-16 -4H2V-9L14 0L2 9V4H-16z"/>';
    assert.match(lib.read(pngOf(inDoorways(rowsOf(1), arrow, 0, 6))).question, /opening with an arrow in it/);
  });

  it('take the redder of two dots for the goal', () => {
    const rows = rowsOf(1, false);
    for (const [start, goal] of [
      ['blue', 'orange'],
      ['blue', 'yellow'],
      ['green', 'blue'],
      ['orange', 'red'],
    ])
      assertReads(svgOf(lines(rows) + dot([17, 13], start) + dot([3, 3], goal)), rows, [[17, 13], [[3, 3]]]);
  });

  it('find the dots that a drawn solution runs over or up to', () => {
    const rows = rowsOf(2, false);
    const [start, goal] = [
      [19, 15],
      [1, 1],
    ];
    const { path } = lib.solve(lib.parse(rows.join('\n'), { start, goals: [goal] }));
    const solution = stroke(`M${path.map(pointOf).join('L')}`, '#00f', 4);
    const [green, red] = [dot(start, '#0a0'), dot(goal, '#e00')];
    for (const marks of [green + red + solution, solution + green + red, green + solution, solution + red])
      assertReads(svgOf(lines(rows) + marks), rows, [start, [goal]]);
  });

  const speck = (at, colour) => dot(at, colour).replace('r="8"', 'r="3"');
  const tilted = (body) => `<g transform="rotate(12 180 156)">${body}</g>`;
  const readingOf = (body) => lib.read(pngOf(svgOf(body)));

  it('take no specks of dirt for the ends, on a lattice or on pixels', () => {
    const dirt = speck([5, 5], '#a5643c') + speck([15, 11], '#46965a');
    for (const pose of [String, tilted]) {
      const { startFrom, goalFrom, question } = readingOf(pose(lines(rowsOf(1)) + dirt));
      assert.deepEqual([startFrom, goalFrom, question], ['gap', 'gap', undefined]);
      assert.match(readingOf(pose(lines(rowsOf(1, false)) + dirt)).question, /may be a mark or dirt/);
    }
  });

  it('keep small marks in vivid colours', () => {
    for (const green of ['#0c0', 'green']) {
      const marks = speck([5, 5], '#f00') + speck([15, 11], green);
      for (const pose of [String, tilted]) {
        const { startFrom, goalFrom, question } = readingOf(pose(lines(rowsOf(1)) + marks));
        assert.deepEqual([startFrom, goalFrom, question], ['mark', 'mark', undefined]);
      }
    }
  });

  it('ask whether a speck is the partner of a lone mark', () => {
    const marks = speck([5, 5], '#f00') + speck([15, 11], '#46965a');
    for (const pose of [String, tilted])
      assert.match(readingOf(pose(lines(rowsOf(1)) + marks)).question, /may be a mark or dirt/);
  });

  it('take the bold and the pale strokes of one ink for one mark', () => {
    const rows = rowsOf(1, false);
    rows[1] = ` ${rows[1].slice(1)}`;
    const x = rows[7].indexOf('   ', 7) | 1;
    const { maze } = readingOf(lines(rows) + dot([x, 7], '#d00') + dot([x + 2, 7], '#e88'));
    assert.deepEqual(maze.start, [0, 1]);
    assert.ok(maze.goals.every(([, y]) => y === 7));
  });

  it('ask whether a mark inside is the goal, where a second door has none', () => {
    const body = lines(rowsOf(1)) + dot([1, 1], '#0a0');
    assert.match(
      readingOf(body + dot([9, 7], '#e00')).question,
      /the mark at 9,7 or the gap at 20,15.*--goal/,
    );
    assert.equal(readingOf(body + dot([19, 15], '#e00')).question, undefined);
  });

  it('ask about two gaps a few steps apart in a large maze on pixels', () => {
    const text = lib.serialize(lib.generate({ width: 36, height: 36, seed: 1 }), 'blocks');
    const rows = text.trimEnd().split('\n');
    const open = (y, from, count) =>
      (rows[y] = rows[y].slice(0, from) + ' '.repeat(count) + rows[y].slice(from + count));
    open(0, 31, 1);
    open(0, 39, 1);
    open(1, 31, 9);
    const svg = svgOf(`<g transform="translate(60 0) rotate(5)">${lines(rows)}</g>`, '#fff', 1050, 1080);
    assert.match(lib.read(pngOf(svg)).question, /side by side/);
  });

  it('take no notch in the outline for a door', () => {
    const mask = ['#### ####', '#### ####', ...Array(5).fill('#########')];
    const png = lib.serialize(lib.generate({ mask, width: 9, height: 7, seed: 1 }), 'png', {
      marks: 'none',
      endpoints: true,
    });
    assert.deepEqual(endsOf(lib.parse(png)), [[7, 0], [[9, 14]]]);
  });
});

import assert from 'node:assert/strict';
import { encode } from 'fast-png';
import { freshLibrary } from './picture-library';

const CELL = 24;
const MARGIN = 60;
const NO_HINTS = { invert: false, meanings: {}, isVouchedFor: false };
const WAYS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

const pixelOf = (tile) => MARGIN + (tile * CELL) / 2;
const pointOf = ([x, y]) => `${pixelOf(x)} ${pixelOf(y)}`;
const svgOf = (body, ground = '#fff', width = 2 * MARGIN + 10 * CELL, height = 2 * MARGIN + 8 * CELL) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
    <rect width="100%" height="100%" fill="${ground}"/>${body}</svg>`;
const stroke = (path, colour, width, cap = 'square') =>
  `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-linecap="${cap}"/>`;
const dot = ([x, y], colour) => `<circle cx="${pixelOf(x)}" cy="${pixelOf(y)}" r="8" fill="${colour}"/>`;

/** Joins the posts or the cells of some rows of tiles, with an arc at each plain bend. */
function trace(rows, symbol, radius = 0) {
  const first = symbol === '#' ? 0 : 1;
  let path = '';
  for (let y = first; y < rows.length; y += 2) {
    for (let x = first; x < rows[0].length; x += 2) {
      const arms = WAYS.filter(([across, down]) => rows[y + down]?.[x + across] === symbol);
      const at = ([across, down], reach) => pointOf([x + across * reach, y + down * reach]);
      const [one, other] = arms;
      if (radius > 0 && arms.length === 2 && one[0] !== -other[0]) {
        const sweep = Number(one[0] * other[1] - one[1] * other[0] < 0);
        const arc = `A${radius * CELL} ${radius * CELL} 0 0 ${sweep} ${at(other, 2 * radius)}`;
        path += `M${at(one, 1.02)}L${at(one, 2 * radius)}${arc}L${at(other, 1.02)}`;
      } else path += arms.map((arm) => `M${pointOf([x, y])}L${at(arm, 1.02)}`).join('');
    }
  }
  return path;
}

const lines = (rows, radius = 0, colour = '#000') => stroke(trace(rows, '#', radius), colour, 2, 'round');

function corridors(rows, radius = 0) {
  const path = trace(rows, ' ', radius);
  const cap = radius > 0 ? 'round' : 'square';
  const doors = rows.flatMap((row, y) =>
    [0, row.length - 1].flatMap((x) => (row[x] === ' ' ? `M${pointOf([x - 1, y])}H${pixelOf(x + 1)}` : [])),
  );
  return (
    stroke(path, '#000', 20, cap) + stroke(path, '#fff', 16, cap) + stroke(doors.join(''), '#fff', 16, 'butt')
  );
}

const hollowWalls = (rows) => stroke(trace(rows, '#'), '#000', 8) + stroke(trace(rows, '#'), '#fff', 4);

describe('pictures in other styles', function () {
  this.timeout(60_000);
  let lib;
  /** A maze of 10 × 8 cells as tiles, with a door at the top left and one at the bottom right if asked. */
  const rowsOf = (seed, hasDoors = true) => {
    const text = lib.serialize(lib.generate({ width: 10, height: 8, seed }), 'blocks');
    const rows = text.trimEnd().split('\n');
    if (hasDoors) [rows[1], rows[15]] = [` ${rows[1].slice(1)}`, `${rows[15].slice(0, -1)} `];
    return rows;
  };
  /** Read at its own size, which is quicker and harder than enlarged. */
  const pngOf = (svg) => encode(lib.decodePicture(svg), { zlib: { level: 1 } });
  const endsOf = ({ start, goals }) => [start, goals];
  const assertReads = (svg, rows, ends) => {
    const maze = lib.parse(pngOf(svg));
    assert.deepEqual([maze.width, maze.height, ...endsOf(maze)], [21, 17, ...ends]);
    assert.deepEqual(maze.cells, lib.parse(rows.join('\n')).cells);
  };
  const DOORS = [[0, 1], [[20, 15]]];

  before(async () => {
    lib = freshLibrary();
    await lib.preparePicture(svgOf(''));
  });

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

  it('keeps a thin outer wall that is bolder than the rest', () => {
    const rows = lib
      .serialize(lib.generate({ width: 100, height: 100, seed: 1 }), 'blocks')
      .trimEnd()
      .split('\n');
    const side = 100 * CELL + 2;
    const frame = stroke(`M${pointOf([0, 0])}H${pixelOf(200)}V${pixelOf(200)}H${pixelOf(0)}z`, '#000', 2);
    const body = `<g transform="translate(${1 - MARGIN} ${1 - MARGIN})">${stroke(trace(rows, '#'), '#808080', 2)}${frame}</g>`;
    assert.deepEqual(
      lib.parse(pngOf(svgOf(body, '#fff', side, side))).cells,
      lib.parse(rows.join('\n')).cells,
    );
  });

  it('keeps every row of a cropped maze of blocks, and takes no scrap of wall for a mark', () => {
    const rows = ['      #              ', '####  #  ####   #####', ...rowsOf(1, false).slice(1, -1)];
    const blocks = rows.flatMap((row, y) =>
      [...row].map((tile, x) => (tile === '#' ? `M${20 * x} ${20 * y}h20v20h-20z` : '')),
    );
    const svg = svgOf(`<path fill="#999" d="${blocks.join('')}M20 167h13v6h-13z"/>`, '#fff', 420, 340);
    const { maze, startFrom, goalFrom } = lib.read(pngOf(svg));
    assert.deepEqual([maze.width, maze.height], [21, 17]);
    assert.ok(![startFrom, goalFrom].includes('mark'));
  });

  it('does not solve a logo of one broken ring', () => {
    const logo =
      '<path d="M75 0L150 55 122 150H28L0 55z" fill="#7b3"/>' +
      stroke('M50 36L20 62 42 126H108L130 62 100 36', '#fff', 18, 'butt') +
      '<path d="M60 18H90L78 70H72z" fill="#fff"/>';
    assert.throws(() => lib.parse(pngOf(svgOf(logo, '#fff', 150, 150))), /Where does this maze start/);
  });

  const styles = {
    'lines with slightly rounded corners': (rows) => svgOf(lines(rows, 0.25)),
    'lines with fully rounded corners': (rows) => svgOf(lines(rows, 0.5)),
    'thick lines with fully rounded corners': (rows) =>
      svgOf(stroke(trace(rows, '#', 0.5), '#000', 6, 'round')),
    'outlined corridors': (rows) => svgOf(corridors(rows)),
    'corridors with round bends': (rows) => svgOf(corridors(rows, 0.01)),
    'corridors with sweeping bends': (rows) => svgOf(corridors(rows, 0.4)),
    'walls drawn as double lines': (rows) => svgOf(hollowWalls(rows)),
    'dark lines on a clear ground': (rows) => svgOf(lines(rows), 'none'),
    'white lines on a clear ground': (rows) => svgOf(lines(rows, 0, '#fff'), 'none'),
    'gold rounded lines on a clear ground': (rows) => svgOf(lines(rows, 0.3, 'gold'), 'none'),
    'a window on a desktop of the wall’s colour': (rows) => {
      const words = Array.from({ length: 40 }, (_, at) => `M4 ${6 + 7 * at}l9 4l9 -4l9 4`).join('');
      const window = '<rect x="45" y="30" width="280" height="240" rx="8" fill="#fff"/>';
      return svgOf(stroke(words, '#fff', 1) + window + lines(rows), '#000');
    },
  };
  for (const [name, draw] of Object.entries(styles)) {
    it(`read ${name}, from gap to gap`, () => {
      for (const seed of [1, 2, 3]) assertReads(draw(rowsOf(seed)), rowsOf(seed), DOORS);
    });
  }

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

  it('ask about several mazes, apart or wall to wall', () => {
    for (const [shift, hasDoors] of [
      [10 * CELL, false],
      [10 * CELL + 37, true],
      [12 * CELL, true],
    ] as const) {
      const second = `<g transform="translate(${shift})">${lines(rowsOf(2, hasDoors))}</g>`;
      const picture = pngOf(svgOf(lines(rowsOf(1, hasDoors)) + second, '#fff', 660));
      assert.match(lib.read(picture).question ?? `Nothing is asked at ${shift}`, /more than one maze/);
    }
  });

  it('ask whether the dark round a cave is wall, and take the answer', () => {
    const cave = `<rect x="${MARGIN}" y="${MARGIN}" width="${10 * CELL}" height="${8 * CELL}" fill="#fff"/>`;
    const frame = stroke(`M${pointOf([0, 0])}h${22 * CELL}v${8 * CELL}H${MARGIN}z`, '#00f', 2);
    const rows = rowsOf(1, false).map((row) => `${row.slice(0, -1)} `);
    const picture = pngOf(svgOf(cave + frame + lines(rows, 0, '#00f'), '#000', 650));
    assert.match(lib.read(picture).question, /#000000 may be wall or floor.*--wall "#0000ff,#000000"/);
    const { maze, question } = lib.read(picture, { wall: '#0000ff,#000000' });
    assert.equal(question, undefined);
    assert.ok(lib.solve(maze).path.every(([x]) => x <= 20));
  });

  it('read a ragged map with a pixel for a tile, by its two marks', () => {
    const side = 40;
    const data = new Uint8Array(3 * side * side);
    for (let y = 0; y < side; y++)
      for (let x = 0; x < side; x++)
        if (y % 4 === 0 || (x + y) % 5 < 2) data.fill(255, 3 * (y * side + x), 3 * (y * side + x + 1));
    data.set([0, 255, 0], 0);
    data.set([255, 0, 0], 3 * (36 * side + 39));
    const maze = lib.parse(encode({ width: side, height: side, data, channels: 3 }));
    assert.deepEqual(
      [maze.unit, ...endsOf(maze), lib.solve(maze).moves > 74],
      ['tiles', [0, 0], [[39, 36]], true],
    );
  });

  it('keep a wall whose middle a drawn solution hides', () => {
    const rows = rowsOf(1);
    const y = rows.findIndex((row, at) => at % 2 === 1 && row[10] === '#');
    const line = stroke(`M${pointOf([9.6, y])}L${pointOf([10.4, y])}`, '#0ff', 7, 'butt');
    assert.deepEqual(lib.parse(pngOf(svgOf(lines(rows) + line))).cells, lib.parse(rows.join('\n')).cells);
  });

  it('give no lattice to the bend of a solution in a tiny round maze', () => {
    const maze = lib.generate({ shape: 'polar', height: 2, algorithm: 'prim', seed: 298 });
    const look = { cellSize: 12, solution: true, wallColor: 'navy', backgroundColor: 'ivory' };
    assert.equal(lib.readLattice(lib.decodePicture(lib.serialize(maze, 'png', look)), NO_HINTS), undefined);
  });

  it('give no lattice to the part of a maze whose walls run on to a dark board', () => {
    const rows = rowsOf(1);
    const card = `<rect x="${MARGIN - 6}" y="${MARGIN - 6}" width="${11 * CELL + 6}" height="${8 * CELL + 12}" fill="#fff"/>`;
    const read = (body) =>
      lib.readLattice(lib.decodePicture(svgOf(card + lines(rows) + body, '#000')), NO_HINTS);
    assert.equal(read('').maze.width, 21);
    // Glare parts the last column's wall from the rest, and the board is its outer wall.
    const y = rows.findIndex((row, at) => at > 0 && at % 2 === 0 && row[19] === '#');
    assert.equal(read(stroke(`M${pointOf([20.3, y])}H${pixelOf(22.5)}`, '#000', 2, 'butt')), undefined);
  });

  it('ask about marks that no path joins, unless both ends are given', () => {
    const cut = stroke(`M${pointOf([2, 0])}V${pixelOf(2)}H${pixelOf(0)}`, '#000', 2);
    const body = lines(rowsOf(1, false)) + cut + dot([1, 1], '#0a0') + dot([19, 15], '#e00');
    const picture = pngOf(svgOf(body));
    assert.match(lib.read(picture).question, /No path joins the marks at 1,1 and 19,15/);
    assert.equal(lib.read(picture, { start: [1, 1], goals: [[19, 15]] }).question, undefined);
    const tilted = pngOf(svgOf(`<g transform="rotate(12 180 156)">${body}</g>`));
    assert.match(lib.read(tilted).question, /ends that no path joins/);
  });

  it('read a pixel for a tile in a thin outline, on a ground of wall', () => {
    const side = 301;
    const text = lib.serialize(lib.generate({ width: 150, height: 6, seed: 1 }), 'blocks');
    const data = new Uint8Array(side * side);
    for (const [y, row] of text.trimEnd().split('\n').entries())
      for (const [x, tile] of [...row].entries()) if (tile === ' ') data[(y + 200) * side + x] = 255;
    const maze = lib.parse(encode({ width: side, height: side, data, channels: 1 }));
    assert.equal(maze.unit, 'tiles');
    assert.deepEqual(maze.cells.filter(Boolean), lib.parse(text).cells.filter(Boolean));
  });

  it('read thick walls in a thin outline that the picture’s edge shaves', () => {
    const side = 300;
    const text = lib.serialize(lib.generate({ width: 100, height: 4, seed: 1 }), 'blocks');
    const data = new Uint8Array(3 * side * side);
    const paint = (x, y, colour) => data.set(colour, 3 * ((y + 150) * side + x));
    const pixelsOf = (tile) => (tile % 2 === 1 ? [1.5 * tile - 0.5] : [1.5 * tile - 1, 1.5 * tile]);
    for (const [row, line] of text.trimEnd().split('\n').entries())
      for (const [column, tile] of [...line].entries())
        if (tile === ' ')
          for (const y of pixelsOf(row)) for (const x of pixelsOf(column)) paint(x, y, [255, 255, 255]);
    paint(1, 1, [0, 255, 0]);
    paint(298, 10, [255, 0, 0]);
    const maze = lib.parse(encode({ width: side, height: side, data, channels: 3 }));
    assert.equal(
      lib.solve(maze).moves,
      lib.solve(lib.parse(text, { start: [1, 1], goals: [[199, 7]] })).moves,
    );
  });

  it('give no lattice to an icon', () => {
    for (const [first, step, side, turn] of [
      [0, 6.5, 5.5, 12],
      [0.5, 6, 5, 0],
      [1, 5.5, 5.5, 6],
      [1, 6, 4, 0],
    ]) {
      const panes = ['#dd3e00', '#6a1', '#009fb9', '#d9a120'].map(
        (colour, at) =>
          `<rect x="${first + step * (at % 2)}" y="${first + step * (at >> 1)}" width="${side}" height="${side}" fill="${colour}"/>`,
      );
      const { data } = lib.decodePicture(
        svgOf(`<g transform="rotate(${turn} 7 7)">${panes.join('')}</g>`, '#fff', 100, 14),
      );
      const corner = Uint8Array.from(
        { length: 4 * 14 * 14 },
        (_, at) => data[400 * Math.floor(at / 56) + (at % 56)],
      );
      assert.equal(lib.readLattice({ width: 14, height: 14, data: corner }, NO_HINTS), undefined);
    }
  });

  it('give no lattice to the coloured part of a drawing in double lines', () => {
    const rows = rowsOf(1, false);
    const { path } = lib.solve(lib.parse(rows.join('\n'), { start: [1, 1], goals: [[19, 15]] }));
    const [all, route] = [trace(rows, ' '), `M${path.map(pointOf).join('L')}`];
    const body = stroke(all, '#0ff', 6) + stroke(route, '#f00', 6) + stroke(all, '#000', 2);
    const found = lib.readLattice(lib.decodePicture(svgOf(body, '#000')), NO_HINTS);
    assert.equal(found?.legend[0].symbol, undefined);
  });

  it('refuse a weave by name, with no note in the file to say so', () => {
    for (const [seed, weave] of [0.1, 0.5, 1].entries()) {
      const maze = lib.generate({ width: 12, height: 9, weave, seed });
      for (const look of [{}, { solution: true }, { cellSize: 14 }])
        assert.throws(() => lib.parse(pngOf(lib.serialize(maze, 'png', look))), /has a weave/);
    }
  });

  it('give up on the lattice from a sample of a large picture whose edges slant', () => {
    const isSlanting = (recipe, cellSize) =>
      lib.isSlanting(
        lib.decodePicture(lib.serialize(lib.generate({ ...recipe, seed: 1 }), 'png', { cellSize })),
      );
    assert.ok(isSlanting({ shape: 'polar', height: 20 }, 24));
    for (const cellSize of [3, 7, 24])
      assert.ok(!isSlanting({ width: 200, height: 200 / (cellSize === 24 ? 20 : 1) }, cellSize));
    assert.ok(!lib.isSlanting(lib.decodePicture(svgOf(lines(rowsOf(1), 0.5)), { isEnlarged: true })));
  });
});

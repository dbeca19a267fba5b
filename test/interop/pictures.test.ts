import assert from 'node:assert/strict';
import { shell } from '../../tools/consumers';
import { useFolder } from '../support/cli';
import { loadImage } from '../support/images';

const RENDERERS = {
  png: 'cp maze.png seen.png',
  svg: 'rsvg-convert maze.svg -o seen.png',
  pdf: 'qpdf --check maze.pdf && pdftoppm -r 72 -png -singlefile maze.pdf seen',
};
const CELL = 40;
const MARGIN = CELL / 2 + 3;

describe('pictures', () => {
  const folder = useFolder();

  for (const [format, render] of Object.entries(RENDERERS)) {
    it(`of tiles, as ${format}, are black where there is a wall`, () => {
      const rows = ['#####', '#  ##', '## ##', '## ##'];
      folder.write('tiles.txt', rows.join('\n'));
      folder.run(`convert tiles.txt --cell-size 10 -o maze.${format}`);
      shell(render, folder.at());
      const { greyAt } = loadImage(folder.at('seen.png'));
      assert.deepEqual(
        rows.map((row, y) =>
          [...row].map((_, x) => (greyAt(10 * x + 7, 10 * y + 7) < 5 ? '#' : ' ')).join(''),
        ),
        rows,
      );
    });
  }

  for (const [format, render] of Object.entries(RENDERERS)) {
    for (const shape of ['square', 'hex', 'triangle', 'polar']) {
      it(`of the ${shape} shape, as ${format}, have walls where there is no passage, and a grey solution`, () => {
        const flags = [
          'generate',
          '--seed',
          '</title>&\u0001',
          '--shape',
          shape,
          '--width',
          '9',
          '--height',
          '5',
          '--solution',
        ];
        const { nodes, edges, solution } = JSON.parse(folder.run([...flags, '-f', 'graph']).stdout);
        folder.run([...flags, '--cell-size', String(CELL), '--wall-thickness', '6', '-o', `maze.${format}`]);
        shell(render, folder.at());
        const image = loadImage(folder.at('seen.png'));
        const greyAt = (from, to, share) =>
          image.greyAt(
            MARGIN + CELL * (from.x + share * (to.x - from.x)),
            MARGIN + CELL * (from.y + share * (to.y - from.y)),
          );
        const open = new Set(edges.map(({ source, target }) => `${source} ${target}`));
        const inner = nodes.filter(({ id }) => id !== solution[0] && id !== solution.at(-1));
        let pairs = 0;
        inner.forEach((from, at) => {
          // The path rounds its turns, so it passes near the middle of a cell, and not always through it.
          const around = Array.from({ length: 48 }, (_, step) => {
            const to = { x: from.x + Math.cos(step), y: from.y + Math.sin(step) };
            return greyAt(from, to, step / 160);
          });
          const isGrey = (grey) => grey > 110 && grey < 170;
          const isBypassed = shape === 'polar' && /,[12]$/.test(from.id) && around[0] > 170;
          assert.ok(
            isBypassed || (solution.includes(from.id) ? around.filter(isGrey).length >= 3 : around[0] > 250),
            `${from.id} is ${around}`,
          );
          for (const to of inner
            .slice(at + 1)
            .filter(({ x, y }) => Math.hypot(x - from.x, y - from.y) < 1.05)) {
            const darkest = Math.min(...Array.from({ length: 21 }, (_, step) => greyAt(from, to, step / 20)));
            assert.equal(darkest > 90, open.has(`${from.id} ${to.id}`), `from ${from.id} to ${to.id}`);
            pairs++;
          }
        });
        assert.ok(pairs > 30);
      });
    }

    it(`as ${format} take colours, and have a gap at the start`, () => {
      folder.run(
        `generate -s 1 --start 0,2 --cell-size ${CELL} --wall-thickness 6 --wall-color Navy --background-color #fe8 -o maze.${format}`,
      );
      shell(render, folder.at());
      const { rgbAt } = loadImage(folder.at('seen.png'));
      assert.deepEqual(
        [1.5, 2.5].map((y) => rgbAt(MARGIN, MARGIN + CELL * y)),
        [
          [0, 0, 128],
          [255, 238, 136],
        ],
      );
    });
  }
});

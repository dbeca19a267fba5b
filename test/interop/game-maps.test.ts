import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { findDeadEnds, generate, solve } from '../../src';
import { shell } from '../../tools/consumers';
import { launchBrowser } from '../../tools/vscode/browser';
import { projectRoot } from '../../tools/vscode/paths';
import { useFolder } from '../support/cli';
import { loadImage } from '../support/images';

const FLAGS = [
  'generate',
  '--seed',
  '<a b="&">\u0001@@data@@',
  '--rooms',
  '2',
  '--width',
  '12',
  '--height',
  '9',
  '--corridor-width',
  '2',
  '--start',
  '0,0',
  '--goal',
  '11,8',
];

/** Clockwise from the top, as Tiled orders a tile's terrains. */
const AROUND = [
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
];

/** Runs in the page: loads the map as a game would, and reports what it finds. */
const GAME = `new Promise((resolve) => new Phaser.Game({
  type: Phaser.CANVAS, width: 600, height: 450, audio: { noAudio: true },
  scene: {
    preload() {
      this.load.tilemapTiledJSON('map', 'level.tmj');
      this.load.image('tiles', 'mazewright-tiles.png');
    },
    create() {
      const map = this.make.tilemap({ key: 'map' });
      const layer = map.createLayer('maze', map.addTilesetImage('mazewright', 'tiles')).setCollisionByProperty({ collides: true });
      const ends = ['start', 'goal'].map((name) => map.findObject('markers', (object) => object.name === name)).map(({ x, y }) => [x, y]);
      this.game.events.once('postrender', () => resolve({ ends, walls: layer.layer.data.map((row) => row.map((tile) => Number(tile.collides))), picture: this.game.canvas.toDataURL() }));
    },
  },
}))`;

describe('Tiled maps', () => {
  const folder = useFolder();
  const walls = () =>
    folder
      .run([...FLAGS, '-f', 'csv'])
      .stdout.trim()
      .split('\n')
      .map((row) => row.split(',').map(Number));
  const wallsIn = (image) =>
    walls().map((row, y) => row.map((_, x) => Number(image.greyAt(16 * x + 8, 16 * y + 4) < 150)));

  for (const format of ['tmj', 'tmx']) {
    it(`as ${format} are drawn by Tiled, tile for tile, and keep their recipe`, () => {
      folder.run([...FLAGS, '--solution', '-o', `level.${format}`]);
      shell(`tmxrasterizer --show-layer maze level.${format} level.png`, folder.at());
      assert.deepEqual(wallsIn(loadImage(folder.at('level.png'))), walls());
      shell(`HOME=. tiled --export-map json level.${format} again.json`, folder.at());
      const { properties, layers, tilesets } = JSON.parse(folder.read('again.json'));
      assert.equal(JSON.parse(properties[0].value).seed, FLAGS[2]);
      assert.deepEqual(
        layers[1].objects.map(({ name }) => name),
        ['start', 'goal', 'solution'],
      );
      assert.deepEqual(tilesets[0].tiles, [
        { id: 1, properties: [{ name: 'collides', type: 'bool', value: true }] },
      ]);
      const counts = layers.slice(2).map(({ name, objects }) => [name, objects.length > 0]);
      assert.deepEqual(counts, [
        ['rooms', true],
        ['doors', true],
        ['deadEnds', true],
      ]);
      const roomIds = layers[2].objects.map(({ id }) => id);
      assert.equal(roomIds.length, 2);
      for (const door of layers[3].objects)
        assert.ok(roomIds.includes(door.properties.find(({ name }) => name === 'room').value));
    });

    it(`as ${format} have walls that suit their neighbours, in Tiled's terrain set and in its picture`, () => {
      folder.run([
        ...FLAGS,
        '--wall-width',
        '2',
        '--openings',
        '--autotile',
        '--tile-size',
        '24',
        '-o',
        `thick.${format}`,
      ]);
      folder.run([...FLAGS, '--autotile', '--tile-size', '24', '-o', `thin.${format}`]);
      for (const name of ['thick', 'thin']) {
        shell(
          `tmxrasterizer --show-layer maze --show-layer walls ${name}.${format} ${name}.png
          HOME=. tiled --export-map json ${name}.${format} ${name}.json`,
          folder.at(),
        );
        const { width, height, layers, tilesets } = JSON.parse(folder.read(`${name}.json`));
        const image = loadImage(folder.at(`${name}.png`));
        const [{ type, wangtiles }] = tilesets[0].wangsets;
        assert.deepEqual([type, new Set(wangtiles.map(({ wangid }) => wangid.join())).size], ['mixed', 46]);
        const isWall = (x, y) =>
          x >= 0 && x < width && y >= 0 && y < height && layers[0].data[y * width + x] === 2;
        layers[1].data.forEach((id, at) => {
          const [x, y] = [at % width, Math.floor(at / width)];
          assert.equal(id > 0, isWall(x, y));
          if (id === 0) return;
          const joins = AROUND.map(([dx, dy]) =>
            Number(isWall(x + dx, y + dy) && isWall(x + dx, y) && isWall(x, y + dy)),
          );
          assert.deepEqual(wangtiles.find(({ tileid }) => tileid === id - 1).wangid, joins, `${x},${y}`);
          const rimless = AROUND.map(([dx, dy]) =>
            Number(image.greyAt(24 * x + 12 + 11 * dx, 24 * y + 12 + 11 * dy) > 75),
          );
          assert.deepEqual(rimless, joins, `${x},${y}`);
        });
      }
    });
  }

  it('make the game in the docs, which can be played to its goal', async () => {
    const maze = generate({ width: 20, height: 13, rooms: 4, seed: 'play' });
    const { path: way, moves } = solve(maze);
    const [coin] = findDeadEnds(maze).filter(
      (end) => ![way[0], way.at(-1)].map(String).includes(String(end)),
    );
    const browser = await launchBrowser();
    try {
      const page = await browser.newPage();
      const errors: Error[] = [];
      page.on('pageerror', (error) => errors.push(error));
      await page.route('http://localhost/**', (route) =>
        route.fulfill({ path: path.join(projectRoot, new URL(route.request().url()).pathname) }),
      );
      await page.goto('http://localhost/docs/game/index.html?seed=play');
      const status = page.getByRole('status');
      await status.getByText(`Cells to go: ${moves}.`).waitFor();
      const keyTo = ([x, y], [toX, toY]) =>
        `Arrow${toX > x ? 'Right' : toX < x ? 'Left' : toY > y ? 'Down' : 'Up'}`;
      const walk = async (cells) => {
        for (let at = 1; at < cells.length; at++)
          for (let tile = 0; tile < 2; tile++) await page.keyboard.press(keyTo(cells[at - 1], cells[at]));
      };
      const { path: detour } = solve(maze, { start: way[0], goals: [coin] });
      await walk(detour);
      // Straight on from a dead end is a wall. Had it given way, the walk below would go astray.
      await page.keyboard.press(keyTo(detour.at(-2)!, coin));
      assert.match(await status.innerText(), /^Cells to go: \d+\. Coins: 1 of/);
      await walk(solve(maze, { start: coin, goals: [way.at(-1)!] }).path);
      assert.match(await status.innerText(), /^You made it! Coins: 1 of/);
      assert.deepEqual(errors, []);
    } finally {
      await browser.close();
    }
  });

  it('load in Phaser, with walls that collide and ends on the floor', async () => {
    folder.run([...FLAGS, '-o', 'level.tmj']);
    folder.write('index.html', '<script src="phaser.js"></script>');
    fs.copyFileSync(path.join(projectRoot, 'node_modules/phaser/dist/phaser.min.js'), folder.at('phaser.js'));
    const browser = await launchBrowser();
    try {
      const page = await browser.newPage();
      await page.route('**/*', (route) =>
        route.fulfill({ path: folder.at(path.basename(route.request().url())) }),
      );
      await page.goto('http://localhost/index.html');
      const game: { ends; walls; picture } = await page.evaluate(GAME);
      assert.deepEqual(game.walls, walls());
      assert.deepEqual(wallsIn(loadImage(Buffer.from(game.picture.split(',')[1], 'base64'))), walls());
      assert.deepEqual(game.ends, [
        [32, 32],
        [16 * 35, 16 * 26],
      ]);
    } finally {
      await browser.close();
    }
  });
});

import assert from 'node:assert/strict';
import {
  closeWall,
  distancesFrom,
  findDeadEnds,
  findRooms,
  generate,
  MazeError,
  openWall,
  parse,
  serialize,
  solve,
  tilesetImage,
  tilesOf,
} from '../../src';
import * as oracle from '../../tools/oracle/oracle';
import { useFolder } from '../support/cli';
import { fileOf } from '../support/mazes';

const { key, linksOf } = oracle;
const SIZE = { width: 30, height: 24, rooms: 4 };
const SQUARE = [
  {},
  { rooms: 28 },
  { floors: 3 },
  { wrap: 'both' },
  { mask: 'heart' },
  { symmetry: 'both' },
  { symmetry: 'half-turn' },
  { symmetry: 'left-right', width: 31 },
  { difficulty: 'hard' },
];
const OTHERS = [
  { weave: 0.5 },
  { shape: 'hex' },
  { shape: 'triangle', width: 50 },
  { shape: 'polar', width: undefined, height: 14 },
  { loops: 1 },
  { loops: 1, rooms: 28 },
];
const mazesOf = (kind, count = 5) =>
  Array.from({ length: count }, (_, seed) => generate({ ...SIZE, ...kind, seed }));
const withoutRecipe = (maze) => parse({ ...fileOf(maze), recipe: undefined });
const boxes = (maze) => findRooms(maze).map(({ x, y, width, height, floor }) => [x, y, width, height, floor]);
const layersOf = (map) =>
  Object.fromEntries(map.layers.map((layer) => [layer.name, layer.objects ?? layer.data]));

describe('a level from the library', () => {
  for (const kind of [...SQUARE, ...OTHERS]) {
    it(`has its rooms, doors, dead ends and distances: ${JSON.stringify(kind)}`, () => {
      for (const maze of mazesOf(kind)) {
        const links = linksOf(fileOf(maze));
        const rooms = findRooms(maze);
        assert.equal(rooms.length, maze.recipe.rooms);
        assert.deepEqual(findRooms(parse(serialize(maze, 'json'))), rooms);
        for (const { cells, doors, width, height } of rooms) {
          const members = cells.map(key);
          const ways = members.flatMap((cell) => links.get(cell)!.map((next) => [cell, next]));
          const out = ways.filter(([, next]) => !members.includes(next));
          assert.deepEqual(
            doors.map(({ inside, outside }) => `${inside} ${outside}`).sort(),
            out.map((way) => way.join(' ')).sort(),
          );
          if (maze.shape === 'square')
            assert.equal(ways.length - out.length, 2 * (2 * width * height - width - height));
        }
        assert.deepEqual(
          findDeadEnds(maze).map(key),
          [...links.keys()].filter((cell) => links.get(cell)!.length === 1),
        );
        const start = rooms[0].cells[0];
        const expected = oracle.distancesFrom(links, key(start));
        assert.deepEqual(
          distancesFrom(maze, start)
            .flat(2)
            .filter((moves) => moves !== null),
          [...links.keys()].map((cell) => expected.get(cell)),
        );
      }
    });
  }

  for (const kind of [...SQUARE, { weave: 0.5 }, { shape: 'hex' }]) {
    it(`has the same rooms with no recipe: ${JSON.stringify(kind)}`, () => {
      for (const maze of mazesOf(kind)) assert.deepEqual(findRooms(withoutRecipe(maze)), findRooms(maze));
    });
  }

  it('takes no short loop for a room', () => {
    for (const maze of mazesOf({ rooms: 0, loops: 0.5 }))
      assert.deepEqual([findRooms(maze), findRooms(withoutRecipe(maze))], [[], []]);
  });

  it('goes by the walls where the recipe is another maze’s', () => {
    const [one, other] = mazesOf({}, 2);
    assert.deepEqual(boxes(parse({ ...fileOf(one), recipe: other.recipe })), boxes(one));
  });

  it('measures from the start that solve takes, or from a place', () => {
    const maze = generate({ seed: 1 });
    const { path, moves } = solve(maze);
    const [x, y] = path.at(-1)!;
    assert.equal(distancesFrom(maze)[y][x], moves);
    assert.equal(distancesFrom(maze, 'top-left')[0][0], 0);
  });

  it('gives the tiles of the CSV, and those of each floor', () => {
    const [maze] = mazesOf({}, 1);
    const options = { corridorWidth: 3, wallWidth: 2, openings: true };
    assert.equal(`${tilesOf(maze, options).join('\n')}\n`, serialize(maze, 'csv', options));
    const tower = generate({ width: 4, height: 3, floors: 2, seed: 1 });
    const text = serialize(tower, 'blocks').split('\n').slice(1, 8);
    const drawn = (part) => text.map((line) => [...part(line)].map((tile) => Number(tile === '#')));
    assert.deepEqual(tilesOf(tower), [drawn((line) => line.slice(0, 9)), drawn((line) => line.slice(-9))]);
  });

  for (const kind of [{}, { floors: 2 }, { wrap: 'both' }, ...OTHERS.slice(0, 4)]) {
    it(`closes and opens each door in a new maze: ${JSON.stringify(kind)}`, () => {
      const [maze] = mazesOf(kind, 1);
      const before = fileOf(maze);
      for (const { inside, outside, direction } of findRooms(maze).flatMap(({ doors }) => doors)) {
        const closed = closeWall(maze, inside, direction);
        const links = linksOf(fileOf(closed));
        assert.ok(!links.get(key(inside))!.includes(key(outside)));
        assert.equal(oracle.countPassages(links), oracle.countPassages(linksOf(before)) - 1);
        assert.equal(closed.recipe, undefined);
        assert.deepEqual(openWall(closed, outside, inside).cells, maze.cells);
      }
      assert.deepEqual(fileOf(maze), before);
    });
  }

  it('keeps its rooms, free of pillars, when a door closes', () => {
    const [maze] = mazesOf({}, 1);
    const [{ inside, direction }] = findRooms(maze)[0].doors;
    const closed = closeWall(maze, inside, direction);
    assert.deepEqual(boxes(closed), boxes(maze));
    const before = tilesOf(maze).flat();
    assert.equal(
      tilesOf(closed)
        .flat()
        .filter((tile, at) => tile !== before[at]).length,
      1,
    );
  });

  it('keeps its other rooms when a wall closes inside one', () => {
    for (const maze of mazesOf({ rooms: 28, loops: 1 })) {
      const [{ x, y, cells }] = findRooms(maze);
      const closed = closeWall(maze, [x, y], 'east');
      const byHand = parse({ ...fileOf(closed), recipe: maze.recipe });
      assert.equal(cells.length > 4, boxes(closed).length === 28);
      for (const each of [closed, byHand]) assert.deepEqual(boxes(each).slice(-27), boxes(maze).slice(1));
    }
  });

  it('has two rooms where a wall cuts one', () => {
    let maze = generate({ width: 30, height: 24, rooms: 1, seed: 1 }) as ReturnType<typeof parse>;
    const [{ x, y, width, height }] = findRooms(maze);
    for (let row = y; row < y + height; row++) maze = closeWall(maze, [x + 1, row], 'east');
    assert.deepEqual(boxes(maze), [
      [x, y, 2, height, undefined],
      [x + 2, y, width - 2, height, undefined],
    ]);
  });

  it('keeps small rooms among loops through an edit, and finds a room that edits open', () => {
    const [maze] = mazesOf({ rooms: 28, loops: 1 }, 1);
    const [{ inside, direction }] = findRooms(maze)[0].doors;
    assert.deepEqual(boxes(closeWall(maze, inside, direction)), boxes(maze));
    let dug = parse(serialize(generate({ seed: 1 }), 'json'));
    for (let along = 0; along < 3; along++)
      for (const across of [0, 1])
        dug = openWall(openWall(dug, [along, across], 'south'), [across, along], 'east');
    assert.deepEqual(boxes(dug), [[0, 0, 3, 3, undefined]]);
  });

  const small = generate({ width: 4, height: 4, seed: 1 });
  const tiles = parse(serialize(small, 'tmj', { start: [0, 0] }));

  it('opens a tile in a maze of tiles', () => {
    assert.deepEqual([tilesOf(openWall(tiles, [2, 2]))[2][2], tilesOf(tiles)[2][2]], [0, 1]);
  });

  for (const [call, message] of [
    [() => openWall(small, [0, 0], 'north'), /outer wall/],
    [() => openWall(small, [0, 0], 'up'), /Unknown direction "up". Use north, east, south or west/],
    [() => openWall(small, [0, 0], [2, 0]), /share no wall/],
    [() => closeWall(small, [9, 0], 'east'), /outside the maze/],
    [() => closeWall(tiles, [1, 1]), /start or a goal/],
    [() => openWall(tiles, [99, 1]), /outside the maze/],
    [() => openWall(tiles, [1, 1], 'east'), /a wall is a tile/],
    [() => distancesFrom(small, [4, 0]), /start 4,0 is outside/],
    [() => findRooms(fileOf(small)), /use parse/],
    [() => tilesOf(generate({ shape: 'hex' })), /square grids/],
    [() => tilesOf(generate({ width: 200, height: 200 }), { corridorWidth: 32 }), /limit/],
    [() => tilesetImage({ tileSize: 1e6 }), /tile size must be a whole number from 4 to 256/],
    [() => serialize(small, 'tmx', { tileSize: 7.5 }), /tile size/],
  ] as const) {
    it(`says ${message}`, () =>
      assert.throws(call, (error) => error instanceof MazeError && message.test(error.message)));
  }
});

describe('a level as a Tiled map', () => {
  const folder = useFolder();
  const options = { corridorWidth: 3, wallWidth: 2, tileSize: 10 };
  const rectangles = (objects) =>
    objects.map(({ x, y, width, height }) => [x, y, width, height].map((pixels) => pixels / 10));

  for (const kind of SQUARE) {
    it(`has rooms of floor that only doors lead from: ${JSON.stringify(kind)}`, () => {
      for (const maze of mazesOf(kind, 2)) {
        const map = JSON.parse(serialize(maze, 'tmj', options));
        const layers = layersOf(map);
        assert.deepEqual(
          layersOf(JSON.parse(serialize(withoutRecipe(maze), 'tmj', options))).rooms,
          layers.rooms,
        );
        assert.equal(layers.rooms.length, maze.recipe.rooms);
        assert.equal(layers.deadEnds.length, findDeadEnds(maze).length);
        const isFloor = (x, y) => layers.maze[y * map.width + x] === 1;
        const covers = ([left, top, width, height], x, y) =>
          x >= left && x < left + width && y >= top && y < top + height;
        const [rooms, doors] = [layers.rooms, layers.doors].map(rectangles);
        for (const room of rooms) {
          for (let y = room[1] - 1; y <= room[1] + room[3]; y++)
            for (let x = room[0] - 1; x <= room[0] + room[2]; x++)
              assert.equal(
                isFloor(x, y),
                [room, ...doors].some((box) => covers(box, x, y)),
                `${x},${y}`,
              );
        }
        const ids = map.layers.flatMap(({ objects = [] }) => objects.map(({ id }) => id));
        assert.deepEqual([new Set(ids).size, Math.max(...ids)], [map.nextobjectid - 1, map.nextobjectid - 1]);
      }
    });
  }

  for (const format of ['tmj', 'tmx'] as const) {
    it(`as ${format} reads back, autotiled, with its ends and rooms`, () => {
      for (const maze of [...mazesOf({}, 2), ...mazesOf({ rooms: 28 }, 2)]) {
        const read = parse(serialize(maze, format, { ...options, autotile: true }));
        assert.deepEqual(tilesOf(read), tilesOf(maze, { corridorWidth: 3, wallWidth: 2 }));
        const [again, first] = [
          serialize(read, 'tmj', { tileSize: 10 }),
          serialize(maze, 'tmj', options),
        ].map((text) => layersOf(JSON.parse(text)));
        assert.deepEqual(rectangles(again.markers), rectangles(first.markers));
        assert.deepEqual(rectangles(again.rooms), rectangles(first.rooms));
        assert.equal(again.doors.length, first.doors.length);
      }
    });
  }

  it('has every dead end of a large maze', () => {
    const maze = generate({ algorithm: 'prim', width: 420, height: 420, seed: '@@data@@' });
    const points = findDeadEnds(maze).map(([x, y]) => `${32 * x + 24} ${32 * y + 24}`);
    assert.ok(points.length > 50_000);
    const { deadEnds } = layersOf(JSON.parse(serialize(maze, 'tmj')));
    assert.deepEqual(
      deadEnds.map(({ x, y }) => `${x} ${y}`),
      points,
    );
    const inXml = serialize(maze, 'tmx').matchAll(/name="deadEnd" x="(\d+)" y="(\d+)"/g);
    assert.deepEqual(
      Array.from(inXml, ([, x, y]) => `${x} ${y}`),
      points,
    );
  });

  it('says when its rooms are a guess', () => {
    const notesOn = (maze) => {
      folder.write('a.maze.json', serialize(maze, 'json'));
      return folder.run('convert a.maze.json -o a.tmj').stderr;
    };
    const [[crowded], [roomy]] = [mazesOf({ rooms: 28, loops: 1 }, 1), mazesOf({}, 1)];
    assert.match(notesOn(withoutRecipe(crowded)), /Of \d+ small open spaces, the layer of rooms has/);
    for (const maze of [crowded, withoutRecipe(roomy)]) assert.doesNotMatch(notesOn(maze), /open space/);
  });

  it('comes with the image for its options', () => {
    assert.equal(folder.run('generate --autotile --tile-size 32 -o a.tmx').status, 0);
    assert.deepEqual(folder.list(), ['a.tmx', 'mazewright-terrain.png']);
    assert.match(folder.read('a.tmx'), /source="mazewright-terrain.png" width="224" height="224"/);
  });
});

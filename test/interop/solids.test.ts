import assert from 'node:assert/strict';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { buildSync } from 'esbuild';
import { validateBytes } from 'gltf-validator';
import { shell } from '../../tools/consumers';
import { launchBrowser } from '../../tools/vscode/browser';
import { projectRoot } from '../../tools/vscode/paths';

const MAZES = [
  '--width 8 --height 6',
  '--shape hex --mask heart --width 12 --height 12 --style rounded',
  '--shape polar --height 5 --style corridors',
  '--shape triangle --width 11 --height 6 --loops 0.5',
  '--mask text:HI --style rounded',
];

/** Renders a file, and tells what three.js found in it. */
const VIEWER = `
  import * as THREE from 'three';
  import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
  const renderer = new THREE.WebGLRenderer({ antialias: true, preserveDrawingBuffer: true });
  renderer.setSize(640, 480);
  document.body.append(renderer.domElement);
  globalThis.show = async (bytes) => {
    const { scene } = await new GLTFLoader().parseAsync(new Uint8Array(bytes).buffer, '');
    const names = scene.children.map(({ name }) => name);
    const box = new THREE.Box3().setFromObject(scene);
    const [middle, span] = [box.getCenter(new THREE.Vector3()), box.getSize(new THREE.Vector3()).length()];
    const under = ['start', 'goal'].map((name) => {
      const above = scene.getObjectByName(name).position.clone().setY(10);
      const [hit] = new THREE.Raycaster(above, new THREE.Vector3(0, -1, 0)).intersectObject(scene);
      return hit.object.name;
    });
    const camera = new THREE.PerspectiveCamera(45, 4 / 3, 1, 10 * span);
    camera.position.set(0.1, 0.9, 0.5).multiplyScalar(span).add(middle);
    camera.lookAt(middle);
    const sun = new THREE.DirectionalLight('white', 2.5);
    sun.position.set(1, 3, 0.6);
    renderer.render(scene.add(sun, new THREE.AmbientLight('white', 0.6)), camera);
    const gl = renderer.getContext();
    const pixels = new Uint8Array(640 * 480 * 4);
    gl.readPixels(0, 0, 640, 480, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    const blue = pixels.filter((red, at) => at % 4 === 0 && pixels[at + 2] > red + 20).length;
    return { names, under, top: box.max.y, showsWalls: blue > 3000 };
  };`;

describe('solids in the programs that take them', function () {
  this.timeout(120_000);
  let folder, browser, page;
  const write = (flags, file) => {
    shell(`node '${projectRoot}/dist/cli.js' generate --seed 1 ${flags} -o ${file}`, folder);
    return fs.readFileSync(path.join(folder, file));
  };

  before(async () => {
    folder = fs.mkdtempSync(path.join(os.tmpdir(), 'mazewright-'));
    browser = await launchBrowser();
    page = await browser.newPage();
    const stdin = { contents: VIEWER, resolveDir: projectRoot };
    await page.addScriptTag({
      content: buildSync({ stdin, bundle: true, write: false }).outputFiles[0].text,
    });
  });
  after(async () => {
    await browser?.close();
    fs.rmSync(folder, { recursive: true });
  });

  MAZES.forEach((flags, at) => {
    it(`admesh and PrusaSlicer find one sound part: ${flags}`, () => {
      write(flags, `${at}.stl`);
      const report = shell(`admesh ${at}.stl`, folder);
      assert.match(report, /Number of parts +: +1 /);
      for (const fault of [
        'Total disconnected facets',
        'Degenerate facets',
        'Facets reversed',
        'Backwards edges',
        'Normals fixed',
      ])
        assert.match(report, new RegExp(`${fault} +: +0\\s`));
      assert.match(shell(`prusa-slicer --info ${at}.stl`, folder), /manifold = yes\s+number_of_parts = +1\s/);
    });

    it(`the glTF validator passes it, and three.js draws it: ${flags}`, async () => {
      const bytes = write(flags, `${at}.glb`);
      const { messages } = (await validateBytes(new Uint8Array(bytes))).issues;
      // Its only remarks are that the two ends hold no mesh.
      assert.deepEqual(
        messages.map(({ code }) => code),
        ['NODE_EMPTY', 'NODE_EMPTY'],
      );
      assert.deepEqual(await page.evaluate(`show([${bytes.join()}])`), {
        names: ['floor', 'walls', 'start', 'goal'],
        under: ['floor', 'floor'],
        top: 2.5,
        showsWalls: true,
      });
    });
  });

  it('PrusaSlicer slices it to the height that was asked for', () => {
    write('--width 4 --height 4 --cell-size 8 --wall-height 4 --base-thickness 1', 'toy.stl');
    shell('prusa-slicer -g --layer-height 0.25 --first-layer-height 0.25 -o toy.gcode toy.stl', folder);
    assert.equal(shell(`grep '^;Z:' toy.gcode | tail -1`, folder).trim(), ';Z:5');
  });
});

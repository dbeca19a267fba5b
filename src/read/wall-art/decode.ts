import { gridOf } from '../../core/grids/shapes';
import { mazeOfWalls } from '../../core/model/assemble';
import { faultAt, MazeError } from '../../core/model/errors';
import { MAZ_SIDES } from '../../write/micromouse';
import { isMostlyPadding, sumOf } from '../arrays';
import { hasGivenWall, type Hints, type Strip } from '../found';
import { likelyEnds, withMeanings } from '../marks';
import { NO_EVIDENCE, type Proposal } from '../score';
import { WallArt } from './art';
import { findLattice } from './lattice';
import { withMargins } from './margins';
import { withoutBlankSpace } from './outside';
import { sketchesIn, type ArtStyle, type Sketch } from './rows';

const KINDS: Record<ArtStyle, string> = {
  posts: 'wall art',
  box: 'box drawing',
  underscore: 'underscore art',
};
/** All that lines, posts, a path and the usual marks do not account for. */
const STRAY = /[^\s|_=+*~:.·•oSGE─-╿-]/g;

export function decodeWallArt(run: readonly Strip[], hints: Hints): Proposal[][] {
  return sketchesIn(run).flatMap((sketch) => {
    const { strips } = sketch;
    if (isMostlyPadding(strips.map(({ text }) => text.length))) return [];
    try {
      const proposal = propose(sketch, hints);
      return proposal ? [[proposal]] : [];
    } catch (error) {
      if (!(error instanceof MazeError)) throw error;
      // With its wall given, crooked art is read a character a tile.
      if (hasGivenWall(hints)) return [];
      const advice = sketch.post ? ` To read each character as a tile, give --wall "${sketch.post}|-".` : '';
      const fault = new MazeError(error.message + advice);
      const build = (): never => {
        throw fault;
      };
      return [[{ ...NO_EVIDENCE, strips, area: 0, enclosure: 1, labels: strayShare(strips), fault, build }]];
    }
  });
}

function strayShare(strips: readonly Strip[]): number {
  const sample = strips.slice(0, 60).map(({ text }) => text.trim().slice(0, 200));
  const ink = sumOf(sample, (text) => text.replaceAll(' ', '').length);
  return sumOf(sample, (text) => text.match(STRAY)?.length ?? 0) / ink;
}

function propose(sketch: Sketch, hints: Hints): Proposal | undefined {
  const { style, post } = sketch;
  const tabbed = sketch.strips.find(({ text }) => text.trim().includes('\t'));
  if (tabbed) throw faultAt(tabbed.line, 'a tab inside wall art has no certain width. Use spaces.');
  const inked = findLattice(sketch);
  if (!inked) return undefined;

  const [strips, lattice] = withMargins(sketch, inked);
  const art = new WallArt(strips, style, lattice);
  const { width, height, rowPitch } = lattice;
  const drawn = mazeOfWalls(width, height, (x, y) => art.wallsAt(x, y));
  const { signs, labelled, spilled } = art.contents();
  const walls = withoutBlankSpace(
    drawn,
    art.outline(gridOf(drawn.maze)),
    signs.map(({ position }) => position),
  );
  const sheet = { blank: ' ', rows: strips.map(({ text }) => text), spotsOf: art.spotsOf.bind(art) };
  const isContest =
    post === 'o' &&
    width === height &&
    MAZ_SIDES.includes(width) &&
    likelyEnds(signs).every(({ symbol }) => 'SG'.includes(symbol));
  const found = withMeanings(
    { ...walls, kind: KINDS[style], signs, isContest, sheet: rowPitch > 1 ? sheet : undefined },
    hints,
  );
  const area = width * height;
  const open = Math.max(0, ((rowPitch > 1 ? walls : drawn).gaps ?? []).flat().length - 2);
  return {
    strips,
    area,
    // Without rows for cells, nothing but the walls shows a lattice.
    evenness: rowPitch > 1 ? 0.7 : Math.min(0.7, area / 200),
    lattice: 0,
    enclosure: 1 - open / (width + height) / 2,
    custom: 0.1,
    clutter: spilled / area,
    labels: labelled / area,
    build: () => ({ ...found, hasRoundPosts: post === 'o' }),
  };
}

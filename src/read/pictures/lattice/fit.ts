import { brightnessOf } from '../pixels';
import { boxesOf, withoutSurround, type Box } from './boxes';
import {
  blendOf,
  darkestOf,
  distance,
  inkOf,
  isCrisp,
  mainColours,
  SAME_COLOUR,
  type Colour,
  type Scheme,
  type Shaded,
} from './colours';
import { paintsOf, type MeaningOf } from './marks';
import { outlinedRulingsOf, outlineKindOf } from './outlines';
import { profilesOf, rulingsOf, withoutCorners } from './rulings';
import { traitsOf, type Traits } from './score';
import {
  cellsOf,
  colourOfTile,
  positionOf,
  Tile,
  hasPlainOutside,
  tilesOf,
  withoutBlankEdges,
  type Canvas,
  type Tiles,
} from './tiles';

/** One way to see a picture as a maze. */
export interface Fit {
  readonly canvas: Canvas;
  readonly found: Tiles;
  readonly traits: Traits;
  readonly score: number;
  /** Its corridors cross, so its tiles are not the maze. */
  readonly isWeave?: true;
}

/** What the user has said. */
export interface Wishes {
  /** The wall is the lighter colour. */
  readonly invert: boolean;
  readonly isVouchedFor: boolean;
  readonly walls: readonly Colour[];
  readonly meaningOf: MeaningOf;
}

/** A rarer colour is taken for the wall only with a score this high. */
const CONVINCING = 0.75;
const PLAUSIBLE = 0.6;
/** Fewer tiles than this are little evidence of a lattice. */
const SMALL = 100;
/** No light wall can come close to a dark one with this score. */
const UNBEATABLE = 0.98;
const ENCLOSED = 0.8;
const LEAST_ENCLOSURE = 0.6;
/** A picture no larger than this can only have a pixel for a tile. */
const ICON_SIDE = 64;
/** A smaller picture with soft edges has no room for a maze. */
const SMALLEST_SOFT_SIDE = 25;
/** Wall, floor, two ends and a solution, with one to spare. */
const MOST_MAP_COLOURS = 6;
/** How far from the wall's colour a line on a shaded floor may be: a soft one, then one on a very dark floor. */
const LINE_REACHES = [3 * SAME_COLOUR, SAME_COLOUR];
const LEAST_TONES = 6;

/** The ways in which a picture fits a lattice, the best first. */
export function fitsOf(picture: Shaded, wishes: Wishes): Fit[] {
  const [commonest = [], ...rarer] = schemesOf(picture, wishes);
  let fits = fitsAmong(picture, commonest, wishes);
  for (const schemes of rarer) {
    const best = fits.at(0);
    if (best && isSettled(best)) break;
    const others = fitsAmong(picture, schemes, wishes);
    if (others.length === 0 || others[0].score < CONVINCING) continue;
    // A solution may take more paint than the thin walls round it.
    const isRoundIt = best && others[0].found.ruling.isLined && areaOf(others[0].found) > areaOf(best.found);
    if (!best || best.score < PLAUSIBLE || isRoundIt) fits = others;
  }
  const best = fits.at(0);
  const isSure = best !== undefined && isSettled(best);
  if (
    isSure &&
    !hasSolidCell(best.found) &&
    distance(best.canvas.scheme.wall, darkestOf(picture)) < SAME_COLOUR
  )
    return fits;
  const shaded = shadedFitOf(picture, wishes);
  if (!shaded) return fits;
  // One band of the shading may pass for a smaller maze, and its darkest cells for wall.
  const isBetter = !best || (!isSure && shaded.score > best.score) || tonesIn(shaded) >= LEAST_TONES;
  return isBetter ? [shaded] : fits;
}

const hasSolidCell = (found: Tiles): boolean =>
  found.ruling.isLined &&
  found.tiles.some(
    (tile, at) => tile === Tile.Wall && positionOf(found, at).every((place) => place % 2 === 1),
  );

/** How many clearly different tones each fill more than a few of the cells. */
function tonesIn({ found, canvas }: Fit): number {
  const cells = cellsOf(found);
  const counts = new Uint32Array(16);
  for (const at of cells) counts[brightnessOf(...colourOfTile(found, canvas, at)) >> 4]++;
  return counts.filter((count) => count > cells.length / 50).length;
}

/** Dark lines on a floor of many colours, as where cells are shaded by their distance from one. */
function shadedFitOf(picture: Shaded, wishes: Wishes): Fit | undefined {
  if (wishes.invert || picture.colours.size <= MOST_MAP_COLOURS) return undefined;
  const wall = wishes.walls.at(0) ?? darkestOf(picture);
  const floor = mainColours(picture).find((colour) => distance(colour, wall) > 3 * SAME_COLOUR);
  if (!floor || (wishes.meaningOf(wall) ?? 'wall') !== 'wall') return undefined;
  for (const reach of LINE_REACHES) {
    const ink = inkOf(picture, (colour) => distance(colour, wall) < reach);
    const fit = fitOn({ ...ink, picture, scheme: { wall, floor } }, wishes);
    if (fit?.found.ruling.isLined && fit.found.misfits === 0 && isSettled(fit)) return fit;
  }
  return undefined;
}

function fitsAmong(picture: Shaded, schemes: readonly Scheme[], wishes: Wishes): Fit[] {
  const fits: Fit[] = [];
  for (const scheme of schemes) {
    const fit = fitOf(picture, scheme, wishes);
    if (fit) fits.push(fit);
    if (fit && fit.score >= UNBEATABLE) break;
  }
  return fits.sort((one, other) => other.score - one.score);
}

const isSettled = ({ score, traits, found }: Fit): boolean =>
  score >= CONVINCING && traits.enclosure >= ENCLOSED && !traits.doors && found.tiles.length > SMALL;

const areaOf = ({ ruling: { columns, rows } }: Tiles): number =>
  (columns.at(-1)![1] - columns[0][0]) * (rows.at(-1)![1] - rows[0][0]);

const isDarkOnLight = ({ wall, floor }: Scheme): boolean => brightnessOf(...wall) < brightnessOf(...floor);

/** Pairs of colours, each both ways round, the commonest first. */
function schemesOf(picture: Shaded, { invert, walls, meaningOf }: Wishes): Scheme[][] {
  const colours = mainColours(picture);
  if (walls.length > 0)
    return colours
      .filter((colour) => meaningOf(colour) !== 'wall')
      .map((floor) => [{ wall: walls[0], floor }]);
  return colours.flatMap((rarer, rank) =>
    colours.slice(0, Math.min(rank, 2)).map((commoner) =>
      [
        { wall: rarer, floor: commoner },
        { wall: commoner, floor: rarer },
      ]
        .filter((scheme) => meaningOf(scheme.wall) === undefined && !(invert && isDarkOnLight(scheme)))
        .sort((one, other) => brightnessOf(...one.wall) - brightnessOf(...other.wall)),
    ),
  );
}

function fitOf(picture: Shaded, scheme: Scheme, wishes: Wishes): Fit | undefined {
  const fitWith = (looksLikeWall: (colour: Colour) => boolean): Fit | undefined => {
    const ink = inkOf(picture, (colour) => {
      const meaning = wishes.meaningOf(colour);
      return meaning ? meaning === 'wall' : looksLikeWall(colour);
    });
    return fitOn({ ...ink, picture, scheme }, wishes);
  };
  const fit = fitWith((colour) => (blendOf(colour, scheme) ?? 0) > 0.45);
  if (!fit?.traits.doors || wishes.walls.length > 0) return fit;
  // A ragged outline may be only that part of the walls which has one colour.
  const bold = 0.45 * distance(scheme.wall, scheme.floor);
  const wider = fitWith((colour) => distance(colour, scheme.floor) > bold);
  return wider?.found.ruling.isLined && wider.score > fit.score && areaOf(wider.found) > areaOf(fit.found)
    ? wider
    : fit;
}

export function fitOn(canvas: Canvas, wishes: Wishes): Fit | undefined {
  const { picture, scheme } = canvas;
  const whole = { left: 0, top: 0, right: picture.width, bottom: picture.height };
  const isSubtle = distance(scheme.wall, scheme.floor) < 3 * SAME_COLOUR;
  // A soft edge of the outer wall stays, since it is too thin to matter.
  const isWall = (colour: Colour): boolean => distance(colour, scheme.wall) <= 2 * SAME_COLOUR;
  const inner = isSubtle ? whole : withoutSurround(picture, isWall);
  let best = fitWithin(canvas, inner, wishes);
  if (!(best && isSettled(best)) && !isSubtle) {
    // What passed for a surround may be an outer wall that is bolder than the rest.
    const outer = withoutSurround(picture, (colour) => isWall(colour) || (blendOf(colour, scheme) ?? 0) > 1);
    const fit = outer.top < inner.top ? fitWithin(canvas, outer, wishes) : undefined;
    if (fit && isSettled(fit)) best = fit;
  }
  // With no outer wall, there is no margin: the floor runs to the picture's edge.
  const isOpen = !best || (!best.found.ruling.isLined && best.traits.enclosure < LEAST_ENCLOSURE);
  if (!isOpen) return best;
  if (best ?? wishes.isVouchedFor) return fitIn(canvas, whole, wishes) ?? best;
  // Four colours are the fewest that show a map's two ends.
  const mayBeMap = picture.colours.size >= 4 && picture.colours.size <= MOST_MAP_COLOURS;
  const map = mayBeMap ? fitIn(canvas, whole, wishes) : undefined;
  return map && !map.found.ruling.isLined && map.found.tiles.length > 4 * SMALL ? map : undefined;
}

function fitWithin(canvas: Canvas, within: Box, wishes: Wishes): Fit | undefined {
  let best: Fit | undefined;
  const isClean = ({ found, score }: Fit): boolean => found.misfits === 0 && score >= CONVINCING;
  const boxes = boxesOf(canvas, within);
  for (const box of boxes) {
    // An arrow may pass for a scrap of wall, and make an outline of a rectangle that is only a little smaller.
    const area = (box.right - box.left) * (box.bottom - box.top);
    if (best && isClean(best) && (!best.traits.doors || area < 0.6 * areaOf(best.found))) continue;
    const fit = fitIn(canvas, box, wishes);
    if (
      fit &&
      (!best ||
        fit.score > best.score + (fit.found.misfits > best.found.misfits ? 0.1 : 0) ||
        fit.found.misfits < best.found.misfits / 2)
    )
      best = fit;
  }
  if (!best || best.found.ruling.isLined || best.traits.enclosure >= ENCLOSED) return best;
  // A maze with no outer wall seems better enclosed without its outermost corridor, which is no reason to drop it.
  const all = fitIn(canvas, boxes[0], { ...wishes, isVouchedFor: true });
  if (!all || all.found.ruling.isLined || all.found.misfits > best.found.misfits) return best;
  const extras = [all.found.width - best.found.width, all.found.height - best.found.height];
  return extras.every((extra) => extra >= 0 && extra <= 2) ? { ...all, score: best.score } : best;
}

function fitIn(canvas: Canvas, box: Box, wishes: Wishes): Fit | undefined {
  const profiles = profilesOf(canvas, box);
  let best: Fit | undefined;
  const [outlined, plain] = [outlinedRulingsOf(profiles), rulingsOf(profiles)];
  const rulings = [outlined, plain].flatMap((sharp) => [...sharp, ...sharp.flatMap(withoutCorners)]);
  for (const ruling of rulings) {
    // A finer lattice fits outlines too, but takes the space between them for floor.
    if (best?.found.ruling.isOutlined && !ruling.isOutlined) break;
    // Whole sides are better evidence than their middles, which a drawn solution may hide.
    if (best && ruling.isRounded) continue;
    const found = withoutBlankEdges(canvas, tilesOf(canvas, ruling));
    if (!found || (best && found.misfits > 0)) continue;
    const kind = ruling.isOutlined ? outlineKindOf(found, canvas) : 'plain';
    if (!kind) continue;
    const traits = traitsOf(found);
    if (kind === 'weave') return { canvas, found, traits, score: 1, isWeave: true };
    if (!isMaze(found, traits, canvas, wishes)) continue;
    const fillsPicture = box.right - box.left === canvas.width && box.bottom - box.top === canvas.height;
    const hasThickWalls =
      ruling.isLined &&
      !ruling.isOutlined &&
      profiles.every(({ thickness, corridor }) => thickness > 1.5 * corridor);
    // Seen the wrong way round, a margin is a wall with no door, and thin walls are thin corridors.
    const doubts = [fillsPicture && traits.enclosure === 1, hasThickWalls];
    // Thick light walls with thin dark corridors are nearly always thin dark walls.
    if (hasThickWalls && !isDarkOnLight(canvas.scheme) && !wishes.invert && wishes.walls.length === 0)
      continue;
    const likelihood = 0.85 ** doubts.filter(Boolean).length * (isDarkOnLight(canvas.scheme) ? 1 : 0.95);
    best = { canvas, found, traits, score: (0.5 + traits.enclosure / 2) * traits.connectedness * likelihood };
    if (found.misfits === 0) break;
  }
  return best;
}

/** A few tiles fit an icon: a tiny blurred one, or panes of colour with the light ground between them for walls. */
function isIcon(found: Tiles, { picture, scheme }: Canvas): boolean {
  const { tiles, ruling } = found;
  const isBlurred = !isCrisp(picture) && picture.colours.size > MOST_MAP_COLOURS;
  if (
    isBlurred &&
    Math.max(picture.width, picture.height) < SMALLEST_SOFT_SIDE &&
    areaOf(found) > 2 * tiles.length
  )
    return true;
  const [ground, ...others] = mainColours(picture);
  const isGroundWall = distance(ground, scheme.wall) < SAME_COLOUR && !isDarkOnLight(scheme);
  return isGroundWall && (ruling.isLined || others.length > 2);
}

function drawnArea({ picture, scheme }: Canvas): number {
  return [...picture.colours.values()]
    .filter(({ colour }) => distance(colour, scheme.floor) > SAME_COLOUR)
    .reduce((sum, { count }) => sum + count, 0);
}

function isMaze(
  found: Tiles,
  traits: Traits,
  canvas: Canvas,
  { isVouchedFor, walls, invert }: Wishes,
): boolean {
  const { enclosure, connectedness, isIntricate, isNeat, floorShare } = traits;
  const { width, height, tiles, ruling, misfits } = found;
  if (isVouchedFor && !ruling.isLined && Math.max(canvas.width, canvas.height) <= ICON_SIDE) return true;
  const isTold = isVouchedFor || invert || walls.length > 0;
  const isMarked = (): boolean => paintsOf(found, canvas).length >= 2;
  // A few tiles fit by chance in some corner of any picture.
  if (
    tiles.length < SMALL &&
    areaOf(found) < (canvas.width * canvas.height) / (tiles.length < SMALL / 4 ? 8 : 20)
  )
    return false;
  if (tiles.length < SMALL && !isTold && isIcon(found, canvas)) return false;
  // Light is more often the ground, so it is the wall only on good evidence.
  const isSurelyWall = connectedness >= 0.6 && enclosure >= (ruling.isLined ? 0.7 : 0.85);
  if (!isDarkOnLight(canvas.scheme) && !isTold && !isSurelyWall) return false;
  // A table has a lattice too, but its cells are sealed.
  const isConnected = connectedness >= 0.25;
  if (ruling.isLined) {
    if (!isConnected || enclosure < LEAST_ENCLOSURE) return false;
    if (misfits > 0 && areaOf(found) < 12 * tiles.length && tiles.length < SMALL) return false;
    if (traits.doors && (Math.min(width, height) === 3 || !hasPlainOutside(found, canvas))) return false;
    // Any blot has an outline with a scrap of floor in it.
    if (traits.doors && floorShare * tiles.length < SMALL / 8 && !isMarked()) return false;
    if (traits.doors && !isIntricate && tiles.length > SMALL) return false;
    if (traits.doors && misfits > 0 && tiles.length < SMALL) return false;
    // One cell is no maze with a smudge in it or a larger drawing round it, whatever colours lie on them.
    if (width === 3 && height === 3 && (misfits > 0 || drawnArea(canvas) > areaOf(found))) return false;
    // With its corners passed over, a small drawing of any shape may fit.
    if (ruling.isRounded && tiles.length < SMALL && (misfits > 0 || connectedness < 1)) return false;
    const isBare = Math.min(width, height) === 3 || (misfits > 0 && tiles.length < SMALL / 2);
    return isBare || !isIntricate ? (isTold && misfits === 0) || isMarked() : true;
  }
  if (tiles.length < SMALL && misfits > 0) return false;
  const isEnclosed = isTold || (isConnected && (enclosure >= LEAST_ENCLOSURE || isMarked()));
  const isMarkedMap = (): boolean =>
    canvas.picture.colours.size <= MOST_MAP_COLOURS &&
    tiles.length > 4 * SMALL &&
    connectedness > 0.5 &&
    isMarked();
  // In a thin outline, the maze is too small a share of the tiles for the tests below.
  if (traits.isFine && isNeat && Math.min(enclosure, connectedness) >= 0.9) return true;
  // Any picture fits tiles of one pixel, so those must look the part.
  if (areaOf(found) < 6 * tiles.length)
    return (
      isEnclosed &&
      floorShare > 0.25 &&
      (isIntricate
        ? isNeat || (enclosure >= 0.9 && isCrisp(canvas.picture)) || isMarkedMap()
        : enclosure >= 0.9 && isMarkedMap())
    );
  if (!isIntricate || tiles.length < SMALL / 4)
    return misfits === 0 && (isTold || (floorShare > 0.25 && isConnected && isMarked()));
  return isEnclosed;
}

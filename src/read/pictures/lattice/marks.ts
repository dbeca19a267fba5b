import type { Meaning } from '../../found';
import { roleOfColour } from '../roles';
import { chromaOf, isSpeck } from '../specks';
import type { Span } from './boxes';
import { blendOf, colourAt, distance, hexOf, SAME_COLOUR, type Colour, type Shaded } from './colours';
import { colourOfTile, middleOf, neighboursOf, positionOf, Tile, type Canvas, type Tiles } from './tiles';

/** The floor tiles that have one colour on them. */
export interface Paint {
  readonly colour: Colour;
  readonly tiles: number[];
}

export interface Ends {
  readonly start?: Paint;
  readonly goal?: Paint;
  readonly startTile?: number;
  readonly goalTiles: readonly number[];
  readonly question?: string;
}

export type MeaningOf = (colour: Colour) => Meaning | undefined;

/** With more tiles of one colour than this, it draws a solution. */
const MOST_GOALS = 12;
/** With more colours than this, they shade the floor and mark nothing. */
const MOST_COLOURS = 8;
const CLEARLY_REDDER = 100;
const GREEN: Colour = [26, 160, 55];
const RED: Colour = [200, 30, 30];

export function paintsOf(found: Tiles, canvas: Canvas): Paint[] {
  const { width, height, tiles, ruling } = found;
  const paints: Paint[] = [];
  if (canvas.picture.colours.size <= 2 && found.misfits === 0) return paints;
  for (let at = 0; at < tiles.length && paints.length <= MOST_COLOURS; at++) {
    if (tiles[at] !== Tile.Floor) continue;
    const x = at % width;
    const y = (at - x) / width;
    const isOnBorder = x === 0 || y === 0 || x === width - 1 || y === height - 1;
    const isCell = !ruling.isLined || (x % 2 === 1 && y % 2 === 1);
    const colour = isCell || isOnBorder ? paintOn(found, canvas, x, y, isCell) : undefined;
    if (!colour) continue;
    const paint = paints.find((other) => distance(colour, other.colour) < 2 * SAME_COLOUR);
    if (paint) paint.tiles.push(at);
    else paints.push({ colour, tiles: [at] });
  }
  if (paints.length > MOST_COLOURS) return [];
  const solutions = paints.filter((paint) => paint.tiles.length > MOST_GOALS);
  const isFringe = ({ colour }: Paint, solution: Paint): boolean =>
    colour !== solution.colour &&
    (blendOf(colour, { ...canvas.scheme, wall: solution.colour }, SAME_COLOUR) ?? 1) < 1;
  const bold = paints.filter((paint) => !isShading(found, canvas, paint));
  const kept = withoutPaleParts(found, canvas, bold)
    .filter((paint) => !solutions.some((solution) => isFringe(paint, solution)))
    .map((paint) => (ruling.isLined ? withoutSpill(found, paint) : paint));
  for (const dot of kept.flatMap((paint) => dotsUnder(found, canvas, paint))) {
    const paint = kept.find(({ colour }) => distance(colour, dot.colour) < 2 * SAME_COLOUR);
    if (paint) paint.tiles.push(...dot.tiles);
    else kept.push(dot);
  }
  return kept;
}

/** Thin strokes of one ink, as in a word, leave paler paints beside the boldest. They are all one mark. */
function withoutPaleParts(found: Tiles, { scheme }: Canvas, paints: readonly Paint[]): Paint[] {
  const reach = found.ruling.isLined ? 2 : 1;
  const areBeside = (one: number, other: number): boolean =>
    positionOf(found, one).every((place, axis) => Math.abs(place - positionOf(found, other)[axis]) <= reach);
  const isPartOf = (pale: Paint, bold: Paint): boolean =>
    Math.max(pale.tiles.length, bold.tiles.length) <= MOST_GOALS &&
    blendOf(pale.colour, { ...scheme, wall: bold.colour }, SAME_COLOUR) !== undefined &&
    pale.tiles.some((one) => bold.tiles.some((other) => areBeside(one, other)));
  const boldness = ({ colour }: Paint): number => distance(colour, scheme.floor);
  const wholes: Paint[] = [];
  for (const paint of paints.toSorted((one, other) => boldness(other) - boldness(one))) {
    const whole = wholes.find((bold) => isPartOf(paint, bold));
    if (whole) whole.tiles.push(...paint.tiles);
    else wholes.push(paint);
  }
  return paints.filter((paint) => wholes.includes(paint));
}

/** Whether a paint fades into the floor next to it, where a mark would stand out. */
function isShading(found: Tiles, canvas: Canvas, paint: Paint): boolean {
  const { isLined } = found.ruling;
  const colourOf = (at: number): Colour => colourOfTile(found, canvas, at);
  const painted = new Set(paint.tiles);
  const floorsBy = (at: number): number[] =>
    neighboursOf(found, at).filter((next) => found.tiles[next] === Tile.Floor);
  const steps = paint.tiles
    .filter((at) => distance(colourOf(at), paint.colour) < 2 * SAME_COLOUR)
    .flatMap((at) =>
      (isLined ? floorsBy(at).flatMap(floorsBy) : floorsBy(at))
        .filter((next) => !painted.has(next))
        .map((next) => distance(colourOf(at), colourOf(next))),
    );
  return steps.filter((step) => step < SAME_COLOUR).length > steps.length / 2;
}

/** Whether a paint is no more than a few specks. */
export function isDirt(found: Tiles, { picture, scheme }: Canvas, paint: Paint): boolean {
  const { columns, rows, isLined } = found.ruling;
  const corridor = (middleOf(columns[2]) - middleOf(columns[0])) / (isLined ? 1 : 2);
  const isPainted = (colour: Colour): boolean =>
    distance(colour, paint.colour) < distance(colour, scheme.floor) && blendOf(colour, scheme) === undefined;
  const isSpeckIn = (at: number): boolean => {
    const [x, y] = positionOf(found, at);
    const [across, down] = [new Set<number>(), new Set<number>()];
    let chroma = chromaOf(paint.colour);
    for (let row = rows[y][0]; row < rows[y][1]; row++) {
      for (let column = columns[x][0]; column < columns[x][1]; column++) {
        const colour = colourAt(picture, column, row);
        if (!isPainted(colour)) continue;
        across.add(column);
        down.add(row);
        chroma = Math.max(chroma, chromaOf(colour));
      }
    }
    return across.size > 0 && isSpeck(Math.max(across.size, down.size), corridor, chroma);
  };
  return paint.tiles.length <= MOST_GOALS && paint.tiles.every(isSpeckIn);
}

/** The two tiles at which a drawn solution ends, if a paint is one. */
function tipsOf(found: Tiles, paint: Paint): number[] {
  const tips = [...linksOf(found, paint)].filter(([, links]) => links.length === 1).map(([at]) => at);
  return tips.length === 2 ? tips : [];
}

/** A solution that is drawn over the dots at its ends leaves only their rims to be seen. */
function dotsUnder(found: Tiles, { picture, scheme }: Canvas, solution: Paint): Paint[] {
  const isOwn = (colour: Colour): boolean =>
    [scheme, { ...scheme, wall: solution.colour }, { ...scheme, floor: solution.colour }].every(
      (pair) => blendOf(colour, pair, 2 * SAME_COLOUR) === undefined,
    );
  return (solution.tiles.length > 2 ? tipsOf(found, solution) : []).flatMap((at) => {
    const [x, y] = positionOf(found, at);
    const colour = dotIn(picture, found.ruling.columns[x], found.ruling.rows[y], isOwn, scheme.floor);
    return colour ? [{ colour, tiles: [at] }] : [];
  });
}

/** A mark in a cell may reach into the opening beside it. */
function withoutSpill(found: Tiles, paint: Paint): Paint {
  const cells = paint.tiles.filter((at) => positionOf(found, at).every((place) => place % 2 === 1));
  return cells.length > 0 ? { ...paint, tiles: cells } : paint;
}

/** The colour in the middle of a tile, or else that of a dot elsewhere in it. */
function paintOn(found: Tiles, canvas: Canvas, x: number, y: number, isCell: boolean): Colour | undefined {
  const [{ ruling }, { picture, scheme }] = [found, canvas];
  const [column, row] = [ruling.columns[x], ruling.rows[y]];
  const isClear = (colour: Colour): boolean =>
    distance(colour, scheme.floor) > 2 * SAME_COLOUR && blendOf(colour, scheme) === undefined;
  const middle = colourAt(picture, middleOf(column), middleOf(row));
  const isLikeWall = isCell && (blendOf(middle, scheme) ?? 0) > 0.6 && !isSpur(found, canvas, x, y);
  if (isClear(middle) || isLikeWall) return middle;
  return dotIn(picture, column, row, isClear, scheme.floor);
}

/** Whether the ink in the middle of a block runs on into a wall, and so is no spot. */
function isSpur(found: Tiles, { width, ink }: Canvas, x: number, y: number): boolean {
  const { columns, rows, isLined } = found.ruling;
  if (isLined) return false;
  const pixelOf = ([column, row]: readonly number[]): number =>
    middleOf(rows[row]) * width + middleOf(columns[column]);
  return neighboursOf(found, y * found.width + x).some((next) => {
    const other = positionOf(found, next);
    const [from, to] = [pixelOf([x, y]), pixelOf(other)].sort((one, another) => one - another);
    for (let at = from; at <= to; at += other[1] === y ? 1 : width) if (!ink[at]) return false;
    return found.tiles[next] === Tile.Wall;
  });
}

/** The boldest clear colour in a tile, if more than a speck has one. */
function dotIn(
  picture: Shaded,
  column: Span,
  row: Span,
  isClear: (colour: Colour) => boolean,
  floor: Colour,
): Colour | undefined {
  if (column[1] - column[0] < 2) return undefined;
  const stepX = Math.ceil((column[1] - column[0]) / 6);
  const stepY = Math.ceil((row[1] - row[0]) / 6);
  const dots = [];
  for (let down = row[0] + (stepY >> 1); down < row[1]; down += stepY) {
    for (let across = column[0] + (stepX >> 1); across < column[1]; across += stepX) {
      const colour = colourAt(picture, across, down);
      if (isClear(colour)) dots.push(colour);
    }
  }
  return dots.length > 1
    ? dots.reduce((best, dot) => (distance(dot, floor) > distance(best, floor) ? dot : best))
    : undefined;
}

/** For each tile of a paint, those of it that are one move away. */
function linksOf(found: Tiles, { tiles }: Paint): Map<number, number[]> {
  const painted = new Set(tiles);
  const linked = (at: number): number[] =>
    neighboursOf(found, at).flatMap((next) => {
      if (painted.has(next)) return [next];
      const isThrough = found.ruling.isLined && found.tiles[next] === Tile.Floor;
      return isThrough ? neighboursOf(found, next).filter((far) => far !== at && painted.has(far)) : [];
    });
  return new Map(tiles.map((at) => [at, linked(at)]));
}

function spotsOf(found: Tiles, paint: Paint): number[][] {
  const links = linksOf(found, paint);
  return paint.tiles.flatMap((first) => {
    if (!links.has(first)) return [];
    const spot = new Set([first]);
    for (const at of spot) {
      for (const next of links.get(at) ?? []) spot.add(next);
      links.delete(at);
    }
    return [[...spot]];
  });
}

/** Whether a paint is one small solid square, as no solution is. */
function isSquare({ width, ruling }: Tiles, { tiles }: Paint): boolean {
  const side = Math.sqrt(tiles.length);
  const step = ruling.isLined ? 2 : 1;
  return (
    side <= 5 &&
    tiles.every((at, rank) => at === tiles[0] + step * (Math.floor(rank / side) * width + (rank % side)))
  );
}

/** Small spots of colour are the ends, with green before red. Failing those and doors, a drawn solution shows them. */
export function endsOf(
  found: Tiles,
  paints: readonly Paint[],
  meaningOf: MeaningOf,
  hasDoors: boolean,
): Ends {
  const told = (meaning: Meaning): Paint | undefined =>
    paints.find(({ colour }) => meaningOf(colour) === meaning);
  const free = paints.filter(({ colour }) => meaningOf(colour) === undefined);
  const isMark = (paint: Paint): boolean =>
    isSquare(found, paint) ||
    (paint.tiles.length <= MOST_GOALS && spotsOf(found, paint).every(({ length }) => length <= 4));
  const marks = free.filter(isMark);
  const nearest = (aim: Colour, among: Paint[]): Paint | undefined =>
    among.toSorted((one, other) => distance(one.colour, aim) - distance(other.colour, aim)).at(0);
  const isLike = (aim: Colour, paint?: Paint): boolean =>
    paint !== undefined && distance(paint.colour, aim) < 125 && chromaOf(paint.colour) > SAME_COLOUR;

  const singles = marks.filter((paint) => spotsOf(found, paint).length === 1);
  const red = nearest(RED, marks);
  const isRedGoal = isLike(RED, red) && !told('goal');
  const starts = singles.filter((paint) => !(isRedGoal && paint === red));
  const greenest = nearest(GREEN, starts);
  // Orange lies nearer to green than blue does, yet is the redder.
  const isLessRed = ({ colour }: Paint): boolean => colour[0] + CLEARLY_REDDER < greenest!.colour[0];
  const isGreen = greenest !== undefined && roleOfColour(greenest.colour) === 'start';
  const start = told('start') ?? (isGreen ? undefined : starts.find(isLessRed)) ?? greenest;
  const goal =
    told('goal') ??
    nearest(
      RED,
      marks.filter((paint) => paint !== start),
    );
  const ends = {
    start,
    goal,
    startTile: start?.tiles[start.tiles.length >> 1],
    goalTiles: goal?.tiles ?? [],
  };

  if (!start && goal && !told('goal')) {
    const spots = spotsOf(found, goal);
    if (spots.length === 2) return { goal, startTile: spots[0][0], goalTiles: spots[1] };
    if (spots.length > 2) return { goalTiles: [] };
  }
  const isSettled = (told('start') ?? isLike(GREEN, start)) && (told('goal') ?? isLike(RED, goal));
  if (marks.some((paint) => paint !== start && paint !== goal) && !isSettled) {
    if (hasDoors && !told('start') && !told('goal')) return { goalTiles: [] };
    const colours = marks.map(({ colour }) => hexOf(colour)).join(', ');
    return { ...ends, question: `Any of the colours ${colours} may mark an end. Give --start and --goal.` };
  }
  const solutions = free.filter((paint) => !marks.includes(paint));
  if (hasDoors || (start && goal) || solutions.length !== 1) return ends;
  const mark = start ?? goal;
  const tips = tipsOf(found, { ...solutions[0], tiles: [...solutions[0].tiles, ...(mark?.tiles ?? [])] });
  if (tips.length === 0) return ends;
  if (!mark) return { startTile: tips[0], goalTiles: [tips[1]] };
  // A solution that leaves from the only mark leads to the other end.
  const far = tips.filter((at) => !mark.tiles.includes(at));
  if (far.length !== 1) return ends;
  return start ? { ...ends, goalTiles: far } : { ...ends, startTile: far[0] };
}

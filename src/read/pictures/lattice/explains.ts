import type { Span } from './boxes';
import type { Ink } from './colours';
import { middleOf, Tile, type Tiles } from './tiles';

/** Lines seen along one axis, so that one test serves for level walls and for upright ones. */
interface View {
  readonly alongs: readonly Span[];
  readonly acrosses: readonly Span[];
  readonly pitch: number;
  isWall(along: number, across: number): boolean;
  /** The middle of the ink in a span across, at a pixel along, if there is any. */
  inkMiddle(place: number, span: Span): number | undefined;
}

/** By how much of a pitch, and by how many pixels at least, a wall must swerve at a post to be bent. */
const SWERVE = 0.06;
const LEAST_SWERVE = 1;
const MOST_BENT = 0.3;
/** How far into the next cell, in pitches, a wall is followed. */
const BEYOND = [0.3, 0.4, 0.5, 0.6, 0.7];

/** Whether tiles of lines account for the ink: their straight walls are straight, and none runs on past them. */
export function explainsInk(found: Tiles, ink: Ink): boolean {
  const { isLined, isOutlined = false } = found.ruling;
  if (!isLined) return true;
  // Of two outlines, one may bend away where the other runs straight.
  return [true, false]
    .map((isLevel) => viewOf(found, ink, isLevel))
    .every((view) => (isOutlined || !isWavy(view)) && !runsOn(view));
}

function viewOf({ ruling, width, tiles }: Tiles, picture: Ink, isLevel: boolean): View {
  const [alongs, acrosses] = isLevel ? [ruling.columns, ruling.rows] : [ruling.rows, ruling.columns];
  const isInk = (x: number, y: number): boolean =>
    x >= 0 && x < picture.width && picture.ink[y * picture.width + x] === 1;
  return {
    alongs,
    acrosses,
    pitch: (middleOf(alongs.at(-1)!) - middleOf(alongs[0])) / (alongs.length >> 1),
    isWall: (along, across) => tiles[isLevel ? across * width + along : along * width + across] === Tile.Wall,
    inkMiddle: (place, [from, to]) => {
      let [sum, count] = [0, 0];
      for (let at = from; at < to; at++) {
        if (!(isLevel ? isInk(place, at) : isInk(at, place))) continue;
        sum += at;
        count++;
      }
      return count > 0 ? sum / count : undefined;
    },
  };
}

/** The zigzag between two rows of hexagons may pass for a straight wall, but swerves at every post. */
function isWavy(view: View): boolean {
  const { alongs, acrosses, pitch } = view;
  let [straights, bents] = [0, 0];
  for (let across = 0; across < acrosses.length; across += 2) {
    for (let along = 2; along < alongs.length - 1; along += 2) {
      if (!view.isWall(along - 1, across) || !view.isWall(along + 1, across)) continue;
      if ([across - 1, across + 1].some((at) => at in acrosses && view.isWall(along, at))) continue;
      const [before, post, after] = [along - 1, along, along + 1].map((at) =>
        view.inkMiddle(middleOf(alongs[at]), acrosses[across]),
      );
      if (before === undefined || post === undefined || after === undefined) continue;
      if (Math.abs(post - (before + after) / 2) > Math.max(LEAST_SWERVE, SWERVE * pitch)) bents++;
      else straights++;
    }
  }
  return bents > 1 && bents > MOST_BENT * (bents + straights);
}

/** Whether a wall goes on through the border, with clear floor on both hands, into cells that were left out. */
function runsOn(view: View): boolean {
  const { alongs, acrosses, pitch } = view;
  return [0, alongs.length - 1].some((border) => {
    const outward = border === 0 ? -1 : 1;
    const places = BEYOND.map((depth) => Math.round(middleOf(alongs[border]) + outward * depth * pitch));
    const inkedIn = (span: Span): number =>
      places.filter((place) => view.inkMiddle(place, span) !== undefined).length;
    const isClear = (cell: number): boolean =>
      !(cell in acrosses) || inkedIn([middleOf(acrosses[cell]), middleOf(acrosses[cell]) + 1]) === 0;
    return acrosses.some(
      (span, at) =>
        at % 2 === 0 &&
        view.isWall(border - outward, at) &&
        inkedIn(span) === places.length &&
        isClear(at - 1) &&
        isClear(at + 1),
    );
  });
}

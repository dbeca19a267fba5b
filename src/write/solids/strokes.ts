import { polygonKit } from '../../bytes/kits/load';
import { TURN, type Stroke } from '../../drawing/surface';
import { FLATNESS, MITRE_LIMIT, STEPS, type Corner, type Ring } from './polygons';

type Line = Corner[];

/** The ground that a stroke covers. It is a step wider, so that lines which would just touch are fused. */
export function stroked({ width, cap }: Stroke, lines: Line[]): Ring[] {
  const { Clipper, EndType, FillRule, JoinType } = polygonKit.loaded;
  const reach = Math.round((width * STEPS) / 2) + 1;
  if (cap !== 'round') return Clipper.inflatePaths(lines, reach, JoinType.Miter, EndType.Square, MITRE_LIMIT);
  const borders = chained(lines).map((line) => borderOf(line, reach));
  return Clipper.union(borders, FillRule.Positive);
}

const keyOf = ({ x, y }: Corner): number => x * 2 ** 26 + y;

/** Lines that meet end to end, as one. A round join covers what two round ends do, with far fewer crossings to cut. */
function chained(lines: Line[]): Line[] {
  const byEnd = new Map<number, Line[]>();
  for (const line of lines) {
    for (const key of [keyOf(line[0]), keyOf(line.at(-1)!)]) {
      if (byEnd.has(key)) byEnd.get(key)!.push(line);
      else byEnd.set(key, [line]);
    }
  }
  const loose = new Set(lines);
  const extended = (chain: Line): Line => {
    for (;;) {
      const key = keyOf(chain.at(-1)!);
      const next = byEnd.get(key)!.find((line) => loose.has(line));
      if (!next) return chain;
      loose.delete(next);
      if (keyOf(next[0]) !== key) next.reverse();
      for (const corner of next) chain.push(corner);
    }
  };
  return lines.flatMap((line) => (loose.delete(line) ? [extended(extended(line).reverse())] : []));
}

/**
 * Goes out along a line and back, `reach` to its right, with round joins and ends. It may cross itself.
 * A gentle bend takes one corner a side. The library's offset gives it five and a crossing, and curves are all such bends.
 */
function borderOf(line: Line, reach: number): Ring {
  const points = line.filter((corner, at) => at === 0 || keyOf(corner) !== keyOf(line[at - 1]));
  const walk = points.concat(points.slice(1, -1).reverse());
  const widestChord = 2 * Math.acos(1 - Math.min(FLATNESS / reach, 0.1));
  const border: Ring = [];
  walk.forEach((corner, at) => {
    const { right, turn, shorterArm } = bendAt(walk.at(at - 1)!, corner, walk[(at + 1) % walk.length]);
    const put = (angle: number, length: number): void => {
      const [x, y] = [corner.x + length * Math.cos(angle), corner.y + length * Math.sin(angle)];
      border.push({ x: Math.round(x), y: Math.round(y) });
    };
    const isGentle = turn > 0 ? turn < widestChord : 2 * reach * Math.tan(-turn / 2) < shorterArm;
    if (isGentle) put(right + turn / 2, reach / Math.cos(turn / 2));
    else if (turn > 0) {
      const chords = Math.ceil(turn / widestChord);
      for (let chord = 0; chord <= chords; chord++) put(right + (turn * chord) / chords, reach);
    } else {
      // The inside of a tight bend makes a loop, which the union takes out.
      put(right, reach);
      put(0, 0);
      put(right + turn, reach);
    }
  });
  return border;
}

/** `right` is the angle square to the way in, and `turn` is counterclockwise. A lone point turns all the way round. */
function bendAt(
  from: Corner,
  { x, y }: Corner,
  to: Corner,
): { right: number; turn: number; shorterArm: number } {
  const [inX, inY, outX, outY] = [x - from.x, y - from.y, to.x - x, to.y - y];
  const shorterArm = Math.sqrt(Math.min(inX ** 2 + inY ** 2, outX ** 2 + outY ** 2));
  // Adding 0 makes -0 positive, so that turning back goes round the outside.
  const turn = shorterArm === 0 ? TURN : Math.atan2(inX * outY - inY * outX + 0, inX * outX + inY * outY);
  return { right: Math.atan2(-inX, inY), turn, shorterArm };
}

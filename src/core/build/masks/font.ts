import { namesOf } from '../../model/errors';

const RING = '103041453616050110';
const BOWL = '06003041423303';
const SMALL_RING = '123243453616050312';

export const BASELINE = 6;
const SMALL_TOP = 1.5;
/** Drawn without their dot, which an accent replaces. */
export const DOTTED = 'ijіј';
/** A link along the baseline would make these an E or a C, so it runs below. */
export const OPEN_BELOW = 'FΓГгҐґ';
/** Their parts stand side by side, and are linked as letters are. */
export const IN_PARTS = 'Ыы…';

/**
 * Letters drawn for Mazewright, under its licence. A glyph is strokes with spaces between them, and a stroke is
 * points of two digits: x, then y from 0 at the top to 6 on the baseline. Latin, Greek and Cyrillic letters that
 * look alike share a key. Not for tuning: a changed glyph gives a recipe another maze.
 */
// prettier-ignore
const GLYPHS: Record<string, string> = {
  AΑА: '060110304146 0444', BΒВ: `${BOWL} 3344453606`, CС: '4130100105163645', D: '00204244260600',
  EΕЕ: '40000646 0333', F: '400006 0333', G: '4010010516464323', HΗН: '0006 4046 0343', IΙІ: '0006',
  JЈ: '4045361605', KΚК: '0006 401346 0313', L: '000646', MΜМ: '0600336066', NΝ: '06005650', OΟО0: RING,
  PΡР: BOWL, Q: `${RING} 3557`, R: `${BOWL} 2346`, SЅ: '40100102133344453606', TΤТ: '0040 2026',
  U: '000516364540', V: '0002264240', W: '0006336660', XΧХ: '0046 4006', YΥҮ: '0001234140 2326', ZΖ: '00400646',
  1: '022026', 2: '0110304142050646', '3З': '003041423323 3344453606', 4: '000444 4046', 5: '4000033344453606',
  6: '30100105163645443303', 7: '00404116', 8: '103041423313020110 1304051636454433', 9: '16364541301001021343',
  Æ: '06011070 4046 0444 4373 4676', Œ: '701001051676 4046 4373', Ø: `${RING} 4006`, Ł: '101656 0432',
  ÐĐ: '10305254361610 0323', Þ: '0006 013142433404',
  ΓГ: '400006', Δ: '06306606', Ө: `${RING} 0343`, Ғ: '501016 0333', Қ: '0006 401346 0313 465657', Ң: '0006 40465657 0343', Ұ: '0001234140 2326 0444',
  Җ: '0066 6006 3036 667677', Һ: '0006 03334446', Ĳ: '0003 4045361605', Ŀ: '000646 3232',
  Θ: '105061655616050110 2343', ΛЛ: '063066', Ξ: '0040 1333 0646', ΠП: '06004046',
  Σ: '4000230646', ΦФ: '3036 115162635414030211', Ψ: '000314546360 3036', Ω: '061614030110405153444656',
  Б: '4000063645443303', Д: '07066667 16205056', Ж: '0066 6006 3036', И: '00065056', У: '00021343 40453606',
  Ц: '00065657 4046', Ч: '00021343 4046', Ш: '00066660 3036', Щ: '00067677 3036 6066', Ъ: '0010164655544313',
  Ы: '00062635342303 6066', Ь: '00063645443303', Э: '003041453606 1343', Ю: '0006 0333 405061655646353140',
  Я: '46401001021343 2306', Є: '401001051646 0333', Ґ: '06013130',
  ẞ: '0601104023445536', Ħ: '1016 5056 1454 0262', Ŧ: '0040 2026 1333', Ŋ: '06005650 565738', ƏӘ: '003041453616050343',
  Ђ: '0040 1016 1343545546', Ћ: '0040 1016 13435456', Љ: '0615204046768584734340', Њ: '0006 4046768584734303', Џ: '00064640 2628',
  aа: '1232434616050444', b: '0006364543321203', cс: '421203051646', d: '4046160503123243', eе: '4616050312324344 0444',
  f: '30201116 0333', g: '45160503124247381808', h: '0006 0312324346', iıі: '0206', jј: '222718 1808', k: '0006 4214 2446',
  l: '000516', m: '0602526366 3236', η: '0602324348', n: '0602324346', oοо: SMALL_RING, pр: '0802324345361605', q: '4842120305163645',
  r: '0602 03122232', sѕ: '4212031434453606', t: '10152636 0232', u: '0205164642', vν: '022642', w: '0216335662',
  xх: '0246 4206', yу: '0205164642 46473818', z: '02420646', ß: '06011030413223444536', ł: '1016 0432', đ: '4046160503123243 2151',
  ø: `${SMALL_RING} 5107`, æ: '1232434616050474 7463524346 4676', œ: `${SMALL_RING} 4352728384 4484 455686`, þ: '0008 023243453606',
  ð: `${SMALL_RING} 434120 2241`,
  α: '4212030516364542 4556', β: '08011030413223444536 3606', γ: '022642 2628', δ: `${SMALL_RING} 321040`, ε: '421203140516 1646 1434',
  ζ: '0040030516364738', θ: `${RING} 0343`, ι: '020516', λ: '00102246 2306', μ: '0208 0516364542 4556', ξ: '40100112 321204051636 364738',
  π: '0252 1216 4246', ρ: '080312324345361605', σ: `${SMALL_RING} 3252`, ς: '4212030516364738', τ: '0242 222536', υ: '020516364542',
  φ: '12030516566563523238', χ: '0248 4208', ψ: '020516566562 3238', ω: '1203051626354656656352 3435', б: `${SMALL_RING} 03011040`,
  ф: '3038 125263655616050312',
  '!': '0003 0606', '?': '01103041422323 2626', '.': '0606', ',': '1608', '-‐–': '0333', '—': '0363', '+': '0343 2125',
  '¡': '0000 0306', '¿': '2020 232304051636 3645', ';': '1313 1608', '"“”„': '0001 2021', '(': '20020426', ')': '00222406',
  '/': '0630', '=': '0242 0545', '«': '220426 523456', '»': '022406 325436', '·': '0303', '…': '0606 3636 6666', _: '0646',
  '#': '1016 4046 0252 0454', '*': '2024 0143 4103', '%': '0650 0101 5555', '×': '0145 4105', $: '50100102134354554606 3037', '€': '5020111526 2656 0232 0434',
  "'‘’ʼ": '0001', ':': '0303 0606', '&': '56111030310405163654', '♥❤': '3603011020314050616336', ' ': '',
};

/** Combining marks, about x = 2. One above starts at y = 0, and one below counts from the letter's foot. */
// prettier-ignore
const MARKS = {
  above: {
    '\u0300': '1031', '\u0301': '1130', '\u0302': '012041', '\u0303': '01103140', '\u0304': '0040', '\u0306': '00113140',
    '\u0307': '2020', '\u0308': '0000 4040', '\u0309': '10303122', '\u030a': '1030321210', '\u030b': '0110 3140',
    '\u030c': '002140',
  },
  below: { '\u0323': '2222', '\u0326': '2213', '\u0327': '20213212', '\u0328': '302242' },
  beside: { '\u031b': '213140' },
};

export type Stroke = [x: number, y: number][];

export interface Mark {
  readonly place: keyof typeof MARKS;
  /** About x = 0. */
  readonly strokes: Stroke[];
}

function strokesIn(drawn: string): Stroke[] {
  return (drawn.match(/\d+/g) ?? []).map((stroke) =>
    stroke.match(/../g)!.map(([x, y]) => [Number(x), Number(y)]),
  );
}

function drawnGlyph(character: string): Stroke[] | undefined {
  const drawn = Object.entries(GLYPHS).find(([alike]) => Array.from(alike).includes(character))?.[1];
  return drawn === undefined ? undefined : strokesIn(drawn);
}

/** A small letter with no glyph of its own is a low capital, as most of Cyrillic is. */
export function glyphOf(character: string): Stroke[] | undefined {
  const capital = character.toUpperCase();
  const own = drawnGlyph(character);
  if (capital === character) return own;
  // Small letters are drawn from y = 2, and raised so that the holes of a and e stay open.
  const top = own ? 2 : 0;
  const squeeze = (BASELINE - SMALL_TOP) / (BASELINE - top);
  const placed = (y: number): number => {
    if (y < top) return (y * SMALL_TOP) / top;
    return y < BASELINE ? SMALL_TOP + (y - top) * squeeze : y;
  };
  return (own ?? drawnGlyph(capital))?.map((stroke) => stroke.map(([x, y]) => [x, placed(y)]));
}

export function markOf(character: string): Mark | undefined {
  for (const place of namesOf(MARKS)) {
    const drawn = (MARKS[place] as Partial<Record<string, string>>)[character];
    if (drawn)
      return { place, strokes: strokesIn(drawn).map((stroke) => stroke.map(([x, y]) => [x - 2, y])) };
  }
  return undefined;
}

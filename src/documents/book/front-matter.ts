import { build } from '../../core/build/generate';
import { completeRecipe } from '../../core/model/recipe';
import { figureOf } from '../../core/solve/figure';
import { printedEnds } from '../../core/solve/printed-ends';
import { addRule, GREY, type Box, type Page } from '../../write/pages/page';
import { placeMaze } from '../../write/pages/place-maze';
import type { TextStyle, Typesetter } from '../../write/pages/typesetter';
import { filled, MARKS_HELP } from '../../write/pages/words';
import { inkFor } from './ink';
import type { Plan } from './plan';

export function setTitlePage(page: Page, area: Box, plan: Plan, type: Typesetter): void {
  const { title, author, count, words, marks } = plan;
  const middle = area.left + area.width / 2;
  const unit = Math.min(area.height, 1.5 * area.width) / 100;
  const bottom = area.top + area.height;
  const centred = (size: number, more?: Partial<TextStyle>): TextStyle & { room: number } => ({
    ...more,
    size: Math.max(7, size * unit),
    anchor: 0.5,
    room: area.width,
  });

  const heading = type.fit(title, centred(7.5, { isBold: true }), 3);
  let y = area.top + Math.max(0, 13 * unit - heading.height / 2);
  type.writeParagraph(page, heading, middle, y);
  y += heading.height + 2 * unit;
  addRule(page, middle - 9 * unit, middle + 9 * unit, y);
  const subtitle = count === 1 ? words.subtitleOfOne : filled(words.subtitle, count);
  type.write(page, subtitle, middle, (y += 4.6 * unit), centred(2.6, { colour: GREY }));
  if (author) type.write(page, author, middle, (y += 6.5 * unit), centred(3.4));

  const blanks = [words.owner, words.date].filter(Boolean);
  const helpLine = bottom - (blanks.length > 0 ? 15 : 5) * unit;
  const top = y + 4 * unit;
  const box = {
    left: middle - 0.42 * area.width,
    width: 0.84 * area.width,
    top,
    height: helpLine - 4 * unit - top,
  };
  addOrnament(page, box, plan, type);
  type.write(page, words[MARKS_HELP[marks]], middle, helpLine, centred(2));
  const room = (blanks.length > 1 ? 0.44 : 0.64) * area.width;
  blanks.forEach((word, at) => {
    const x = area.left + ((at + 0.5) * area.width) / blanks.length;
    type.write(page, word, x, bottom - 7 * unit, { ...centred(2.2, { colour: GREY }), room });
    addRule(page, x - room / 2, x + room / 2, bottom - unit);
  });
}

/** A solved maze, as fine as the book's own, which shows what to do. */
function addOrnament(page: Page, box: Box, plan: Plan, type: Typesetter): void {
  const rings = Math.round(Math.min(13, 2 + Math.sqrt(plan.level.cells[1]) / 4));
  const maze = build(completeRecipe({ shape: 'polar', height: rings, seed: plan.seed }));
  const figure = figureOf(maze, { ...printedEnds(maze, {}), solution: true });
  placeMaze(page, type, box, figure, inkFor('ornament', plan, plan.slots[0].style));
}

export function setCopyrightPage(page: Page, area: Box, { title, copyright }: Plan, type: Typesetter): void {
  const style = { size: 9, room: area.width };
  const heading = type.fit(title, { ...style, isBold: true }, 3);
  const notice = type.fit(copyright, style, Math.floor(area.height / 14) - 3);
  const top = area.top + area.height - notice.height;
  type.writeParagraph(page, heading, area.left, top - heading.height - 6);
  type.writeParagraph(page, notice, area.left, top);
}

import { MazeError, namesOf } from '../../core/model/errors';
import { DIFFICULTIES } from '../../core/model/recipe-keys';
import { traceCircle } from '../../drawing/surface';
import { addRule, blankPage, GREY, trimmed, type Box, type Page } from '../../write/pages/page';
import { cellSizeIn, placeMaze } from '../../write/pages/place-maze';
import type { Typesetter } from '../../write/pages/typesetter';
import { filled, helpFor } from '../../write/pages/words';
import { setCopyrightPage, setTitlePage } from './front-matter';
import { inkFor } from './ink';
import { HEADING, slotsIn, textArea } from './margins';
import type { Plan } from './plan';
import type { Puzzle } from './puzzles';

const FOOTER_DROP = 22;
/** In points: between a maze's arrow and the help under it, and the sizes of a difficulty's label. */
const HELP_GAP = 10;
const LABEL = { leastUsual: 7, leastReadable: 6 };
/** In points. In a finer answer, outlines and curves would crowd the solution, so it has plain lines. */
const SMALLEST_STYLED_CELL = 7;

/** Lays out any page of a book. It asks only for the puzzles that are on it. */
export class BookPages {
  constructor(
    private readonly plan: Plan,
    private readonly type: Typesetter,
    private readonly puzzleAt: (index: number) => Puzzle,
  ) {}

  /** Pages count from 1. */
  page(number: number): Page {
    const { plan, type } = this;
    const content = plan.contents[number - 1];
    const page = blankPage(plan.paper);
    const area = textArea(plan.paper, plan.gutter, number);
    if (content.kind === 'title') setTitlePage(page, area, plan, type);
    if (content.kind === 'copyright') setCopyrightPage(page, area, plan, type);
    if (!('first' in content)) return page;

    const isKey = content.kind === 'answers';
    if (isKey) {
      type.write(page, plan.words.answers, area.left, area.top + 16, {
        size: 16,
        isBold: true,
        room: area.width,
      });
      addRule(page, area.left, area.left + area.width, area.top + 23);
    }
    const slots = isKey
      ? slotsIn(trimmed(area, HEADING.key), plan.answersPerPage)
      : slotsIn(area, plan.perPage);
    slots.slice(0, content.end - content.first).forEach((slot, at) => {
      if (isKey) this.setAnswer(page, slot, content.first + at);
      else this.setPuzzle(page, slot, content.first + at);
    });
    this.setFooter(page, area, number);
    return page;
  }

  private setPuzzle(page: Page, slot: Box, index: number): void {
    const { plan, type } = this;
    const { words } = plan;
    const { figure, level, style } = this.puzzleAt(index);
    const size = Math.max(9, Math.min(18, slot.width / 18));
    const [right, y] = [slot.left + slot.width, slot.top + 17];
    const taken = type.write(page, filled(words.maze, index + 1), slot.left, y, {
      size,
      isBold: true,
      room: slot.width / 2,
    });
    const dots = words[level]
      ? addDots(page, right, y, 0.65 * size, namesOf(DIFFICULTIES).indexOf(level) + 1)
      : 0;
    const room = slot.width - taken - dots - size / 2;
    const label = type.fit(
      words[level],
      { size: Math.max(LABEL.leastUsual, 0.65 * size), colour: GREY, anchor: 1, room },
      2,
    );
    if (words[level] && label.style.size < LABEL.leastReadable)
      throw new MazeError(
        `The word ${level} is too long to read over a puzzle. Shorten it${plan.perPage > 1 ? ', or put fewer puzzles on a page' : ''}.`,
      );
    type.writeParagraph(page, label, right - dots, y + 0.3 * label.style.size - label.height);
    addRule(page, slot.left, right, y + 7);

    const help = type.fit(
      helpFor(figure.maze, words),
      { size: Math.max(7, size / 2), colour: GREY, anchor: 0.5, room: slot.width },
      3,
    );
    type.writeParagraph(page, help, slot.left + slot.width / 2, slot.top + slot.height - help.height);
    const box = trimmed(slot, HEADING.puzzle, help.height && help.height + HELP_GAP);
    placeMaze(page, type, box, { ...figure, path: undefined }, inkFor('puzzle', plan, style));
  }

  private setAnswer(page: Page, slot: Box, index: number): void {
    const { plan, type } = this;
    const { figure, style } = this.puzzleAt(index);
    const label = { size: 10, isBold: true, anchor: 0.5, room: slot.width };
    type.write(page, filled(plan.words.maze, index + 1), slot.left + slot.width / 2, slot.top + 10, label);
    const box = trimmed(slot, HEADING.answer);
    const isFine = cellSizeIn(box, figure.maze, figure.maze.recipe, plan.marks) < SMALLEST_STYLED_CELL;
    placeMaze(
      page,
      type,
      box,
      figure,
      inkFor(figure.maze.crossings ? 'weaveAnswer' : 'answer', plan, isFine ? 'lines' : style),
    );
  }

  /** The page number goes to the outer edge, and the title, if it is short, to the inner. */
  private setFooter(page: Page, { left, top, width, height }: Box, number: number): void {
    const { title } = this.plan;
    const outer = number % 2;
    const y = top + height + FOOTER_DROP;
    const style = { size: 8, colour: GREY, anchor: 1 - outer };
    this.type.write(page, String(number), left + outer * width, y, { size: 9, anchor: outer });
    if (this.type.widthOf(title, style) < 0.8 * width)
      this.type.write(page, title, left + (1 - outer) * width, y, style);
  }
}

/** Three dots that end at `right`, the first `dark` of them dark, for those who cannot read yet. Gives their width. */
function addDots(page: Page, right: number, y: number, size: number, dark: number): number {
  page.drawings.push({
    left: right,
    top: y,
    scale: size,
    draw(surface) {
      for (let dot = 0; dot < 3; dot++)
        surface.fill(dot < dark ? GREY : '#d4d4d4', (pen) =>
          traceCircle(pen, [0.85 * dot - 2.05, -0.36], 0.31),
        );
    },
  });
  return 2.9 * size;
}

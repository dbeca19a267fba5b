import type { GivenEnds } from '../../core/solve/given-ends';
import { spanOf, withRemark, type Found, type Hints } from '../found';
import { checkNoLinks } from '../links';
import { textBeside } from '../unwrap/beside';
import { Excerpt, type Lines } from '../unwrap/excerpt';
import { askAboutEnds } from './ask-ends';
import { askAboutWalls, askWhetherData, askWhetherMaze } from './ask-walls';
import { candidatesIn } from './candidates';
import { choose } from './choose';
import { checkNoLostRows } from './lost-rows';
import { withStatedEnds } from './stated-ends';
import { statedMeanings } from './stated-meanings';

export interface Where extends Lines, GivenEnds {}

/** Reads wall art, tile art or a matrix in any text: unwrap, decode and score, choose, and ask what is left open. */
export function readDrawn(text: string, hints: Hints, where: Where): Found | undefined {
  const excerpt = new Excerpt(text, where);
  const isExplained = hints.invert || Object.keys(hints.meanings).length > 0;
  const isVouchedFor = hints.isVouchedFor || isExplained;
  const chosen = choose(candidatesIn(excerpt, hints, where), excerpt, isVouchedFor);

  excerpt.checkHolds(chosen?.strips);
  const [top, bottom] = chosen ? spanOf(chosen.strips) : [excerpt.cursor, excerpt.cursor];
  checkNoLinks(excerpt.strips, top, bottom);
  if (!chosen) return undefined;
  if (chosen.fault) throw chosen.fault;
  checkNoLostRows(excerpt, chosen);

  const isPointedAt = isVouchedFor || where.line !== undefined;
  const question = isPointedAt
    ? askAboutWalls(chosen)
    : (askWhetherData(chosen, excerpt) ?? askAboutWalls(chosen) ?? askWhetherMaze(chosen, excerpt));
  const walled = { ...chosen.build(), ...(question && { question }) };
  const found = askAboutEnds(withStatedEnds(walled, chosen.strips, excerpt, where), where);
  const key = isExplained ? '' : textBeside(chosen.strips, excerpt.lines);
  const meanings = statedMeanings(key, found, chosen.enclosure > 0.9);
  const keyed = meanings && readDrawn(text, { ...hints, meanings }, where);
  if (keyed) return withRemark(keyed, 'The key beside the grid says what its symbols mean.');
  if (!chosen.hasOthers) return found;
  const remark = `It is the maze on lines ${top! + 1} to ${bottom! + 1}.`;
  return { ...withRemark(found, remark), question: chosen.question ?? found.question };
}

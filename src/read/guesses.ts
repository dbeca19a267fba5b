import type { Position } from '../core/grids/grid';
import type { Reading } from './read';

/** What a reading took for granted, which the user must see before it is trusted. */
export interface Guess {
  /** Completes "unsure of". */
  readonly subject: string;
  readonly explanation: string;
}

/** `path` is the way that was found, as a symbol that may be a wall matters only where it is walked through. */
export function guessesIn(reading: Reading, path: () => readonly Position[]): Guess[] {
  const { question } = reading;
  if (question) return [{ subject: 'how to read it', explanation: withoutFlags(question) }];
  return [guessAtEnds(reading), guessAtWalls(reading, path)].filter((guess) => guess !== undefined);
}

/** A question gives its flags in sentences of their own. In the panel, a click answers it. */
function withoutFlags(question: string): string {
  const sentences = question.split(/(?<=[.?]) (?=[A-Z])/);
  return sentences.filter((sentence) => !/ --[a-z]/.test(sentence)).join(' ');
}

function guessAtEnds({ startFrom, goalFrom }: Reading): Guess | undefined {
  const ends = [startFrom === 'suggested' && 'start', goalFrom === 'suggested' && 'goal'].filter(Boolean);
  if (ends.length === 0) return undefined;
  const subject = `the ${ends.join(' and ')}`;
  return {
    subject,
    explanation: `Nothing marks ${subject}, so ${ends.length > 1 ? 'they are' : 'it is'} a guess.`,
  };
}

export function guessAtWalls({ wall, doubts }: Reading, path: () => readonly Position[]): Guess | undefined {
  if (!doubts) return undefined;
  const subject = 'the walls';
  if (doubts.isWallGuessed)
    return { subject, explanation: `No outer wall shows that ${wall!} is the wall, so that is a guess.` };
  const crossed = doubts.otherWallAt && path().map(doubts.otherWallAt).find(Boolean);
  return crossed
    ? { subject, explanation: `The way goes through ${crossed}, which may be a wall too.` }
    : undefined;
}

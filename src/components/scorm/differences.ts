import { hashText } from '../../core/hash-text.js';
import { diffLines } from '../../vendor/diff.js';

/** The hash of a starter's text, then the learner's own texts and the ranges of the starter that lie between them. */
export type Difference = [starter: number, ...pieces: (string | [start: number, length: number])[]];
export type StoredText = string | Difference;

const MOST_CHANGED_LINES = 500;
/** A range takes more room than a text this short. */
const SHORTEST_RANGE = 16;

function differenceFrom(starter: string, text: string): StoredText {
  const changes = diffLines(starter, text, { maxEditLength: MOST_CHANGED_LINES });
  if (!changes) return text;
  const difference: Difference = [hashText(starter)];
  let start = 0;
  for (const { value, added, removed } of changes) {
    const last = difference.at(-1);
    if (!removed && !added && value.length >= SHORTEST_RANGE) difference.push([start, value.length]);
    else if (!removed && typeof last === 'string') difference[difference.length - 1] = last + value;
    else if (!removed) difference.push(value);
    if (!added) start += value.length;
  }
  return difference;
}

/** `text`, or its difference from one of `starters` where that is shorter. */
export function shorten(text: string, starters: readonly string[]): StoredText {
  const size = (stored: StoredText): number => JSON.stringify(stored).length;
  return starters
    .map((starter) => differenceFrom(starter, text))
    .reduce((best, each) => (size(each) < size(best) ? each : best), text);
}

/** `undefined` when it was taken from a starter that is none of `starters`. */
export function rebuild(stored: StoredText, starters: readonly string[]): string | undefined {
  if (typeof stored === 'string') return stored;
  const [hash, ...pieces] = stored;
  const starter = starters.find((each) => hashText(each) === hash);
  if (starter === undefined) return undefined;
  return pieces
    .map((piece) => (typeof piece === 'string' ? piece : starter.slice(piece[0], piece[0] + piece[1])))
    .join('');
}

/** What the learner wrote, with a mark where the starter's lines were. */
export function ownLines(stored: StoredText): string {
  if (typeof stored === 'string') return stored;
  const [, ...pieces] = stored;
  return pieces.map((piece) => (typeof piece === 'string' ? piece : '…\n')).join('');
}

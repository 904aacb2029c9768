import { closest } from 'fastest-levenshtein';
import { inspect } from '../core/inspect.js';
import { likelyName } from '../course/suggest.js';

const LISTED = 12;

/** The error for a name that is none of `known`. `problem` says so, as the start of a sentence. */
export function unknownName(problem: string, name: unknown, known: Iterable<string>): Error {
  const names = [...new Set(known)].sort();
  if (names.length === 0) return new Error(`${problem} ${inspect(name)}, and there is none.`);
  const nearest = closest(String(name), names);
  const all = names.length > 1 && names.length <= LISTED ? ` The choices are ${names.join(', ')}.` : '';
  return new Error(`${problem} ${inspect(name)}, which does not exist. Did you mean "${nearest}"?${all}`);
}

export function requireOneOf(problem: string, name: unknown, known: readonly string[]): void {
  if (!known.includes(name as string)) throw unknownName(problem, name, known);
}

/** Refuses a key that looks like a typo of one that is missing. Any other may be the caller's own data. */
export function refuseTypos(what: string, object: object, known: readonly string[]): void {
  const missing = known.filter((key) => !(key in object));
  for (const key of Object.keys(object).filter((each) => !known.includes(each))) {
    const likely = likelyName(key, missing);
    // Short words are all alike: `note` is no typo of `code`.
    if (likely && likely[0] === key[0]?.toLowerCase())
      throw unknownName(`${what} has the key`, key, [likely]);
  }
}

/**
 * Whether two names of data differ only in case, in spaces around them, or by a letter dropped or swapped with the
 * next. `order-2` is no typo of `order-1`, nor `b.jpg` of `a.jpg`.
 */
export function isTypoOf(one: string, other: string): boolean {
  const plain = [one, other].map((name) => name.trim().toLowerCase());
  const [short = '', long = ''] = plain.sort((a, b) => a.length - b.length);
  if (short === long) return true;
  const at = long.split('').findIndex((letter, index) => letter !== short[index]);
  const [head, here, next, tail] = [
    long.slice(0, at),
    long.charAt(at),
    long.charAt(at + 1),
    long.slice(at + 2),
  ];
  return (
    short.length >= 3 && !/\d/.test(here) && [head + next + tail, head + next + here + tail].includes(short)
  );
}

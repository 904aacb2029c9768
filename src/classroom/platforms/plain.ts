import { type Entry, isInFolder, showsLayout, topOf } from '../download/entries.js';
import { groupBy } from '../group.js';
import { kindOf, originalName, stemOf } from '../names.js';
import type { Claims } from './platform.js';

const SEPARATOR = /[-_. ]/g;
const TESTS = /\.(test|spec)$/i;

/** Each way to cut a name in two at a separator, the shortest start first. */
function cuts(stem: string): [start: string, end: string][] {
  return [...stem.matchAll(SEPARATOR)].map(({ index }) => [
    stem.slice(0, index).replace(/[-_. ]+$/, ''),
    stem.slice(index + 1).toLowerCase(),
  ]);
}

/**
 * A folder, a zip or loose files for each student. `ownStems` are those of the exercises' files: `ana_words.ts` shows
 * that `ana_answers.json` and `ana_util.ts` are the same student's.
 */
export function plainClaims(
  entries: readonly Entry[],
  wrapper: string,
  ownStems: ReadonlySet<string>,
): Claims {
  // GitHub Classroom clones `<assignment>-<account>` into `<assignment>-submissions`.
  const assignment = /^(.+-)submissions(\.zip)?$/.exec(wrapper)?.[1] ?? '';
  const withoutAssignment = (name: string): string =>
    name.startsWith(assignment) ? name.slice(assignment.length) : name;
  const stems = entries.filter((entry) => !isInFolder(entry)).map((entry) => stemOf(topOf(entry)));
  const starts = new Set(
    stems.flatMap((stem) => cuts(stem).find(([start, end]) => start && ownStems.has(end))?.[0] ?? []),
  );
  const startOf = (stem: string): string => cuts(stem).findLast(([start]) => starts.has(start))?.[0] ?? stem;
  const byStart = groupBy(new Set(stems), startOf);
  const wantsTests = [...ownStems].some((stem) => TESTS.test(stem));

  return (entry) => {
    const [top = '', ...rest] = entry.parts;
    if (isInFolder(entry)) {
      const id = withoutAssignment(top);
      return showsLayout(entry) ? [{ sender: { id, name: id }, key: top, parts: rest }] : undefined;
    }
    const isWork =
      !['project', 'support', 'other'].includes(kindOf(top)) || (wantsTests && TESTS.test(stemOf(top)));
    if (entry.kind !== 'file' || !isWork) return undefined;
    const [stem, start] = [stemOf(top), startOf(stemOf(top))];
    const id = withoutAssignment(byStart.get(start)?.length === 1 ? stem : start).replace(TESTS, '');
    const sender = { id, name: id, logins: [withoutAssignment(start)] };
    const prefix = start === stem ? top : `${start}*`;
    // `ana_maria.json` may be Ana's, or Ana María's.
    const guessed =
      start !== stem && !ownStems.has(originalName(stem.slice(start.length)).replace(/^[-_. ]+/, ''));
    return [{ sender, key: start, prefix, guessed, parts: entry.parts }];
  };
}

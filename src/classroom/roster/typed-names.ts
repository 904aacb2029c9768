import type { Signature } from '../attempts/answers.js';
import { decisionLine } from '../decisions.js';
import { type Doubt, labelOf } from '../doubt.js';
import { groupBy } from '../group.js';
import type { Say } from '../wording.js';
import type { Person } from './people.js';
import { resembles, shortens, shortForms, spellings, wordsOf } from './person-names.js';

/**
 * Compares the name typed into each graded export with its owner's. Another student's name raises a doubt; a short,
 * misspelt or unknown one does not.
 */
export function typedNameDoubts(
  people: readonly Person[],
  signatures: ReadonlyMap<Person, readonly Signature[]>,
  say: Say,
): Doubt[] {
  const namesOf = new Map(people.map((person) => [person, knownNames(person, signatures.get(person) ?? [])]));
  const index = (formsOf: (name: string) => string[]): Map<string, Person[]> =>
    groupBy(people, (person) => namesOf.get(person)?.flatMap(formsOf) ?? []);
  const [byWholeName, byShortName] = [index(spellings), index(shortForms)];
  const ownersOf = groupBy(people, ({ entries }) => entries.map(({ path }) => path));

  function signerOf(typed: string, owners: readonly Person[]): Person | undefined {
    const own = owners.flatMap((owner) => namesOf.get(owner) ?? []);
    const forms = spellings(typed);
    const other = (found: Map<string, Person[]>, keys: string[]): Person | undefined =>
      keys.map((key) => found.get(key)?.find((person) => !owners.includes(person))).find(Boolean);
    if (own.some((name) => shortens(typed, name) || spellings(name).some((form) => forms.includes(form))))
      return undefined;
    const namesake = other(byWholeName, forms);
    if (namesake || own.some((name) => resembles(name, typed))) return namesake;
    // A folder may bear just one word of its student's name.
    return other(byShortName, forms) ?? other(byWholeName, wordsOf(typed));
  }

  return [...signatures].flatMap(([person, own]) =>
    own.flatMap(({ name, path, entry, exercises }): Doubt[] => {
      const isOwnerConfirmed = person.entries.some((each) => each.path === entry && each.ownerConfirmed);
      const signer = isOwnerConfirmed ? undefined : signerOf(name, ownersOf.get(entry) ?? [person]);
      if (!signer) return [];
      const idOf = ({ member, student }: Person): string => member?.id ?? student.id;
      const lineFor = (owner: Person): string => decisionLine(entry, 'student', idOf(owner));
      const lines = (ownersOf.get(entry) ?? [person]).map(lineFor).join('\n');
      return [
        {
          reason: say('signedByAnother', { path, name, other: labelOf(signer.student) }),
          remedy: say('settleSigner', { lines, other: lineFor(signer) }),
          paths: [path],
          students: [person.student],
          ifMissing: [signer.student],
          exercises,
        },
      ];
    }),
  );
}

/** Someone's name, with their logins if the sheet names them, and otherwise with the typed names that resemble it. */
function knownNames({ student, member }: Person, signatures: readonly Signature[]): string[] {
  const fitting = signatures.map(({ name }) => name).filter((name) => resembles(student.name, name));
  return [student.name, ...(member?.name ? member.logins.filter(Boolean) : fitting)];
}

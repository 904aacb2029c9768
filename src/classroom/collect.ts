import type { Attempts, MatchOptions, Signature } from './attempts/answers.js';
import { studentReader } from './attempts/read-student.js';
import { ConfinedReader } from './attempts/reader.js';
import { reasonToSkip } from './attempts/unpack.js';
import { partsOf } from './attempts/upload.js';
import { Decisions } from './decisions.js';
import type { InputRecord, Doubt } from './doubt.js';
import { Download } from './download/download.js';
import type { Entry } from './download/entries.js';
import { distinct } from './group.js';
import { type HandIn, readLayout } from './layout.js';
import { baseName, kindOf, isSentWork, originalName, stemOf } from './names.js';
import { findPeople, type People, type Person } from './roster/people.js';
import type { Roster } from './roster/roster.js';
import { typedNameDoubts } from './roster/typed-names.js';
import { assignVariants } from './variants.js';
import { type Say, sayIn } from './wording.js';

export type Submission = Attempts['answers'][number] & {
  person: Person;
  /** Where its exercise varies, the variant to grade it on. If that is not known, there is a doubt about it. */
  variant?: string;
};

/** The result of the first four stages: download, layout, roster and attempts. */
export interface Collected extends People {
  /** A submission is graded only if no doubt concerns it. */
  submissions: Submission[];
  /** Every input, with what became of it. */
  inputRecords: InputRecord[];
}

export interface CollectOptions extends Omit<MatchOptions, 'neighbours'> {
  roster?: Roster;
  decisions?: Decisions;
  /** A folder inside the download to leave out. */
  except?: string;
}

function recordOfUnowned(entry: Entry, decisions: Decisions, say: Say): InputRecord {
  const { path, kind } = entry;
  if (isIgnored(entry, decisions)) return { path, outcome: 'ignored', reason: say('decidedAgainst') };
  const isClutter = kind === 'clutter' || ['project', 'support'].includes(kindOf(baseName(path)));
  // A student's only file may be in a form that cannot be graded.
  const reason = reasonToSkip(entry, say) ?? say(kind === 'link' ? 'link' : 'notAnswer');
  return { path, outcome: isClutter ? 'ignored' : 'doubt', reason };
}

/** A note or a list at the top of the download is no student, unless the sheet has one of that name. */
const isJustNotes = ({ member, entries, handIns }: Person): boolean =>
  !member &&
  !handIns[0]?.platform &&
  entries.every(({ loose, parts }) => loose && !isSentWork(parts[0] ?? ''));

function gather(found: People, attempts: Map<Person, Attempts>, say: Say): Collected {
  const collected: Collected = { ...found, submissions: [], inputRecords: [] };
  const notes = new Set<Person>();
  for (const [person, { answers, doubts, inputRecords }] of attempts) {
    const { student } = person;
    const shown = doubts.filter(({ showsWork }) => showsWork);
    const isNote = answers.length === 0 && shown.length === 0 && isJustNotes(person);
    if (isNote) notes.add(person);
    for (const answer of answers) collected.submissions.push({ ...answer, person });
    for (const doubt of isNote ? [] : doubts) collected.doubts.push({ ...doubt, students: [student] });
    for (const record of inputRecords) {
      const isSettled = [say('clutter'), say('decidedAgainst')].includes(record.reason);
      const outcome = answers.length === 0 && !isSettled ? 'doubt' : record.outcome;
      collected.inputRecords.push({ ...record, outcome, student: isNote ? undefined : student.id });
    }
  }
  const noteStudents = new Set([...notes].map(({ student }) => student));
  const isAboutNote = ({ students }: Doubt): boolean => students.some((student) => noteStudents.has(student));
  return {
    ...collected,
    people: found.people.filter((person) => !notes.has(person)),
    doubts: collected.doubts.filter((doubt) => !isAboutNote(doubt)),
  };
}

/** Checks the names typed into exports. A student who has no other name takes the typed one, if it raises no doubt. */
function useSignatures({ people, doubts }: Collected, signatures: Map<Person, Signature[]>, say: Say): void {
  const raised = typedNameDoubts(people, signatures, say);
  const doubted = new Set(raised.flatMap(({ students }) => students));
  for (const doubt of raised) doubts.push(doubt);
  for (const [{ student, member, handIns, entries }, [signature]] of signatures) {
    const isNamed =
      member?.name || handIns[0]?.platform || entries.some(({ ownerConfirmed }) => ownerConfirmed);
    if (signature && !isNamed && !doubted.has(student)) student.name = signature.name;
  }
}

/** Reads a class's download, a folder or a zip, through the stages of download, layout, roster and attempts. */
export async function collect(source: string, options: CollectOptions): Promise<Collected> {
  const { roster, decisions = new Decisions(), except, ...shared } = options;
  const { targets } = shared;
  const say = sayIn(options.lang);
  const ownNames = targets.flatMap(({ id, main }) => [id, `${id}.zip`, originalName(baseName(main))]);
  const ownStems = targets.flatMap(partsOf).map((part) => stemOf(baseName(part)).toLowerCase());
  const download = new Download(new Set(ownNames), (label) => roster?.has(label) ?? false, say);
  let reader: ConfinedReader | undefined;
  try {
    const layout = await readLayout(await download.sections(source, except), new Set(ownStems), say);
    const handIns = layout.handIns.filter(({ entries }) =>
      entries.some((entry) => !isIgnored(entry, decisions)),
    );
    const match = { ...shared, neighbours: looseStems(handIns) };
    const confined = (reader = new ConfinedReader(match));
    const read = studentReader(match, decisions, (uploads) => confined.read(uploads));
    const typedNames = async ({ entries }: HandIn): Promise<string[]> =>
      distinct((await read(entries)).signatures.map(({ name }) => name));
    const found = await findPeople(handIns, { roster, decisions, typedNames, say });

    const attempts = new Map<Person, Attempts>();
    for (const person of found.people)
      if (person.entries.length > 0) attempts.set(person, await read(person.entries));
    const collected = gather(found, attempts, say);
    useSignatures(
      collected,
      new Map([...attempts].map(([person, { signatures }]) => [person, signatures])),
      say,
    );
    for (const doubt of assignVariants(collected.submissions, { ...shared, decisions, say }))
      collected.doubts.push(doubt);

    const kept = new Set(handIns);
    const dropped = layout.handIns.flatMap((handIn) => (kept.has(handIn) ? [] : handIn.entries));
    const inputRecords = [
      ...layout.platformFiles.map(({ path }): InputRecord => ({
        path,
        outcome: 'ignored',
        reason: say('metadata'),
      })),
      ...[...download.beside, ...layout.unowned, ...dropped].map((entry) =>
        recordOfUnowned(entry, decisions, say),
      ),
      ...collected.inputRecords,
    ];
    return { ...collected, inputRecords };
  } finally {
    reader?.dispose();
    download.close();
  }
}

const isIgnored = ({ path }: Entry, decisions: Decisions): boolean =>
  decisions.about('ignore', path).length > 0;

function looseStems(handIns: readonly HandIn[]): string[] {
  const loose = handIns.flatMap(({ platform, entries }) =>
    platform ? [] : entries.filter((entry) => entry.loose),
  );
  return distinct(loose.map(({ path }) => stemOf(baseName(path)).toLowerCase()));
}

import { decisionLine, type Decisions } from '../decisions.js';
import { type Doubt, firstFew, type Student } from '../doubt.js';
import { distinct, groupBy } from '../group.js';
import type { HandIn, OwnedEntry } from '../layout.js';
import { isSentWork } from '../names.js';
import { withoutDecimals } from '../sheet.js';
import type { Say } from '../wording.js';
import { matchByLabel, matchHandIns, type Placing, type TypedNames } from './match.js';
import type { Member, Roster } from './roster.js';

/** A student of the sheet, or a sender who is not in it. */
export interface Person {
  student: Student;
  member?: Member;
  /** The hand-ins that are theirs alone, and not a team's. */
  handIns: HandIn[];
  entries: OwnedEntry[];
  /** Why they are not in the sheet, where that is known. */
  note?: string;
}

export interface People {
  people: Person[];
  doubts: Doubt[];
  /** Work that may be a group's, whose other members the download does not name. */
  groups: string[];
  /** Work that was matched to a student of the sheet only by the name typed into it. */
  signed: string[];
}

interface Options {
  roster: Roster | undefined;
  decisions: Decisions;
  typedNames: TypedNames;
  say: Say;
}

const placesOf = ({ entries }: Pick<HandIn, 'entries'>): string[] =>
  distinct(entries.map(({ place }) => place));

/** The lines that give a sender's files to the student with this id. */
export const ownerLines = (sender: Pick<HandIn, 'entries'>, id: string): string =>
  placesOf(sender)
    .map((place) => decisionLine(place, 'student', id))
    .join('\n');

/** The third stage: turns senders into people. With a sheet, that is the list of students. */
export async function findPeople(handIns: readonly HandIn[], options: Options): Promise<People> {
  const { roster, decisions, typedNames, say } = options;
  const everyone = new Everyone(roster, handIns);
  const found: Omit<People, 'people'> = { doubts: [], groups: [], signed: [] };
  const undecided = new Map<HandIn, HandIn>();
  for (const handIn of handIns) {
    const entries = handIn.entries.filter((entry) => {
      const ids = decisions.about('student', entry.path, entry.place);
      for (const person of distinct(ids.map((id) => everyone.withId(id))))
        person.entries.push({ ...entry, ownerConfirmed: true });
      return ids.length === 0;
    });
    if (entries.length > 0) undecided.set({ ...handIn, entries }, handIn);
    else if (roster) {
      // Confirming that work is its sender's does not change their id.
      const [member, another] = matchByLabel(handIn, roster, say).members;
      const sender = member && !another ? everyone.of(member) : undefined;
      if (sender?.entries.some(({ path }) => path === handIn.entries[0]?.path)) sender.handIns.push(handIn);
    }
  }

  const placings = roster && (await matchHandIns([...undecided.keys()], roster, typedNames, say));
  const sharedIds = groupBy(undecided.keys(), ({ id, platform }) => (platform ? id : []));
  for (const [handIn, whole] of undecided) {
    const placing: Placing = placings?.get(handIn) ?? { members: [] };
    const { members, suspects = [], team, note } = placing;
    const isPlaced = members.length > 0 && !placing.doubt;
    const owners = isPlaced ? members.map((member) => everyone.of(member)) : [everyone.of(whole)];
    for (const owner of owners) {
      for (const entry of handIn.entries) owner.entries.push(entry);
      if (isPlaced && !team) owner.handIns.push(handIn);
      if (!isPlaced) owner.note = note;
    }
    if (isPlaced && note) found.groups.push(`${note}\n${ownerLines(handIn, 'ID')}`);
    if (isPlaced && placing.signed) found.signed.push(`${firstFew(placesOf(handIn))}: ${members[0]?.name}`);
    if (isPlaced) continue;

    const hasWork = handIn.entries.some(({ loose, parts }) => !loose || isSentWork(parts[0] ?? ''));
    const sharesId = handIn.platform?.uniqueIds && (sharedIds.get(handIn.id)?.length ?? 0) > 1;
    const reason =
      placing.doubt ??
      (sharesId
        ? say('sharedId', { id: handIn.id })
        : handIn.stray && hasWork && say('stray', { name: handIn.name }));
    if (!reason) continue;
    const studentsOf = (list: Member[]): Student[] => list.map((member) => everyone.of(member).student);
    // Where a platform's own id is in doubt, the row that it leads to is not suggested as the owner.
    const [likely, another] = handIn.platform ? [] : [...members, ...suspects];
    found.doubts.push({
      reason,
      remedy: say('settleOwner', { lines: ownerLines(handIn, likely && !another ? likely.id : 'ID') }),
      paths: handIn.entries.map(({ path }) => path),
      students: [...owners.map(({ student }) => student), ...studentsOf(members)],
      ifMissing: studentsOf(suspects),
    });
  }
  return { people: everyone.list(), ...found };
}

/** Makes each person once, however they are reached. */
class Everyone {
  private readonly people = new Map<Member | HandIn | string, Person>();
  private readonly senders: Map<string, HandIn[]>;

  constructor(
    private readonly roster: Roster | undefined,
    handIns: readonly HandIn[],
  ) {
    this.senders = groupBy(handIns, ({ id }) => id);
    for (const member of roster?.members ?? []) this.of(member);
  }

  of(who: Member | HandIn | string): Person {
    const { id, name } = typeof who === 'string' ? { id: who, name: who } : who;
    const person = this.people.get(who) ?? {
      student: { id, name },
      member: typeof who !== 'string' && 'rows' in who ? who : undefined,
      handIns: typeof who !== 'string' && 'entries' in who ? [who] : [],
      entries: [],
    };
    this.people.set(who, person);
    return person;
  }

  /** The person whom the instructor means by this id. An id that nobody has makes a new student. */
  withId(id: string): Person {
    const members = [this.roster?.withId(id), this.roster?.withLogin(id)].find(
      (found) => found?.length === 1,
    );
    const senders = this.senders.get(id) ?? this.senders.get(withoutDecimals(id));
    return this.of(members?.[0] ?? (senders?.length === 1 ? senders[0] : undefined) ?? id);
  }

  /** Gives each their id in `grades.csv`: the download's where there is one, and never the same to two. */
  list(): Person[] {
    const taken = new Map<string, number>();
    const people = [...this.people.values()];
    for (const { student, member, handIns } of people) {
      const [sender] = handIns;
      if (sender && !handIns.some(({ id }) => id === member?.id)) student.id = sender.id;
      student.name ||= sender?.name ?? student.id;
      const count = (taken.get(student.id) ?? 0) + 1;
      taken.set(student.id, count);
      if (count > 1) student.id += ` #${count}`;
    }
    return people;
  }
}

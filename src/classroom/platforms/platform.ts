import type { Entry } from '../download/entries.js';
import type { Member, Roster } from '../roster/roster.js';
import type { Sheet } from '../sheet.js';
import type { Say } from '../wording.js';

/** What a platform tells of when a file was handed in. */
export interface Timing {
  late?: boolean;
  /** The same for files that were handed in together, and greater for a later attempt. */
  attempt?: number;
  /** Greater for a file that was uploaded later, whether in the same attempt or in another. */
  serial?: number;
}

/** What a platform tells of whether work was in time. */
export interface Receipt extends Pick<Timing, 'late'> {
  /** Milliseconds since 1970. */
  instant?: number;
  /** The same for a time that has no zone, read as if it were in UTC. */
  wallTime?: number;
}

/** Who a download says handed something in: a student, or a team. */
export interface Sender {
  id: string;
  name: string;
  /** Other ids by which a sheet may know them. */
  logins?: string[];
}

/** Says that an entry belongs to a sender. */
export interface Claim extends Timing, Receipt {
  sender: Sender;
  /** What tells this sender from others. Default: the id. */
  key?: string;
  /** A name for all the files of this sender's attempt, as `decisions.csv` takes it. Default: the folder's. */
  prefix?: string;
  /** The entry's path among the sender's files. */
  parts: string[];
  /** The platform wrote it, though it may quote the student. */
  receipt?: boolean;
  /** Only the start of its name makes it this sender's. */
  guessed?: boolean;
  /** A page of this `name`, in a zip of feedback, goes `to` this sender. */
  returned?: { to: string; name: string };
}

/** The rows that a sender stands for. Several raise a doubt, unless they are a team. */
export interface Match {
  members: Member[];
  /** It is each member's work. */
  team?: boolean;
  /** The match rests on a name alone. */
  byName?: boolean;
  /** Why it may not be theirs. */
  doubt?: string;
  /** Something to tell the instructor, which puts no mark in doubt. */
  note?: string;
}

/** A column that takes marks. */
export interface Column {
  index: number;
  /** What `--column` or an exercise's title may call it, as `folded` gives them. */
  titles: string[];
  /** Its maximum for a row, as the sheet writes it. */
  maximum(row: readonly string[]): string;
}

export interface SheetFormat {
  isHeader(columns: readonly string[]): boolean;
  /** Whose a row is. An empty id means that it is nobody's. */
  member(sheet: Sheet, row: readonly string[]): Omit<Member, 'rows'>;
  columns(sheet: Sheet, say: Say): Column[];
  /** Whether the platform would take no mark in this cell. */
  isClosed?(sheet: Sheet, row: readonly string[], cell: string): boolean;
  /** When the row's work was handed in, and whether the platform has given it more time. */
  receipt?(sheet: Sheet, row: readonly string[]): Receipt & { extended: boolean };
  /** The platform ignores a mark above the maximum, so marks are capped. */
  capped?: boolean;
  /** What the instructor must know to upload it. */
  advice?(say: Say): string;
}

/** All that is particular to one platform: its download, its ids and its sheet. */
export interface Platform {
  /** Whether a file or folder at the top of a download is named in this platform's way. */
  owns(name: string): boolean;
  /** Whether these entries are its download, and whether that could be chance. Default: sure if it owns any. */
  recognize?(entries: readonly Entry[]): { sure: boolean } | undefined;
  /** Gives a function that tells whose an entry is: `[]` for the platform's own files, and `undefined` for one it does not recognise. */
  claims(entries: readonly Entry[], say: Say): Promise<Claims> | Claims;
  /** It never gives two senders one id, even across downloads. */
  uniqueIds?: boolean;
  /** Finds a sender's rows. If it is absent or gives `undefined`, they are found by login, and else by name. */
  match?(sender: Sender, roster: Roster, say: Say): Match | undefined;
  sheet?: SheetFormat;
}

export type Claims = (entry: Entry) => Claim[] | undefined;

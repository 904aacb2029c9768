import { type Moment, writeMoment } from '../../course/assignments/moment.js';
import type { Assignment } from '../../course/assignments/read.js';
import type { LatePolicy } from '../../course/assignments/schema.js';
import type { Submission } from '../collect.js';
import type { Student } from '../doubt.js';
import type { Gradebook } from '../gradebook/gradebook.js';
import { personFinder } from '../roster/find-person.js';
import type { Person } from '../roster/people.js';
import { writeRows } from '../sheet.js';
import { InputError, type Say } from '../wording.js';
import {
  type Arrival,
  arrivalOf,
  type Clock,
  daysBegun,
  lastOf,
  MINUTE,
  minutesLate,
  UNKNOWN,
} from './arrival.js';
import type { Extension } from './extensions.js';

/** Whether one answer was late, and what that costs. */
export type Lateness = { late: boolean } & (
  | { percent: number; /** For the student. Empty if there is nothing to say. */ reason: string }
  | { doubt: { reason: string; remedy: string } }
);

/** A due date that is written in UTC says nothing of where the course is. */
function zoneOf({ timeZone, due }: Assignment): string | undefined {
  return timeZone ?? (due && !/^(UTC|GMT|Etc\/UTC|\+00:00)$/.test(due.zone) ? due.zone : undefined);
}

function percentOff(at: number, due: Moment, policy: LatePolicy | undefined): number {
  if (!policy || minutesLate(at, due) * MINUTE <= policy.grace) return 0;
  return Math.min(100, policy.once + (policy.daily && policy.daily * daysBegun(at, due)));
}

/** Tells how late each answer to an assignment was, from the platform and from the instructor. An export's own date counts for nothing. */
export class Deadlines {
  /** Rows of `extensions.csv` whose student is not known. */
  readonly unmatched: Extension[] = [];
  private readonly extensions = new Map<Student | '*', Extension>();
  private readonly clock: Clock;

  constructor(
    private readonly assignment: Assignment & { due: Moment },
    extensions: readonly Extension[],
    people: readonly Person[],
    private readonly gradebook: Gradebook | undefined,
    private readonly say: Say,
  ) {
    this.clock = { due: assignment.due, zone: zoneOf(assignment) };
    const find = personFinder(people);
    for (const extension of extensions) {
      const who = extension.id === '*' ? '*' : find(extension.id)?.student;
      // The sheet has the whole class, so this is a slip, and it would cost someone their extension.
      if (!who && gradebook)
        throw new InputError(say('strayExtension', { ...extension.place, id: extension.id }));
      if (!who) this.unmatched.push(extension);
      else if (this.extensions.has(who)) throw new InputError(say('repeatedExtension', extension.place));
      else this.extensions.set(who, extension);
    }
  }

  rules(): string {
    const [{ say }, { due, late }, { zone }] = [this, this.assignment, this.clock];
    return [
      say('wasDue', { due: writeMoment(due) }),
      late ? say('policy', { ...late, minutes: late.grace / MINUTE }) : say('noPolicy'),
      zone && say('platformZone', { zone }),
    ]
      .filter(Boolean)
      .join(' ');
  }

  latenessOf(submission: Submission): Lateness {
    const { student } = submission.person;
    const own = this.extensions.get(student);
    const { due = this.assignment.due, handedIn, reason = '' } = own ?? {};
    if (due === 'none')
      return { late: false, percent: 0, reason: `${this.say('noDueDate')} ${reason}`.trim() };
    const granted = own?.due ? `${this.say('extendedTo', { due: writeMoment(due) })} ${reason}`.trim() : '';

    const arrival = handedIn ? this.stated(handedIn, due) : this.reported(submission, Boolean(own?.due));
    // The row for everyone applies only where the platform gives neither a time nor a flag.
    const general = arrival.some(Number.isFinite) ? undefined : this.extensions.get('*')?.handedIn;
    return this.judge(general ? this.stated(general, due) : arrival, due, granted, student);
  }

  private stated(handedIn: NonNullable<Extension['handedIn']>, due: Moment): Arrival {
    const receipt = typeof handedIn === 'object' ? { instant: handedIn.at } : { late: handedIn === 'late' };
    return arrivalOf(receipt, { ...this.clock, due });
  }

  private reported({ person: { entries, member }, sources }: Submission, hasExtension: boolean): Arrival {
    const { sheet, format } = this.gradebook ?? {};
    const row = member && sheet?.rows[member.rows[0] ?? -1];
    const { extended, ...listed } = (sheet && row && format?.receipt?.(sheet, row)) ?? {};
    const arrivals = entries
      .filter(({ path }) => sources.includes(path))
      .map((entry) => {
        const own = arrivalOf(entry, this.clock);
        // The sheet's time is that of what the platform got, which need not be a file that the instructor placed.
        return own.some(Number.isFinite) || entry.ownerConfirmed ? own : arrivalOf(listed, this.clock);
      });
    const [from, to] = arrivals.length > 0 ? lastOf(arrivals) : UNKNOWN;
    return extended && !hasExtension ? [-Infinity, to] : [from, to];
  }

  private judge([from, to]: Arrival, due: Moment, granted: string, student: Student): Lateness {
    const { say, assignment } = this;
    const [percent = 0, most] = [from, to].map((at) => percentOff(at, due, assignment.late));
    const late = minutesLate(from, due) > 0;
    if (percent !== most) return { late, doubt: this.doubt([from, to], student) };
    const when =
      from === to ? say('handedInAt', { time: writeMoment({ ...due, at: from }) }) : say('flaggedLate');
    const told = late ? [when, say('wasDue', { due: writeMoment(due) })] : [];
    return { late, percent, reason: [...told, granted].filter(Boolean).join(' ') };
  }

  private doubt([from, to]: Arrival, student: Student): { reason: string; remedy: string } {
    const [{ say }, { id }] = [this, student];
    if (![from, to].some(Number.isFinite) && !this.extensions.has(student))
      return { reason: say('noTime'), remedy: say('settleAllTimes') };
    const lines = writeRows([
      [id, '', 'YYYY-MM-DD HH:MM', ''],
      [id, 'none', '', ''],
    ]).replace(/\r/g, '');
    const remedy = say(this.extensions.has(student) ? 'settleOwnRow' : 'settleTime', {
      lines: lines.trim(),
    });
    if (Number.isFinite(from) && Number.isFinite(to))
      return { reason: say('noZone'), remedy: `${say('settleZone', { id: this.assignment.id })} ${remedy}` };
    const reason =
      from > this.assignment.due.at
        ? 'howLate'
        : [from, to].some(Number.isFinite)
          ? 'platformDiffers'
          : 'noTime';
    return { reason: say(reason), remedy };
  }
}

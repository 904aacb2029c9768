import { instantsOf, type Moment } from '../../course/assignments/moment.js';
import { Temporal } from '../../vendor/temporal.js';
import type { Receipt } from '../platforms/platform.js';

/** The earliest and the latest instant at which work can have been handed in. Either may be infinite. */
export type Arrival = readonly [from: number, to: number];

export const UNKNOWN: Arrival = [-Infinity, Infinity];
export const MINUTE = 60_000;
const HOUR = 60 * MINUTE;

export interface Clock {
  /** The date that the platform's own flag is about. */
  due: Moment;
  /** The time zone of the platform's clock, where it is known. */
  zone: string | undefined;
}

function arrivalAtWallTime(wall: number, zone: string | undefined): Arrival {
  const time = Temporal.Instant.fromEpochMilliseconds(wall).toZonedDateTimeISO('UTC').toPlainDateTime();
  const instants = zone ? instantsOf(time, zone).map(({ epochMilliseconds }) => epochMilliseconds) : [];
  // The world's clocks run from 12 hours behind UTC to 14 ahead.
  return instants.length > 0
    ? [Math.min(...instants), Math.max(...instants)]
    : [wall - 14 * HOUR, wall + 12 * HOUR];
}

/** What a platform's flag and time allow together. Where they contradict each other, either may be the true one. */
export function arrivalOf({ late, instant, wallTime }: Receipt, { due, zone }: Clock): Arrival {
  const flagged: Arrival =
    late === undefined ? UNKNOWN : late ? [due.at + MINUTE, Infinity] : [-Infinity, due.at];
  const timed: Arrival =
    instant !== undefined
      ? [instant, instant]
      : wallTime !== undefined
        ? arrivalAtWallTime(wallTime, zone)
        : UNKNOWN;
  const [from, to] = [Math.max(flagged[0], timed[0]), Math.min(flagged[1], timed[1])];
  return from <= to ? [from, to] : [Math.min(flagged[0], timed[0]), Math.max(flagged[1], timed[1])];
}

/** Work that is in several files has arrived when the last one has. */
export function lastOf(arrivals: readonly Arrival[]): Arrival {
  return [Math.max(...arrivals.map(([from]) => from)), Math.max(...arrivals.map(([, to]) => to))];
}

/** In whole minutes, so that 23:59:40 is in time for 23:59. */
export function minutesLate(at: number, due: Moment): number {
  return Math.max(0, Math.floor(at / MINUTE) - Math.floor(due.at / MINUTE));
}

/** The days late, rounded up. They are counted in the due date's zone, so that a change of the clocks costs nobody a day. */
export function daysBegun(at: number, due: Moment): number {
  if (at === Infinity) return Infinity;
  const [start, end] = [due.at, at].map((each) =>
    Temporal.Instant.fromEpochMilliseconds(Math.floor(each / MINUTE) * MINUTE).toZonedDateTimeISO(due.zone),
  ) as [Temporal.ZonedDateTime, Temporal.ZonedDateTime];
  return start.until(end, { smallestUnit: 'days', roundingMode: 'ceil' }).days;
}

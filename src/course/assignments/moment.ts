import { tell } from '../../core/author-language.js';
import { Temporal } from '../../vendor/temporal.js';

/** An instant, with the zone in which it was written. */
export interface Moment {
  /** Milliseconds since 1970. */
  at: number;
  /** An IANA name, `UTC`, or an offset such as `+01:00`. */
  zone: string;
}

const WRITTEN =
  /^(?<date>\d{4}-\d\d-\d\d)(?:(?:T|,? +)(?<hour>\d\d?)(?<rest>:\d\d(?::\d\d(?:\.\d+)?)?))? *(?<offset>Z(?![a-z])|[+-]\d\d(?::?\d\d)?)? *\[?(?<name>[a-z][\w+/-]*)?\]?$/i;

const EXAMPLE = '2027-01-18 23:59 Europe/Madrid';

/**
 * Whether a name identifies one zone. Abbreviations do not: CST and IST each stand for several, and CET may or may not
 * include summer time.
 */
export function isZone(name: string): boolean {
  if (!/^(utc|gmt)$|\/|^[+-]\d\d/i.test(name)) return false;
  try {
    Temporal.Now.zonedDateTimeISO(name);
    return true;
  } catch {
    return false;
  }
}

export function notAZone(name: string): string {
  return tell({
    es: `"${name}" no identifica una zona horaria. Usa un nombre como Europe/Madrid, o UTC.`,
    en: `"${name}" does not identify a time zone. Use a name such as Europe/Madrid, or UTC.`,
  });
}

/** The instants at which clocks in `zone` show `time`: two in the hour that is repeated, and none in the one skipped. */
export function instantsOf(time: Temporal.PlainDateTime, zone: string): Temporal.ZonedDateTime[] {
  const [earlier, later] = (['earlier', 'later'] as const).map((disambiguation) =>
    time.toZonedDateTime(zone, { disambiguation }),
  ) as [Temporal.ZonedDateTime, Temporal.ZonedDateTime];
  if (earlier.equals(later)) return [earlier];
  return earlier.toPlainDateTime().equals(time) ? [earlier, later] : [];
}

/** Reads a date that a person wrote, and refuses any that could mean two instants. `defaultZone` is for one with no zone. */
export function readMoment(text: string, defaultZone?: string): Moment | { problem: string } {
  const refuse = (why: { es: string; en: string }): { problem: string } => ({
    problem: `"${text}" ${tell(why)}`,
  });
  const { date, hour, rest, offset: written, name } = WRITTEN.exec(text.trim())?.groups ?? {};
  if (!date)
    return refuse({
      es: `no es una fecha que se lea de una sola manera. Escríbela así: ${EXAMPLE}.`,
      en: `is not a date that reads one way only. Write it like this: ${EXAMPLE}.`,
    });
  if (!hour)
    return refuse({
      es: 'no tiene hora, y puede ser el principio o el final de ese día. Añádela, como 00:00 o 23:59.',
      en: 'has no time, so it may be the start or the end of that day. Add one, such as 00:00 or 23:59.',
    });
  const offset = written?.replace(/z/i, 'UTC');
  const zone = name ?? offset ?? defaultZone;
  if (!zone)
    return refuse({
      es: `no tiene zona horaria. Añádela, como en ${EXAMPLE}, o pon timeZone en la tarea.`,
      en: `has no time zone. Add one, as in ${EXAMPLE}, or give the assignment a timeZone.`,
    });
  const unknown = [offset, zone].find((each) => each && !isZone(each));
  if (unknown) return { problem: notAZone(unknown) };

  let time: Temporal.PlainDateTime;
  try {
    time = Temporal.PlainDateTime.from(`${date}T${hour.padStart(2, '0')}${rest}`);
  } catch {
    return refuse({ es: 'no existe en el calendario.', en: 'is not in the calendar.' });
  }
  const exact = offset && time.toZonedDateTime(offset).epochMilliseconds;
  const [instant, another] = instantsOf(time, zone).filter(
    ({ epochMilliseconds }) => !offset || epochMilliseconds === exact,
  );
  if (!instant)
    return refuse({
      es: `no es una hora que marquen los relojes de ${zone}. Revisa el cambio de hora y el desfase.`,
      en: `is not a time that clocks in ${zone} show. Check the change of the clocks, and the offset.`,
    });
  if (another)
    return refuse({
      es: `ocurre dos veces en ${zone}, por el cambio de hora. Añade ${instant.offset} o ${another.offset} tras la hora.`,
      en: `comes twice in ${zone}, as the clocks go back. Add ${instant.offset} or ${another.offset} after the time.`,
    });
  return { at: instant.epochMilliseconds, zone: instant.timeZoneId };
}

/** Writes a moment in the form that `readMoment` reads. In the hour that is repeated, that form is ambiguous. */
export function writeMoment({ at, zone }: Moment): string {
  const time = Temporal.Instant.fromEpochMilliseconds(at).toZonedDateTimeISO(zone).toPlainDateTime();
  return `${time.toString({ smallestUnit: time.second > 0 ? 'second' : 'minute' }).replace('T', ' ')} ${zone}`;
}

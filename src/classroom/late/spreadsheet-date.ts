import { readWallTime } from '../platforms/wall-time.js';

const IN_FIGURES =
  /^(?<first>\d{4}|\d\d?)[/.-](?<second>\d\d?)[/.-](?<third>\d{4}|\d\d?),? (?<hour>\d\d?)(?<minutes>:\d\d(?::\d\d)?)(?: ?(?<half>[ap])\.? ?m\.?)?$/i;

/** Year, month and day, unless the month could be the day. */
function dayOf(first: string, second: string, third: string): string[] | undefined {
  if (first.length === 4) return [first, second, third];
  if (third.length !== 4) return undefined;
  if (Number(first) > 12 || Number(first) === Number(second)) return [third, second, first];
  return Number(second) > 12 ? [third, first, second] : undefined;
}

/** A spreadsheet saves a date in its own country's way. This turns an unambiguous one into ISO form, and leaves any other as it is. */
export function withIsoDate(text: string): string {
  const inWords = readWallTime(text);
  if (inWords !== undefined) return new Date(inWords).toISOString().slice(0, 16);
  const { first = '', second = '', third = '', hour, minutes, half } = IN_FIGURES.exec(text)?.groups ?? {};
  const day = dayOf(first, second, third)?.map((part) => part.padStart(2, '0'));
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : hour;
  return day ? `${day.join('-')} ${hours}${minutes}` : text;
}

import { setPreviewDate } from '../integration/assignments/preview-date.js';
import { UsageError } from './usage-error.js';

/** The instant that a flag names. It needs a zone, as this machine's may not be the course's. */
export async function dateOfFlag(flag: string, text: string): Promise<{ at: number; zone: string }> {
  const moment = (await import('../course/assignments/moment.js')).readMoment(text);
  if ('problem' in moment) throw new UsageError(`${flag}: ${moment.problem}`);
  return moment;
}

/** Makes the next build show the site as it will be on `date` or, with none, as it is today. */
export async function previewOn(date: string | undefined): Promise<void> {
  setPreviewDate(date === undefined ? undefined : await dateOfFlag('--date', date));
}

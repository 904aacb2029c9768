import path from 'node:path';
import { tell } from '../../core/author-language.js';
import { readFolder } from '../folder.js';
import { writeMoment } from './moment.js';
import type { Change } from './release.js';

export const SCHEDULE_WORKFLOW = '.github/workflows/schedule.yml';

export function describeChange({ assignment: { id }, key, moment }: Change): string {
  const what =
    key === 'opens'
      ? tell({ es: `se abre "${id}"`, en: `"${id}" opens` })
      : tell({ es: `aparecen las soluciones de "${id}"`, en: `the solutions of "${id}" appear` });
  return `${writeMoment(moment)}: ${what}`;
}

/** Whether one of the course's workflows has a `cron` schedule. */
export async function hasSchedule(courseDir: string): Promise<boolean> {
  const workflows = await readFolder(path.join(courseDir, path.dirname(SCHEDULE_WORKFLOW)));
  return Object.values(workflows).some((text) => /^[^#\n]*\bcron:/m.test(text));
}

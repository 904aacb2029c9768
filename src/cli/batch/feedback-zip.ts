import { labelOf, type Student } from '../../classroom/doubt.js';
import { distinct } from '../../classroom/group.js';
import type { Return } from '../../classroom/returns.js';
import { strToU8, Zip, ZipDeflate } from '../../vendor/fflate.js';
import { standalonePage } from '../standalone-page.js';
import { FEEDBACK_ZIP, type Output } from './output.js';
import { type Feedback, feedbackBody } from './student-pages.js';

export interface Returned {
  count: number;
  /** Teams whose members' pages differ, so that a shared page would show one member another's details. */
  unlike: string[];
}

/** Writes the zip that Canvas or Moodle takes back. A student's page is in it only once all their marks are given. */
export async function writeFeedbackZip(
  output: Output,
  returns: readonly Return[],
  feedbackOf: (student: Student) => Promise<Feedback | undefined>,
  lang: string,
): Promise<Returned> {
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  const returned: Returned = { count: 0, unlike: [] };
  for (const { name, students } of returns) {
    const pages = await Promise.all(students.map(feedbackOf));
    if (!pages.every((page) => page?.isFinal)) continue;
    const title = students.map((student) => student.name).join('; ');
    const [page = '', another] = distinct(
      pages.map((each) => standalonePage(title, lang, feedbackBody(each as Feedback))),
    );
    if (another) {
      returned.unlike.push(students.map(labelOf).join(', '));
      continue;
    }
    const file = new ZipDeflate(name);
    zip.add(file);
    file.push(strToU8(page), true);
    returned.count++;
  }
  zip.end();
  await (returned.count > 0
    ? output.write(FEEDBACK_ZIP, Buffer.concat(chunks))
    : output.remove(FEEDBACK_ZIP));
  return returned;
}

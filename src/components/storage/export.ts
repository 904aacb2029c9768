import type { Files } from '../../core/json.js';
import type { SavedWork, WorkFile } from '../../core/work-file.js';
import type { CoursePlace } from '../platform/course-place.js';
import { saveFile } from '../platform/save-file.js';
import { editedFiles, sameFiles } from './saved-files.js';
import { learnerShelf, passedShelf } from './shelves.js';
import { isPassing } from './versions.js';
import type { WorkStorage } from './work-storage.js';

export type Work = Pick<WorkFile, 'exercises' | 'examples'>;

/** An exercise's saved work, without its versions. */
export function savedWorkOf(storage: WorkStorage, id: string): SavedWork {
  const { savedAt, starter } = storage.shelf('about', id).read();
  const setAside = storage.shelf('before-reset', id).read();
  const removed = Object.keys(storage.shelf('removed', id).read());
  return {
    files: storage.shelf('work', id).read(),
    savedAt: Number(savedAt) || undefined,
    starter,
    passed: Object.hasOwn(passedShelf(storage).read(), id) || undefined,
    setAside: Object.keys(setAside).length > 0 ? setAside : undefined,
    removed: removed.length > 0 ? removed : undefined,
  };
}

/** The work of an open exercise, taken from the page, since the browser may have refused to save it. */
export function workInPage(
  storage: WorkStorage,
  id: string,
  { files, setAside, versions = [] }: SavedWork,
  starter: Files,
): Work {
  const edited = editedFiles(files, starter);
  const saved = savedWorkOf(storage, id);
  const passing = versions.find(isPassing);
  const work = {
    ...saved,
    files: edited,
    setAside: setAside && editedFiles(setAside, starter),
    // The latest passing version tells another device which files passed.
    versions: passing && [passing],
    ...(!sameFiles(edited, saved.files) && { savedAt: Date.now() }),
  };
  return { exercises: { [id]: work }, examples: {} };
}

/** Downloads `work` as one file, named after the course, its subject if it has one, and the learner. */
export function exportWork(
  storage: WorkStorage,
  course: CoursePlace,
  subject: string,
  work: Work,
  name = learnerShelf(storage).read().name ?? '',
): void {
  const file: WorkFile = {
    format: 'ensayo-work',
    formatVersion: 1,
    course: course.id,
    student: { name: name.trim() },
    exportedAt: new Date().toISOString(),
    ...work,
  };
  // A course's id may be a UUID, and its pages have its title in their language.
  const title = document.querySelector<HTMLMetaElement>('meta[property="og:site_name"]')?.content ?? '';
  const words = `${title.slice(0, 40)} ${subject} ${name}`.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  saveFile(
    `${words.join('-').slice(0, 120)}.ensayo.json`,
    new Blob([JSON.stringify(file, null, 1)], { type: 'application/json' }),
  );
}

// What a package's pages get in the place of a site's modules, which integration/scorm.ts lists.
import type { CoursePlace } from '../platform/course-place.js';
import { lessonAt as lessonAtFolder } from '../progress/lesson-at.js';
import { browserStorage } from '../storage/browser-storage.js';
import type { WorkStorage } from '../storage/work-storage.js';
import { hostOfPage } from './settings.js';

/** The launch page has filled the learner's shelves, and follows them. It is told of a check at once. */
export function openStorage(course: CoursePlace): WorkStorage {
  const storage = browserStorage(course.scope);
  return {
    ...storage,
    async writeCheck(exercise, check) {
      hostOfPage()?.noteCheck(exercise, check);
      await storage.writeCheck(exercise, check);
    },
  };
}

export const lessonAt = (pathname: string): string | undefined =>
  lessonAtFolder(pathname.replace(/index\.html$/, ''));

// No service worker: it would outlive the learner's session, and serve the next learner's.
export const cacheVisitedPages = (): void => undefined;
export const SaveCourse = (): null => null;

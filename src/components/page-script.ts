// Runs on every page of a course.
import { course } from 'virtual:ensayo/outline';
import 'virtual:ensayo/strings';
import { cacheVisitedPages } from './offline/register.js';
import { followReading } from './progress/reading.js';
import { coursePrefix, LocalShelf } from './storage/local-shelf.js';

// A learner with nothing stored has no progress, and does not download the script that shows it.
const showProgress = (): void =>
  void import('./progress/show.js').then((shown) => shown.showProgress(), console.warn);
const kinds = document.querySelector('a[data-resume]') ? [''] : ['work', 'checked', 'progress:passed'];
for (const kind of kinds) new LocalShelf(coursePrefix(course.scope) + kind).whenUsed(showProgress);

followReading();
cacheVisitedPages(course.base);

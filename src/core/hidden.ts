import type { Exercise } from './exercise.js';
import { isHidden } from './suites.js';

/** Whether an exercise was loaded with tests, or mistakes to catch, that a learner may not see. */
export function hasHidden({ grader: { suites, subject } }: Pick<Exercise, 'grader'>): boolean {
  return suites.some(isHidden) || Boolean(subject?.bugs.some(({ hidden }) => hidden));
}

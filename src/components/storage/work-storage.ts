import type { Finding } from '../../core/finding.js';
import type { Grading } from '../../core/grade.js';
import type { Files } from '../../core/json.js';
import type { Version } from '../../core/work-file.js';

export type SaveProblem = 'denied' | 'full';

export function saveProblemOf(error: unknown): SaveProblem {
  return (error as Error | null)?.name === 'QuotaExceededError' ? 'full' : 'denied';
}

/** docs/saved-work.md says who owns each kind of shelf, and what it holds. */
export type ShelfKind =
  'work' | 'before-reset' | 'removed' | 'about' | 'checked' | 'example' | 'progress' | 'learner' | 'settings';

/** A named group of texts. It is synchronous, so that a keystroke is saved before the page can close. */
export interface Shelf {
  /** Empty where storage is denied, which `WorkStorage.probe` detects. */
  read(): Files;
  /** `undefined` removes the text. */
  write(name: string, text: string | undefined): SaveProblem | undefined;
  /** Calls back when something other than this page may have changed the shelf. */
  watch(listener: () => void): void;
}

/** An exercise's last check, as plain data. */
export interface StoredCheck extends Pick<Grading, 'report' | 'answers' | 'tests'> {
  formatVersion: 1;
  /** The hashed name of the exercise's data, so that a verdict never outlives its grader. */
  release: string;
  /** The files judged, where they differ from the starter. */
  files: Files;
  findings: Record<string, Finding>;
}

/** Where one course keeps one learner's work. A promise rejects where storage is denied or full. */
export interface WorkStorage {
  shelf(kind: ShelfKind, owner: string): Shelf;
  /** The owners that have something on a shelf of this kind. */
  owners(kind: ShelfKind): string[];
  /** Why nothing can be saved now, if that is so. */
  probe(): SaveProblem | undefined;
  /** Calls back when something other than this page may have changed any shelf. */
  watch(listener: () => void): void;
  /** Calls back when something else has emptied the shelves, so that the page can fill them again. */
  whenCleared(listener: () => void): void;

  /** Each exercise's versions, newest first. */
  readVersions(exercises: readonly string[]): Promise<Version[][]>;
  /** Reads, changes and writes an exercise's versions in one transaction. */
  changeVersions(exercise: string, change: (kept: Version[]) => Version[]): Promise<void>;
  /** Replaces the lists of all these exercises, or of none. */
  replaceVersions(lists: readonly (readonly [exercise: string, versions: Version[]])[]): Promise<void>;
  readCheck(exercise: string): Promise<StoredCheck | undefined>;
  writeCheck(exercise: string, check: StoredCheck): Promise<void>;
}

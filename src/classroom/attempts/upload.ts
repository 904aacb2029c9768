import type { Exercise } from '../../core/exercise.js';
import { answerFiles } from '../../core/questions/files.js';
import type { FileKind } from '../names.js';
import type { Timing } from '../platforms/platform.js';

/** What it takes to tell which exercise a file answers. */
export interface Target extends Pick<
  Exercise,
  'id' | 'main' | 'starter' | 'readOnly' | 'questions' | 'addFiles' | 'variants'
> {
  /** The imports by which the grader asks for files that the student must add. */
  asked?: string[];
  /** Its types are judged, so a file of types alone is part of an answer. */
  typed?: boolean;
}

/** The files that an answer to `target` is made of, apart from the student's own helpers. */
export const partsOf = (target: Target): string[] => [...Object.keys(target.starter), ...answerFiles(target)];

/** One of a student's files, out of its zips. Each file of an export is one too. */
export interface Upload extends Timing {
  /** Its path in the download. For a file inside an export, the export's path. */
  path: string;
  /** The path of the download's entry for it: the file itself, or the outermost zip that holds it. */
  entry: string;
  /** Its folders and zips, within the student's files. */
  folders: string[];
  name: string;
  kind: FileKind;
  /** Its contents, until they are decoded into `text`. */
  bytes?: Uint8Array;
  text?: string;
  /** Why it cannot be read, though it may hold work. */
  problem?: string;
  /** Why it is known to hold no work that counts. */
  skipped?: string;
  /** The platform wrote it, though it may quote the student. */
  receipt?: boolean;
  /** Only the start of its name makes it this student's. */
  guessed?: boolean;
  /** The instructor chose it. */
  chosen?: boolean;
  /** The exercise that its export or the instructor says it answers. */
  exercise?: string;
  exported?: { at: number; name: string };
  /** Its name in the answer, for a file that was added in the page. It counts with its export's main file, or not at all. */
  added?: string;
}

/** Where it lies among the student's files. */
export const placeIn = ({ folders, name }: Upload): string => [...folders, name].join('/');

/** 1 if `a` is greater, -1 if it is less, and 0 if they are equal or either is unknown. */
const compare = (a = NaN, b = NaN): number => Math.sign(a - b) || 0;

export const isInLaterAttempt = (a: Upload, b: Upload): boolean => compare(a.attempt, b.attempt) > 0;

export const isUploadedLater = (a: Upload, b: Upload): boolean =>
  (compare(a.attempt, b.attempt) || compare(a.serial, b.serial)) > 0;

/** What Canvas adds to the name of a file that is sent again. */
const COUNT = /-(\d+)(?=\.\w+$)/;

/** Two files that were uploaded a second apart have different serials too, so a serial alone shows no resubmission. */
function isResubmission(a: Upload, b: Upload): boolean {
  const [later = '', earlier = ''] = [a, b].map(({ folders, name }) => (folders[0] ?? name).toLowerCase());
  const countIn = (name: string): number => Number(COUNT.exec(name)?.[1] ?? 0);
  const isSameName = later.replace(COUNT, '') === earlier.replace(COUNT, '');
  return a.late !== b.late || (isSameName && countIn(later) >= countIn(earlier));
}

/** The platform's order of attempts takes precedence over the date in an export. */
function isNewer(a: Upload, b: Upload): boolean {
  if (compare(a.attempt, b.attempt) !== 0) return isInLaterAttempt(a, b);
  const [uploaded, exported] = [compare(a.serial, b.serial), compare(a.exported?.at, b.exported?.at)];
  if (uploaded === 0) return exported > 0;
  return uploaded > 0 && (a.exported && b.exported ? exported >= 0 : isResubmission(a, b));
}

/** Whether `a` is sure to take the place of `b`. The instructor may not have seen what is newer than their choice. */
export function supersedes(a: Upload, b: Upload): boolean {
  return a.chosen === b.chosen ? isNewer(a, b) : Boolean(a.chosen) && !isNewer(b, a);
}

/** The uploads that no other supersedes. */
export function latestOf(uploads: readonly Upload[]): Upload[] {
  const latest = uploads.filter((upload) => !uploads.some((other) => supersedes(other, upload)));
  // Dates that contradict each other may go round in a circle.
  return latest.length > 0 ? latest : [...uploads];
}

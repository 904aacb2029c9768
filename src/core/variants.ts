// Which variant of an exercise a student gets, and the file that records it beside their work.
import { hashText } from './hash-text.js';
import type { Files } from './json.js';
import { isRecord, VARIANT_FILE } from './questions/files.js';

/** What tells a variant from the others, and from itself after an edit. */
export interface VariantIdentity {
  name: string;
  /** A hash of the values that the learner reads. */
  shown: string;
}

export const LONGEST_ID = 200;

/** An id without what people and spreadsheets write in several ways: case, accents, punctuation, leading zeros, a mail host. */
export function plainId(id: string): string {
  const [local = ''] = id
    .normalize('NFKD')
    .trim()
    .toLowerCase()
    .split(/(?<=.)@/);
  return local.replace(/[^\p{L}\p{N}]/gu, '').replace(/^0+(?=.)/, '');
}

/** FNV's last characters hardly move its high bits, and ids differ in their last characters. */
function mixedHash(text: string): number {
  let hash = hashText(text);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return (hash ^ (hash >>> 16)) >>> 0;
}

/**
 * The student's variant, by rendezvous hashing: reordering the list moves nobody, and a new variant takes only its own
 * share.
 */
export function variantFor<Variant extends VariantIdentity>(
  variants: readonly Variant[],
  place: { course: string; exercise: string },
  student: string,
): Variant {
  const rankOf = ({ name }: Variant): number =>
    mixedHash(JSON.stringify([place.course, place.exercise, plainId(student), name]));
  return variants.reduce((best, each) => (rankOf(each) > rankOf(best) ? each : best));
}

export function writeChoice(student: string, { name, shown }: VariantIdentity): string {
  return `${JSON.stringify({ formatVersion: 1, student, variant: name, shown }, undefined, 2)}\n`;
}

/** The variant that some work was done on, or why that is not known. `student` is the id that was typed. */
export type RecordedVariant<Variant> =
  | { student: string; variant: Variant; problem?: undefined }
  | { student?: string; variant?: undefined; problem: 'missing' | 'unreadable' | 'changed' };

export function recordedVariant<Variant extends VariantIdentity>(
  files: Files,
  variants: readonly Variant[],
): RecordedVariant<Variant> {
  const text = files[VARIANT_FILE]?.trim();
  if (!text) return { problem: 'missing' };
  let stored: unknown;
  try {
    stored = JSON.parse(text);
  } catch {
    return { problem: 'unreadable' };
  }
  if (!isRecord(stored) || stored.formatVersion !== 1) return { problem: 'unreadable' };
  const { student, variant: name, shown } = stored;
  if (typeof student !== 'string' || student.length > LONGEST_ID) return { problem: 'unreadable' };
  const variant = variants.find((each) => each.name === name && each.shown === shown);
  return variant ? { student, variant } : { student, problem: 'changed' };
}

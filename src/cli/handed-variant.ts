import type { Exercise } from '../core/exercise.js';
import { recordedVariant } from '../core/variants.js';
import { readHandedIn } from './exported-work.js';
import { UsageError } from './usage-error.js';
import { say } from './wording.js';

/** The exercise, in the variant that the work at `target` was done on. That is never guessed. */
export async function loadAsSeen(
  load: (variant?: string) => Promise<Exercise>,
  target: string,
  course: string,
  lang: string,
): Promise<Exercise> {
  const exercise = await load();
  const { id, variants } = exercise;
  if (!variants) return exercise;
  const { variant, problem } = recordedVariant(await readHandedIn(target, course, exercise, lang), variants);
  if (variant) return variant.name === exercise.variant?.name ? exercise : load(variant.name);
  const names = variants.map(({ name }) => name).join(', ');
  throw new UsageError(
    say(lang, problem === 'changed' ? 'variantChanged' : 'noVariant', { path: target, id, names }),
  );
}

import { tell } from '../core/author-language.js';
import type { Exercise } from '../core/exercise.js';
import type { Finding } from '../core/finding.js';
import { ENGINE_MESSAGES } from '../core/messages.js';

/**
 * The texts and values that a finding needs and lacks. A key with no text is shown as it is, so only one that looks
 * like an id is reported.
 */
export function wordingProblems(exercise: Exercise, { key, values = {}, mistake }: Finding): string[] {
  const { messages, mistakes } = exercise.grader;
  const text = messages[key] ?? ENGINE_MESSAGES[key];
  const asked = [...JSON.stringify(messages[key] ?? '').matchAll(/\{(\w+)[|}]/g)].map(
    ([, name = '']) => name,
  );
  return [
    ...(text === undefined && /^\w+([-.]\w+)+$/.test(key)
      ? [
          tell({
            es: `messages no tiene texto para "${key}". Añádelo.`,
            en: `messages has no text for "${key}". Add it.`,
          }),
        ]
      : []),
    ...asked
      .filter((name) => !(name in values))
      .map((name) =>
        tell({
          es: `"${key}" pide {${name}}, que el corrector no da.`,
          en: `"${key}" asks for {${name}}, which the grader does not give.`,
        }),
      ),
    ...(mistake !== undefined && !(mistake in mistakes) && Object.keys(mistakes).length > 0
      ? [
          tell({
            es: `mistakes no tiene texto para "${mistake}". Añádelo.`,
            en: `mistakes has no text for "${mistake}". Add it.`,
          }),
        ]
      : []),
    ...Object.values(values).flatMap((value) =>
      typeof value === 'object' ? wordingProblems(exercise, value) : [],
    ),
  ];
}

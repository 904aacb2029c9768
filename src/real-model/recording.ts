import * as z from 'zod';
import { shorten } from '../core/inspect.js';
import type { Answer, ChatRequest } from './request.js';
import { isShallow, parsed } from './wire.js';

/** A run stops asking once its requests and answers come to so many characters. */
export const RECORDING_CHARACTERS = 4_000_000;
/** With room for the answers that were on their way, and for indentation. */
export const RECORDING_BYTES = 32_000_000;

const FORMAT = 'ensayo-recording';

/** One call to a model, and what came of it. */
export type Exchange = { model: string; request: ChatRequest } & Answer;

/** Which run of which exercise. */
export interface Setting {
  exercise: string;
  criterion: string;
  seed: number;
}

export interface Recording extends Setting {
  /** In the order asked. */
  exchanges: Exchange[];
}

const count = z.int().nonnegative();
const content = z.string();
const args = z.unknown().refine((value) => value !== undefined && isShallow(value));
const reply = { content, toolCalls: z.array(z.object({ id: z.string(), name: z.string(), args })) };
const message = z.discriminatedUnion('role', [
  z.object({ role: z.literal('system'), content }),
  z.object({ role: z.literal('user'), content }),
  z.object({ role: z.literal('assistant'), ...reply }),
  z.object({ role: z.literal('tool'), callId: z.string(), content, isError: z.literal(true).optional() }),
]);
const call = z.object({
  model: z.string(),
  request: z.object({ messages: z.array(message), tools: z.array(z.string()) }),
  ms: count,
  tokens: z.object({ input: count, output: count }).optional(),
});
const error = z.object({
  code: z.string(),
  message: z.string(),
  retryable: z.boolean(),
  retryAfter: count.optional(),
});
const recordingSchema = z.object({
  exercise: z.string(),
  criterion: z.string(),
  seed: count,
  exchanges: z.array(z.union([call.extend({ reply: z.object(reply) }), call.extend({ error })])),
});

export function writeRecording({ exercise, criterion, seed, exchanges }: Recording): string {
  return `${JSON.stringify({ format: FORMAT, formatVersion: 1, exercise, criterion, seed, exchanges }, undefined, 2)}\n`;
}

export type RecordingProblem =
  | { problem: 'foreign' | 'newer' }
  | { problem: 'damaged'; where: string }
  | { problem: 'otherExercise'; exercise: string }
  | { problem: 'otherCriterion'; criterion: string };

/** `criteria` are those of the exercise that call a model. */
export function readRecording(
  text: string,
  exercise: string,
  criteria: readonly string[],
): { recording: Recording } | RecordingProblem {
  // The format is found in the text, so that a recording that does not parse is reported as damaged and not as foreign.
  if (!new RegExp(`"format"\\s*:\\s*"${FORMAT}"`).test(text)) return { problem: 'foreign' };
  const whole = parsed(text.trim()) as { formatVersion?: unknown } | undefined;
  if (Number(whole?.formatVersion) > 1) return { problem: 'newer' };
  const { data, error } = recordingSchema.safeParse(whole);
  if (!data) return { problem: 'damaged', where: error.issues[0]?.path.join('.') || 'JSON' };
  if (data.exercise !== exercise) return { problem: 'otherExercise', exercise: shorten(data.exercise, 80) };
  if (!criteria.includes(data.criterion))
    return { problem: 'otherCriterion', criterion: shorten(data.criterion, 80) };
  return { recording: data };
}

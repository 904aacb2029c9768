import * as z from 'zod';
import type { Message } from './finding.js';

export const WORK_FILE_BYTES = 32_000_000;

// A name becomes a path in a runtime's folder, so it may not lead out of it.
const fileName = z
  .string()
  .refine((name) => name.split(/[\\/]/).every((part) => !['', '.', '..', '__proto__'].includes(part)));
const filesSchema = z.record(fileName, z.string());

const versionSchema = z.object({
  at: z.number().describe('Milliseconds since 1970.'),
  files: filesSchema,
  score: z.number().optional(),
  maxScore: z.number().optional(),
  passed: z.boolean().optional().describe('Where it is absent, a full score means that it passed.'),
  reason: z.string().optional().describe('Why it was kept: check, reset, restore, delete, import or tab.'),
});

const savedWorkSchema = z.object({
  files: filesSchema.describe('Those that differ from the starter.'),
  savedAt: z.number().optional(),
  starter: z.string().optional().describe('A hash of the starter that the work began from.'),
  passed: z.boolean().optional().describe("For the learner's own progress. Marks never use it."),
  setAside: filesSchema.optional(),
  removed: z
    .array(fileName)
    .optional()
    .describe('The names that the learner deleted, or renamed a file from.'),
  versions: z.array(versionSchema).optional(),
});

/** What a learner exports, to hand in or to carry to another device. */
const workFileSchema = z.object({
  format: z.literal('ensayo-work'),
  formatVersion: z.literal(1),
  course: z.string().describe("The course's id, which may be empty."),
  student: z.object({ name: z.string() }),
  exportedAt: z.iso.datetime(),
  exercises: z.record(z.string(), savedWorkSchema),
  examples: z.record(z.string(), filesSchema).default({}),
});

export type WorkFile = z.output<typeof workFileSchema>;
export type SavedWork = z.output<typeof savedWorkSchema>;
export type Version = z.output<typeof versionSchema>;

/** Recognises a work file by its contents, since mail and learning platforms rename files. */
export function looksLikeWorkFile(text: string): boolean {
  return /^\s*\{/.test(text) && /"format"\s*:\s*"ensayo-work"/.test(text);
}

/** The work in a file, or why it holds none for the course with this id. */
export function readWorkFile(text: string, course: string): { work: WorkFile } | { problem: Message } {
  const refuse = (key: string): { problem: Message } => ({ problem: { key: `ensayo.work.${key}` } });
  if (!looksLikeWorkFile(text)) return refuse('foreign');
  let parsed: { formatVersion?: unknown };
  try {
    parsed = JSON.parse(text.trim()) as typeof parsed;
  } catch {
    return refuse('damaged');
  }
  if (Number(parsed.formatVersion) > 1) return refuse('newer');
  const { data } = workFileSchema.safeParse(parsed);
  if (!data) return refuse('damaged');
  return data.course === course ? { work: data } : refuse('other-course');
}

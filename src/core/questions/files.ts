import type { Message } from '../finding.js';
import type { Files } from '../json.js';
import type { Question } from './schema.js';

export const ANSWERS_FILE = 'answers.json';
export const VARIANT_FILE = 'variant.json';
const FORMAT_VERSION = 1;

/** What answers.json holds, by question id, before it is checked against the questions. */
export type StoredAnswers = Record<string, unknown>;

export function diagramFile({ id }: Pick<Question, 'id'>): string {
  return `${id}.mmd`;
}

/** The parts of an exercise that decide which files of answers a submission has. */
export interface Asking {
  questions: readonly Question[];
  variants?: readonly unknown[];
}

/** The files of a submission that are not code: the answers to `questions`, and which of the `variants` they are to. */
export function answerFiles({ questions, variants }: Asking): string[] {
  const diagrams = questions.filter(({ kind }) => kind === 'flowchart').map(diagramFile);
  return [...(questions.length > 0 ? [ANSWERS_FILE] : []), ...diagrams, ...(variants ? [VARIANT_FILE] : [])];
}

export function questionsOf(questions: readonly Question[], criterionId: string): Question[] {
  return questions.filter(({ id, criterion = id }) => criterion === criterionId);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A missing or empty file holds no answers. */
export function readStored(files: Files): { stored: StoredAnswers } | { problem: Message } {
  const text = files[ANSWERS_FILE]?.trim();
  if (!text) return { stored: {} };
  let parsed: unknown;
  try {
    parsed = JSON.parse(text);
  } catch {
    // Engines word this error differently, and a report must not.
    return { problem: { key: 'ensayo.answers.unreadable' } };
  }
  if (!isRecord(parsed)) return { problem: { key: 'ensayo.answers.unreadable' } };
  const { formatVersion = FORMAT_VERSION, answers } = parsed;
  if (Number(formatVersion) !== FORMAT_VERSION) return { problem: { key: 'ensayo.answers.newer' } };
  return isRecord(answers) ? { stored: answers } : { problem: { key: 'ensayo.answers.unreadable' } };
}

export function writeStored(answers: StoredAnswers): string {
  return `${JSON.stringify({ formatVersion: FORMAT_VERSION, answers }, undefined, 2)}\n`;
}

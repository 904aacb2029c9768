import type { Files } from '../../core/json.js';
import { isRecord } from '../../core/questions/files.js';
import type { Choice, QuestionOf } from '../../core/questions/schema.js';

/** What the control for one kind of question is given. */
export interface FieldProps<Kind> {
  question: QuestionOf<Kind>;
  lang: string;
  /** Unique on the page, for radio groups. */
  name: string;
  stored: unknown;
  /** Takes a function, since edits made before the script arrived are replayed with no render between them. */
  update(change: (stored: unknown) => unknown): void;
  files: Files;
  setFile(name: string, text: string): void;
}

export const asRecord = (stored: unknown): Record<string, unknown> => (isRecord(stored) ? stored : {});

export const asList = (stored: unknown): unknown[] => [stored ?? []].flat();

/** The ticks with `id` turned on or off. Ticks on options that no longer exist are dropped, since nobody could untick them. */
export function toggled(stored: unknown, offered: readonly Choice[], id: string, on: boolean): unknown[] {
  const others = asList(stored).filter((each) => each !== id && offered.some((choice) => choice.id === each));
  return on ? [...others, id] : others;
}

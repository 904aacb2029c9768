import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import * as z from 'zod';
import { normalizeText } from '../../core/program.js';
import { InputError, say } from '../wording.js';

const handMarkSchema = z.object({
  /** The student's id in `grades.csv`. */
  id: z.coerce.string(),
  exercise: z.string(),
  criterion: z.string(),
  /** The hash of the answer that was read. */
  answer: z.string(),
  /** Absent while there is only a comment. */
  points: z.number().nonnegative().optional(),
  /** The ids of the rubric's items that it meets. */
  met: z.array(z.string()).default([]),
  comment: z.string().default(''),
  /** When it was last changed, in milliseconds since 1970. */
  at: z.number().default(0),
});

const fileSchema = z.object({
  format: z.literal('ensayo-hand-marks'),
  formatVersion: z.literal(1),
  marks: z.array(handMarkSchema),
});

export type HandMark = z.infer<typeof handMarkSchema>;

export const HAND_MARKS = 'hand-marks.json';

/** Reads every `hand-marks*.json`, since a browser numbers its downloads and each marker has their own. None is ever rewritten. */
export async function readHandMarks(folder: string, lang: string): Promise<HandMark[]> {
  const names = (await readdir(folder)).filter((name) => /^hand-marks.*\.json$/i.test(name)).sort();
  const read = names.map(async (name) => {
    const file = path.join(folder, name);
    try {
      return fileSchema.parse(JSON.parse(normalizeText(await readFile(file, 'utf8')))).marks;
    } catch (error) {
      const reason = error instanceof z.ZodError ? z.prettifyError(error) : (error as Error).message;
      throw new InputError(say(lang, 'badHandMarks', { file, reason }));
    }
  });
  return (await Promise.all(read)).flat();
}

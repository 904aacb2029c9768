import { tell } from '../core/author-language.js';
import type { Exercise } from '../core/exercise.js';
import type { Files } from '../core/json.js';
import { type Mistake, mistakesSchema } from '../core/manifest.js';
import { ANSWERS_FILE, isRecord, readStored, writeStored } from '../core/questions/files.js';
import type { Text } from '../core/text.js';
import type { Answer } from './answers.js';
import { applyEdit, EditError } from './edits.js';
import { collecting, CourseError, type Problem } from './problems.js';
import { criteriaOnTests } from './subject.js';
import { suggestion } from './suggest.js';
import { openYaml, parseYaml } from './yaml-file.js';

export const mistakesPath = (id: string): string => `graders/${id}/mistakes.yaml`;

/** One mistake of `mistakes.yaml`. */
interface Entry extends Mistake {
  name: string;
  /** Where its key at `keys` is written or, with `textLine`, that line of the key's text. */
  placeOf(keys: string[], textLine?: number): { file: string; line: number };
}

async function readEntries(courseDir: string, id: string, tolerated?: Problem[]): Promise<Entry[]> {
  const yaml = await openYaml(courseDir, mistakesPath(id));
  return Object.entries(parseYaml(yaml, mistakesSchema, tolerated).mistakes).map(([name, entry]) => ({
    ...entry,
    name,
    mistake: entry.mistake ?? (entry.message === undefined ? undefined : name),
    placeOf: (keys, textLine) => yaml.placeOf(['mistakes', name, ...keys], textLine),
  }));
}

function entryError(entry: Entry, keys: string[], message: string, textLine?: number): CourseError {
  return new CourseError([{ ...entry.placeOf(keys, textLine), message: `${entry.name}: ${message}` }]);
}

/**
 * The texts of `feedback.yaml`'s mistakes, with those of `mistakes.yaml` added. The text of a hidden entry may
 * describe the hidden data, so it comes only with the hidden tests.
 */
export async function readMistakeTexts(
  courseDir: string,
  id: string,
  fromFeedback: Record<string, Text>,
  { hidden, tolerated }: { hidden?: boolean; tolerated?: Problem[] },
): Promise<Record<string, Text>> {
  const entries = await readEntries(courseDir, id, tolerated);
  const texts = { ...fromFeedback };
  const sources = new Map(Object.keys(fromFeedback).map((mistake) => [mistake, 'feedback.yaml']));
  for (const entry of entries) {
    const { mistake, message } = entry;
    if (mistake === undefined || message === undefined) continue;
    if (sources.has(mistake)) {
      const problem = tell({
        es: `${sources.get(mistake)} ya tiene un texto para el error "${mistake}". Deja solo uno.`,
        en: `${sources.get(mistake)} has a text for the mistake "${mistake}" already. Keep one of them.`,
      });
      throw entryError(entry, ['message'], problem);
    }
    const visible = entries.find((other) => other.mistake === mistake && !other.hidden);
    if (entry.hidden && visible) {
      const problem = tell({
        es: `el mensaje de un error oculto nunca se publica, y "${visible.name}" necesita este. Muévelo allí.`,
        en: `a hidden mistake's message is never published, and "${visible.name}" needs this one. Move it there.`,
      });
      throw entryError(entry, ['message'], problem);
    }
    sources.set(mistake, `"${entry.name}"`);
    if (hidden || !entry.hidden) texts[mistake] = message;
  }
  return texts;
}

/**
 * The wrong answers that `mistakes.yaml` makes of the `known` ones. An entry that cannot be made is left out,
 * and `problems` says why.
 */
export async function loadMistakes(
  courseDir: string,
  exercise: Exercise,
  known: readonly Answer[],
  problems: Problem[],
): Promise<Answer[]> {
  const answers: Answer[] = [];
  for (const entry of await readEntries(courseDir, exercise.id, problems)) {
    await collecting(problems, async () => answers.push(answerOf(entry, exercise, known)));
  }
  return answers;
}

function answerOf(entry: Entry, exercise: Exercise, known: readonly Answer[]): Answer {
  const { name, fails, mistake, hidden = false } = entry;
  if (known.some((answer) => answer.kind === 'wrong' && answer.name === name)) {
    throw entryError(
      entry,
      [],
      tell({
        es: `la carpeta wrong/${name} también se llama así. Cambia el nombre de uno, o quítalo.`,
        en: `the folder wrong/${name} has this name too. Rename one, or remove it.`,
      }),
    );
  }
  if (entry.edit === undefined && entry.answers === undefined) {
    throw entryError(
      entry,
      [],
      tell({
        es: 'no cambia nada. Dale un "edit", u otras "answers".',
        en: 'changes nothing. Give it an "edit", or other "answers".',
      }),
    );
  }
  const files = withAnswers(entry, exercise, withEdits(entry, exercise, baseOf(entry, known)));
  const folder = `${mistakesPath(exercise.id)}#${name}`;
  return { kind: 'wrong', name, folder, files, fails, mistake, hidden, expectedAt: entry.placeOf(['fails']) };
}

function baseOf(entry: Entry, known: readonly Answer[]): Files {
  const bases = new Map(
    known
      .filter(({ kind }) => kind === 'solution' || kind === 'right')
      .map(({ kind, name, files }) => [kind === 'right' ? `right/${name}` : name, files]),
  );
  const files = bases.get(entry.from);
  if (files) return files;
  const problem = tell({
    es: `"${entry.from}" no es una respuesta correcta. ${suggestion(entry.from, [...bases.keys()])}`,
    en: `"${entry.from}" is no right answer. ${suggestion(entry.from, [...bases.keys()])}`,
  });
  throw entryError(entry, ['from'], problem);
}

function withEdits(entry: Entry, exercise: Exercise, from: Files): Files {
  const { edit = {} } = entry;
  const { main, readOnly } = exercise;
  // The code that a learner's tests are tried on is given, and yet has the mistakes.
  const base = criteriaOnTests(exercise).length > 0 ? { ...readOnly, ...from } : from;
  const files = { ...from };
  for (const [file, text] of Object.entries(typeof edit === 'string' ? { [main]: edit } : edit)) {
    const keys = typeof edit === 'string' ? ['edit'] : ['edit', file];
    if (!Object.hasOwn(base, file)) {
      const problem = tell({
        es: `${entry.from} no tiene el archivo editable "${file}". ${suggestion(file, Object.keys(base))}`,
        en: `${entry.from} has no editable file "${file}". ${suggestion(file, Object.keys(base))}`,
      });
      throw entryError(entry, keys, problem);
    }
    try {
      files[file] = applyEdit(base[file]!, text, `${entry.from}/${file}`);
    } catch (error) {
      throw error instanceof EditError ? entryError(entry, keys, error.message, error.index) : error;
    }
  }
  return files;
}

function withAnswers(entry: Entry, { questions }: Exercise, files: Files): Files {
  if (entry.answers === undefined) return files;
  const ids = questions.map(({ id }) => id);
  const unknown = Object.keys(entry.answers).find((id) => !ids.includes(id));
  if (unknown !== undefined) {
    throw entryError(
      entry,
      ['answers', unknown],
      tell({
        es: `"${unknown}" no es una pregunta. ${suggestion(unknown, ids)}`,
        en: `"${unknown}" is no question. ${suggestion(unknown, ids)}`,
      }),
    );
  }
  const read = readStored(files);
  if ('problem' in read)
    throw entryError(
      entry,
      ['answers'],
      tell({
        es: `no se puede leer ${entry.from}/${ANSWERS_FILE}.`,
        en: `${entry.from}/${ANSWERS_FILE} cannot be read.`,
      }),
    );
  return { ...files, [ANSWERS_FILE]: writeStored(merge(entry, ['answers'], read.stored, entry.answers)) };
}

/** Mappings are merged key by key, `null` removes a key, and any other value takes the old one's place. */
function merge(
  entry: Entry,
  keys: string[],
  old: Record<string, unknown>,
  changes: Record<string, unknown>,
): Record<string, unknown> {
  if (Object.keys(changes).length === 0)
    throw entryError(
      entry,
      keys,
      tell({ es: `"${keys.at(-1)}" no cambia nada.`, en: `"${keys.at(-1)}" changes nothing.` }),
    );
  const merged = new Map(Object.entries(old));
  for (const [key, value] of Object.entries(changes)) {
    const before = merged.get(key) ?? null;
    if (JSON.stringify(before) === JSON.stringify(value)) {
      throw entryError(
        entry,
        [...keys, key],
        tell({
          es: `"${key}" no cambia nada: ${entry.from} responde lo mismo.`,
          en: `"${key}" changes nothing: ${entry.from} answers the same.`,
        }),
      );
    }
    if (value === null) merged.delete(key);
    else
      merged.set(
        key,
        isRecord(before) && isRecord(value) ? merge(entry, [...keys, key], before, value) : value,
      );
  }
  return Object.fromEntries(merged);
}

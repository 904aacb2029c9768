import { tell } from '../core/author-language.js';

/** Why an edit cannot be made. `index` counts the edit's own lines, from 0. */
export class EditError extends Error {
  constructor(
    readonly index: number,
    message: string,
  ) {
    super(message);
  }
}

interface EditLine {
  /** `-` removes the line, `+` adds it, and `=` keeps it. */
  sign: string;
  text: string;
  index: number;
}

const isBlank = (text: string): boolean => text.trim() === '';
const indentOf = (text: string): string => text.slice(0, text.length - text.trimStart().length);

/** Splits an edit at its blank lines into changes, each of which is made in one place. */
function parseChanges(edit: string): EditLine[][] {
  const changes: EditLine[][] = [[]];
  for (const [index, line] of edit.split('\n').entries()) {
    if (isBlank(line)) changes.push([]);
    else if (/^[-+=]( |$)/.test(line))
      changes.at(-1)?.push({ sign: line.charAt(0), text: line.slice(2), index });
    else
      throw new EditError(
        index,
        tell({
          es: 'empieza cada línea con "- " para quitarla, "+ " para añadirla o "= " para conservarla.',
          en: 'start each line with "- " to remove it, "+ " to add it or "= " to keep it.',
        }),
      );
  }
  return changes
    .map((change) => change.filter(({ sign, text }) => sign === '+' || !isBlank(text)))
    .filter((change) => change.length > 0);
}

/** The index in `lines` of each of the `wanted` ones. They must occur together, and only once. */
function locate(lines: string[], wanted: EditLine[], file: string): number[] {
  const filled = [...lines.keys()].filter((at) => !isBlank(lines[at]!));
  let starts = [...filled.keys()];
  for (const [offset, { text, index }] of wanted.entries()) {
    starts = starts.filter((start) => lines[filled[start + offset] ?? -1]?.trim() === text.trim());
    if (starts.length > 0) continue;
    const where = offset === 0 ? '' : tell({ es: ' tras la línea anterior', en: ' after the line above it' });
    throw new EditError(
      index,
      tell({
        es: `el cambio ya no se puede aplicar: ${file} no tiene la línea \`${text.trim()}\`${where}. Copia la línea entera tal como está ahora.`,
        en: `the edit no longer applies: ${file} has no line \`${text.trim()}\`${where}. Copy the whole line as it is now.`,
      }),
    );
  }
  if (starts.length > 1) {
    const numbers = starts.map((start) => filled[start]! + 1).join(', ');
    throw new EditError(
      wanted[0]!.index,
      tell({
        es: `el cambio encaja en varios sitios de ${file}: líneas ${numbers}. Añade una línea vecina, que empiece con "= ".`,
        en: `the edit applies in several places of ${file}: lines ${numbers}. Add a neighbouring line, starting with "= ".`,
      }),
    );
  }
  return filled.slice(starts[0], starts[0]! + wanted.length);
}

/** Shifts `text` by the difference in indentation between the file's `original` line and the edit's `copy` of it. */
function reindent(text: string, copy: string, original: string): string {
  const indent = indentOf(original);
  const deeper = indentOf(text).length - indentOf(copy).length;
  return (deeper < 0 ? indent.slice(0, deeper) : indent + indentOf(text).slice(0, deeper)) + text.trimStart();
}

const significant = (lines: string[]): string =>
  lines
    .map((line) => line.trim())
    .filter(Boolean)
    .join('\n');

/**
 * Applies a diff that has no line numbers. Lines are matched whole, apart from indentation and blank lines,
 * and always in the unedited `source`, so the order of the changes does not matter. `file` is for the errors.
 */
export function applyEdit(source: string, edit: string, file: string): string {
  const lines = source.split('\n');
  const slots = lines.map((line) => ({
    before: [] as string[],
    line,
    removed: false,
    after: [] as string[],
  }));
  for (const change of parseChanges(edit)) {
    const { index } = change[0]!;
    const textsWithout = (sign: string): string[] =>
      change.filter((line) => line.sign !== sign).map(({ text }) => text);
    const old = change.filter(({ sign }) => sign !== '+');
    if (old.length === 0) {
      throw new EditError(
        index,
        tell({
          es: 'indica dónde van estas líneas: añade una línea vecina, que empiece con "= ".',
          en: 'say where these lines go: add a neighbouring line, starting with "= ".',
        }),
      );
    }
    const places = locate(lines, old, file);
    if (significant(textsWithout('+')) === significant(textsWithout('-'))) {
      throw new EditError(
        index,
        tell({
          es: 'estas líneas no cambian nada. Corrígelas o quítalas.',
          en: 'these lines change nothing. Mend them, or remove them.',
        }),
      );
    }
    let passed = 0;
    for (const line of change) {
      if (line.sign !== '+') passed++;
      const slot = slots[places[Math.max(0, passed - 1)]!]!;
      if (line.sign === '+') {
        const text = reindent(line.text, old[0]!.text, lines[places[0]!]!);
        (passed === 0 ? slot.before : slot.after).push(text);
      }
      if (line.sign !== '-') continue;
      if (slot.removed)
        throw new EditError(
          line.index,
          tell({ es: 'el cambio quita esta línea dos veces.', en: 'the edit removes this line twice.' }),
        );
      slot.removed = true;
    }
  }
  const edited = slots.flatMap(({ before, line, removed, after }) => [
    ...before,
    ...(removed ? [] : [line]),
    ...after,
  ]);
  if (significant(edited) === significant(lines))
    throw new EditError(
      0,
      tell({ es: `el cambio deja ${file} como está.`, en: `the edit leaves ${file} as it is.` }),
    );
  return edited.join('\n');
}

import type { Exercise } from './exercise.js';

/** What an import calls a file: `env.ts`, `env.js`, `env.d.ts` and `env/index.ts` are all `env`. */
const importName = (name: string): string =>
  name
    .normalize()
    .toLowerCase()
    .replace(/(\/index)?(\.d)?\.(m?[jt]s|[jt]sx|json)$/, '');

/** The one of `others` that an import, or a disk that ignores case, could take `name` for. */
export function namesakeOf(name: string, others: readonly string[]): string | undefined {
  return others.find((other) => importName(other) === importName(name));
}

/** The read-only file whose place a learner's file would take. Such a file is no part of the answer. */
export function shadowedBy(
  name: string,
  { starter, readOnly, addFiles }: Pick<Exercise, 'starter' | 'readOnly' | 'addFiles'>,
): string | undefined {
  if (Object.hasOwn(starter, name)) return undefined;
  // Without `addFiles` the learner is shown no rules for names, so `data.ts` may be a helper that imports `data.json`.
  const given = Object.keys(readOnly).filter((each) => addFiles || each === name || !each.endsWith('.json'));
  return namesakeOf(name, given);
}

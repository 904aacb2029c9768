import { hashText } from '../../core/hash-text.js';

/** Comments, strings and layout: what a translation or a formatter changes. */
const WORDING = /\/\/.*|\/\*[^]*?\*\/|(['"`])(?:\\[^]|(?!\1)[^\\])*\1|[\s,()]/g;

/**
 * The id that an example's edits are saved under, so this is a stored format. `page` is its path without the language.
 * `taken` has the ids of the page's earlier examples, and gets this one. `given` is an id that the author chose.
 */
export function exampleId(
  world: string,
  page: string,
  code: string,
  taken: Set<string>,
  given?: string,
): string {
  const stem = given ?? `${world}-${hashText(`${page} ${code.replace(WORDING, '')}`).toString(36)}`;
  let id = stem;
  for (let count = 2; taken.has(id); count++) id = `${stem}-${count}`;
  taken.add(id);
  return id;
}

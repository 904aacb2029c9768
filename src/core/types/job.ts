import type { Message } from '../finding.js';
import type { Files } from '../json.js';
import type { Program } from '../runtime.js';

/** The criterion that `typecheck: true` adds. */
export const COMPILES = 'compiles';

/** In a planned title, text that is known only when the suite runs. */
export const ANY_TEXT = '\u0000';
/** As the last of a test's planned titles, every test under the others. */
export const ANY_TESTS = '\u0001';

/** What an exercise has if its types are judged. */
export interface Typing {
  /** The learner's files must compile, and so must each test that runs. */
  typecheck: boolean;
  /** The declarations of the packages that the code and the grader import, by path in `node_modules`. */
  declarations: Files;
  /** The globals and modules that the starter or the solution adds to. */
  merges: string[];
  /** The criteria that only type suites test. A failure in running the code cannot cost them. */
  typesOnly: string[];
}

export interface TypesJob extends Pick<Typing, 'declarations' | 'merges'> {
  program: Program;
  /** The suite whose tests to check. With none, the job checks the learner's own files. */
  suite?: string;
  starter: Files;
  /** Names in the learner's folder. */
  readOnly: string[];
  /** For the compiler's messages. */
  lang: string;
  /** Tests to leave out, by their place in `planned`. */
  without: number[];
  /** Also warn of the assertions that cannot fail. */
  audit?: boolean;
}

/** The ways in which a type assertion cannot fail. */
export type AuditFault =
  | 'never-runs'
  | 'not-called'
  | 'no-matcher'
  | 'no-type'
  | 'every-type'
  | 'itself'
  | 'cast'
  | 'bare-comparison'
  | 'silenced'
  | 'twin-titles'
  | 'unrelated';

export function isTypeFinding({ key, values }: Message): boolean {
  return (
    key.startsWith('ensayo.types.') || (typeof values?.cause === 'object' && isTypeFinding(values.cause))
  );
}

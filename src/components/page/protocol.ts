import type { Finding } from '../../core/finding.js';
import type { Files } from '../../core/json.js';
import type { LogLine } from '../../core/runtime.js';
import type { Transpiled } from '../../runtimes/transpile.js';

/** The global through which the learner's page reaches the frame's script. */
export const FRAME = '__ensayo';
/** The folder under which stacks name the learner's files. */
export const FOLDER = 'ensayo-page';

/** All that the frame is given. Paths are under `FOLDER`. */
export interface PageData {
  /** A finding, for a file that does not parse and that only a dynamic import could reach. */
  modules: Record<string, Transpiled | Finding>;
  /** Scripts that are no modules, and so share the global scope. */
  scripts: Record<string, string>;
  /** A script that declares `libraries`. */
  bundle?: string;
  /** Every file, for code that fetches one or names an image, and the one that is shown. */
  files: Files;
  page: string;
  scrollY: number;
  /** What the last page left in its storages, as JSON. */
  stored: Partial<Record<StorageName, string>>;
}

export type StorageName = 'localStorage' | 'sessionStorage';

/** A message from the preview itself, by its key in `strings.ts`. */
export type Remark = 'noNetwork' | 'noLinks' | 'noSubmit' | 'noDialog' | 'noFile' | 'noServer' | Stop;
/** Why code was stopped. */
export type Stop = 'runaway' | 'renderLoop';

/** The learner's code can send these too, so the workbench trusts nothing in them. */
export type FromFrame =
  | ({ type: 'log'; stack?: string } & LogLine)
  | { type: 'finding'; level: LogLine['level']; finding: Finding }
  | { type: 'remark'; remark: Remark; name?: string; stack?: string }
  | { type: 'stored'; storage: StorageName; items: string }
  | { type: 'link'; file: string }
  | { type: 'scrolled'; scrollY: number }
  | { type: 'loaded' | 'alive' | 'left' };

/** An inline script is a module of its own, named after its page. This gives the page's name back. */
export const fileOf = (path: string): string => path.replace(/#\d+$/, '');

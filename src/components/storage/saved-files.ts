import type { Files } from '../../core/json.js';
import type { SaveProblem, Shelf } from './work-storage.js';

export function sameFiles(a: Files, b: Files): boolean {
  return Object.keys({ ...a, ...b }).every((name) => a[name] === b[name]);
}

export function pickFiles(files: Files, names: readonly string[]): Files {
  return Object.fromEntries(Object.entries(files).filter(([name]) => names.includes(name)));
}

/** The files that differ from `defaults`. */
export function editedFiles(files: Files, defaults: Files): Files {
  return Object.fromEntries(Object.entries(files).filter(([name, text]) => text !== defaults[name]));
}

export type Changes = Readonly<Record<string, string | undefined>>;

/** `undefined` removes a file. */
export function withChanges(files: Files, changes: Changes): Files {
  return Object.fromEntries(
    Object.entries({ ...files, ...changes }).filter(([, text]) => text !== undefined),
  ) as Files;
}

/** The changes that turn `before` into `after`. Removals come first, which leaves room for the rest. */
export function replacing(before: Files, after: Files): Changes {
  const gone = Object.keys(before).filter((name) => !Object.hasOwn(after, name));
  return { ...Object.fromEntries(gone.map((name) => [name, undefined])), ...editedFiles(after, before) };
}

/** A set of files that is saved as it changes. What could not be saved is kept here, and tried again. */
export class SavedFiles {
  problem: SaveProblem | undefined;
  private readonly unsaved = new Map<string, string | undefined>();
  /** What was stored when this page last looked. */
  private seen: Files = {};

  /** A file that equals its default is not stored, so a corrected starter reaches those who never edited it. */
  constructor(
    readonly shelf: Shelf,
    private readonly defaults: Files,
    /** Gets the stored files before a write replaces one that another tab saved and this page never showed. */
    private readonly onConflict?: (theirs: Files, name: string) => void,
  ) {}

  read(): Files {
    const unseen = Object.fromEntries([...this.unsaved.keys()].map((name) => [name, this.seen[name]]));
    const stored = this.shelf.read();
    this.seen = withChanges(stored, unseen);
    return withChanges({ ...this.defaults, ...stored }, Object.fromEntries(this.unsaved));
  }

  /** Stores again all that this page knew to be stored. */
  rewrite(): void {
    this.write({ ...this.seen, ...Object.fromEntries(this.unsaved) });
  }

  /** Removes stored copies of the defaults, as an import may bring, so that other pages can tell what was edited. */
  dropUnedited(): void {
    const copies = Object.entries(this.shelf.read()).filter(([name, text]) => text === this.defaults[name]);
    for (const [name] of copies) this.shelf.write(name, undefined);
  }

  write(files: Changes): void {
    for (const [name, text] of Object.entries(files)) this.unsaved.set(name, text);
    this.problem = undefined;
    if (this.unsaved.size === 0) return;
    const stored = this.shelf.read();
    for (const [name, text] of this.unsaved) {
      if (![undefined, this.seen[name], text].includes(stored[name]))
        this.onConflict?.({ ...this.defaults, ...stored }, name);
      const draft = text === this.defaults[name] ? undefined : text;
      const problem = this.shelf.write(name, draft);
      if (problem) this.problem = problem;
      else this.unsaved.delete(name);
      this.seen = withChanges(this.seen, { [name]: problem ? stored[name] : draft });
    }
  }
}

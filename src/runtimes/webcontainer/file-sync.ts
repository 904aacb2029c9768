import type { FileSystemAPI, IFSWatcher } from '@webcontainer/api';
import { isOwnFolder } from '../../core/file-names.js';
import type { Files } from '../../core/json.js';
import { normalizeText, SUBMISSION_LIMITS } from '../../core/program.js';
import { isAnswerCode } from '../../core/specifiers.js';

/** The editor's side. */
export interface SyncedEditor {
  files(): Files;
  /** The exercise's own editable files. They come back if they are deleted in the container. */
  permanent: readonly string[];
  readOnly: Files;
  /** `undefined` removes the file. */
  setFile(name: string, text: string | undefined): void;
  /** Given where the learner may add files, in folders of their own too: whether this one may join. */
  accepts?: (name: string, text: string) => boolean;
}

const folderOf = (name: string): string => name.replace(/[^/]*$/, '');

/** Keeps the editor's files and a folder of the container in step. Where both changed, the editor wins. */
export class FileSync {
  /** Each file as both sides last had it. */
  private readonly agreed = new Map<string, string>();
  private readonly watchers = new Map<string, IFSWatcher>();
  private last: Promise<void> = Promise.resolve();
  private queued = false;

  constructor(
    private readonly fs: FileSystemAPI,
    private readonly root: string,
    private readonly editor: SyncedEditor,
  ) {}

  start(): Promise<void> {
    return this.sync();
  }

  /** A pass that fails changes nothing in the editor, and the next change tries again. */
  request(): void {
    this.sync().catch(console.warn);
  }

  /** Passes run one at a time, so that none mistakes an earlier write of ours for a change in the container. */
  private sync(): Promise<void> {
    if (this.queued) return this.last;
    this.queued = true;
    const pass = async (): Promise<void> => {
      this.queued = false;
      for (const name of await this.names()) await this.reconcile(name);
    };
    return (this.last = this.last.then(pass, pass));
  }

  private async names(): Promise<Set<string>> {
    const { editor, agreed } = this;
    const names = new Set([
      ...Object.keys({ ...editor.files(), ...editor.readOnly }),
      ...editor.permanent,
      ...agreed.keys(),
    ]);
    const folders = new Set(['', ...[...names].map(folderOf), ...this.watchers.keys()]);
    for (const folder of folders) {
      for (const entry of await this.list(folder)) {
        const name = folder + entry;
        if (editor.accepts && isOwnFolder(name) && folders.size < SUBMISSION_LIMITS.files)
          folders.add(`${name}/`);
        const mayJoin = editor.accepts
          ? /\.(m?[jt]s|[jt]sx|json|css|html)$/.test(entry)
          : isAnswerCode(entry);
        if (mayJoin && names.size < SUBMISSION_LIMITS.files) names.add(name);
      }
    }
    return names;
  }

  /** Watches a folder for as long as it exists. Not recursively: that is reported to stall a container with a node_modules. */
  private async list(folder: string): Promise<string[]> {
    const { fs, watchers } = this;
    const path = `${this.root}/${folder}`;
    const entries = await fs.readdir(path).catch(() => undefined);
    if (!entries) {
      watchers.get(folder)?.close();
      watchers.delete(folder);
    } else if (!watchers.has(folder)) {
      watchers.set(
        folder,
        fs.watch(path, () => this.request()),
      );
      // Syncs again, in case a file changed between the listing and the watch.
      this.request();
    }
    return entries ?? [];
  }

  private async reconcile(name: string): Promise<void> {
    const { fs, editor, agreed } = this;
    const path = `${this.root}/${name}`;
    const there = await fs.readFile(path, 'utf-8').then(normalizeText, () => undefined);
    // The editor is read after the last `await`, so that no keystroke can come between reading it and acting on it.
    const here = editor.readOnly[name] ?? editor.files()[name];
    const editorWins =
      Object.hasOwn(editor.readOnly, name) ||
      here !== agreed.get(name) ||
      (there === undefined && editor.permanent.includes(name));
    if (!editorWins && (there?.length ?? 0) > SUBMISSION_LIMITS.characters) return;
    if (!editorWins && here === undefined && there !== undefined && editor.accepts?.(name, there) === false)
      return;
    const text = editorWins ? here : there;

    if (text !== here) editor.setFile(name, text);
    else if (text !== there) await this.write(path, text);
    if (text === undefined) agreed.delete(name);
    else agreed.set(name, text);
  }

  private async write(path: string, text: string | undefined): Promise<void> {
    if (text === undefined) return this.fs.rm(path, { force: true });
    await this.fs.mkdir(folderOf(path), { recursive: true });
    await this.fs.writeFile(path, text);
  }
}

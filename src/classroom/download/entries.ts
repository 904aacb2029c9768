import { isUtf8 } from 'node:buffer';
import { readdir, readFile, stat } from 'node:fs/promises';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import yauzl from 'yauzl';
import { CLUTTER } from '../../course/folder.js';
import { looksLikeWork } from '../names.js';

/** A file that has been seen and not yet read. Nothing is ever unpacked to disk. */
export interface Entry {
  /** Its whole path in the download, by which the instructor can find it. */
  path: string;
  /** Its path from the level that is being read. Each stage drops the folders that it has dealt with. */
  parts: string[];
  /** A folder of clutter is one entry. */
  kind: 'file' | 'clutter' | 'link' | 'emptyFolder' | 'unlisted';
  size: number;
  /** Where it is on disk, if it is not in a zip. */
  file?: string;
  read(): Promise<Buffer>;
}

export class TooManyEntries extends Error {}

const nothing = (): Promise<Buffer> => Promise.resolve(Buffer.alloc(0));
const isClutter = (name: string): boolean => CLUTTER.test(name) && !/^\.\.?$/.test(name);

export async function folderEntries(root: string, most: number, except?: string): Promise<Entry[]> {
  const entries: Entry[] = [];
  async function visit(parts: string[]): Promise<void> {
    const children = await readdir(path.join(root, ...parts), { withFileTypes: true });
    const add = (own: string[], kind: Entry['kind'], size = 0, read = nothing): void => {
      const file = path.join(root, ...own);
      if (entries.push({ path: own.join('/'), parts: own, kind, size, file, read }) > most)
        throw new TooManyEntries();
    };
    if (children.length === 0 && parts.length > 0) add(parts, 'emptyFolder');
    for (const child of children.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const own = [...parts, child.name];
      const file = path.join(root, ...own);
      if (file === except) continue;
      // What cannot be listed or measured fails when it is read, and so for its own student only.
      const unreadable = (error: Error): void => add(own, 'unlisted', 0, () => Promise.reject(error));
      if (isClutter(child.name)) add(own, 'clutter');
      else if (child.isDirectory())
        await visit(own).catch((error: Error) =>
          error instanceof TooManyEntries ? Promise.reject(error) : unreadable(error),
        );
      else if (child.isFile())
        add(own, 'file', (await stat(file).catch(() => undefined))?.size, () => readFile(file));
      else add(own, 'link');
    }
  }
  await visit([]);
  return entries;
}

function nameOf({ fileNameRaw, generalPurposeBitFlag, extraFields }: yauzl.Entry): string {
  // The zips of macOS and of several platforms have UTF-8 names, and do not say so.
  return isUtf8(fileNameRaw)
    ? fileNameRaw.toString()
    : yauzl.getFileNameLowLevel(generalPurposeBitFlag, fileNameRaw, extraFields, false);
}

const FILE_TYPE = { mask: 0o170000, link: 0o120000 };

/** A zip's entries, from its directory alone. A size that it declares falsely fails the read. */
export async function zipEntries(
  source: string | Buffer,
  prefix: string,
  most: number,
): Promise<{ entries: Entry[]; close(): void }> {
  // Names are decoded here, or one with ".." in it would end the whole zip.
  const options = { decodeStrings: false, autoClose: false };
  const zip = await (typeof source === 'string'
    ? yauzl.openPromise(source, options)
    : yauzl.fromBufferPromise(source, options));
  const close = (): void => zip.close();
  const entries: Entry[] = [];
  const [listed, parents] = [new Set<string>(), new Set<string>()];
  try {
    if (zip.entryCount > most) throw new TooManyEntries();
    for await (const item of zip.eachEntry()) {
      const name = nameOf(item).replaceAll('\\', '/');
      const whole = name.split('/').filter((part) => !/^\.{0,2}$/.test(part));
      const parts = whole.slice(0, whole.findIndex(isClutter) + 1 || undefined);
      const isLink = ((item.externalFileAttributes >>> 16) & FILE_TYPE.mask) === FILE_TYPE.link;
      const kind = parts.some(isClutter)
        ? 'clutter'
        : name.endsWith('/')
          ? 'emptyFolder'
          : isLink
            ? 'link'
            : 'file';
      const place = prefix + parts.join('/');
      if (parts.length === 0 || (kind !== 'file' && listed.has(place))) continue;
      listed.add(place);
      for (let depth = 1; depth < Math.min(parts.length, 20); depth++)
        parents.add(prefix + parts.slice(0, depth).join('/'));
      const read = async (): Promise<Buffer> => buffer(await zip.openReadStreamPromise(item));
      entries.push({ path: place, parts, kind, size: item.uncompressedSize, read });
    }
  } catch (error) {
    close();
    throw error;
  }
  return {
    entries: entries.filter(({ kind, path: place }) => kind !== 'emptyFolder' || !parents.has(place)),
    close,
  };
}

/** The name of the file or folder in which an entry lies, at the level that is being read. */
export const topOf = ({ parts }: Entry): string => parts[0] ?? '';

export const isInFolder = ({ parts, kind }: Entry): boolean =>
  parts.length > 1 || kind === 'emptyFolder' || kind === 'unlisted';

/** Whether an entry says anything of the layout. Clutter, and loose notes and sheets, do not. */
export const showsLayout = (entry: Entry): boolean =>
  isInFolder(entry) ? !isClutter(topOf(entry)) : entry.kind === 'file' && looksLikeWork(topOf(entry));

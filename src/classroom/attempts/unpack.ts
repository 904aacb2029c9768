import { isCodeFile } from '../../core/specifiers.js';
import { WORK_FILE_BYTES } from '../../core/work-file.js';
import type { Decisions } from '../decisions.js';
import { type Entry, TooManyEntries, zipEntries } from '../download/entries.js';
import type { OwnedEntry } from '../layout.js';
import { LIMITS } from '../limits.js';
import { type FileKind, kindOf, originalName } from '../names.js';
import type { Say } from '../wording.js';
import type { Upload } from './upload.js';

export type StudentEntry = Omit<OwnedEntry, 'place' | 'loose'>;

export interface UnpackOptions {
  /** The original names of the exercises' editable files, which are read whatever their kind. */
  partNames: ReadonlySet<string>;
  /** An answer may have style sheets of the student's own. */
  styles?: boolean;
  decisions: Decisions;
  say: Say;
}

const MOST_BYTES: Partial<Record<FileKind, number>> = {
  zip: LIMITS.zip,
  code: LIMITS.file,
  support: LIMITS.file,
  data: WORK_FILE_BYTES,
  text: LIMITS.file,
};
const BUILT = /^(dist|build|out|coverage)$/;

const megabytes = (bytes: number): { megabytes: number } => ({ megabytes: bytes / 1_000_000 });

/** Ends the reading of one student's files. */
export class OverLimit extends Error {}

/** Why an entry is known to hold no work, if it is. */
export function reasonToSkip({ kind }: Entry, say: Say): string | undefined {
  return kind === 'clutter' || kind === 'emptyFolder' ? say(kind) : undefined;
}

function describe(
  entry: StudentEntry,
  outermost: string,
  { partNames, styles, decisions, say }: UnpackOptions,
): Upload {
  const { path, parts, late, attempt, serial, receipt } = entry;
  const [folders, name] = [parts.slice(0, -1), parts.at(-1) ?? ''];
  const isCode = isCodeFile(originalName(name));
  const byEnding = styles && originalName(name).endsWith('.css') ? 'text' : kindOf(name);
  const named = partNames.has(originalName(name)) ? (isCode ? 'code' : 'data') : byEnding;
  const isBuilt = !/\.(m?ts|tsx|json|mmd|zip)$/i.test(name) && folders.some((folder) => BUILT.test(folder));
  const chosen = decisions.about('use', path).length > 0;
  const upload: Upload = {
    ...{ path, entry: outermost, folders, name, late, attempt, serial, receipt },
    kind: isBuilt ? (isCode ? 'support' : 'project') : named,
    guessed: entry.guessed && !entry.ownerConfirmed && !chosen,
    chosen,
    exercise: decisions.about('exercise', path)[0],
    skipped: decisions.about('ignore', path).length > 0 ? say('decidedAgainst') : reasonToSkip(entry, say),
  };
  if (upload.skipped) return upload;
  if (entry.kind === 'unlisted') return { ...upload, problem: say('unreadable', { reason: 'EACCES' }) };
  if (upload.kind === 'project') return { ...upload, skipped: say('notAnswer') };
  if (upload.kind === 'archive') return { ...upload, problem: say('archive') };
  const most = MOST_BYTES[upload.kind];
  if (most === undefined) return upload;
  if (entry.kind === 'link') return { ...upload, problem: say('link') };
  return entry.size > most ? { ...upload, problem: say('tooLarge', megabytes(most)) } : upload;
}

const isToRead = ({ kind, skipped, problem }: Upload): boolean => kind in MOST_BYTES && !skipped && !problem;

/** Reads the bytes of one student's files, zips included. It looks at none of their text, and may throw an `OverLimit`. */
export async function unpack(entries: readonly StudentEntry[], options: UnpackOptions): Promise<Upload[]> {
  const { say } = options;
  const uploads: Upload[] = [];
  const spent = { files: 0, bytes: 0, entries: 0 };

  async function take(
    entry: StudentEntry,
    upload: Upload,
    depth: number,
  ): Promise<Partial<Upload> | undefined> {
    if (upload.kind !== 'zip') return { bytes: await entry.read() };
    if (depth === LIMITS.nesting) return { problem: say('tooDeep', { count: LIMITS.nesting }) };
    const zip = await zipEntries(await entry.read(), `${entry.path}/`, LIMITS.zipEntries - spent.entries);
    spent.entries += zip.entries.length;
    if (zip.entries.length === 0) return { skipped: say('emptyZip') };
    const inner = zip.entries.map((each) => ({ ...entry, ...each, parts: [...entry.parts, ...each.parts] }));
    await takeAll(inner, depth + 1, upload.entry);
    return undefined;
  }

  async function takeAll(list: readonly StudentEntry[], depth: number, outermost?: string): Promise<void> {
    const described = list.map(
      (entry) => [entry, describe(entry, outermost ?? entry.path, options)] as const,
    );
    // Counted from the declared sizes, before any of it is unpacked.
    for (const [{ size }] of described.filter(([, upload]) => isToRead(upload))) {
      if (++spent.files > LIMITS.files) throw new OverLimit(say('tooMany', { count: LIMITS.files }));
      if ((spent.bytes += size) > LIMITS.unpacked)
        throw new OverLimit(say('tooMuch', megabytes(LIMITS.unpacked)));
    }
    for (const [entry, upload] of described) {
      const taken = !isToRead(upload)
        ? {}
        : await take(entry, upload, depth).catch((error: Error) => {
            if (error instanceof OverLimit) throw error;
            const problem =
              error instanceof TooManyEntries
                ? say('tooMany', { count: LIMITS.zipEntries })
                : say('unreadable', { reason: error.message });
            return { problem };
          });
      if (taken) uploads.push({ ...upload, ...taken });
    }
  }

  await takeAll(entries, 0);
  return uploads;
}

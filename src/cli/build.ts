import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import path from 'node:path';
import { readBuiltSite } from '../integration/built-site.js';
import { previewOn } from './date-flag.js';
import {
  describeSiteError,
  handOver,
  loadAstro,
  outFolder,
  sayOfSite,
  type SiteOptions,
} from './site-command.js';
import { UsageError } from './usage-error.js';

function checkedBase({ base, lang }: SiteOptions): string | undefined {
  if (base === undefined) return undefined;
  const segments = base.split('/').filter(Boolean);
  if (!segments.every((segment) => /^(?!\.+$)[\w.~-]+$/.test(segment))) {
    throw new UsageError(sayOfSite(lang, 'badBase', { base }));
  }
  return path.posix.join('/', ...segments, '/');
}

/** Astro empties its output folder without asking, a Git repository included. */
async function mayBeErased(out: string, course: string): Promise<boolean> {
  if (!existsSync(out)) return true;
  if (!statSync(out).isDirectory()) return false;
  const names = readdirSync(out);
  if (names.includes('.git')) return false;
  return names.length === 0 || out === path.join(course, 'dist') || (await readBuiltSite(out)) !== undefined;
}

/** Builds the course into a static site. */
export async function build(options: SiteOptions): Promise<number> {
  const { lang, date } = options;
  const [root, out, base] = [path.resolve(options.course), outFolder(options), checkedBase(options)];
  await previewOn(date);
  if (date !== undefined && (out + path.sep).startsWith(path.join(root, 'dist', path.sep)))
    throw new UsageError(sayOfSite(lang, 'previewInDist'));
  if (!(await mayBeErased(out, root))) throw new UsageError(sayOfSite(lang, 'outInUse', { out }));
  const handedOver = await handOver(options);
  if (handedOver !== undefined) return handedOver;
  const astro = await loadAstro(options);
  try {
    await astro.build({ root, outDir: out, base });
  } catch (error) {
    // The next build would mistake a half-built site for the user's own files, and refuse to erase it.
    if (!(await readBuiltSite(out))) rmSync(out, { recursive: true, force: true });
    console.error(`${sayOfSite(lang, 'buildFailed')}\n${describeSiteError(error)}`);
    return 1;
  }
  console.log(
    date === undefined ? sayOfSite(lang, 'built', { out }) : sayOfSite(lang, 'previewBuilt', { out, date }),
  );
  return 0;
}

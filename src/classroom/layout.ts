import type { Section } from './download/download.js';
import { type Entry, isInFolder, topOf } from './download/entries.js';
import { plainClaims } from './platforms/plain.js';
import type { Claim, Platform, Receipt, Sender, Timing } from './platforms/platform.js';
import type { Say } from './wording.js';

export interface OwnedEntry extends Entry, Timing, Receipt, Pick<Claim, 'receipt' | 'guessed' | 'returned'> {
  /** The path by which `decisions.csv` refers to it together with its sender's other files there. */
  place: string;
  /** It lies in no folder of its sender's. */
  loose: boolean;
  /** The instructor has said whose it is. */
  ownerConfirmed?: boolean;
}

/** All that one sender handed in. */
export interface HandIn extends Sender {
  /** Absent for plain folders and files. */
  platform?: Platform;
  /** It lies in a platform's download, but is not named as that platform names things. */
  stray: boolean;
  entries: OwnedEntry[];
}

export interface Layout {
  handIns: HandIn[];
  /** What the platform adds to a download. */
  platformFiles: Entry[];
  unowned: Entry[];
}

/** The second stage: sorts a download's entries by who sent them. The order of the entries makes no difference. */
export async function readLayout(
  sections: readonly Section[],
  ownStems: ReadonlySet<string>,
  say: Say,
): Promise<Layout> {
  const handIns = new Map<string, HandIn>();
  const layout: Layout = { handIns: [], platformFiles: [], unowned: [] };
  const hasPlatform = sections.some(({ platform }) => platform);
  for (const { name, entries, platform } of sections) {
    const claimsOf = await platform?.claims(entries, say);
    const foreign = entries.filter((entry) => !claimsOf?.(entry));
    const plainClaimsOf = plainClaims(foreign, name, ownStems);
    for (const entry of entries.toSorted((a, b) => (a.path < b.path ? -1 : 1))) {
      const own = claimsOf?.(entry);
      const claims = own ?? plainClaimsOf(entry);
      if (!claims?.length) (claims ? layout.platformFiles : layout.unowned).push(entry);
      for (const { sender, key = sender.id, prefix = topOf(entry), ...claim } of claims ?? []) {
        const fullKey = `${own ? 'platform' : 'plain'} ${key}`;
        const handIn = handIns.get(fullKey) ?? {
          ...sender,
          id: sender.id.normalize(),
          name: sender.name.normalize(),
          platform: own && platform,
          stray: hasPlatform && !own,
          entries: [],
        };
        handIns.set(fullKey, handIn);
        const above = entry.path.slice(0, -entry.parts.join('/').length);
        handIn.entries.push({ ...entry, ...claim, place: above + prefix, loose: !isInFolder(entry) });
      }
    }
  }
  return { ...layout, handIns: [...handIns.values()] };
}

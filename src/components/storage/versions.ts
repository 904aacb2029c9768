import type { Files } from '../../core/json.js';
import type { Version } from '../../core/work-file.js';
import { sameFiles } from './saved-files.js';

export const MAX_VERSIONS = 100;
/** Past this many characters in an exercise's versions, the oldest go. */
const MAX_CHARACTERS = 1_000_000;
const ALWAYS_KEPT = { newest: 3, passing: 5 };

/** `passedBefore` means that the exercise was passed, but not with the files that it has now. */
export type Standing = 'new' | 'begun' | 'passed' | 'passedBefore';

/** The first release stored only the score. */
export function isPassing({ passed, score, maxScore }: Version): boolean {
  return passed ?? (Boolean(maxScore) && score === maxScore);
}

/** `edited` has the files that differ from the starter. */
export function standingOf(edited: Files, versions: readonly Version[], everPassed: boolean): Standing {
  const passing = versions.filter(isPassing);
  if (passing.some(({ files }) => sameFiles(files, edited))) return 'passed';
  if (everPassed || passing.length > 0) return 'passedBefore';
  return Object.keys(edited).length > 0 || versions.length > 0 ? 'begun' : 'new';
}

/** Newest first. Equal files are one version, with the later time and any score. */
function distinct(versions: readonly Version[]): Version[] {
  const merged: Version[] = [];
  for (const version of versions.toSorted((a, b) => b.at - a.at)) {
    const twin = merged.findIndex(({ files }) => sameFiles(files, version.files));
    if (twin >= 0) merged[twin] = { ...version, ...merged[twin] };
    else merged.push(version);
  }
  return merged;
}

/** Newest first, within the limits. The newest few, the last few that passed and the best score are always kept. */
export function mergeVersions(versions: readonly Version[]): Version[] {
  const all = distinct(versions);
  const best = all.filter(({ score }) => score).sort((a, b) => (b.score ?? 0) - (a.score ?? 0));
  const kept = new Set([
    ...all.slice(0, ALWAYS_KEPT.newest),
    ...all.filter(isPassing).slice(0, ALWAYS_KEPT.passing),
    ...best.slice(0, 1),
  ]);
  let characters = 0;
  for (const version of all) {
    characters += Object.values(version.files).reduce((sum, text) => sum + text.length, 0);
    if (kept.size < MAX_VERSIONS && characters <= MAX_CHARACTERS) kept.add(version);
  }
  return all.filter((version) => kept.has(version));
}

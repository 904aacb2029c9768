import type { Files } from '../../core/json.js';
import {
  ANSWERS_FILE,
  isRecord,
  readStored,
  type StoredAnswers,
  writeStored,
} from '../../core/questions/files.js';
import { namesakeOf } from '../../core/shadowing.js';
import type { SavedWork } from '../../core/work-file.js';
import { pickFiles } from './saved-files.js';

const isBlank = (answer: unknown): boolean => [answer ?? []].flat().every((part) => part === '');

/** Ticks are a set, which is stored in the order of ticking. */
const comparable = (answer: unknown): string => JSON.stringify([answer].flat().map(String).sort());

/** An answer has parts down to an item's option, a node's meaning or a number. Deeper data is taken whole. */
const ANSWER_DEPTH = 3;

function mergeAnswers(winner: unknown, loser: unknown, onClash: () => void, depth = ANSWER_DEPTH): unknown {
  if (isBlank(loser)) return winner ?? loser;
  if (isBlank(winner)) return loser;
  if (depth > 0 && isRecord(winner) && isRecord(loser)) {
    const [won, lost] = [new Map(Object.entries(winner)), new Map(Object.entries(loser))];
    const keys = [...new Set([...won.keys(), ...lost.keys()])];
    return Object.fromEntries(
      keys.map((key) => [key, mergeAnswers(won.get(key), lost.get(key), onClash, depth - 1)]),
    );
  }
  if (isRecord(winner) || isRecord(loser) || comparable(winner) !== comparable(loser)) onClash();
  return winner;
}

/** Merges the edits of both sides, answer by answer in `answers.json`. Where they `clash`, `winner` is kept. */
export function mergeFiles(winner: Files, loser: Files): { files: Files; clash: boolean } {
  const files = { ...loser, ...winner };
  const differing = Object.keys(loser).filter((name) => files[name] !== loser[name]);
  const [won, lost] = [readStored(winner), readStored(loser)];
  if (!differing.includes(ANSWERS_FILE) || 'problem' in won || 'problem' in lost)
    return { files, clash: differing.length > 0 };

  let clash = differing.length > 1;
  const answers = mergeAnswers(won.stored, lost.stored, () => (clash = true)) as StoredAnswers;
  // A passing version is recognised by its exact text, so a side that already has every answer keeps its text.
  const whole = [winner, loser].find((_, side) => hasAll((side === 0 ? won : lost).stored, answers));
  return { files: { ...files, [ANSWERS_FILE]: whole?.[ANSWERS_FILE] ?? writeStored(answers) }, clash };
}

type Side = Pick<SavedWork, 'files' | 'removed'>;

/** Files that only `side` has, and that `other` deleted, renamed, or has under a name that could be confused with theirs. */
function disputed(side: Side, other: Side): string[] {
  const onlyIn = (a: Side, b: Side): string[] =>
    Object.keys(a.files).filter((name) => !Object.hasOwn(b.files, name));
  return onlyIn(side, other).filter(
    (name) => other.removed?.includes(name) || namesakeOf(name, onlyIn(other, side)),
  );
}

/** Like `mergeFiles`, where it is also a clash that only one side wants a file. */
export function mergeWork(winner: Side, loser: Side): { files: Files; clash: boolean } {
  const dropped = disputed(loser, winner);
  const kept = Object.keys(loser.files).filter((name) => !dropped.includes(name));
  const { files, clash } = mergeFiles(winner.files, pickFiles(loser.files, kept));
  return { files, clash: clash || dropped.length > 0 || disputed(winner, loser).length > 0 };
}

function hasAll(side: StoredAnswers, merged: StoredAnswers): boolean {
  let differs = false;
  const completed = mergeAnswers(side, merged, () => (differs = true));
  return !differs && JSON.stringify(completed) === JSON.stringify(side);
}

import type { Files } from '../../core/json.js';
import { oversizeFinding, SUBMISSION_LIMITS } from '../../core/program.js';
import { decisionLine } from '../decisions.js';
import { type Doubt, firstFew } from '../doubt.js';
import { distinct, groupBy } from '../group.js';
import type { Say } from '../wording.js';
import { type Bundle, type Helpers, importedStem } from './helpers.js';
import type { Offer } from './recognize.js';
import { latestOf, partsOf, supersedes, type Target, type Upload } from './upload.js';

/** A doubt about one student's files. */
export type FileDoubt = Omit<Doubt, 'students' | 'ifMissing'> & {
  exercises: string[];
  /** The file has code of these exercises in it, as opposed to being one that might. */
  showsWork?: boolean;
};

/** A student's answer to one exercise. It may be graded only if there is no doubt. */
export interface Assembled {
  target: Target;
  files: Files;
  used: Upload[];
  /** Every file that was considered for it, used or not. */
  considered: Upload[];
  /** The parts with no work in them, and the imports with no file. */
  lacking: string[];
  doubts: FileDoubt[];
}

export interface AssembleOptions {
  helpers: Helpers;
  /** The stems of the loose files at the top of the download, which belong to other senders. */
  neighbours: readonly string[];
  say: Say;
}

export const pathsOf = (uploads: readonly Upload[]): string[] => distinct(uploads.map(({ path }) => path));

const contentOf = ({ files }: Bundle): string =>
  JSON.stringify([...files].map(([name, { text }]) => [name, text?.trim()]).sort());

/** The versions of a part that may be the one that counts. An untouched starter competes only if it was handed in after the work. */
function contenders(uploads: Upload[], isUntouched: (upload: Upload) => boolean): Upload[] {
  const worked = latestOf(uploads.filter((upload) => upload.chosen || !isUntouched(upload)));
  if (worked.length === 0) return latestOf(uploads).slice(0, 1);
  const later = uploads.filter(
    (upload) => isUntouched(upload) && worked.every((own) => supersedes(upload, own)),
  );
  return [...worked, ...later];
}

/** Takes the version of each part that counts, with its helpers. */
export function assemble(
  target: Target,
  offers: Offer[],
  { helpers, neighbours, say }: AssembleOptions,
): Assembled {
  const answer: Assembled = { target, files: {}, used: [], considered: [], lacking: [], doubts: [] };
  const doubt = (uploads: Upload[], reason: string, remedy: string): void =>
    void answer.doubts.push({ reason, remedy, paths: pathsOf(uploads), exercises: [target.id] });
  const rivalry = (file: string, uploads: Upload[]): void => {
    const paths = pathsOf(uploads);
    // Beside a file that is chosen already, the others are newer, and the question is whether they count.
    const open = pathsOf(uploads.filter(({ chosen }) => !chosen));
    const lines = [
      ...open.slice(0, 5).map((path) => decisionLine(path, 'use')),
      ...(open.length === paths.length ? [] : paths.slice(0, 5).map((path) => decisionLine(path, 'ignore'))),
    ];
    const reason = say('rivals', { file, exercise: target.id, paths: firstFew(paths) });
    doubt(uploads, reason, say('settleOneOf', { lines: lines.join('\n') }));
  };
  const byPart = groupBy(offers, ({ part }) => part);

  for (const part of partsOf(target)) {
    // All the work may be in files that the student added.
    const isUntouched = (upload: Upload): boolean =>
      ['', target.starter[part]?.trim()].includes(upload.text?.trim() ?? '-') &&
      !(target.addFiles && helpers.bundle({ upload, target, part }).files.size > 1);
    const uploads = (byPart.get(part) ?? []).map(({ upload }) => upload);
    const latest = contenders(uploads, isUntouched);
    const bundles = latest.map((upload) => helpers.bundle({ upload, target, part }));
    answer.considered.push(...uploads, ...bundles.flatMap(({ candidates }) => candidates));
    if (latest.every(isUntouched)) answer.lacking.push(part);
    const [bundle] = bundles;
    if (!bundle) continue;

    const worked = uploads.filter((upload) => !isUntouched(upload));
    for (const upload of pathsOf(worked).length > 1 ? worked.filter(({ guessed }) => guessed) : []) {
      const lines = decisionLine(upload.entry, 'student', 'ID');
      doubt([upload], say('mayBeAnothers', { path: upload.entry }), say('settleOwner', { lines }));
    }
    const unread = distinct(bundles.flatMap(({ files }) => [...files.values()])).filter(
      ({ problem }) => problem,
    );
    for (const upload of unread)
      doubt([upload], `${upload.path}: ${upload.problem}`, settleUnread(upload, say));
    if (unread.length === 0 && distinct(bundles.map(contentOf)).length > 1) rivalry(part, latest);
    for (const { specifier, uploads: found, outside } of bundle.blocked) {
      if (outside)
        doubt(found, say('outside', { specifier, paths: firstFew(pathsOf(found)) }), say('settleByHand'));
      else rivalry(specifier, found);
    }
    for (const specifier of bundle.missing) {
      answer.lacking.push(specifier);
      if (neighbours.includes(importedStem(specifier)))
        doubt(latest, say('neighbour', { specifier }), say('settleNeighbour'));
    }
    for (const [name, upload] of bundle.files) {
      if (upload.text === '' && name === part && !Object.hasOwn(target.starter, name)) continue;
      answer.files[name] = upload.text ?? '';
      answer.used.push(upload);
    }
  }
  if (oversizeFinding(answer.files)) {
    doubt(
      answer.used,
      say('answerTooLarge', { exercise: target.id, ...SUBMISSION_LIMITS }),
      say('settleByHand'),
    );
    answer.files = {};
  }
  return answer;
}

export const settleUnread = ({ path }: Upload, say: Say): string =>
  say('settleUnread', { lines: decisionLine(path, 'ignore') });

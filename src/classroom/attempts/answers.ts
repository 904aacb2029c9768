import type { Files } from '../../core/json.js';
import { decisionLine } from '../decisions.js';
import { type InputRecord, firstFew } from '../doubt.js';
import { distinct, groupBy } from '../group.js';
import { type Say, sayIn } from '../wording.js';
import { assemble, type Assembled, type FileDoubt, pathsOf } from './assemble.js';
import { decode } from './decode.js';
import { Helpers } from './helpers.js';
import { leftoverDoubt } from './leftovers.js';
import { findOffers } from './offers.js';
import { isGiven, type Offer, placeOf } from './recognize.js';
import type { Target, Upload } from './upload.js';

export interface MatchOptions {
  /** The exercises to look for. */
  targets: Target[];
  /** The instructor named a single exercise, so code under any name answers it. */
  soleTarget: boolean;
  /** The course's other exercises, so that their folders and files are not taken for answers to `targets`. */
  others: Target[];
  /** The stems of the loose files at the top of the download. */
  neighbours: string[];
  courseId: string;
  lang: string;
}

/** The name that was typed into an export, and the exercises that were taken from it. */
export interface Signature {
  name: string;
  path: string;
  entry: string;
  exercises: string[];
}

/** What one student handed in. An answer is graded only if no doubt names its exercise. */
export interface Attempts {
  /** `sources` are the download's entries for the `paths`: the files themselves, or the zips that hold them. */
  answers: { exercise: string; files: Files; late: boolean; paths: string[]; sources: string[] }[];
  doubts: FileDoubt[];
  signatures: Signature[];
  inputRecords: InputRecord[];
}

function placeDoubt({ path }: Upload, offers: Offer[], say: Say): FileDoubt {
  const exercises = distinct(offers.map(({ target }) => target.id));
  const lines = exercises.slice(0, 5).map((id) => decisionLine(path, 'exercise', id));
  const about = { paths: [path], exercises };
  if (exercises.length > 1) {
    const reason = say('severalExercises', { path, ids: firstFew(exercises) });
    return { ...about, reason, remedy: say('settleOneOf', { lines: lines.join('\n') }) };
  }
  const reason = say('severalParts', { path, names: firstFew(offers.map(({ part }) => part)) });
  return { ...about, reason, remedy: say('settleUnread', { lines: decisionLine(path, 'ignore') }) };
}

function recordsOf(uploads: Upload[], answers: Assembled[], say: Say): InputRecord[] {
  const [users, consideredFor] = [
    groupBy(answers, ({ used }) => pathsOf(used)),
    groupBy(answers, ({ considered }) => pathsOf(considered)),
  ];
  return [...groupBy(uploads, ({ path }) => path)].flatMap(([path, [upload]]): InputRecord[] => {
    const graded = users.get(path)?.map(({ target }) => target.id) ?? [];
    if (graded.length > 0)
      return graded.map((exercise) => ({ path, exercise, outcome: 'graded', reason: say('graded') }));
    const [loser] = consideredFor.get(path) ?? [];
    const reason = loser?.used[0]
      ? say('superseded', { path: firstFew(pathsOf(loser.used)) })
      : (upload?.skipped ?? upload?.problem ?? say(upload?.kind === 'code' ? 'unused' : 'notAnswer'));
    return [{ path, exercise: loser?.target.id, outcome: 'ignored', reason }];
  });
}

function signaturesOf(answers: Assembled[]): Signature[] {
  const signed = answers.flatMap(({ target, used }) =>
    used.flatMap((upload) => (upload.exported?.name ? { upload, target } : [])),
  );
  return [...groupBy(signed, ({ upload }) => upload.path).values()].map((own) => {
    const { path, entry, exported } = own[0]?.upload as Upload;
    return {
      name: exported?.name ?? '',
      path,
      entry,
      exercises: distinct(own.map(({ target }) => target.id)),
    };
  });
}

/** The fourth stage: sorts one student's files into an answer for each exercise, and says why any is left out. */
export function findAttempts(unpacked: readonly Upload[], options: MatchOptions): Attempts {
  const say = sayIn(options.lang);
  const all = unpacked.flatMap((upload) => decode(upload, options));
  const uploads = all.filter(({ skipped }) => !skipped);
  const helpers = new Helpers(uploads);
  const course = [...options.targets, ...options.others];
  const offers = findOffers(uploads, helpers, options);
  const sure = groupBy(
    [...offers.values()].flatMap((own) => (own.length === 1 ? own : [])),
    ({ target }) => target,
  );
  const assembled = options.targets.map((target) =>
    assemble(target, sure.get(target) ?? [], { helpers, neighbours: options.neighbours, say }),
  );
  const answers = assembled.filter(({ target }) => sure.has(target));
  const considered = new Set(answers.flatMap((answer) => answer.considered));

  const doubts = answers.flatMap((answer) => answer.doubts);
  for (const upload of uploads.filter((each) => !considered.has(each) && !each.added)) {
    const [own, place] = [offers.get(upload), placeOf(upload, course)];
    if (own?.length === 0) continue;
    const near = assembled.filter(
      ({ target, used }) =>
        target === (place ?? target) ||
        used.some((each) => !upload.exercise && placeOf(each, course) === place),
    );
    // A document alone is no attempt at any exercise, and a copy of a given file is never work.
    if (
      (upload.kind === 'document' && answers.length === 0) ||
      near.some(({ target }) => isGiven(upload, target))
    )
      continue;
    const usesAnswer = helpers.importedBy(upload).some((each) => considered.has(each));
    const doubt = own ? placeDoubt(upload, own, say) : leftoverDoubt(upload, near, usesAnswer, say);
    if (doubt) doubts.push(doubt);
  }
  return {
    answers: answers.map(({ target, files, used }) => ({
      exercise: target.id,
      files,
      late: used.some(({ late }) => late),
      paths: pathsOf(used),
      sources: distinct(used.map(({ entry }) => entry)),
    })),
    doubts,
    signatures: signaturesOf(answers),
    inputRecords: recordsOf(all, answers, say),
  };
}

/** For a student whose files, taken together, are over a limit. */
export function unreadAttempts(
  files: readonly { path: string }[],
  reason: string,
  options: MatchOptions,
): Attempts {
  const paths = files.map(({ path }) => path);
  const [remedy, exercises] = [sayIn(options.lang)('settleHeavy'), options.targets.map(({ id }) => id)];
  return {
    answers: [],
    doubts: [{ reason: `${firstFew(paths)}: ${reason}`, remedy, paths, exercises }],
    signatures: [],
    inputRecords: paths.map((path) => ({ path, outcome: 'doubt', reason })),
  };
}

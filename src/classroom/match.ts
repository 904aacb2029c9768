import { translate } from '../core/explain.js';
import type { Files } from '../core/json.js';
import { normalizeText } from '../core/program.js';
import { looksLikeWorkFile, readWorkFile } from '../core/work-file.js';
import { assemble, type Candidate, newest } from './assemble.js';
import { isCode, originalName } from './names.js';
import { isNamed, recognize, STRENGTH, type Target } from './recognize.js';
import type { Upload } from './unpack.js';
import { type Say, say } from './wording.js';

export interface MatchOptions {
  targets: Target[];
  /** The instructor named the exercise. */
  settled: boolean;
  courseId: string;
  lang: string;
}

/** What became of one input. */
export interface Account {
  path: string;
  student?: string;
  exercise?: string;
  /** `doubt` may cost someone a mark, so the instructor should look at it. */
  outcome: 'graded' | 'ignored' | 'doubt';
  reason: string;
}

export interface Matched {
  answers: { exercise: string; files: Files; late: boolean; paths: string[] }[];
  accounts: Account[];
  /** The name that the student typed into an exported file. */
  name?: string;
}

const contentOf = ({ files }: Candidate): string => JSON.stringify(Object.entries(files).sort());

/** Sorts one student's files into an answer for each exercise, and says why any is left out. */
class Matcher {
  name: string | undefined;
  readonly candidates = new Map<Target, Candidate[]>();
  readonly accounts = new Map<Upload, Omit<Account, 'path'>>();
  readonly say: Say;

  constructor(
    private readonly uploads: Upload[],
    private readonly options: MatchOptions,
  ) {
    this.say = (key, values) => say(options.lang, key, values);
  }

  consider(upload: Upload): void {
    const { text = '', reason, broken, name } = upload;
    const { targets, settled } = this.options;
    if (reason) this.note([upload], broken ? 'doubt' : 'ignored', reason);
    if (reason && !broken) return;
    if (looksLikeWorkFile(text)) return this.considerExport(upload, text);
    const { targets: found, strength } = recognize(upload, targets, settled);
    const [target] = found;
    if (target && found.length === 1)
      return this.offer(target, assemble(target, upload, strength, this.uploads));
    if (reason) return;
    const given = targets.some(({ readOnly }) => Object.keys(readOnly).some((each) => isNamed(upload, each)));
    if (target)
      this.note(
        [upload],
        'doubt',
        this.say('severalExercises', { ids: found.map(({ id }) => id).join(', ') }),
      );
    else if (isCode(name) && !given && !settled) this.note([upload], 'doubt', this.say('noExercise'));
  }

  choose(target: Target, all: Candidate[]): Candidate | undefined {
    const untouched = ({ files }: Candidate): boolean =>
      files[target.main]?.trim() === target.starter[target.main]?.trim();
    // The starter, handed in beside the answer, is no rival to it.
    const worked = all.some((each) => !untouched(each) && each.strength > STRENGTH.lone)
      ? all.filter((each) => !untouched(each))
      : all;
    const strongest = Math.max(...worked.map(({ strength }) => strength));
    const isHelper = ({ lead }: Candidate): boolean =>
      worked.some((other) => other.lead !== lead && isCode(lead.name) && other.used.includes(lead));
    const dated = worked.every(({ lead }) => lead.order !== undefined);
    // Where the platform dates the uploads, a newer one counts even under another name.
    const strong = worked.filter(
      ({ strength }) => strength >= (dated ? Math.min(strongest, STRENGTH.exports) : strongest),
    );
    const rivals = strong.every(isHelper) ? strong : strong.filter((each) => !isHelper(each));
    const latest = dated
      ? rivals.filter(({ lead }) => lead.order === Math.max(...rivals.map((each) => each.lead.order ?? 0)))
      : rivals;
    const best = latest.filter(
      ({ strength }) => strength === Math.max(...latest.map((each) => each.strength)),
    );
    const chosen = newest(best, ({ order }) => order, contentOf);
    const broken = chosen?.used.find((upload) => upload.broken);
    const involved = all.flatMap(({ used }) => used).filter((upload) => !upload.broken);
    if (!chosen || chosen.rivals) {
      const clashing = chosen?.rivals ?? best.map(({ lead }) => lead);
      const reason = this.say('ambiguous', {
        exercise: target.id,
        paths: clashing.map(({ path }) => path).join(', '),
      });
      return void this.note([...involved, ...clashing], 'doubt', reason, target.id);
    }
    if (broken) return void this.note(involved, 'doubt', this.say('needs', { path: broken.path }), target.id);
    for (const { lead, strength } of all.filter((each) => !each.lead.broken)) {
      this.note(
        [lead],
        'ignored',
        strength > STRENGTH.lone ? this.say('superseded', { path: chosen.lead.path }) : this.say('unused'),
        target.id,
      );
    }
    return chosen;
  }

  note(uploads: Upload[], outcome: Account['outcome'], reason: string, exercise?: string): void {
    for (const upload of uploads) this.accounts.set(upload, { outcome, reason, exercise });
  }

  private offer(target: Target, candidate: Candidate): void {
    this.candidates.set(target, [...(this.candidates.get(target) ?? []), candidate]);
  }

  /** Only its files are taken. What it says of results is never read. */
  private considerExport(upload: Upload, text: string): void {
    const { targets, courseId, lang } = this.options;
    const read = readWorkFile(text, courseId);
    if ('problem' in read)
      return this.note([upload], 'doubt', translate(read.problem, { lang, messages: {} }));
    const { student, exercises, exportedAt } = read.work;
    this.name ||= student.name.trim().normalize();
    const answered = targets.filter(
      ({ id }) => Object.hasOwn(exercises, id) && Object.keys(exercises[id]?.files ?? {}).length > 0,
    );
    if (answered.length === 0) this.note([upload], 'doubt', this.say('noWork'));
    for (const target of answered) {
      const own = Object.entries(exercises[target.id]?.files ?? {}).map(
        ([name, each]) => [name, normalizeText(each)] as const,
      );
      const files = { ...target.starter, ...Object.fromEntries(own) };
      this.offer(target, {
        files,
        lead: upload,
        used: [upload],
        strength: STRENGTH.named,
        order: Date.parse(exportedAt),
      });
    }
  }
}

export function matchUploads(uploads: Upload[], options: MatchOptions): Matched {
  const matcher = new Matcher(uploads, options);
  for (const upload of uploads) matcher.consider(upload);
  const chosen = [...matcher.candidates].flatMap(([target, candidates]) => {
    const candidate = matcher.choose(target, candidates);
    return candidate ? [{ exercise: target.id, ...candidate }] : [];
  });
  // A doubt about one exercise is kept, even in a file that another was graded from.
  const accounts = uploads.flatMap((upload): Account[] => {
    const { path } = upload;
    const noted = matcher.accounts.get(upload);
    const graded = chosen
      .filter(({ used }) => used.includes(upload))
      .map(({ exercise }): Account => ({ path, exercise, outcome: 'graded', reason: matcher.say('graded') }));
    if (graded.length > 0)
      return noted?.outcome === 'doubt' && noted.exercise ? [...graded, { path, ...noted }] : graded;
    const newer = chosen
      .flatMap(({ used }) => used)
      .find(
        ({ name, order = 0 }) =>
          order > (upload.order ?? Infinity) && originalName(name) === originalName(upload.name),
      );
    if (newer && !noted?.exercise)
      return [{ path, outcome: 'ignored', reason: matcher.say('superseded', { path: newer.path }) }];
    return [{ path, ...(noted ?? { outcome: 'ignored', reason: matcher.say('unused') }) }];
  });
  const answers = chosen.map(({ exercise, files, used }) => ({
    exercise,
    files,
    late: used.some(({ late }) => late),
    paths: used.map(({ path }) => path),
  }));
  return { answers, accounts, name: matcher.name };
}

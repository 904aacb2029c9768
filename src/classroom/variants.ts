import { plainId, recordedVariant, variantFor } from '../core/variants.js';
import type { Target } from './attempts/upload.js';
import type { Submission } from './collect.js';
import { decisionLine, type Decisions } from './decisions.js';
import { type Doubt, firstFew, labelOf } from './doubt.js';
import { distinct, groupBy } from './group.js';
import type { Person } from './roster/people.js';
import { withoutDecimals } from './sheet.js';
import type { Say } from './wording.js';

interface Options {
  targets: readonly Target[];
  courseId: string;
  decisions: Decisions;
  say: Say;
}

/** Every id by which the sheet or the download knows someone. */
function idsOf({ student, member, handIns }: Person): string[] {
  const ids = [student.id, member?.id ?? '', ...(member?.logins ?? []), ...handIns.map(({ id }) => id)];
  return ids.map((id) => plainId(withoutDecimals(id))).filter(Boolean);
}

/** The variant of some work, which is one student's or a whole team's, or the doubt about it. */
function variantOf(
  senders: Submission[],
  { variants = [] }: Target,
  { courseId, decisions, say }: Options,
): string | Doubt {
  const { exercise, files, paths, sources, person } = senders[0] as Submission;
  const path = paths[0] ?? '';
  const valueOf = (name: string): string => `${exercise}/${name}`;
  const decided = distinct([...paths, ...sources].flatMap((each) => decisions.about('variant', each)));
  const chosen = variants.filter(({ name }) => decided.includes(valueOf(name)));
  if (chosen.length === 1) return chosen[0]!.name;

  const seen = recordedVariant(files, variants);
  const variantOfId = (id: string): string => variantFor(variants, { course: courseId, exercise }, id).name;
  const doubt = (
    why: 'missing' | 'unreadable' | 'changed' | 'team' | 'another' | 'moved' | 'rivals',
  ): Doubt => {
    const students = senders.map((each) => each.person.student);
    const values = {
      path: firstFew(paths),
      exercise,
      typed: seen.student ?? '',
      seen: seen.variant?.name ?? '',
      sender: labelOf(person.student),
    };
    const lines = decisionLine(path, 'variant', valueOf(seen.variant?.name ?? 'VARIANT'));
    const remedy = say('settleVariant', {
      lines,
      names: variants.map(({ name }) => name).join(', '),
      own: firstFew(students.map(({ id }) => `${id} → ${variantOfId(id)}`)),
    });
    return { reason: say(`variant.${why}`, values), remedy, paths, students, exercises: [exercise] };
  };
  if (chosen.length > 1) return doubt('rivals');
  if (seen.problem) return doubt(seen.problem);
  if (senders.length > 1) return doubt('team');
  if (!idsOf(person).includes(plainId(seen.student))) return doubt('another');
  return variantOfId(seen.student) === seen.variant.name ? seen.variant.name : doubt('moved');
}

/** Gives each answer to an exercise that varies the variant that its student saw. Where that is not sure, there is a doubt. */
export function assignVariants(submissions: readonly Submission[], options: Options): Doubt[] {
  return options.targets
    .filter(({ variants }) => variants)
    .flatMap((target) => {
      const own = submissions.filter(({ exercise }) => exercise === target.id);
      return [...groupBy(own, ({ paths }) => JSON.stringify(paths)).values()].flatMap((senders) => {
        const found = variantOf(senders, target, options);
        if (typeof found !== 'string') return found;
        for (const submission of senders) submission.variant = found;
        return [];
      });
    });
}

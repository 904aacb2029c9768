import { tell } from '../core/author-language.js';
import { type Criterion, type Exercise, sumPoints } from '../core/exercise.js';
import { judgeOf, JUDGES } from '../core/judges/index.js';
import type { Manifest } from '../core/manifest.js';
import { questionsOf } from '../core/questions/files.js';
import type { Text } from '../core/text.js';
import { readManifest } from './variants.js';

type Written = NonNullable<Manifest['criteria']>[number];

export interface RubricItem {
  id: string;
  label: Text;
  points: number;
}

const pointsOf = ({ points, rubric }: Written): number =>
  points ?? (rubric ? sumPoints(rubric.map((item) => item.points)) : 1);

/** Whether a person judges a criterion: it says so, has a rubric, or puts points on prose. */
function isForAPerson(manifest: Manifest, written: Written): boolean {
  if (written.judge) return written.judge === 'person';
  return Boolean(written.rubric) || (Boolean(written.points) && judgeOf(manifest, written) === JUDGES.self);
}

/** The manifest's criteria, without their rubrics, which are for the instructor alone. */
export function criteriaOf(manifest: Manifest): Criterion[] {
  return (manifest.criteria ?? []).map((written) => {
    const { rubric, ...rest } = written;
    const criterion = { title: written.id, partial: manifest.partial, ...rest, points: pointsOf(written) };
    if (isForAPerson(manifest, written))
      return { ...criterion, judge: 'person', points: 0, byHand: written.stretch ? 0 : criterion.points };
    return judgeOf(manifest, written).scored ? criterion : { ...criterion, points: 0 };
  });
}

/** A criterion's own rubric or, failing that, its questions', whose items share its points. */
function rubricOf(manifest: Manifest, id: string): RubricItem[] {
  const written = manifest.criteria?.find((criterion) => criterion.id === id);
  if (!written || written.rubric) return written?.rubric ?? [];
  const items = questionsOf(manifest.questions, id).flatMap((question) =>
    question.kind === 'prose'
      ? question.rubric.map((item) => ({ ...item, id: `${question.id}/${item.id}` }))
      : [],
  );
  return items.map((item) => ({ ...item, points: pointsOf(written) / items.length }));
}

/** The rubric of each criterion that a person judges, by its id. `file` is the exercise's manifest. */
export async function readRubrics(
  courseDir: string,
  file: string,
  { criteria }: Exercise,
): Promise<Record<string, RubricItem[]>> {
  const { manifest } = await readManifest(courseDir, file);
  return Object.fromEntries(
    criteria.flatMap(({ id, byHand }) => (byHand ? [[id, rubricOf(manifest, id)]] : [])),
  );
}

export function rubricProblems({ criteria = [] }: Manifest): string[] {
  return criteria.flatMap(({ id, judge = 'person', points, rubric }) => {
    if (!rubric) return [];
    const sum = sumPoints(rubric.map((item) => item.points));
    if (judge !== 'person')
      return tell({
        es: `"${id}" tiene rubric, que es para el juez person, no para ${judge}.`,
        en: `"${id}" has a rubric, which is for the judge person, not ${judge}.`,
      });
    if (new Set(rubric.map((item) => item.id)).size < rubric.length)
      return tell({ es: `la rúbrica de "${id}" repite un id.`, en: `the rubric of "${id}" repeats an id.` });
    return (points ?? sum) === sum
      ? []
      : tell({
          es: `"${id}" vale ${points}, pero su rúbrica suma ${sum}.`,
          en: `"${id}" is worth ${points}, but its rubric adds up to ${sum}.`,
        });
  });
}

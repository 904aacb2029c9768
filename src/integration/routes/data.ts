import type { APIRoute, GetStaticPaths } from 'astro';
import course, { packages, pages, worlds } from 'virtual:ensayo/course';
import type { Exercise } from '../../core/exercise.js';

/** The lesson's page already has the hints, and grading does not need them. */
function withoutHints(exercise: Exercise): Exercise {
  return {
    ...exercise,
    criteria: exercise.criteria.map((criterion) => ({ ...criterion, hints: undefined })),
  };
}

/** What the page fetches, by folder and file name. A withheld solution, and the answers outside `dev`, are absent. */
function dataFiles(): [kind: string, file: string, contents: object | undefined][] {
  const types = new Map(
    [...course, ...Object.values(worlds), ...Object.values(pages)].flatMap(({ types }) =>
      types ? [[types.file, types.declarations]] : [],
    ),
  );
  return [
    ...course
      .flatMap((published) => [published, ...(published.variants ?? [])])
      .flatMap(({ file, exercise, solution, answers }): ReturnType<typeof dataFiles> => [
        ['exercises', file, withoutHints(exercise)],
        ['solutions', file, solution],
        ['answers', file, answers],
      ]),
    ...Object.values(worlds).map(({ file, setup }): [string, string, object] => ['worlds', file, setup]),
    ...[...types].map(([file, declarations]): [string, string, object] => ['types', file, declarations]),
    ...Object.entries(packages).map(([file, bundle]): [string, string, object] => ['packages', file, bundle]),
  ];
}

export const getStaticPaths: GetStaticPaths = () =>
  dataFiles().flatMap(([kind, file, contents]) =>
    contents ? [{ params: { kind, file }, props: { contents } }] : [],
  );

export const GET: APIRoute = ({ props }) => Response.json(props.contents);

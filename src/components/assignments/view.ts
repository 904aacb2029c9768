import { localize, type Text } from '../../core/text.js';
import type { Moment } from '../../course/assignments/moment.js';
import type { LatePolicy } from '../../course/assignments/schema.js';
import type { CoursePlace } from '../platform/course-place.js';
import type { ExerciseView } from '../state/view.js';

/** What the site publishes about an assignment. */
export interface PublishedAssignment<Title = Text> {
  id: string;
  title: Title;
  /** Only under `dev`, for one that the built site lacks. */
  opens?: Moment;
  due?: Moment;
  /** When the solutions will be published, if that is still to come. */
  solutions?: Moment;
  late?: LatePolicy;
  /** `share` is its part of the mark, where 1 is all of it. */
  exercises: { id: string; title: Title; share?: number }[];
  /** How many of its exercises wait for another assignment. */
  missing: number;
}

export type AssignmentView = PublishedAssignment<string>;

export interface BoardProps {
  part: 'list' | 'summary' | 'hand-in';
  assignments: AssignmentView[];
  lang: string;
  course: CoursePlace;
  /** The path of the language's home page. */
  root: string;
  /** In a preview, what stands for the present. */
  previewAt?: number;
}

/** An assignment's path from the language's root. With no id, the path of the list. */
export const assignmentAddress = (id?: string): string =>
  `ensayo/assignments/${id === undefined ? '' : `${encodeURIComponent(id)}/`}`;

export function assignmentView(assignment: PublishedAssignment, lang: string): AssignmentView {
  return {
    ...assignment,
    title: localize(assignment.title, lang),
    exercises: assignment.exercises.map((each) => ({ ...each, title: localize(each.title, lang) })),
  };
}

/** Links to the assignments that have `exercise` among others, since its own export would hand in only a part. `undefined` if there are none. */
export function handInLinks(
  assignments: PublishedAssignment[],
  exercise: string,
  lang: string,
  root: string,
): ExerciseView['assignments'] {
  const links = assignments
    .filter(({ exercises }) => exercises.length > 1 && exercises.some(({ id }) => id === exercise))
    .map(({ id, title }) => ({
      title: localize(title, lang),
      href: `${root}${assignmentAddress(id)}#hand-in`,
    }));
  return links.length > 0 ? links : undefined;
}
